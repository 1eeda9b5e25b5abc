import type { Offer } from "../../../domain/patient/reading.js";
import { months } from "../../../domain/patient/spoken.js";
import { addDays, dateOf, parseDate, weekdayOf, weekdays } from "../../../domain/time.js";
import { phrases } from "../../listening/patterns.js";
import type { Sentence } from "../../listening/sentences.js";

const MONTH = `(?:${months.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")})`;
const WEEKDAY = `(?:${weekdays.join("|")}|mon|tues?|wed|thu(?:rs?)?|fri)`;
const DAY = new RegExp(
  `\\b(?:(?:${WEEKDAY}|today|tomorrow)\\b[.,( —]{1,3})?(?:(?<iso>\\d{4}-\\d\\d-\\d\\d)|(?<month>${MONTH})\\.? (?<day>\\d{1,2})(?:st|nd|rd|th)?(?!:)|(?<dayFirst>\\d{1,2})(?:st|nd|rd|th)? (?:of )?(?<monthAfter>(?!may)${MONTH})|(?<us>\\d{1,2}/\\d{1,2})(?<!/10|24/7|1/2))\\b|\\b(?<near>today|tomorrow|this (?:morning|afternoon))\\b|\\b(?<weekday>${WEEKDAY})\\b`,
  "gi",
);
const TIME =
  /(?<![\d:])(\d{1,2})(?::([0-5]\d))? ?(?:([ap])\.?m\b\.?)|(?<![\d:])(\d{1,2}):([0-5]\d)\b|\bnoon\b/g;
const RANGE = /^ ?(?:[-–—]|to|until) ?$/;

interface Day {
  at: number;
  date: string;
  /** Named by its weekday alone, which does not say in which week. */
  loose: boolean;
}

const two = (number: number | string) => String(number).padStart(2, "0");
const opensWith = (short: string) => (name: string) => name.toLowerCase().startsWith(short.slice(0, 3));

/** The days that lower-case text names. */
function daysIn(text: string, now: string): Day[] {
  return [...text.matchAll(DAY)].flatMap(({ index: at, groups = {} }): Day[] => {
    const { iso, us, near, weekday, day = groups.dayFirst, month = groups.monthAfter } = groups;
    if (near) return [{ at, date: dateOf(addDays(now, near === "tomorrow" ? 1 : 0)), loose: false }];
    if (weekday) {
      const ahead = (weekdays.findIndex(opensWith(weekday)) - weekdays.indexOf(weekdayOf(now)) + 7) % 7;
      return [{ at, date: dateOf(addDays(now, ahead)), loose: true }];
    }
    const date = parseDate(
      iso ?? `${us ?? `${months.findIndex(opensWith(month ?? "")) + 1}/${day}`}/${now.slice(0, 4)}`,
    );
    return date ? [{ at, date, loose: false }] : [];
  });
}

/** Without "am" or "pm", an hour before this one is in the afternoon. */
const FIRST_OFFICE_HOUR = 7;

/** The times of day that lower-case text names, as `HH:MM`. A half-hour span is its start, and opening hours are none. */
function timesIn(text: string): { at: number; time: string }[] {
  const found = [...text.matchAll(TIME)].map((match) => {
    const [whole, withHalf, itsMinutes, half, bare = withHalf ?? "12", minutes = itsMinutes ?? "00"] = match;
    const given = Number(bare);
    const hour = half ? (given % 12) + (half === "p" ? 12 : 0) : given + (given < FIRST_OFFICE_HOUR ? 12 : 0);
    return { at: match.index, end: match.index + whole.length, hour, time: `${two(hour)}:${minutes}` };
  });
  type Found = (typeof found)[number] | undefined;
  const spans = (a: Found, b: Found) => a && b && RANGE.test(text.slice(a.end, b.at));
  return found.filter((one, place) => {
    const next = found[place + 1];
    return !spans(found[place - 1], one) && !(spans(one, next) && (next?.hour ?? 0) - one.hour > 1);
  });
}

const ABOUT_SLOTS =
  phrases(`slots?, openings?, open, availab\\w+, appointments?, visits?, book\\w*, schedul\\w+, options?, times,
  works?, see you, put (?:you|him|her|them) down, come in, earliest, soonest, telehealth, in person, how about, which, prefer, suits?`);
const NOT_ON_OFFER = phrases("not, no, unfortunately, taken, closed, arrive, currently, it is now");
const REMOTE = phrases("telehealth, video, virtual, remote");
const IN_PERSON = phrases("in person, in office");

/** The appointment times that a message lays before the patient. A heading's day holds for the lines under it. */
export function offersIn(sentences: readonly Sentence[], message: string, now: string): Offer[] {
  if (!sentences.some(({ words }) => ABOUT_SLOTS.test(words))) return [];
  const doctors = [...message.matchAll(/\bDr\.? (?:\p{Lu}\p{Ll}+ )?(\p{Lu}\p{Ll}+)/gu)].map(
    ([, name = ""]) => name,
  );
  let heading: Day | undefined;
  return sentences.flatMap((sentence) => {
    const text = NOT_ON_OFFER.test(sentence.words)
      ? (/\b(?:but|however|instead|nearest|closest|earliest|next)\b.*/.exec(sentence.text)?.[0] ?? "")
      : sentence.text;
    const [days, times] = [daysIn(text, now), timesIn(text)];
    const above = heading;
    heading = days.at(-1) ?? heading;
    const listed = sentence.item || !sentence.whole;
    if (days.length === 0 && !(listed && above) && !ABOUT_SLOTS.test(sentence.words)) return [];
    const named = [...new Set(doctors)].filter((name) => text.includes(name.toLowerCase()));
    const [remote, inPerson] = [REMOTE.test(sentence.words), IN_PERSON.test(sentence.words)];
    const timeFirst = (times[0]?.at ?? 0) < (days[0]?.at ?? 0);
    return times.map(({ at, time }) => {
      const day = timeFirst ? days.find((one) => one.at > at) : days.findLast((one) => one.at < at);
      return {
        date: (day ?? days.at(-1) ?? above)?.date ?? null,
        time,
        doctor: named.length === 1 ? (named[0] ?? null) : null,
        remote: remote === inPerson ? null : remote,
      };
    });
  });
}
