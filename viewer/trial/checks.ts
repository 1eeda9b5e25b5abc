import { useMemo } from "preact/hooks";
import type { Params } from "../router.js";
import type { Card, CheckResult } from "../shapes.js";

export const isFailed = ({ verdict, advisory }: CheckResult) =>
  !advisory && (verdict === "fail" || verdict === "error");

/** The failed checks, and the positions of their evidence. */
export const useFailures = (card: Card | null) =>
  useMemo(() => {
    const failed = card?.checks.filter(isFailed) ?? [];
    return { failed, faults: new Set(failed.flatMap(({ evidence }) => evidence)) };
  }, [card]);

/** What a check is about, as a screen might name it: the criterion after its colon, or its last word. */
export const subjectOf = (name: string) => name.replace(/^.*[.:]/, "").replace(/_match(es)?$/, "");

/** The page's state at a check's evidence. Where the fault is that nothing happened, that is the end of the trial. */
export const atEvidence = ({ name, evidence }: CheckResult, at = evidence[0]): Params => ({
  check: name,
  at,
  app: undefined,
  record: undefined,
  as: undefined,
});

export const isUnjudged = ({ verdict, advisory }: CheckResult) => !advisory && verdict === "unjudged";
