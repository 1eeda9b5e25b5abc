import { isJsonObject, type Json, tryParseJson } from "../../events/json.js";
import { MAX_NESTING } from "../../events/limits.js";

/** A JSON value as far as it could be read. Containers that were cut are closed after their last member. */
export interface Shown {
  value: Json | undefined;
  /** The way down to where the text stopped, and the start of the string that it stopped in. */
  cut?: { path: (string | number)[]; text?: string };
}

type Prefix = Shown & { end: number };

const SCALAR = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const SPACE = /[ \t\r\n]*/y;

export function memberOf({ value, cut }: Shown, key: string | number): Shown {
  let member: Json | undefined;
  if (Array.isArray(value) && typeof key === "number") member = value[key];
  if (isJsonObject(value) && Object.hasOwn(value, key)) member = value[key];
  if (cut?.path[0] !== key) return { value: member };
  return { value: member, cut: { ...cut, path: cut.path.slice(1) } };
}

/** A string, or as much of it as was shown. */
export const stringOf = ({ value, cut }: Shown) =>
  typeof value === "string" ? value : value === undefined ? cut?.text : undefined;

/** Reads the JSON value that starts at `start`, stopping where the text ends or stops being JSON. */
export function readPrefix(text: string, start = 0, room = MAX_NESTING): Prefix {
  const at = skipSpace(text, start);
  if (text[at] === '"') return readString(text, at);
  if (text[at] === "{" || text[at] === "[") return room > 0 ? readContainer(text, at, room) : nothing(at);
  SCALAR.lastIndex = at;
  const scalar = SCALAR.exec(text)?.[0];
  const value = scalar === undefined ? undefined : tryParseJson(scalar);
  return value === undefined ? nothing(at) : { value, end: SCALAR.lastIndex };
}

const nothing = (end: number): Prefix => ({ value: undefined, cut: { path: [] }, end });

function skipSpace(text: string, at: number): number {
  if (text.charCodeAt(at) > 32 || at >= text.length) return at;
  SPACE.lastIndex = at;
  SPACE.test(text);
  return SPACE.lastIndex;
}

/** Reads the string whose opening quote is at `start`. A raw line break means that it was cut. */
export function readString(text: string, start: number): Prefix {
  let at = start + 1;
  while (at < text.length && text[at] !== '"' && text.charCodeAt(at) >= 32) at += text[at] === "\\" ? 2 : 1;
  const value = text[at] === '"' ? tryParseJson(text.slice(start, at + 1)) : undefined;
  if (value !== undefined) return { value, end: at + 1 };
  const end = Math.min(at, text.length);
  // The cut may fall inside an escape, which is at most six characters long.
  for (let drop = 0; drop <= 6 && end - drop > start; drop++) {
    const head = tryParseJson(`${text.slice(start, end - drop)}"`);
    if (typeof head === "string") return { value: undefined, cut: { path: [], text: head }, end };
  }
  return nothing(end);
}

function readContainer(text: string, start: number, room: number): Prefix {
  const isList = text[start] === "[";
  const closer = isList ? "]" : "}";
  const members: [string | number, Json][] = [];
  const closed = () => (isList ? members.map(([, member]) => member) : Object.fromEntries(members));
  const cutAt = (end: number): Prefix => ({ value: closed(), cut: { path: [] }, end });
  let at = skipSpace(text, start + 1);
  if (text[at] === closer) return { value: closed(), end: at + 1 };
  for (;;) {
    let key: string | number = members.length;
    if (!isList) {
      if (text[at] !== '"') return cutAt(at);
      const name = readString(text, at);
      at = skipSpace(text, name.end);
      if (typeof name.value !== "string" || text[at] !== ":") return cutAt(at);
      key = name.value;
      at++;
    }
    const member = readPrefix(text, at, room - 1);
    if (member.cut) {
      if (member.value && Object.keys(member.value).length > 0) members.push([key, member.value]);
      return { value: closed(), cut: { ...member.cut, path: [key, ...member.cut.path] }, end: member.end };
    }
    at = skipSpace(text, member.end);
    const goesOn = text[at] === "," || text[at] === closer;
    // A number at the cut may have lost digits.
    if (member.value !== undefined && (goesOn || typeof member.value !== "number"))
      members.push([key, member.value]);
    if (!goesOn) return cutAt(at);
    if (text[at] === closer) return { value: closed(), end: at + 1 };
    at = skipSpace(text, at + 1);
  }
}
