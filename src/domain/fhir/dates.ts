import { MINUTE } from "../time.js";

/** From its first millisecond up to, but not including, its end. A FHIR date covers all of its last unit. */
export interface Span {
  start: number;
  end: number;
}

export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const DATE_TIME =
  /^[1-9]\d{3}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01])(?:T(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-](?:0\d|1[0-4]):[0-5]\d)?)?)?)?$/;

/** The number in two digits of a text. */
const pair = (text: string, at: number) => (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
const yearOf = (text: string) => pair(text, 0) * 100 + pair(text, 2);

export function isTime(text: string): boolean {
  if (!DATE_TIME.test(text)) return false;
  if (text.length < 10 || pair(text, 8) <= 28) return true;
  const [year, month] = [yearOf(text), pair(text, 5)];
  return Date.UTC(year, month - 1, pair(text, 8)) < Date.UTC(year, month);
}

/** As Python and SQL write a time: with a space before the clock, or no colon in the zone. */
export const respelled = (text: string) =>
  text.replace(/^(.{10}) (?=\d)/, "$1T").replace(/(T[\d:.]+[+-]\d\d)(\d\d)$/, "$1:$2");

/** For a time of day that `isTime`. */
export const hasZone = (text: string) => text.endsWith("Z") || "+-".includes(text.charAt(text.length - 6));

/** Undefined if there is no such time. One without a zone is taken as UTC. */
export function spanOf(text = ""): Span | undefined {
  if (!isTime(text)) return undefined;
  const timed = text.length > 10;
  const start = Date.parse(timed && !hasZone(text) ? `${text}Z` : text);
  if (timed) return { start, end: start + (text[19] === "." ? 1 : text[16] === ":" ? 1000 : MINUTE) };
  if (text.length === 10) return { start, end: start + DAY };
  return { start, end: Date.UTC(yearOf(text), text.length === 7 ? pair(text, 5) : 12) };
}

/** NaN for what is no time, so that every comparison with it is false. */
export const instantOf = (text: string | undefined) => spanOf(text)?.start ?? Number.NaN;

export const dateTimeOf = (instant: number) => `${new Date(instant).toISOString().slice(0, 19)}+00:00`;

/** A world's time or date as FHIR writes it. */
export const zoned = (time: string) => (/T[\d:.]+$/.test(time) ? dateTimeOf(instantOf(time)) : time);

/** A FHIR time as the world writes it. */
export function unzoned(text: string | undefined): string | undefined {
  const span = spanOf(text);
  return span && dateTimeOf(span.start).slice(0, 19);
}
