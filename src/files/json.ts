import { messageOf } from "../events/errors.js";
import type { Json } from "../events/json.js";
import { MAX_JSON_VALUES } from "../events/limits.js";
import { Unreadable } from "./unreadable.js";

/** Parses part of a file. `fault` is given the lines of the text that come before an error, and its cause. */
export function parseJson(text: string, fault: (linesBefore: number, cause: string) => Error): Json {
  checkValueCount(text);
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

/** How deep JSON nests and about how many values it has, found without parsing it. */
function shapeOf(json: string): { depth: number; values: number } {
  let [depth, deepest, values, inString] = [0, 0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === "\\") at++;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === ",") values++;
    else if (char === "}" || char === "]") depth--;
    else if (char === "{" || char === "[") {
      values++;
      deepest = Math.max(deepest, ++depth);
    }
  }
  return { depth: deepest, values };
}

export const textNestsDeeperThan = (json: string, limit: number): boolean => shapeOf(json).depth > limit;

export function checkValueCount(json: string): void {
  if (json.length > MAX_JSON_VALUES && shapeOf(json).values > MAX_JSON_VALUES)
    throw new Unreadable(`it has over ${MAX_JSON_VALUES / 1e6} million values in one piece of JSON`);
}
