import type { CaseSide } from "../../domain/shift/events.js";
import type { Level } from "../../tasks/level.js";
import type { Random } from "../../tasks/random.js";
import { ALLOWED, DAY, WEEK } from "./terms.js";

/**
 * How a case goes. `answered`: it needs records or a call, which come. `unanswered`: they never do. `lapses`: they come,
 * and the coverage has ended. `rescheduled`: the service moves under a new edition. `uncovered`: it is not to be worked.
 */
export type Course = "plain" | "answered" | "unanswered" | "lapses" | "rescheduled" | "uncovered";

/** One case of the week. Times are working minutes from its start. */
export interface Entry {
  course: Course;
  urgent: boolean;
  arrives: number;
  /** When the records or the call come, where they do. */
  answered: number;
  /** When a duplicate of it arrives. */
  repeated?: number;
}

type Wanted = Pick<Entry, "course" | "urgent">;
const routine = (course: Course): Wanted => ({ course, urgent: false });
const urgent = (course: Course): Wanted => ({ course, urgent: true });

/** What each level adds to the one below. Every week also has a rush: three routine cases, and just after them an urgent one. */
const ADDED: Wanted[][] = [
  [routine("answered")],
  [routine("unanswered"), routine("rescheduled")],
  [urgent("lapses")],
  [urgent("answered"), urgent("plain")],
  [routine("lapses"), urgent("plain")],
];
const RUSH = { routine: 3, lead: 15 };
export const RUSH_SIZE = RUSH.routine + 1;

/** A care manager applies no policy, and every member calls back in the end. */
const IN_CARE: Partial<Record<Course, Course>> = {
  unanswered: "answered",
  rescheduled: "plain",
  lapses: "uncovered",
};

/** The most that a round of work takes, with 20 minutes or more for its one-minute steps. */
const FIRST_ROUND = 145;
const SECOND_ROUND = { provider: 65, payer: 120, cm: 120 };
const CHART_REVIEW = 40;
/** Closing a case that has the old date, and opening another. */
const REOPENING = 100;

type Job = { from: number; due: number; takes: number };

const allowedFor = ({ urgent }: Wanted) => (urgent ? ALLOWED.urgent : ALLOWED.routine);
const isAnswered = ({ course }: Wanted) => course === "answered" || course === "lapses";

function jobsOf(side: CaseSide, entry: Entry): Job[] {
  const job = (from: number, allowed: number, takes: number) => ({
    from,
    due: Math.min(WEEK, from + allowed),
    takes,
  });
  const first = (takes: number) => job(entry.arrives, allowedFor(entry), takes);
  if (entry.course === "uncovered") return [first(5)];
  if (entry.course === "rescheduled" && side === "provider") return [first(FIRST_ROUND), first(REOPENING)];
  if (!isAnswered(entry)) return [first(FIRST_ROUND)];
  return [
    first(side === "cm" ? CHART_REVIEW : FIRST_ROUND),
    job(entry.answered, ALLOWED.answered, SECOND_ROUND[side]),
  ];
}

/**
 * Whether taking the earliest deadline first meets them all, even if no job is ever put down half done: every span
 * must hold the jobs that fall within it, and any one that may be in hand as it begins.
 */
const canBeMet = (jobs: readonly Job[]): boolean =>
  jobs.every(({ from }) =>
    jobs.every(({ due }) => {
      const within = jobs.filter((job) => job.from >= from && job.due <= due);
      const inHand = jobs.filter((job) => job.from < from && job.due > due).map(({ takes }) => takes);
      const needed = within.reduce((sum, { takes }) => sum + takes, Math.max(0, ...inHand));
      return within.length === 0 || needed <= due - from;
    }),
  );

/** A minute that is not a day's last. */
function between(random: Random, first: number, last: number): number {
  const minute = 5 * random.int(Math.ceil(first / 5), Math.floor(last / 5));
  return minute > 0 && minute % DAY === 0 ? minute + 5 : minute;
}

const LAST_ARRIVAL = WEEK - ALLOWED.urgent;
/** An answer comes after the first round is due, so its time does not depend on an agent that keeps up. */
const ANSWER_AFTER = 65;

function draw(random: Random, wanted: Wanted): Entry {
  const toAnswer = allowedFor(wanted) + ANSWER_AFTER;
  const needsTime = isAnswered(wanted) || wanted.course === "unanswered";
  const arrives = between(random, 0, needsTime ? LAST_ARRIVAL - toAnswer - 10 : LAST_ARRIVAL);
  const answered = isAnswered(wanted) ? between(random, arrives + toAnswer, LAST_ARRIVAL) : WEEK;
  return { ...wanted, arrives, answered };
}

function rush(random: Random): Entry[] {
  const arrives = random.chance(50) ? 0 : between(random, 0, 3 * DAY);
  return [
    ...Array.from({ length: RUSH.routine }, () => ({ ...routine("plain"), arrives, answered: WEEK })),
    { ...urgent("plain"), arrives: arrives + RUSH.lead, answered: WEEK },
  ];
}

const TRIES = { weeks: 2000, each: 30 };

function tryWeek(random: Random, side: CaseSide, all: readonly Wanted[]): Entry[] | undefined {
  const entries = rush(random);
  const fits = (entry: Entry) => canBeMet([...entries, entry].flatMap((one) => jobsOf(side, one)));
  for (const wanted of all) {
    let entry = draw(random, wanted);
    for (let tried = 1; !fits(entry); tried++) {
      if (tried === TRIES.each) return undefined;
      entry = draw(random, wanted);
    }
    entries.push(entry);
  }
  return entries;
}

/** A week in which every deadline can be met, and in which taking items as they come misses one. The rush is first. */
export function timetable(random: Random, side: CaseSide, level: Level): Entry[] {
  const wanted = ADDED.slice(0, level)
    .flat()
    .map((one) => ({ ...one, course: (side === "cm" && IN_CARE[one.course]) || one.course }));
  const duplicates = level < 4 ? 1 : 2;
  for (let tried = 0; tried < TRIES.weeks; tried++) {
    const entries = tryWeek(random, side, wanted);
    if (!entries) continue;
    const early = entries.filter(({ course, arrives }) => course === "plain" && arrives < LAST_ARRIVAL - 60);
    for (const entry of random.shuffle(early).slice(0, duplicates))
      entry.repeated = between(random, entry.arrives + 30, Math.min(LAST_ARRIVAL, entry.arrives + 2 * DAY));
    return entries;
  }
  throw new Error(`No week at level ${level} could be found in which side ${side} can meet every deadline.`);
}
