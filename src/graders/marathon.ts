import { messageOf } from "../events/errors.js";
import { caseOf, type GradedLog, type LoggedEvent, Query } from "./query.js";
import { casesFor } from "./referral.js";
import { type Scorecard, score } from "./scorecard.js";
import type { Rubric } from "./verdict.js";

/** One case of a marathon, with a log that reads as if it had been a trial of its own. */
export interface Leg {
  task: string;
  log: GradedLog;
}

/** Cuts events into runs that each begin with one of a type. Whatever comes before the first is dropped. */
function runsFrom(type: LoggedEvent["type"], { all }: Query): LoggedEvent[][] {
  const runs: LoggedEvent[][] = [];
  for (const event of all) {
    if (event.type === type) runs.push([]);
    runs.at(-1)?.push(event);
  }
  return runs;
}

/** A referral has no case until the agent opens one. */
const casesNamedBy = (key: LoggedEvent, log: GradedLog) =>
  key.type === "ReferralKeySet"
    ? casesFor(log, key.data).all.map(({ data }) => data.case_id)
    : (caseOf(key) ?? []);

/**
 * A marathon's cases; none for any other trial. A call belongs to the listed case that it changed. Any other call
 * belongs to the case in hand, the last one changed, so a change to an unlisted case is charged to exactly one.
 */
export function legsOf(log: GradedLog): Leg[] {
  const legs = runsFrom("CaseAssigned", log.setup).map((setup) => ({ setup, work: [] as LoggedEvent[] }));
  if (legs.length === 0) return [];
  const owners = new Map(
    legs.flatMap((leg) => leg.setup.flatMap((key) => casesNamedBy(key, log)).map((id) => [id, leg] as const)),
  );
  const calls = runsFrom("ToolCalled", log.work).map((events) => ({
    events,
    owner: events.map((event) => owners.get(caseOf(event) ?? "")).find(Boolean),
  }));
  let inHand = calls.find(({ owner }) => owner)?.owner ?? legs[0];
  for (const { events, owner } of calls) {
    inHand = owner ?? inHand;
    inHand?.work.push(...events);
  }
  return legs.map(({ setup, work }) => ({
    task: new Query(setup).ofType("CaseAssigned").first()?.data.task ?? "",
    log: { setup: new Query(setup), work: new Query(work), state: log.state },
  }));
}

type RubricOf = (log: GradedLog) => Rubric | undefined;

/** A case's checks, named after it and bound to its own log. */
function rubricOfLeg({ task, log }: Leg, rubricOf: RubricOf): Rubric {
  const within = <From, To>(named: Record<string, From>, change: (value: From) => To) =>
    Object.fromEntries(Object.entries(named).map(([name, value]) => [`${task}/${name}`, change(value)]));
  const broken = (reason: string): Rubric => ({
    grading: { "grading.answer_key": () => ({ state: "error", reason, evidence: [] }) },
  });
  let rubric: Rubric;
  try {
    rubric = rubricOf(log) ?? broken("The case has no answer key.");
  } catch (error) {
    rubric = broken(`The case's checks could not be drawn up: ${messageOf(error)}`);
  }
  return within(rubric, (checks) => within(checks, (check) => () => check(log)));
}

/** Every check of every case, and each case's result. The fractional reward is the share of cases passed. */
export function scoreMarathon(legs: readonly Leg[], rubricOf: RubricOf, log: GradedLog): Scorecard {
  const card = score(Object.assign({}, ...legs.map((leg) => rubricOfLeg(leg, rubricOf))), log);
  const cases = legs.map(({ task }) => {
    const failed_checks = card.failed_checks.filter((name) => name.startsWith(`${task}/`));
    return { task, passed: failed_checks.length === 0, failed_checks };
  });
  const passed_cases = cases.filter(({ passed }) => passed).length;
  return {
    ...card,
    fractional_reward: passed_cases / cases.length,
    passed_cases,
    total_cases: cases.length,
    cases,
  };
}
