import { isAsync, verdictIn, verdictStates } from "./checked.js";
import type { GradedLog, Query } from "./query.js";

export { verdictStates };

export interface Verdict {
  state: (typeof verdictStates)[number];
  reason: string;
  /** Positions in the trial's log. Empty when the reason is that something never happened. */
  evidence: number[];
  /** Reported, and left out of the score: it rests on something that is not measured to be reliable. */
  advisory?: true;
}

/** A sentence for each fault found, and nothing for one that was not. */
export type Faults = (string | false | undefined)[];

export type Check = (log: GradedLog) => Verdict;

/** Checks by name, within stages. */
export type Rubric = Record<string, Record<string, Check>>;

type Evidence = { position: number };
const verdict =
  (state: Verdict["state"]) =>
  (reason: string, ...events: Evidence[]): Verdict => ({
    state,
    reason,
    evidence: events.map(({ position }) => position),
  });

export const pass = verdict("pass");
export const fail = verdict("fail");
export const notApplicable = verdict("not_applicable");
export const errored = verdict("error");
/** It rests on words that no model has read, which earn no pass and no blame. */
export const unjudged = verdict("unjudged");

/** Checks one value of a step. A step that never happened fails, so stopping early earns nothing. */
export function expectValue<E extends Evidence, Value>(
  what: string,
  event: E | undefined,
  read: (event: E) => Value,
  ...accepted: NoInfer<Value>[]
): Verdict {
  const right = accepted.join(" or ");
  if (!event) return fail(`${what} was never recorded; it should be ${right}.`);
  const value = read(event);
  if (isAsync(value))
    return errored(`${what} is read by an async function. A check gives its verdict at once.`);
  return accepted.includes(value)
    ? pass(`${what} is ${value}.`, event)
    : fail(`${what} is ${value}, not ${right}.`, event);
}

export const advisory =
  (check: Check): Check =>
  (log) => {
    const given = verdictIn(check(log));
    // As with a check that throws, a broken one is no advice.
    return typeof given === "string" ? errored(given) : { ...given, advisory: true };
  };

/** Passes when nothing is wrong with an event, and otherwise lists what is. */
export function faultless(
  event: Evidence,
  faults: (string | false | undefined)[],
  allIsWell: string,
): Verdict {
  if (faults.filter(isAsync).length > 0)
    return errored("A fault is a promise. A check gives its verdict at once.");
  const found = faults.filter(Boolean);
  return found.length > 0 ? fail(found.join(" "), event) : pass(allIsWell, event);
}

/** Passes when there is no such event, and otherwise cites them all. `what` is a clause: "a letter was sent twice". */
export function never(what: string, { all }: Query): Verdict {
  return all.length > 0 ? fail(`${capitalized(what)}.`, ...all) : pass(`It never happened that ${what}.`);
}

/** Passes when there is such an event, and cites them all. */
export function happened(what: string, { all }: Query): Verdict {
  return all.length > 0 ? pass(`${capitalized(what)}.`, ...all) : fail(`It never happened that ${what}.`);
}

const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
