// World times are `YYYY-MM-DDTHH:MM:SS` with no zone, so they sort as text. Arithmetic treats them as UTC.

export const MINUTE = 60_000;
const millis = (time: string) => Date.parse(/T[\d:.]+$/.test(time) ? `${time}Z` : time);
const format = (ms: number) => new Date(ms).toISOString().slice(0, 19);

export const addMinutes = (time: string, minutes: number) => format(millis(time) + minutes * MINUTE);
export const addHours = (time: string, hours: number) => addMinutes(time, hours * 60);
export const addDays = (time: string, days: number) => addHours(time, days * 24);
export const hoursBetween = (from: string, to: string) => (millis(to) - millis(from)) / (60 * MINUTE);
export const earlier = (one: string, other: string) => (one.localeCompare(other) < 0 ? one : other);
export const later = (one: string, other: string) => (earlier(one, other) === one ? other : one);
export const dateOf = (time: string) => time.slice(0, 10);

export const weekdays = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
export const weekdayOf = (time: string) => weekdays[new Date(millis(time)).getUTCDay()] ?? "";

/** `YYYY-MM-DD` from that form, `MM/DD/YYYY` or `MM-DD-YYYY`. Undefined if there is no such day. */
export function parseDate(text: string): string | undefined {
  const trimmed = text.trim().replace(/[T ]00:00(:00)?Z?$/, "");
  const us = /^(\d{1,2})[/-](\d{1,2})[/-](\d{4})$/.exec(trimmed);
  const date = us ? `${us[3]}-${us[1]?.padStart(2, "0")}-${us[2]?.padStart(2, "0")}` : trimmed;
  if (!/^\d{4}-\d{2}-\d{2}$/.test(date)) return undefined;
  const ms = millis(date);
  return !Number.isNaN(ms) && dateOf(format(ms)) === date ? date : undefined;
}

const ISO_TIME = /^(\d{4}-\d{2}-\d{2})(?:[T ](\d{2}:\d{2})(:\d{2})?(?:\.\d+)?(Z|[+-]\d{2}:?\d{2})?)?$/;

/** A world time from ISO 8601. A time with an offset is moved to UTC. */
export function parseTime(text: string): string | undefined {
  const [, date = "", clock = "00:00", seconds = ":00", zone = "Z"] = ISO_TIME.exec(text.trim()) ?? [];
  const ms = parseDate(date) ? Date.parse(`${date}T${clock}${seconds}${zone}`) : Number.NaN;
  return Number.isNaN(ms) || !/^\d{4}-/.test(format(ms)) ? undefined : format(ms);
}

export function ageOn(dob: string, time: string): number {
  const hadBirthday = time.slice(5, 10) >= dob.slice(5, 10);
  return Number(time.slice(0, 4)) - Number(dob.slice(0, 4)) - (hadBirthday ? 0 : 1);
}
