import { messageOf } from "../events/errors.js";
import type { Json } from "../events/json.js";
import { checkRoomToParse } from "./memory.js";

/** Parses part of a file. `fault` is given the lines of the text that come before an error, and its cause. */
export function parseJson(text: string, fault: (linesBefore: number, cause: string) => Error): Json {
  checkRoomToParse(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = Number(/at position (\d+)/.exec(messageOf(error))?.[1] ?? 0);
    let lines = 0;
    for (let at = 0; at < position; at++) if (text[at] === "\n") lines++;
    // The parser quotes the input, which must not reach a terminal as control codes.
    const cause = messageOf(error).replace(/ in JSON at position.*/s, "");
    throw fault(lines, cause.replace(/\p{Cc}/gu, " "));
  }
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
