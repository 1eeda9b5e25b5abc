import { InputError } from "../events/errors.js";
import { charactersIn, leftToolsOut } from "../models/cut-prompt.js";
import type { ContextOverflow, Model, ModelRequest, Reply } from "../models/model.js";
import { Stopped } from "./agent.js";
import { callInText } from "./call-in-text.js";

/** Low, since a context that only just holds a task's opening is too small as well. */
const CHARACTERS_PER_TOKEN = 3;
const QUOTED = 200;

/** A context that cannot hold the tools and the instruction would fail every trial, whatever the model can do. */
export function assertOpeningFits(
  { messages, tools }: ModelRequest,
  { context, message }: ContextOverflow,
): void {
  const opening = messages.slice(0, messages.findIndex(({ role }) => role === "user") + 1);
  if (context === undefined || charactersIn({ messages: opening, tools }) / CHARACTERS_PER_TOKEN < context)
    return;
  throw new InputError(
    `${message}\nA context of about ${context} tokens is too small for this task's tools and instruction. ` +
      "Start the server with a larger one (OLLAMA_CONTEXT_LENGTH, llama.cpp's --ctx-size, vLLM's --max-model-len). --dry-run gives the size that the conversation reaches.",
  );
}

/** The models whose servers have been seen to parse a call. */
const calling = new WeakSet<Model>();

/** A reply with no call is taken for the model's choice to stop. This throws if it is anything else. */
export function assertUsable(
  model: Model,
  { message, usage, cut, unusable }: Reply,
  request: ModelRequest,
): void {
  if (unusable) throw new Stopped(unusable.ending, unusable.reason);
  if (message.calls.length > 0) calling.add(model);
  if (!calling.has(model) && leftToolsOut(request, usage.input_tokens))
    throw new InputError(
      `The server of ${model.name} left the tools out of the prompt: it counted ${usage.input_tokens} tokens, which is the messages alone.\n` +
        "Use a model whose chat template takes tools, or give the server such a template. FHIR tasks can do without, by --protocol text.",
    );
  const written = message.calls.length === 0 && !cut && callInText(message.text, request.tools ?? []);
  if (!written) return;
  const said = `${model.name} wrote a tool call as text, so it was not made: ${JSON.stringify(message.text.slice(0, QUOTED))}`;
  if (written === "malformed" || calling.has(model)) throw new Stopped("malformed_call", said);
  throw new InputError(
    `${said}\nIts server does not parse tool calls. Turn that on (llama.cpp's --jinja, vLLM's --enable-auto-tool-choice and --tool-call-parser).`,
  );
}
