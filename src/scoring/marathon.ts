import { caseOf } from "../domain/events.js";
import { outcomeOf } from "../graders/outcome.js";
import { checksOn, guarded, runsFrom } from "../graders/parts.js";
import { type GradedLog, type LoggedEvent, Query } from "../graders/query.js";
import { type Scorecard, score } from "../graders/scorecard.js";
import type { Rubric } from "../graders/verdict.js";
import { keysIn } from "../suites/kinds.js";

/** One case of a marathon, with a log that reads as if it had been a trial of its own. */
export interface Leg {
  task: string;
  log: GradedLog;
}

const casesNamedBy = (key: LoggedEvent, log: GradedLog, loosely: boolean): string | string[] =>
  keysIn([key], log.suite)[0]?.cases(log, loosely) ?? caseOf(key) ?? [];

/**
 * A marathon's cases; none for any other trial. A call belongs to the listed case that it changed. Any other call
 * belongs to the case in hand, the last one changed, so a change to an unlisted case is charged to exactly one.
 */
export function legsOf(log: GradedLog): Leg[] {
  const legs = runsFrom("CaseAssigned", log.setup).map(
    (setup): { setup: LoggedEvent[]; work: LoggedEvent[] } => ({ setup, work: [] }),
  );
  if (legs.length === 0) return [];
  // A case's true owner comes last, and so prevails over a listed namesake.
  const owners = new Map(
    [true, false].flatMap((loosely) =>
      legs.flatMap((leg) =>
        leg.setup.flatMap((key) => casesNamedBy(key, log, loosely)).map((id) => [id, leg] as const),
      ),
    ),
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
    log: {
      setup: new Query(setup),
      work: new Query(work),
      whole: log.work,
      state: log.state,
      stateAt: log.stateAt,
      suite: log.suite,
      readings: log.readings,
    },
  }));
}

type RubricOf = (log: GradedLog) => Rubric | undefined;

/** A case's checks, named after it and bound to its own log. */
function rubricOfLeg({ task, log }: Leg, rubricOf: RubricOf): Rubric {
  const rubric = guarded("case", () => {
    const found = rubricOf(log);
    if (!found) throw new Error("the case has no answer key.");
    return found;
  });
  return Object.fromEntries(
    Object.entries(rubric).map(([stage, checks]) => [`${task}/${stage}`, checksOn(task, log, checks)]),
  );
}

/** Every check of every case, and each case's result. The fractional reward is the share of cases passed. */
export function scoreMarathon(legs: readonly Leg[], rubricOf: RubricOf, log: GradedLog): Scorecard {
  const card = score(Object.assign({}, ...legs.map((leg) => rubricOfLeg(leg, rubricOf))), log);
  const cases = legs.map(({ task }) => {
    const own = (names: string[]) => names.filter((name) => name.startsWith(`${task}/`));
    const [failed_checks, unjudged_checks] = [own(card.failed_checks), own(card.unjudged_checks)];
    const passed = failed_checks.length + unjudged_checks.length === 0;
    return { task, passed, failed_checks, unjudged_checks };
  });
  const passed_cases = cases.filter(({ passed }) => passed).length;
  return {
    ...card,
    fractional_reward: passed_cases / cases.length,
    passed_cases,
    unjudged_cases: cases.filter((one) => outcomeOf(one) === "unjudged").length,
    total_cases: cases.length,
    cases,
  };
}
