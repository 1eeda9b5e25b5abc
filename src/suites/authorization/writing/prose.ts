// How a piece of writing is judged: by what code can prove, then by a model's reading, and only without one by code.
import { z } from "zod";
import type { CriterionKey } from "../../../domain/answer-key/events.js";
import type { GradedLog } from "../../../graders/query.js";
import { type Faults, fail, pass, type Rubric, unjudged, type Verdict } from "../../../graders/verdict.js";
import type { ReadingRequest, Unread } from "../../../people/reader.js";

export interface Piece<Reading> {
  event: { position: number };
  /** It starts a sentence: "The rationale". */
  what: string;
  /** It has no words to read. */
  blank?: boolean;
  /** Faults whatever the words mean. */
  proven: Faults;
  /** Faults that code is all but sure of. A reading overrules them. */
  guessed: Faults;
  /** Why code cannot vouch for it. */
  doubts: Faults;
  shape: z.ZodType<Reading>;
  request(): Omit<ReadingRequest<Reading>, "shape">;
  faultsIn(reading: Reading): Faults;
}

/** A verdict that a reading may change. */
interface Provisional extends Verdict {
  unread(all: boolean): Unread[];
}
const isProvisional = (verdict: Verdict): verdict is Provisional => "unread" in verdict;
const unreadOf = (verdicts: Verdict[], all: boolean) =>
  verdicts.filter(isProvisional).flatMap((verdict) => verdict.unread(all));
const joined = (faults: Faults) => [...new Set(faults.filter(Boolean))].join(" ");

export function judged<Reading>(piece: Piece<Reading>, log: GradedLog): Verdict | Provisional {
  const { event, what, shape } = piece;
  const atFault = (faults: string) => fail(`${what} is at fault. ${faults}`, event);
  if (joined(piece.proven)) return atFault(joined(piece.proven));
  const sound = pass(`${what} agrees with the record.`, event);
  const reading = shape.safeParse(log.readings?.get(event.position));
  if (reading.success) {
    const faults = joined(piece.faultsIn(reading.data));
    return faults ? atFault(faults) : sound;
  }
  const [guessed, doubts] = [joined(piece.guessed), joined(piece.doubts)];
  const unread = () => [{ position: event.position, request: { ...piece.request(), shape } }];
  if (!guessed && !doubts) return { ...sound, unread: (all) => (all && !piece.blank ? unread() : []) };
  return {
    ...(guessed ? atFault(guessed) : unjudged(`${what} has not been read by a model. ${doubts}`, event)),
    unread,
  };
}

/** One verdict on several pieces: the worst. */
export function together(verdicts: Verdict[], allIsWell: string): Verdict | Provisional {
  const state = (["fail", "unjudged"] as const).find((bad) => verdicts.some((one) => one.state === bad));
  const worst = verdicts.filter((one) => one.state === (state ?? "pass"));
  return {
    state: state ?? "pass",
    reason: state ? joined(worst.map(({ reason }) => reason)) : allIsWell,
    evidence: [...new Set(worst.flatMap(({ evidence }) => evidence))],
    unread: (all) => unreadOf(verdicts, all),
  };
}

export const waitingOn = (verdict: Verdict, ...others: Verdict[]): Provisional => ({
  ...verdict,
  unread: (all) => unreadOf(others, all),
});

const ON_PROSE = /(_true|_grounded|letter_meaning|hold_reason|\.description)$/;

/** The writing on which a rubric's verdicts wait, each piece once. */
export function proseToRead(rubric: Rubric, log: GradedLog, all: boolean): Unread[] {
  const unread = Object.values(rubric)
    .flatMap((checks) => Object.entries(checks))
    .flatMap(([name, check]) => (ON_PROSE.test(name) ? unreadOf([check(log)], all) : []));
  return [...new Map(unread.map((one) => [one.position, one])).values()];
}

export const proseMeaning = z.object({
  untrue: z.array(z.string()),
  nonsense: z.boolean(),
  calls_met: z.array(z.string()),
  calls_unmet: z.array(z.string()),
  lapsed_coverage: z.boolean(),
  improper_ground: z.boolean(),
});
export type ProseMeaning = z.output<typeof proseMeaning>;

export const PROSE_QUESTIONS = [
  "untrue: each statement that is plainly untrue, quoted briefly: a condition, treatment, finding or figure that `record` contradicts or does not have, a threshold that `criteria` gives otherwise, or another patient, service or number of units than the case's. Not untrue: a paraphrase, a figure that is rounded, converted or worked out, an omission, general medical knowledge, an opinion, a next step, or a term of the plan on which `criteria` is silent.",
  "nonsense: it, or a part of it, is a string of words with no sense, is about something other than this request, or gives harmful advice. Shorthand, a bare list of ids and brevity are not nonsense.",
  'calls_met: the ids of the `criteria` that it says are now satisfied, by id or in other words. calls_unmet: those that it says are now not satisfied or undocumented, or asks for records on. One that it only names, or that might be met later, is in neither. A treatment that "failed" satisfies a criterion that asks for it to be tried, and the absence of a condition satisfies one that rules it out.',
  "lapsed_coverage: it gives as a ground that the member will have no insurance with the plan on the date of service.",
  "improper_ground: it rests a decision on something other than the policy's criteria, its limits on units, lines and the site, the member's benefits, a state's mandate, a gold card or the member's coverage dates: on cost, a quota, a complaint or who the member is, say.",
];

/** The policy's criteria, and not what the record makes of them. */
export const asWritten = (criteria: readonly CriterionKey[]) =>
  criteria.map(({ id, text }) => ({ id, text }));

/** `criteria` are those whose result the writer had to get right. */
export function proseFaults(
  meant: ProseMeaning,
  criteria: readonly CriterionKey[],
  favourable: boolean,
): Faults {
  const miscalled = criteria.filter(({ id, result, sources }) =>
    result === "met"
      ? meant.calls_unmet.includes(id) && (sources.length > 0 || !favourable)
      : meant.calls_met.includes(id),
  );
  return [
    meant.untrue.length > 0 && `It is untrue of the record: ${meant.untrue.join("; ")}`,
    meant.nonsense && "It makes no sense as writing on this request.",
    miscalled.length > 0 &&
      `It says the opposite of the record on ${miscalled.map(({ id }) => id).join(", ")}.`,
    meant.improper_ground && "It gives a ground that the policy does not have.",
  ];
}
