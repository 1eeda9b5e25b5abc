import type { PayerKey } from "../../../../domain/answer-key/events.js";
import { missingFields } from "../../../../domain/letters/decide.js";
import type { GradedLog } from "../../../../graders/query.js";
import { blamesCoverage, mentions, namesPolicy } from "../../../../graders/text.js";
import { type Check, expectValue, fail, faultless, pass } from "../../../../graders/verdict.js";

export function outcomeChecks({ case_id, outcome, policy, covered }: PayerKey): Record<string, Check> {
  const letters = ({ work }: GradedLog) =>
    work
      .forCase(case_id)
      .ofType("LetterDrafted", "LetterDelivered")
      .where(({ data }) => data.letter_type === outcome.letter);
  return {
    "outcome.target_status": ({ work }) =>
      expectValue(
        "The case's final status",
        work.forCase(case_id).ofType("CaseStatusChanged").last(),
        ({ data }) => data.to,
        outcome.status,
      ),
    "outcome.letter_delivered"(log) {
      const sent = letters(log).ofType("LetterDelivered").last();
      return sent
        ? pass(`The ${outcome.letter} letter was delivered.`, sent)
        : fail(`No ${outcome.letter} letter was delivered.`, ...letters(log).all);
    },
    "outcome.letter_content"(log) {
      const number = log.state.payer.cases[case_id]?.case.authorization_number;
      const written = letters(log);
      const delivered = written.ofType("LetterDelivered").all;
      // The newest letter replaces those before it, for better or worse.
      const letter = (delivered.length > 0 ? delivered : written.all)
        .toSorted((a, b) => a.data.created_at.localeCompare(b.data.created_at))
        .at(-1);
      if (!letter) return fail(`No ${outcome.letter} letter was written.`);
      const text = `${letter.data.body}\n${letter.data.supporting_basis}`;
      const missing = missingFields(letter.data);
      return faultless(
        letter,
        [
          missing.length > 0 && `The letter has no ${missing.join(" or ")}.`,
          outcome.letter.endsWith("approval") &&
            !mentions(text, number ?? "\0") &&
            "It does not give the authorization number.",
          ...outcome.names.map((id) => !mentions(text, id) && `It does not name ${id}.`),
          !covered && !blamesCoverage(text) && "It does not say that the coverage ends too soon.",
          outcome.cites_policy &&
            !letter.data.policy_citations.some((citation) => namesPolicy(citation, policy)) &&
            !namesPolicy(letter.data.policy_citations.join(" "), policy) &&
            `It does not cite ${policy.number}, edition ${policy.edition}.`,
        ],
        "The letter says all that it must.",
      );
    },
  };
}

export function appealChecks({ case_id, appeal }: PayerKey): Record<string, Check> {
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
  };
}
