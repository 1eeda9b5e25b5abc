import { isJsonObject, type Json, type JsonObject, tryParseJson } from "../../../events/json.js";
import type { Command, Word } from "./commands.js";

/** A call as a command line spells it. */
export interface Request {
  via: "rest" | "mcporter";
  /** A URL's path, or `server.tool`. */
  target: string;
  args: JsonObject | undefined;
}

const BODY_OPTION = /^(?:-d|--data|--data-raw|--data-binary|--json)$/;

/** `files` are those that the agent wrote earlier, which a body may name. */
export function requestOf(command: Command, files: ReadonlyMap<string, Word>): Request | undefined {
  const at = command.words.findIndex(({ text }) => /(?:^|\/)(?:curl|mcporter(?:@[\w.]+)?)$/.test(text));
  if (at < 0 || /^(?:echo|printf|grep|which)$/.test(command.words[0]?.text ?? "")) return undefined;
  const words = command.words.slice(at + 1);
  return command.words[at]?.text.endsWith("curl")
    ? curlRequest(words, command.input, files)
    : mcporterRequest(words);
}

function optionOf(words: Word[], name: RegExp): Word | undefined {
  const at = words.findIndex(({ text }) => name.test(text));
  return at < 0 ? undefined : words[at + 1];
}

function objectIn(word: Word | undefined): JsonObject | undefined {
  const value = word?.literal ? tryParseJson(word.text) : undefined;
  return isJsonObject(value) ? value : undefined;
}

function curlRequest(
  words: Word[],
  input: Word | undefined,
  files: ReadonlyMap<string, Word>,
): Request | undefined {
  const target = words.map(({ text }) => /^https?:\/\/[^/]+(\/[^?#]*)/.exec(text)?.[1]).find(Boolean);
  const body = optionOf(words, BODY_OPTION);
  // Every tool is a POST.
  if (!target || (!body && !words.some(({ text }) => /^(?:-X)?POST$/.test(text)))) return undefined;
  if (!body) return { via: "rest", target, args: {} };
  const source =
    body.text === "@-" ? input : body.text.startsWith("@") ? files.get(body.text.slice(1)) : body;
  return { via: "rest", target, args: objectIn(source) };
}

function mcporterRequest([verb, ...words]: Word[]): Request | undefined {
  if (verb?.text !== "call") return undefined;
  const [target, ...rest] = words.filter(
    ({ text }, i) =>
      ![text, words[i - 1]?.text].some((word) => /^--(?:output|config|timeout)$/.test(word ?? "")),
  );
  if (!target) return undefined;
  const given = rest.filter(({ text }) => !/^\d?>/.test(text));
  const json = optionOf(given, /^--(?:args|json|params)$/) ?? given.find(({ text }) => text.startsWith("{"));
  const args = json ? objectIn(json) : target.text.includes("(") ? undefined : pairsOf(given);
  return { via: "mcporter", target: target.text.split("(")[0] ?? "", args };
}

/** `key=value` and `key:value`, where a value that reads as JSON is JSON. */
function pairsOf(words: Word[]): JsonObject | undefined {
  const pairs: [string, Json][] = [];
  for (const word of words) {
    const [, key, text] = /^(\w+)[=:](.+)$/s.exec(word.text) ?? [];
    if (!word.literal || key === undefined || text === undefined) return undefined;
    const value = tryParseJson(text);
    pairs.push([key, value === undefined ? text : value]);
  }
  return Object.fromEntries(pairs);
}
