import { usualProtocol } from "../agents/model-agent.js";
import type { Call, Side } from "../domain/trial/events.js";
import type { TrialLog } from "../engine/trial-log.js";
import type { Message } from "../models/model.js";
import { standingInstruction } from "../tasks/turns.js";
import { wireName } from "../tools/toolbox.js";

function exchange(id: string, { tool, args, result, refused }: Omit<Call, "side">, calls: number): Message[] {
  // Vendors accept only these characters in a name, and an agent may have called anything.
  const name =
    wireName(tool)
      .replace(/[^\w-]/g, "_")
      .slice(0, 64) || "_";
  return [
    { role: "assistant", text: "", calls: [{ id, name, arguments: JSON.stringify(args ?? {}) }] },
    { role: "tool", call_id: id, name, text: JSON.stringify(result), is_error: refused !== null, calls },
  ];
}

/** A side's calls and reads as the conversation that a model would have had in making them, one to a turn. */
export function conversationOf(log: TrialLog, side: Side): Message[] {
  const turns = log.calls.flatMap(({ call: { data }, events }, index): Message[] => {
    if (data.side !== side) return [];
    const read = (data.reads?.lookups ?? []).flatMap((lookup, nth) =>
      exchange(`read_${index + 1}_${nth + 1}`, { ...lookup, refused: null }, index),
    );
    // A model talks with a patient in plain text.
    const chat = events.flatMap(({ type, data: said }): Message[] => {
      if (type === "AssistantSpoke") return [{ role: "assistant", text: said.message, calls: [] }];
      return type === "PatientAnswered" ? [{ role: "user", text: said.message, calls: index + 1 }] : [];
    });
    if (chat.length > 0) return [...read, ...chat];
    return [...read, ...exchange(`call_${index + 1}`, data, index + 1)];
  });
  if (turns.length === 0) return [];
  return [
    { role: "system", text: usualProtocol(side).prompt },
    { role: "user", text: standingInstruction(log.opening, side) },
    ...turns,
  ];
}

/**
 * What a side had said and heard by the end of `log`, which may be an earlier moment than `said` goes on to.
 * The reply that made the next call is dropped, so the model decides afresh. For an agent that kept no
 * conversation, one is made from its calls.
 */
export function conversationUpTo(log: TrialLog, side: Side, said: readonly Message[]): Message[] {
  const count = log.calls.length;
  const callsAt = (message: Message) =>
    message.role === "tool" || message.role === "user" ? message.calls : undefined;
  const later = said.findIndex((message) => (callsAt(message) ?? 0) > count);
  const heard = later < 0 ? said : said.slice(0, later);
  const kept = heard.slice(0, heard.findLastIndex((message) => callsAt(message) !== undefined) + 1);
  const lastOwn = log.calls.findLastIndex(({ call }) => call.data.side === side) + 1;
  if (Math.max(0, ...kept.map((message) => callsAt(message) ?? 0)) < lastOwn)
    return conversationOf(log, side);

  const answered = new Set(kept.flatMap((message) => (message.role === "tool" ? [message.call_id] : [])));
  return kept.map((message) => {
    if (message.role !== "assistant" || message.calls.every(({ id }) => answered.has(id))) return message;
    // Cut between calls that were made together. Signed thinking would no longer match the reply.
    return {
      role: "assistant",
      text: message.text,
      calls: message.calls.filter(({ id }) => answered.has(id)),
    };
  });
}
