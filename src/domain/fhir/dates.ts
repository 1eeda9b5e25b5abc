import { parseDate } from "../time.js";

/** From its first millisecond up to, but not including, its end. A FHIR date covers all of its last unit. */
export interface Span {
  start: number;
  end: number;
}

const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const DATE_TIME =
  /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:T((?:[01]\d|2[0-3]):\d\d)(:\d\d)?(\.\d{1,9})?(Z|[+-]\d\d:\d\d)?)?)?)?$/;

/** Undefined if there is no such time. One without a zone is taken as UTC. */
export function spanOf(text: string | undefined): Span | undefined {
  const [, year, month, day, clock, seconds, fraction = "", zone = "Z"] = DATE_TIME.exec(text ?? "") ?? [];
  const date = `${year}-${month ?? "01"}-${day ?? "01"}`;
  const start = Date.parse(`${date}T${clock ?? "00:00"}${seconds ?? ":00"}${fraction}${zone}`);
  // Date.parse rolls the 30th of February over into March.
  if (year === undefined || Number.isNaN(start) || (Number(day) > 28 && !parseDate(date))) return undefined;
  if (day) return { start, end: start + (fraction ? 1 : seconds ? 1000 : clock ? MINUTE : DAY) };
  return { start, end: new Date(start).setUTCMonth(month ? Number(month) : 12) };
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
