import { tryParseJson } from "../events/json.js";
import type { Message, Reply, ToolCall, ToolSpec } from "../models/model.js";
import { wireName } from "../tools/toolbox.js";
import type { Seat } from "./agent.js";

/** How a model's replies become a trial's calls, and how it hears what came of them. */
export interface Protocol {
  readonly name: string;
  /** The system prompt, unless the user gives another. Empty for none. */
  readonly prompt: string;
  tools(seat: Pick<Seat, "tools" | "deskTools">): ToolSpec[];
  /** The first message of a turn at the seat. */
  opening(seat: Seat): Promise<string> | string;
  /** Acts on a reply, and yields each message that the model is to hear. Yielding none ends the work. */
  answer(reply: Reply, seat: Seat): AsyncIterable<Message>;
}

/** Arguments that are not JSON go to the tool as text, so the call is logged and its refusal says what is wrong. */
export async function answerCall({ id, name, arguments: written }: ToolCall, seat: Seat): Promise<Message> {
  const { ok, result } = await seat.call(
    name,
    written.trim() === "" ? {} : (tryParseJson(written) ?? written),
  );
  return { role: "tool", call_id: id, name, text: JSON.stringify(result), is_error: !ok, calls: seat.calls };
}

export const GO_ON: Message = {
  role: "user",
  text: "Your reply was cut off at the limit on its length. Go on, more briefly.",
};

const promptWith = (folders: string) =>
  [
    "You work in US healthcare operations, through the tools that you are given.",
    "Nobody will answer a question, so use your own judgement and carry the task through to its end.",
    `Read the handbook with handbook__read and handbook__search${folders}.`,
    "A refused call changes nothing, and says what to do instead. When all is done, reply with no tool call.",
  ].join("\n");

/** The vendors' own tool calling. A reply with no call ends the work. */
export const toolCalling: Protocol = {
  name: "tools",
  prompt: promptWith(", and case folders with the workspace tools"),
  tools: (seat) =>
    [...seat.tools, ...seat.deskTools].map(({ name, description, inputSchema }) => ({
      name: wireName(name),
      description,
      inputSchema,
    })),
  opening: (seat) => seat.instruction,
  async *answer({ message, cut }, seat) {
    // In the order written, so that the same reply gives the same digest.
    for (const call of message.calls) yield await answerCall(call, seat);
    if (cut && message.calls.length === 0) yield GO_ON;
  },
};

/** A suite's own apps have no case folders. */
export const inOwnApps: Protocol = { ...toolCalling, prompt: promptWith("") };
