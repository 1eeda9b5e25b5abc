import type { GradedLog } from "../graders/query.js";
import type { Scorecard } from "../graders/scorecard.js";
import { keysOf } from "./keys.js";

/** The failed checks that hold a final decision. In a marathon or an arena their names follow a part's and a slash. */
export function wrongDecisions({ failed_checks }: Scorecard, log: GradedLog): string[] {
  const starts = keysOf(log).flatMap(({ decisive = [] }) => decisive);
  return failed_checks.filter((name) => starts.some((start) => `/${name}`.includes(`/${start}`)));
}
