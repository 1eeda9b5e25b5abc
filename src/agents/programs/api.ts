import { InputError } from "../../events/errors.js";
import { causeOf } from "../../models/failure.js";
import { ContextOverflow, InfrastructureError, type Price, type Usage } from "../../models/model.js";
import { costOf } from "../../models/prices.js";
import { Stopped } from "../agent.js";

/** Programs often give the status only in the words of the error. */
const STATUS = /\b(?:status|code|error)\W{0,4}([45]\d\d)\b/i;

/** Whose fault an error from the model's API is. It is the agent's only if it filled its context, or its reply could not be used. */
export function apiFailure(program: string, message: string, given?: number): Error {
  const status = given ?? Number(STATUS.exec(message)?.[1] ?? 400);
  const cause = causeOf({ status, message });
  if (cause === "overflow") return new ContextOverflow(message);
  if (cause === "refusal") return new Stopped("refusal", message);
  if (cause === "malformed") return new Stopped("malformed_call", message);
  if (cause === "key" || cause === "model" || cause === "setting")
    return new InputError(`The API turned ${program} away. Check its ${cause}. ${message}`);
  return new InfrastructureError(`${program} got no answer from its API: ${message}`);
}

/** `written` is the part of the input that went into a cache. */
export function priced(tokens: Omit<Usage, "cost_usd">, price?: Price | null, written = 0): Usage {
  const { input_tokens: input, cached_tokens: cached, output_tokens: output } = tokens;
  return { ...tokens, cost_usd: price ? costOf({ input, cached, written, output }, price) : null };
}
