import { weekdayOf, weekdays } from "../../../domain/time.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import { isWeekday } from "../../clinic/timeline/dates.js";

/** A time at which the member is not free: on these weekdays or dates, or else on every day. */
export interface Busy {
  on?: readonly string[];
  from: number;
  to: number;
}

export interface Limit extends Busy {
  says: string;
}

const WORKDAYS = weekdays.slice(1, 6);

const clock = (hour: number) =>
  `${Math.floor(hour > 12.5 ? hour - 12 : hour)}${hour % 1 ? ":30" : ""} ${hour < 12 ? "a.m." : "p.m."}`;
const dayOf = (date: string) =>
  `${weekdayOf(date)}, ${new Date(date).toLocaleDateString("en-US", { month: "long", day: "numeric", timeZone: "UTC" })}`;

function standing(random: Random, days: string[], what: string): Limit {
  const from = random.int(18, 27) / 2;
  const to = from + random.int(5, 8) / 2;
  const on = WORKDAYS.filter((day) => days.includes(day));
  return {
    on,
    from,
    to,
    says: `From ${clock(from)} to ${clock(to)} on ${on.map((day) => `${day}s`).join(" and ")} ${what}.`,
  };
}

function away(random: Random): Limit {
  const first = daysFrom(TODAY, random.pick([7, 8, 9]));
  const on = [0, 1, 2].map((nth) => daysFrom(first, nth));
  const why = random.phrase([
    "I have a legal matter to see to",
    "I'll be out of town",
    "I'm taken up with a memorial",
  ]);
  return {
    on,
    from: 0,
    to: 24,
    says: `From ${dayOf(first)} through ${dayOf(daysFrom(first, 2))} ${why}, and can't do anything, even by phone.`,
  };
}

function someLimits(random: Random, count: number): Limit[] {
  const days = random.shuffle(WORKDAYS);
  const [early, late] = [random.int(19, 22) / 2, random.int(30, 33) / 2];
  const limits = [
    { from: 0, to: early, says: `I can't start anything before ${clock(early)} on any day.` },
    { from: late, to: 24, says: `Everything has to be over by ${clock(late)} each day.` },
    standing(random, days.slice(0, 2), "I have a standing commitment"),
    standing(random, days.slice(2, 3), "I'm never free"),
    away(random),
  ];
  return random.shuffle(limits).slice(0, count);
}

export const isFree = (busy: readonly Busy[], date: string, hour: number): boolean =>
  !busy.some(
    ({ on, from, to }) =>
      hour < to && from < hour + 1 && (!on || on.includes(date) || on.includes(weekdayOf(date))),
  );

/** The business days after today, as far ahead as any service may be booked. */
export const BUSINESS_DAYS: readonly string[] = Array.from({ length: 28 }, (_, nth) =>
  daysFrom(TODAY, nth + 1),
).filter(isWeekday);

const HOURS = [8, 9, 10, 11, 12, 13, 14, 15, 16, 17];
/** Enough for each of the most pressing needs, and a visit that is booked already. */
const FEWEST_FREE = 8;

/** However many there are, they leave some hours between the shortest wait and the nearest deadline. */
export function drawLimits(random: Random, count: number): Limit[] {
  const limits = someLimits(random, count);
  const free = BUSINESS_DAYS.slice(1, 8).flatMap((date) =>
    HOURS.filter((hour) => isFree(limits, date, hour)),
  );
  return free.length >= FEWEST_FREE ? limits : drawLimits(random, count);
}
