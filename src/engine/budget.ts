import { Refusal, refuse } from "../domain/refusal.js";
import type { Json } from "../events/json.js";
import { MAX_TRIAL_ARGUMENT_BYTES } from "../events/limits.js";
import type { LoggedEvent } from "../graders/query.js";

/** About what a value takes in memory, beside its text. */
const VALUE_BYTES = 64;
/** A call this light is always taken, so that an agent can finish its work. */
const LIGHT_BYTES = 8 * 1024;

const spent = refuse(
  "limit_exceeded",
  "A trial's calls take at most 64 MiB of arguments in all. It now takes only calls under 8 KiB.",
);

function weightOf(value: Json | undefined): number {
  if (typeof value === "string") return VALUE_BYTES + value.length;
  let weight = VALUE_BYTES;
  if (Array.isArray(value)) for (const item of value) weight += weightOf(item);
  else if (typeof value === "object") for (const key in value) weight += key.length + weightOf(value[key]);
  return weight;
}

/** A trial's log is held in memory, so calls that are each within the limits could together fill it. */
export class ArgumentBudget {
  #used = 0;
  /** The log is weighed only when a heavy call comes, and each event once. */
  #weighed = 0;

  admit(admitted: { args: Json } | Refusal, log: readonly LoggedEvent[]): { args: Json } | Refusal {
    const weight = admitted instanceof Refusal ? 0 : weightOf(admitted.args);
    if (weight < LIGHT_BYTES) return admitted;
    for (const { type, data } of log.slice(this.#weighed))
      if (type === "ToolCalled") this.#used += weightOf(data.args);
    this.#weighed = log.length;
    return this.#used + weight > MAX_TRIAL_ARGUMENT_BYTES ? spent : admitted;
  }
}
