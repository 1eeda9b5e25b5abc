import { isJsonObject, tryParseJson } from "../events/json.js";
import type { Message, ToolCall } from "../models/model.js";
import { SPEAK } from "../tools/patient/tools.js";
import { wireName } from "../tools/toolbox.js";
import type { Seat } from "./agent.js";
import { answerCall, GO_ON, type Protocol, toolCalling } from "./protocol.js";

/** Words written beside tool calls. A chat would show them, so they go at the head of the next message. */
const unsent = new WeakMap<Seat, string[]>();

/** The results of calls that speak to the patient. Once the chat is over there are none, which ends the work. */
async function untilEnded(calls: readonly ToolCall[], seat: Seat): Promise<Message[]> {
  const results: Message[] = [];
  for (const call of calls) results.push(await answerCall(call, seat));
  const ended = results
    .map(({ text }) => tryParseJson(text))
    .some((result) => isJsonObject(result) && result.ended);
  return ended ? [] : results;
}

/** The model talks with the patient itself: a reply with no tool call is a message, and is logged as a call. */
export const conversing: Protocol = {
  name: "chat",
  prompt: [
    "You are a clinic's assistant, in a text chat with a patient. The first message gives the clinic's rules and the patient's opening words.",
    "All that you write is shown to the patient, and a reply with no tool call waits for their answer. Every later message is theirs.",
    "You need conversation__send_message only to send typed acts in place of your own words.",
  ].join("\n"),
  tools: (seat) =>
    toolCalling.tools({
      tools: seat.tools.filter(({ name }) => name === SPEAK || !name.startsWith("conversation.")),
      deskTools: [],
    }),
  opening: (seat) => seat.instruction,
  async *answer({ message: { text, calls }, cut }, seat) {
    // All its tokens went on thinking, or on a call that was broken off.
    if (cut && calls.length === 0 && text.trim() === "") {
      yield GO_ON;
      return;
    }
    const written = [...(unsent.get(seat) ?? []), text.trim()].filter(Boolean);
    unsent.set(seat, calls.length > 0 ? written : []);
    if (calls.some(({ name }) => name === wireName(SPEAK))) yield* await untilEnded(calls, seat);
    else for (const call of calls) yield await answerCall(call, seat);
    if (calls.length > 0 || written.length === 0) return;
    const outcome = await seat.call(SPEAK, { message: written.join("\n\n") });
    if (!outcome.ok && outcome.refusal.code === "limit_exceeded")
      yield { role: "user", text: `[${outcome.refusal.message}]`, calls: seat.calls };
    if (outcome.ok && !outcome.result.ended)
      yield { role: "user", text: String(outcome.result.patient_response), calls: seat.calls };
  },
};
