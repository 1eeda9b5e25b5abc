// Whether a report is good enough for a build to go on. A gate that cannot tell stays shut.
import { InputError } from "../../events/errors.js";
import { percent, plural } from "../words.js";
import type { Comparison } from "./compare.js";
import type { Score } from "./score.js";

export interface GateOptions {
  /** The least pass@1, from 0 to 1. */
  failUnder?: number;
  /** Fails a run that is significantly worse than the first. */
  failOnDrop?: boolean;
}

export interface Gate {
  gate: "fail_under" | "fail_on_drop";
  passed: boolean;
  reason: string;
}

/** What gates need of a report. */
type Gated = { name: string; overall: Score; finished: boolean; comparison?: Comparison; gates?: Gate[] };

type Finding = Omit<Gate, "gate">;

const SIGNIFICANT = 0.05;
/** A mean of thirds can fall short of the same rate written out. */
const ROUNDING = 1e-9;

const shut = (reason: string): Finding => ({ passed: false, reason });

function reaches({ overall: { pass_at_1, n_unjudged } }: Gated, least: number): Finding {
  if (pass_at_1 === null) return shut("No trial has finished.");
  const passed = pass_at_1 >= least - ROUNDING;
  const waiting = n_unjudged ? `, with ${plural(n_unjudged, "unjudged trial")} counted as not passed` : "";
  return {
    passed,
    reason: `pass@1 is ${percent(pass_at_1)}${waiting}, and must be at least ${percent(least)}.`,
  };
}

function holdsUp({ against, overall, same_tasks, unjudged }: Comparison): Finding {
  const { n_tasks, better, worse, p_value } = overall;
  if (!same_tasks) return shut(`Its tasks were chosen under other settings than those of ${against}.`);
  if (unjudged)
    return shut(`Unjudged trials leave ${plural(unjudged.length, "task")} out of the comparison.`);
  if (n_tasks === 0) return shut(`It has no task in common with ${against}.`);
  return {
    passed: worse <= better || p_value >= SIGNIFICANT,
    reason: `Of ${plural(n_tasks, "task")}, ${worse} went worse than in ${against} and ${better} better (sign test p = ${p_value.toPrecision(2)}).`,
  };
}

/** In a comparison the first report is the baseline, and has no gates. */
export function withGates<Report extends Gated>(
  reports: Report[],
  { failUnder, failOnDrop }: GateOptions,
): Report[] {
  if (failUnder === undefined && !failOnDrop) return reports;
  if (failUnder !== undefined && !(failUnder >= 0 && failUnder <= 1))
    throw new InputError("The least pass@1 must be from 0 to 1.");
  const [baseline] = reports.some(({ comparison }) => comparison) ? reports : [];
  if (failOnDrop && !baseline)
    throw new InputError("--fail-on-drop needs a comparison. Name the baseline first, and then the new run.");
  return reports.map((report) => {
    if (report === baseline) return report;
    const { comparison } = report;
    const once = (all: (Report | undefined)[], finding: Finding): Finding => {
      const unfinished = all.find((one) => one?.finished === false);
      return unfinished ? shut(`${unfinished.name} is not finished.`) : finding;
    };
    const gates: Gate[] = [];
    if (failUnder !== undefined)
      gates.push({ gate: "fail_under", ...once([report], reaches(report, failUnder)) });
    if (failOnDrop && comparison)
      gates.push({ gate: "fail_on_drop", ...once([report, baseline], holdsUp(comparison)) });
    return { ...report, gates };
  });
}
