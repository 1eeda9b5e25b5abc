import type { Side } from "../domain/trial/events.js";
import {
  ContextOverflow,
  type Message,
  type Model,
  type ModelRequest,
  type Reply,
  type Usage,
} from "../models/model.js";
import { type Agent, type Seat, Stopped } from "./agent.js";
import { conversing } from "./chat-protocol.js";
import { ContextWindow } from "./context-window.js";
import { inOwnApps, type Protocol, toolCalling } from "./protocol.js";
import { assertOpeningFits, assertUsable } from "./reply-checks.js";
import { textProtocol } from "./text-protocol.js";
import type { TranscriptEntry } from "./transcript.js";

export interface ModelAgentOptions {
  /** In place of the protocol's own system prompt. */
  prompt?: string;
  /** By default, the vendor's tool calling, and with a patient plain text as well. */
  protocol?: Protocol;
}

/** A conversation that stops at the results of calls is waiting for the model. Any other needs a new turn opened. */
const awaitsReply = (history: readonly Message[]) => ["tool", "user"].includes(history.at(-1)?.role ?? "");

async function converse(model: Model, seat: Seat, protocol: Protocol, prompt: string): Promise<void> {
  const { side, signal, maxTurns } = seat;
  const messages = [...seat.history];
  const add = async (message: Message) => {
    messages.push(message);
    await seat.record({ type: "MessageLogged", data: { side, message } });
  };
  const spent = (usage: Usage): TranscriptEntry => ({
    type: "TokensUsed",
    data: { by: "agent", model: model.name, usage },
  });
  const tools = protocol.tools(seat);
  const window = new ContextWindow(tools, model.context);
  let leftOut = 0;
  const requested = (): ModelRequest => ({ messages: window.fit(messages), tools, signal });
  async function ask(request: ModelRequest): Promise<Reply> {
    if (window.leftOut > leftOut) {
      leftOut = window.leftOut;
      await seat.record({ type: "ContextShortened", data: { side, left_out: leftOut } });
    }
    try {
      return await model.reply(request);
    } catch (error) {
      if (!(error instanceof ContextOverflow)) throw error;
      if (error.usage) await seat.record(spent(error.usage));
      assertOpeningFits({ messages, tools }, error);
      if (!window.overflowed(messages, error)) throw error;
      return ask(requested());
    }
  }
  if (messages.length === 0 && prompt !== "") await add({ role: "system", text: prompt });
  if (!awaitsReply(messages)) await add({ role: "user", text: await protocol.opening(seat) });

  for (let turn = messages.filter(({ role }) => role === "assistant").length; turn < maxTurns; turn++) {
    const request = requested();
    const recalled = seat.recall?.(messages);
    const reply = recalled ?? (await ask(request));
    const { message, usage, cut, unusable } = reply;
    window.counted(usage.input_tokens);
    messages.push(message);
    // One append, so that a kill cannot keep a reply and lose its cost.
    await seat.record(
      { type: "MessageLogged", data: { side, message, reply: { usage, cut, unusable } } },
      ...(recalled ? [] : [spent(usage)]),
    );
    assertUsable(model, reply, request);
    const before = messages.length;
    for await (const message of protocol.answer(reply, seat)) await add(message);
    if (messages.length === before) return;
  }
  throw new Stopped("turn_limit", `The limit of ${maxTurns} turns was reached.`);
}

export const usualProtocol = (side: Side): Protocol =>
  side === "assistant" ? conversing : side === "staff" ? inOwnApps : toolCalling;

/** A language model as an agent: it is asked for a reply, its calls are made, and it is asked again. */
export function modelAgent(model: Model, options: ModelAgentOptions = {}): Agent {
  const promptOf = (protocol: Protocol) => options.prompt ?? protocol.prompt;
  const protocols = options.protocol ? [options.protocol] : [toolCalling, conversing];
  return {
    name: model.name,
    settings: {
      ...model.settings,
      prompts: Object.fromEntries(protocols.map((protocol) => [protocol.name, promptOf(protocol)])),
    },
    price: model.price,
    context: model.context,
    reader: model.reader?.bind(model),
    withDefaults: ({ prompt, protocol }) =>
      modelAgent(model, {
        prompt: options.prompt ?? prompt,
        protocol: options.protocol ?? (protocol === "text" ? textProtocol : undefined),
      }),
    work(seat) {
      const protocol = options.protocol ?? usualProtocol(seat.side);
      return converse(model, seat, protocol, promptOf(protocol));
    },
  };
}
