import { messageOf } from "../events/errors.js";
import type { Json } from "../events/json.js";
import { checkRoomToParse } from "./memory.js";

/** Parses part of a file. `fault` is given the lines of the text that come before an error, and its cause. */
export function parseJson(text: string, fault: (linesBefore: number, cause: string) => Error): Json {
  checkRoomToParse(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { position, cause } = located(text, messageOf(error));
    let lines = 0;
    for (let at = 0; at < position; at++) if (text[at] === "\n") lines++;
    throw fault(lines, cause);
  }
}

/** V8 quotes so many characters before a token that it did not expect. */
const QUOTED_BEFORE = 10;

/** V8 tells the place of an error by its position, or by quoting the text around it, or not at all if it is the end. */
function located(text: string, message: string): { position: number; cause: string } {
  const [, before, stated] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
  if (before) return { position: Number(stated), cause: before };
  const [, token, cut, quote = ""] = /^Unexpected token '(.)', (\.{3})?"(.*)"\.* is not/s.exec(message) ?? [];
  if (!token) return { position: text.trimEnd().length, cause: message };
  const position = text.indexOf(quote) + (cut ? QUOTED_BEFORE : quote.indexOf(token));
  // As JSON, since a control code must not reach a terminal.
  const word = /^[\w.+-]{1,20}/.exec(text.slice(position, position + 20))?.[0] ?? token;
  return { position, cause: `Unexpected ${JSON.stringify(word)}` };
}

/** Whether JSON nests past a limit, found without parsing it. */
export function textNestsDeeperThan(json: string, limit: number): boolean {
  let [depth, inString] = [0, false];
  for (let at = 0; at < json.length && depth <= limit; at++) {
    const char = json[at];
    if (char === "\\") at++;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === "{" || char === "[") depth++;
    else if (char === "}" || char === "]") depth--;
  }
  return depth > limit;
}
