import type { Side } from "../domain/trial/events.js";
import { messageOf } from "../events/errors.js";
import { type GradedLog, type LoggedEvent, Query } from "./query.js";
import { type Check, errored, type Rubric } from "./verdict.js";

// For trials that are graded in parts: a marathon's cases, and the two sides of an arena.

/** Cuts events into runs that each begin with one of a type. Whatever comes before the first is dropped. */
export function runsFrom(type: LoggedEvent["type"], { all }: Query): LoggedEvent[][] {
  const runs: LoggedEvent[][] = [];
  for (const event of all) {
    if (event.type === type) runs.push([]);
    runs.at(-1)?.push(event);
  }
  return runs;
}

export const withWork = (
  { setup, state, stateAt, suite, readings, work: all, whole = all }: GradedLog,
  work: readonly LoggedEvent[],
): GradedLog => ({
  setup,
  state,
  stateAt,
  suite,
  readings,
  whole,
  work: new Query(work),
});

/** Checks that are named after one part of a trial, and see only its log. */
export const checksOn = (
  part: string,
  log: GradedLog,
  checks: Record<string, Check>,
): Record<string, Check> =>
  Object.fromEntries(Object.entries(checks).map(([name, check]) => [`${part}/${name}`, () => check(log)]));

/** A part whose checks cannot be drawn up gets one error, which fails it and no other part. */
export function guarded(stage: string, drawUp: () => Rubric): Rubric {
  try {
    return drawUp();
  } catch (error) {
    const reason = `The checks could not be drawn up: ${messageOf(error)}`;
    return { [stage]: { [`${stage}.graded`]: () => errored(reason) } };
  }
}

/** One side's calls, with what came of them. */
export const workOf = (side: Side, log: GradedLog): GradedLog =>
  withWork(
    log,
    runsFrom("ToolCalled", log.work)
      .filter(([call]) => call?.type === "ToolCalled" && call.data.side === side)
      .flat(),
  );
