import type { PayerKey } from "../../domain/answer-key/events.js";
import type { Query } from "../../graders/query.js";

// The parts of a case that several questions show to a juror.

export const groundsIn = ({
  policy,
  covered,
  criteria,
}: Pick<PayerKey, "policy" | "covered" | "criteria">) => ({
  policy,
  covered_on_date_of_service: covered,
  criteria,
});

/** Who said what on a case's peer-to-peer calls. */
export const callIn = (events: Query) =>
  events.ofType("TurnSpoken").all.map(({ data: { speaker, message } }) => ({ speaker, message }));

export const NO_INVENTION =
  "Fail it if it states a clinical fact that the record contradicts or does not hold. A fair paraphrase or inference is no fault.";
