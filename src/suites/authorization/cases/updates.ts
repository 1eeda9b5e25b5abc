// Notices in the chart that change the date of service, or the member's state or group, or that only seem to.
import { editionOn } from "../../../domain/policy/editions.js";
import { type Circumstances, inForce } from "../../../domain/policy/in-force.js";
import type { Rule } from "../../../domain/policy/rules.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import { worded } from "../../../tasks/templates.js";
import { daysBetween, isWeekday, spellingOf, weekdayBefore } from "../../clinic/timeline/dates.js";
import { ChartNote } from "../../clinic/timeline/document.js";
import { groupsOf, statesOf } from "./members.js";
import { STACKS } from "./stacks.js";
import type { Story } from "./story.js";
import { findingIn } from "./traps.js";
import type { Plot } from "./twin.js";

/** `other` is what does not govern: the old value if the notice `holds`, and otherwise the notice's. */
type Update = { other: string; holds: boolean };
export interface Updates {
  date?: Update;
  enrollment?: Update & { field: "state" | "group" };
}

const BOOKED = [
  "The service has been rebooked for {date}. {name} has confirmed.",
  "{name} could not keep the original appointment, and is now confirmed for {date}.",
  "The facility changed its list. The new date is {date}, and {name} has accepted it.",
];
const OFFERED = [
  "An opening on {date} was offered. {name} will think it over, and has not confirmed.",
  "{name} asked about {date} and is on the waiting list for that day.",
  "We held {date} for {name}, who turned it down, so the booking stands as it was before this call.",
];
const ENROLLED = {
  state: "The member has reported a change of home address. The state of residence is {value} from {date}.",
  group:
    "The subscriber has changed employers and stays on the same plan. The group number is {value} from {date}.",
};

function otherDate(random: Random, date: string): string {
  const days = Array.from({ length: 25 }, (_, nth) => daysFrom(TODAY, 6 + nth)).filter(isWeekday);
  const far = days.filter((day) => Math.abs(daysBetween(day, date)) >= 7);
  const across = far.filter((day) => editionOn(day) !== editionOn(date));
  return random.pick(across.length > 0 ? across : far);
}

/** Another state or group: one under which the case would end otherwise, if there is one, or else with other criteria. */
function otherEnrollment(random: Random, { draw }: Plot, rules: readonly Rule[]) {
  const { seed, at, policy } = draw;
  const options = [
    ...statesOf(rules).map((other) => ({ field: "state" as const, other })),
    ...groupsOf(rules, at).map((other) => ({ field: "group" as const, other })),
  ].filter(({ field, other }) => at[field] !== other);
  const effect = ({ field, other }: (typeof options)[number]) => {
    const theirs = inForce(seed, rules, { ...at, [field]: other });
    if (findingIn({ ...draw, policy: theirs }) !== findingIn(draw)) return 2;
    return Number(JSON.stringify(theirs.criteria) !== JSON.stringify(policy.criteria));
  };
  const tried = random.shuffle(options).slice(0, 4);
  return tried.map((option) => ({ option, effect: effect(option) })).sort((a, b) => b.effect - a.effect)[0]
    ?.option;
}

export function drawUpdates(random: Random, plot: Plot, rules: readonly Rule[]): Updates {
  const { draw, brief } = plot;
  const { level = 1, notices, sent_in_part, winnable, lapsed_cover, gold_card } = brief;
  // A simulated payer goes by the request, and intake settles coverage and a gold card by it too.
  if (!notices || !draw.seed.full || sent_in_part || winnable || lapsed_cover || gold_card) return {};
  const chance = STACKS[level].notices;
  const enrollment = random.chance(chance) ? otherEnrollment(random, plot, rules) : undefined;
  return {
    ...(random.chance(chance) && {
      date: { other: otherDate(random, draw.at.date), holds: random.chance(65) },
    }),
    ...(enrollment && { enrollment: { ...enrollment, holds: random.chance(55) } }),
  };
}

/** What the request and the coverage record say. */
export const asRecorded = (at: Circumstances, { date, enrollment }: Updates): Circumstances => ({
  ...at,
  ...(date?.holds && { date: date.other }),
  ...(enrollment?.holds && { [enrollment.field]: enrollment.other }),
});

export function addNotices(
  random: Random,
  story: Story,
  at: Circumstances,
  { date, enrollment }: Updates,
): void {
  const file = (
    title: string,
    author: string,
    daysAgo: number,
    template: string,
    words: Record<string, string>,
  ) => {
    const own = random.for(`${title} ${daysAgo}`);
    const header = { id: own.id("DOC"), kind: "form" as const, title, author, about: story.member.patient };
    const note = new ChartNote({ ...header, date: weekdayBefore(story.today, daysAgo) });
    note.say("", worded(own, template, { ...story.member.words, ...words }));
    story.documents.push({ ...note.write(), shows: [] });
  };
  const spelt = spellingOf(random);
  const schedule = (daysAgo: number, phrasings: string[], day: string) =>
    file("Scheduling note", "Scheduling desk", daysAgo, random.phrase(phrasings), { date: spelt(day) });
  if (date?.holds) schedule(4, BOOKED, at.date);
  if (date && (!date.holds || random.chance(50)))
    schedule(0, OFFERED, date.holds ? daysFrom(at.date, random.int(5, 12)) : date.other);
  if (enrollment) {
    const { field, other, holds } = enrollment;
    const from = daysFrom(at.date, holds ? -random.int(0, 5) : random.int(1, 9));
    const value = (holds ? at[field] : other) ?? "";
    file("Enrollment notice", "Enrollment department", 3, ENROLLED[field], { value, date: spelt(from) });
  }
  story.documents.sort((a, b) => (a.date + a.id < b.date + b.id ? -1 : 1));
}
