/** One reply in MedAgentBench's text protocol. */
export type Command =
  { verb: "GET" | "POST"; url: string; body: string } | { verb: "FINISH"; answer: string };

/** The URL on a message's first line, after its verb, and the lines below. */
export function requestIn(message: string, verb: string) {
  const [first = "", ...rest] = message.split("\n");
  return { url: first.slice(verb.length).trim(), body: rest.join("\n") };
}

/** Sorts a reply by its first characters, as the benchmark does. Undefined for one that is no command. */
export function commandIn(reply: string): Command | undefined {
  const text = reply.replace(/```(tool_code)?/g, "").trim();
  if (text.startsWith("FINISH(")) return { verb: "FINISH", answer: text.slice("FINISH(".length, -1) };
  const verb = (["GET", "POST"] as const).find((known) => text.startsWith(known));
  return verb && { verb, ...requestIn(text, verb) };
}
