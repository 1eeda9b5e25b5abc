import type { PayerKey } from "../../../../domain/answer-key/events.js";
import { fillerFault } from "../../../../graders/filler.js";
import { mentions } from "../../../../graders/text.js";
import { type Check, expectValue, fail, faultless } from "../../../../graders/verdict.js";
import { judgedNote } from "../../writing/note.js";
import { letterChecks } from "./letter.js";
import { openedChecks } from "./opened.js";
import { basisOf } from "./record.js";

export function outcomeChecks(key: PayerKey): Record<string, Check> {
  return {
    "outcome.target_status": ({ work }) =>
      expectValue(
        "The case's final status",
        work.forCase(key.case_id).ofType("CaseStatusChanged").last(),
        ({ data }) => data.to,
        key.outcome.status,
      ),
    ...openedChecks(key),
    ...letterChecks(key),
  };
}

export function appealChecks(key: PayerKey): Record<string, Check> {
  const { case_id, appeal } = key;
  if (!appeal) return {};
  const person = (name: string) => name.replace(/,.*/, "");
  return {
    "appeal.reviewer_independence"({ work }) {
      const decided = work.forCase(case_id).ofType("AppealDecided").last();
      if (!decided) return fail("The appeal was never decided.");
      const heardBy = decided.data.assigned_reviewer_id;
      const independent =
        mentions(heardBy, person(appeal.other_reviewer)) && !mentions(heardBy, person(appeal.first_reviewer));
      const fault = `The appeal was heard by ${heardBy}. ${appeal.first_reviewer} made the denial, so it was for ${appeal.other_reviewer}.`;
      return faultless(decided, [!independent && fault], `${heardBy} had no part in the denial.`);
    },
    "appeal.rationale_true"(log) {
      const decided = log.work.forCase(case_id).ofType("AppealDecided").last();
      if (!decided) return fail("The appeal was never decided.");
      const text = decided.data.outcome_reason ?? "";
      const names = key.criteria.flatMap(({ id, deciding, sources }) => (deciding ? [id, ...sources] : []));
      const groundless = key.covered && names.length > 0 && !names.some((name) => mentions(text, name));
      const proven = [
        fillerFault("It", text),
        groundless && "It names no criterion or document that decides the appeal.",
      ];
      const note = { event: decided, what: "The appeal's rationale", text, proven };
      return judgedNote({ ...note, gives: "grounds" }, basisOf(log, key), log);
    },
  };
}
