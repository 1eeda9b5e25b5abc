import { type Json, tryParseJson } from "../../events/json.js";
import { hasZone, isTime, respelled } from "./dates.js";

export const ID = /^[A-Za-z0-9.-]{1,64}$/;

export interface Primitive {
  expected: string;
  /** The value as R4 writes it, or undefined if it is no such value. */
  read(value: Json): Json | undefined;
}

const unquoted = (value: Json) => (typeof value === "string" ? tryParseJson(value) : value);

const number = (expected: string, fits: (value: number) => boolean): Primitive => ({
  expected,
  read(given) {
    const value = unquoted(given);
    return typeof value === "number" && fits(value) ? value + 0 : undefined;
  },
});

const whole = (expected: string, least: number) =>
  number(expected, (value) => Number.isInteger(value) && value >= least && value < 2 ** 31);

const text = (expected: string, fits: (value: string) => boolean): Primitive => ({
  expected,
  read(given) {
    const value = typeof given === "number" ? String(given) : given;
    return typeof value === "string" && fits(value) ? value : undefined;
  },
});

const time = (expected: string, fits: (hasClock: boolean) => boolean): Primitive => ({
  expected,
  read(given) {
    if (typeof given !== "string") return undefined;
    const asGiven = isTime(given);
    const value = asGiven ? given : respelled(given);
    if (!(asGiven || isTime(value)) || !fits(value.length > 10)) return undefined;
    if (value.length <= 10) return value;
    // R4 wants seconds and a zone with any time of day.
    const zoned = hasZone(value) ? value : `${value}+00:00`;
    return zoned[16] === ":" ? zoned : `${zoned.slice(0, 16)}:00${zoned.slice(16)}`;
  },
});

const uri = text("a URI, with no space in it", (value) => !/\s/.test(value));
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what R4 forbids
const prose = text("text, with no control character", (value) => !/[\0-\x08\x0b\x0c\x0e-\x1f]/.test(value));

const primitives = new Map<string, Primitive>(
  Object.entries({
    boolean: {
      expected: "true or false",
      read: (value) => (typeof unquoted(value) === "boolean" ? unquoted(value) : undefined),
    },
    decimal: number("a number", Number.isFinite),
    integer: whole("a whole number", -(2 ** 31)),
    unsignedInt: whole("a whole number of 0 or more", 0),
    positiveInt: whole("a whole number of 1 or more", 1),
    date: time("a real date, such as 2023-11-13", (hasClock) => !hasClock),
    dateTime: time("a real date or time, such as 2023-11-13T10:15:00+00:00", () => true),
    instant: time("a real time, such as 2023-11-13T10:15:00+00:00", (hasClock) => hasClock),
    time: text("a time of day, such as 08:00:00", (value) =>
      /^([01]\d|2[0-3])(:[0-5]\d){2}(\.\d+)?$/.test(value),
    ),
    code: text("a code, with no space at either end", (value) => !/^\s|\s$|\s\s/.test(value)),
    id: text("an id", (value) => ID.test(value)),
    uri,
    url: uri,
    canonical: uri,
    oid: uri,
    uuid: uri,
  } satisfies Record<string, Primitive>),
);

export const primitive = (type: string) => primitives.get(type) ?? prose;
