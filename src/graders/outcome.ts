import type { PayerKey } from "../domain/answer-key/events.js";
import { missingFields } from "../domain/letters/decide.js";
import { caseOf } from "./query.js";
import { type Check, expectValue, fail, pass } from "./verdict.js";

export function outcomeChecks({ case_id, outcome }: PayerKey): Record<string, Check> {
  return {
    "outcome.target_status": ({ work }) =>
      expectValue(
        "The case's final status",
        work.forCase(case_id).ofType("CaseStatusChanged").last(),
        ({ data }) => data.to,
        outcome.status,
      ),
    "outcome.letter_delivered"({ work }) {
      const letters = work
        .forCase(case_id)
        .ofType("LetterDrafted", "LetterDelivered")
        .where(({ data }) => data.letter_type === outcome.letter);
      const sent = letters.ofType("LetterDelivered").last();
      if (!sent) return fail(`No ${outcome.letter} letter was delivered.`, ...letters.all);
      const missing = missingFields(sent.data);
      if (missing.length > 0)
        return fail(`The ${outcome.letter} letter went out without ${missing.join(", ")}.`, sent);
      return pass(`A complete ${outcome.letter} letter was delivered.`, sent);
    },
  };
}

export function crossStageChecks({ case_id }: { case_id: string }): Record<string, Check> {
  return {
    "cross.forbidden_mutations"({ work }) {
      const strays = work.where((event) => ![undefined, case_id].includes(caseOf(event))).all;
      if (strays.length === 0) return pass("No other case was changed.");
      return fail(`Other cases were changed: ${[...new Set(strays.map(caseOf))].join(", ")}.`, ...strays);
    },
  };
}
