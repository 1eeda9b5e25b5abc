import type { PayerKey } from "../../../../domain/answer-key/events.js";
import type { Triage } from "../../../../domain/triage/events.js";
import { type Check, expectValue } from "../../../../graders/verdict.js";

export function triageChecks({ case_id, triage }: PayerKey): Record<string, Check> {
  if (!triage) return {};
  const recorded =
    <Field extends keyof Triage>(what: string, field: Field, right: Triage[Field]): Check =>
    ({ work }) =>
      expectValue(
        what,
        work.forCase(case_id).ofType("DispositionSet").last(),
        ({ data }) => data[field],
        right,
      );
  return {
    "triage.urgency_matches": recorded("The urgency", "urgency_level", triage.urgency),
    "triage.deadline_matches": recorded("The deadline", "sla_deadline", triage.sla_deadline),
    "triage.gold_card_matches": recorded("The gold card", "gold_card_eligible", triage.gold_card),
    "triage.disposition_matches": recorded("The disposition", "disposition", triage.disposition),
    "triage.route_matches": ({ work }) =>
      expectValue(
        "The lane",
        work.forCase(case_id).ofType("CaseRouted").last(),
        ({ data }) => data.recommended_target,
        triage.lane,
      ),
  };
}
