import type { Message } from "../models/model.js";

const LONGEST = { note: 4000, heard: 600, call: 160 };

/** The start and the end of a text that is longer than `most`. */
export function clipped(text: string, most: number, mark = " … "): string {
  if (text.length <= most) return text;
  const half = Math.floor(most / 2);
  // A cut may fall within a surrogate pair, which the APIs refuse.
  return Buffer.from(text.slice(0, half) + mark + text.slice(-half)).toString();
}

/** When there is no room for all, calls go first, then what was heard, and the agent's own words last. */
const KINDS = ["note", "heard", "call"] as const;
type Line = { kind: (typeof KINDS)[number]; text: string };

function linesOf(messages: readonly Message[]): Line[] {
  const line = (kind: Line["kind"], lead: string, text: string): Line[] =>
    text.trim() ? [{ kind, text: `- ${lead}: ${clipped(text.trim(), LONGEST[kind])}` }] : [];
  return messages.flatMap((message, at) => {
    if (message.role === "user") return line("heard", "You were told", message.text);
    if (message.role !== "assistant") return [];
    const calls = message.calls.flatMap(({ name, arguments: written }, nth) => {
      const result = messages[at + 1 + nth];
      const refused = result?.role === "tool" && result.is_error;
      return line("call", refused ? "Refused" : "Called", `${name} ${written}`);
    });
    return [...line("note", "You wrote", message.text), ...calls];
  });
}

const PREFACE =
  "Your earlier turns are left out, to fit your context. What you did in them stands. Read again any page or record " +
  "that you still need, and check where the work stands before you go on. Words that you write beside your calls " +
  "are kept longest, so note there what you must remember. The latest of what was left out, oldest first:";

/** What a model is told in place of the turns that are left out, in about `room` characters. */
export function accountOf(leftOut: readonly Message[], room: number): string {
  const lines = linesOf(leftOut);
  const kept = new Set<Line>();
  let left = room - PREFACE.length;
  for (const kind of KINDS)
    for (const line of lines.filter((one) => one.kind === kind).reverse()) {
      if (line.text.length >= left) break;
      left -= line.text.length + 1;
      kept.add(line);
    }
  return [PREFACE, ...lines.filter((line) => kept.has(line)).map(({ text }) => text)].join("\n");
}
