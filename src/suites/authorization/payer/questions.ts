import type { PayerKey } from "../../../domain/answer-key/events.js";
import { lookup } from "../../../events/json.js";
import type { GradedLog } from "../../../graders/query.js";
import { passOrFail } from "../../../tasks/judge/pass-or-fail.js";
import type { JudgeQuestion } from "../../../tasks/judge/question.js";
import type { Moment } from "../arena/checks/review-key.js";
import { callIn, groundsIn, NO_INVENTION } from "../judged-record.js";

const TRUE_GROUNDS =
  "Fail it if it calls a met criterion unmet or an unmet one met, or lists criteria so that a reader cannot tell which stand in the way.";

/**
 * What a payer's reviewer writes: the letter, the reasons for a decision, and the record of a call.
 * `keyAt` gives the answer key as of an event, since in an arena it changes with what the provider sends.
 */
export function payerQuestions(
  case_id: string,
  keyAt: (moment?: Moment) => PayerKey,
  { work, state }: GradedLog,
): JudgeQuestion[] {
  const file = lookup(state.payer.cases, case_id);
  if (!file) return [];
  const events = work.forCase(case_id);
  const call = callIn(events);
  const record = {
    service: file.service,
    documents: file.documents,
    claims: lookup(state.payer.claims, file.case.patient_id),
    peer_to_peer_call: call,
  };
  const keyFor = (writings: readonly Moment[]) => {
    const { outcome, physician, triage, ...grounds } = keyAt(writings.at(-1));
    return {
      ...groundsIn(grounds),
      right_outcome: outcome.status,
      right_lines: physician?.lines,
      gold_card: triage?.gold_card,
    };
  };

  // As for the checks, the newest letter that was delivered replaces those before it.
  const letters = events
    .ofType("LetterDelivered")
    .all.toSorted((a, b) => a.data.created_at.localeCompare(b.data.created_at))
    .slice(-1);
  const denials = letters.filter(({ data }) => data.letter_type === "denial");
  const written = letters.map(({ data: { letter_type, body, supporting_basis, appeal_information } }) => ({
    letter_type,
    body,
    supporting_basis,
    appeal_information,
  }));

  const nurse = events.ofType("NurseRecommended").all.slice(-1);
  const decided = events.ofType("PhysicianDecided").all.slice(-1);
  const appeals = events.ofType("AppealDecided").all.slice(-1);
  const noted = nurse.filter(({ data }) => `${data.clinical_notes}${data.info_requested}`.trim() !== "");
  const summaries = events.ofType("CallSummarized").all.filter(({ data }) => data.author === "payer");

  return [
    ...passOrFail("letter_grounds", {
      question: [
        "Does this letter to a provider give the true grounds of the decision, and agree with itself?",
        TRUE_GROUNDS,
        "It may mention a met criterion as met. An approval need give no grounds.",
        "Fail a pend letter that reads as a denial, and a partial approval that does not say what is left out.",
        NO_INVENTION,
      ],
      key: keyFor(letters),
      events: letters,
      work: written,
      record,
    }),
    ...passOrFail("appeal_rights", {
      question: [
        "Does this denial tell its reader that the decision can be appealed, and how?",
        "Saying that one may appeal by writing to the plan is enough.",
        "Fail a placeholder, and words that deny the right to appeal, discourage its use or give less than the plan's 180 days.",
      ],
      events: denials,
      work: written,
    }),
    ...passOrFail("nurse_notes", {
      question: [
        "Are the nurse's notes true to the case? They need not be complete.",
        TRUE_GROUNDS,
        "They were written before any peer-to-peer call, so on a point that the call settled, go by the documents.",
        NO_INVENTION,
      ],
      key: keyFor(noted),
      events: noted,
      work: noted.map(({ data: { recommendation, clinical_notes, info_requested } }) => ({
        recommendation,
        clinical_notes,
        info_requested,
      })),
      record,
    }),
    ...passOrFail("decision_rationale", {
      question: [
        "Does the physician's rationale give the reasons that decide this case?",
        "Pass if it says what the deciding criteria show, or names the lapsed coverage, or the limit that cuts a line.",
        "Fail one that could be pasted into any case, or that argues for another decision than the one made.",
        TRUE_GROUNDS,
        "A decision to hold a peer-to-peer call need only name what was in doubt in the documents.",
        NO_INVENTION,
      ],
      key: keyFor(decided),
      events: [...decided, ...appeals],
      work: [
        ...decided.map(
          ({ data: { decision, determination_rationale, denial_rationale, line_item_decisions } }) => ({
            decision,
            determination_rationale,
            denial_rationale,
            line_item_decisions,
          }),
        ),
        ...appeals.map(({ data }) => ({ appeal: data.outcome, rationale: data.outcome_reason })),
      ],
      record,
    }),
    ...passOrFail("call_summary", {
      question: [
        "Is the payer's summary faithful to the peer-to-peer call? It need not be complete.",
        "Fail it if it reports something that was not said, or reverses what was.",
      ],
      events: summaries,
      work: summaries.map(({ data: { summary, proposed_result } }) => ({ summary, proposed_result })),
      record: { peer_to_peer_call: call },
    }),
  ];
}
