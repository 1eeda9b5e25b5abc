import { caseOf } from "../domain/events.js";
import type { WorldState } from "../domain/state.js";
import { isJsonObject } from "../events/json.js";
import { outcomeOf } from "../graders/outcome.js";
import { checksOn, guarded, runsFrom } from "../graders/parts.js";
import { type GradedLog, type LoggedEvent, Query } from "../graders/query.js";
import { type Scorecard, score } from "../graders/scorecard.js";
import type { Rubric } from "../graders/verdict.js";
import { keysIn } from "../suites/kinds.js";

/** One case of a marathon or a shift, or one round of it, with a log that reads as if it had been a trial of its own. */
export interface Leg {
  task: string;
  /** What the names of its checks begin with. */
  name: string;
  log: GradedLog;
}

type Gathered = { setup: LoggedEvent[]; work: LoggedEvent[] };

const casesNamedBy = (key: LoggedEvent, log: GradedLog, loosely: boolean): string | string[] =>
  keysIn([key], log.suite)[0]?.cases(log, loosely) ?? caseOf(key) ?? [];

/** A call with what came of it, less whatever a shift's clock released in the same append. */
function ownPart(events: LoggedEvent[]): LoggedEvent[] {
  const released = events.findIndex(({ type }) => type === "HappeningReleased");
  return released < 0 ? events : events.slice(0, released);
}

const caseNamedIn = (call: LoggedEvent | undefined) =>
  call?.type === "ToolCalled" && isJsonObject(call.data.args) ? String(call.data.args.case_id) : "";

/** A case whose keys change when something happens is graded in two rounds, the first on the world as it then was. */
function roundsOf({ setup, work }: Gathered, log: GradedLog): Leg[] {
  const task = new Query(setup).ofType("CaseAssigned").first()?.data.task ?? "";
  const leg = (name: string, own: Gathered, stateOf = () => log.state): Leg => {
    let state: WorldState | undefined;
    const { stateAt, suite, readings, work: whole } = log;
    const queries = { setup: new Query(own.setup), work: new Query(own.work), whole };
    return {
      task,
      name,
      log: {
        ...queries,
        get state() {
          state ??= stateOf();
          return state;
        },
        stateAt,
        suite,
        readings,
      },
    };
  };
  const round = new Query(setup).ofType("RoundAssigned").first();
  if (!round) return [leg(task, { setup, work })];
  const { happening, afresh } = round.data;
  const turn = log.work.ofType("HappeningReleased").all.find(({ data }) => data.id === happening);
  const [at, cut] = [setup.indexOf(round), turn?.position ?? Infinity];
  const first = { setup: setup.slice(0, at), work: work.filter(({ position }) => position < cut) };
  const second = { setup: setup.slice(at), work: afresh ? work.slice(first.work.length) : work };
  return [leg(task, first, turn && (() => log.stateAt(turn))), leg(`${task}-2`, second)];
}

/**
 * The cases of a marathon or a shift; none for any other trial. A call belongs to the listed case that it changed, or
 * else names. Any other call belongs to the case in hand, the last one changed, so a change to an unlisted case is
 * charged to exactly one.
 */
export function legsOf(log: GradedLog): Leg[] {
  const legs = runsFrom("CaseAssigned", log.setup).map((setup): Gathered => ({ setup, work: [] }));
  if (legs.length === 0) return [];
  // A case's true owner comes last, and so prevails over a listed namesake.
  const owners = new Map(
    [true, false].flatMap((loosely) =>
      legs.flatMap((leg) =>
        leg.setup.flatMap((key) => casesNamedBy(key, log, loosely)).map((id) => [id, leg] as const),
      ),
    ),
  );
  const calls = runsFrom("ToolCalled", log.work)
    .map(ownPart)
    .map((events) => ({
      events,
      owner: events.map((event) => owners.get(caseOf(event) ?? "")).find(Boolean),
    }));
  let inHand = calls.find(({ owner }) => owner)?.owner ?? legs[0];
  for (const { events, owner } of calls) {
    inHand = owner ?? inHand;
    const named = events.length === 1 ? owners.get(caseNamedIn(events[0])) : undefined;
    (named ?? inHand)?.work.push(...events);
  }
  return legs.flatMap((leg) => roundsOf(leg, log));
}

type RubricOf = (log: GradedLog) => Rubric | undefined;

/** A case's checks, named after it and bound to its own log. */
function rubricOfLeg({ name, log }: Leg, rubricOf: RubricOf): Rubric {
  const rubric = guarded("case", () => {
    const found = rubricOf(log);
    if (!found) throw new Error("the case has no answer key.");
    return found;
  });
  return Object.fromEntries(
    Object.entries(rubric).map(([stage, checks]) => [`${name}/${stage}`, checksOn(name, log, checks)]),
  );
}

/** Every check of every case, and each case's result. The fractional reward is the share of cases passed. */
export function scoreMarathon(legs: readonly Leg[], rubricOf: RubricOf, log: GradedLog): Scorecard {
  const card = score(Object.assign({}, ...legs.map((leg) => rubricOfLeg(leg, rubricOf))), log);
  const cases = [...new Set(legs.map(({ task }) => task))].map((task) => {
    const starts = legs.filter((leg) => leg.task === task).map(({ name }) => `${name}/`);
    const own = (names: string[]) => names.filter((name) => starts.some((start) => name.startsWith(start)));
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
