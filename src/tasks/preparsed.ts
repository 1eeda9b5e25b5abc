import { existsSync, readFileSync } from "node:fs";
import { sha256 } from "../events/hash.js";
import { isJsonObject, type Json, type JsonObject, lookup, tryParseJson } from "../events/json.js";

/** Parsing the built-in YAML takes most of a command's start, so the build does it once. */
export const PREPARSED = new URL("../../dist/seeds.json", import.meta.url);

let byHash: JsonObject | undefined;

/** What a seed file with this text holds. Undefined for a text that the build did not see. */
export function preparsed(text: string): Json | undefined {
  if (!byHash) {
    const stored = existsSync(PREPARSED) ? tryParseJson(readFileSync(PREPARSED, "utf8")) : undefined;
    byHash = isJsonObject(stored) ? stored : {};
  }
  return lookup(byHash, sha256(text));
}
