import { weekdayOf } from "../../../domain/time.js";
import { daysFrom } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";

export const daysBetween = (from: string, to: string): number =>
  Math.round((Date.parse(to) - Date.parse(from)) / 86_400_000);

const HOLIDAYS = ["01-01", "07-04", "12-25"];

export const isWeekday = (date: string): boolean =>
  !weekdayOf(date).startsWith("S") && !HOLIDAYS.includes(date.slice(5));

/** So many days before a date, or the last working day before that. */
export function weekdayBefore(date: string, days: number): string {
  const day = daysFrom(date, -days);
  return isWeekday(day) ? day : weekdayBefore(date, days + 1);
}

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

export type Spelling = (date: string) => string;

const SPELLINGS: Spelling[] = [
  (date) => date,
  (date) => `${date.slice(5, 7)}/${date.slice(8)}/${date.slice(0, 4)}`,
  (date) => `${MONTHS[Number(date.slice(5, 7)) - 1]} ${Number(date.slice(8))}, ${date.slice(0, 4)}`,
];

/** One of the ways in which US offices write a date. */
export const spellingOf = (random: Random): Spelling => random.pick(SPELLINGS);
