import { isJsonObject, type Json, type JsonObject } from "../../events/json.js";
import { memberOf, readPrefix, readString, type Shown } from "./json-prefix.js";

/** How many times a payload may be wrapped in strings. Real clients stop at two. */
const MAX_WRAPPING = 4;

/** The objects that survive in any text: the complete ones, and the readable head of each cut one. */
export function salvage(text: string, room = MAX_WRAPPING): JsonObject[] {
  if (room === 0) return [];
  const found: JsonObject[][] = [];
  const opening = /\{\s*"/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const prefix = readPrefix(text, match.index);
    found.push(fragmentsOf(prefix, room));
    opening.lastIndex = Math.max(prefix.end, match.index + 1);
  }
  return found.flat();
}

/** The same for the text after a cut, which may begin inside a string that holds JSON. */
export function salvageTail(text: string): JsonObject[] {
  const inString = readString(`"${text.replace(/^[^\s,]*/, "")}`, 0);
  const escaped = typeof inString.value === "string" ? inString.value : (inString.cut?.text ?? "");
  return [...salvage(escaped), ...salvage(text)];
}

export function fragmentsOf(shown: Shown, room = MAX_WRAPPING): JsonObject[] {
  const { value, cut } = shown;
  if (!cut) return value === undefined ? [] : objectsIn(value, room);
  const complete = completeMembers(shown, room);
  const head = headOf(shown);
  return head && !holdsEnvelope(head) ? [...complete, head] : complete;
}

function completeMembers(shown: Shown, room: number): JsonObject[] {
  const { value, cut } = shown;
  const key = cut?.path[0];
  const siblings = Object.entries(value ?? {}).flatMap(([name, member]) =>
    name === String(key) ? [] : objectsIn(member, room),
  );
  if (key !== undefined) return [...siblings, ...completeMembers(memberOf(shown, key), room)];
  return cut?.text && /^\s*[[{]/.test(cut.text) ? salvage(cut.text, room - 1) : siblings;
}

function headOf(shown: Shown): JsonObject | undefined {
  const key = shown.cut?.path[0];
  if (isJsonObject(shown.value)) return Object.keys(shown.value).length > 0 ? shown.value : undefined;
  return key === undefined ? undefined : headOf(memberOf(shown, key));
}

/** Envelopes are the client's, not the simulator's, so only what they hold is kept. */
function objectsIn(value: Json, room: number): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap((item) => objectsIn(item, room));
  if (!isJsonObject(value) || Object.keys(value).length === 0) return [];
  if (value.structuredContent) return objectsIn(value.structuredContent, room);
  if (value.type === "text") return typeof value.text === "string" ? salvage(value.text, room - 1) : [];
  if (typeof value.result === "string" && holdsEnvelope(value)) return salvage(value.result, room - 1);
  return holdsEnvelope(value) ? objectsIn(Object.values(value), room) : [value];
}

function holdsEnvelope(value: Json): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (isJsonObject(value)) {
    if (value.type === "text" || "structuredContent" in value) return true;
    if (typeof value.result === "string" && value.result.startsWith("{")) return true;
  }
  return Object.values(value).some(holdsEnvelope);
}

export function withoutRepeats(fragments: JsonObject[]): JsonObject[] {
  return [...new Map(fragments.map((fragment) => [JSON.stringify(fragment), fragment])).values()];
}
