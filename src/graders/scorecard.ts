import { messageOf } from "../events/errors.js";
import { entriesOf, verdictIn } from "./checked.js";
import type { GradedLog } from "./query.js";
import { type Check, errored, type Rubric, type Verdict } from "./verdict.js";

/** chi-Bench's scorecard, plus a reason and evidence for each check. */
export type Scorecard = ReturnType<typeof score> & {
  /** These four are a marathon's and a shift's alone. */
  cases?: { task: string; passed: boolean; failed_checks: string[]; unjudged_checks: string[] }[];
  passed_cases?: number;
  unjudged_cases?: number;
  total_cases?: number;
  /** And these a shift's. */
  right_cases?: number;
  dropped_cases?: number;
  deadlines_met?: number;
  total_deadlines?: number;
};

// An error is false in the original's shape: it never passes. `verdicts` tells the two apart.
const STATE = {
  pass: true,
  fail: false,
  error: false,
  not_applicable: "not_applicable",
  unjudged: "unjudged",
} as const;
const SCORE = { pass: 1, fail: 0, error: 0, not_applicable: null, unjudged: null };

type Named = [name: string, verdict: Verdict];

function run(check: Check, log: GradedLog): Verdict {
  try {
    const given = verdictIn(check(log));
    return typeof given === "string" ? errored(given) : given;
  } catch (error) {
    return errored(`The check threw: ${messageOf(error)}`);
  }
}

const byName = <T>(verdicts: Named[], read: (verdict: Verdict) => T) =>
  Object.fromEntries(verdicts.map(([name, verdict]) => [name, read(verdict)]));

/** An advisory verdict is not applicable to the score, whatever it says. */
const counted = ([name, verdict]: Named): Named => [
  name,
  verdict.advisory ? { ...verdict, state: "not_applicable" } : verdict,
];

function tally(verdicts: Named[]) {
  const named = (...states: Verdict["state"][]) =>
    verdicts.filter(([, { state }]) => states.includes(state)).map(([name]) => name);
  const passed = named("pass").length;
  const failed = named("fail", "error");
  const checks = byName(verdicts, ({ state }) => STATE[state]);
  const unjudged = named("unjudged");
  return {
    passed,
    failed,
    unjudged,
    total: passed + failed.length + unjudged.length,
    skipped: named("not_applicable"),
    checks,
  };
}

function stageCard(verdicts: Named[]) {
  const { passed, total, skipped, checks } = tally(verdicts);
  return {
    passed: passed === total,
    checks,
    passed_count: passed,
    total_count: total,
    not_applicable_count: skipped.length,
    details: {},
  };
}

export function score(rubric: Rubric, log: GradedLog) {
  const stages = entriesOf("A rubric's stages", rubric)
    .map(([stage, checks]) => ({
      stage,
      found: entriesOf(`The checks of stage ${stage}`, checks).map(
        ([name, check]): Named => [name, run(check, log)],
      ),
    }))
    .map(({ stage, found }) => ({ stage, found, verdicts: found.map(counted) }));
  const all = stages.flatMap(({ verdicts }) => verdicts);
  const found = stages.flatMap((stage) => stage.found);
  const { passed, failed, unjudged, total, skipped, checks } = tally(all);
  return {
    binary_reward: passed === total && total > 0 ? 1 : 0,
    fractional_reward: total > 0 ? passed / total : 0,
    passed_checks: passed,
    total_checks: total,
    check_scores: byName(all, ({ state }) => SCORE[state]),
    checks,
    failed_checks: failed,
    unjudged_checks: unjudged,
    not_applicable_checks: skipped,
    stages: Object.fromEntries(stages.map(({ stage, verdicts }) => [stage, stageCard(verdicts)])),
    advisory_checks: found.filter(([, { advisory }]) => advisory).map(([name]) => name),
    verdicts: byName(found, ({ state }) => state),
    reasons: byName(all, ({ reason }) => reason),
    evidence: byName(all, ({ evidence }) => evidence),
  };
}
