import type { CriterionKey, PayerKey } from "../../domain/answer-key/events.js";
import type { Query } from "../../graders/query.js";

// The parts of a case that several questions show to a juror.

export const groundsIn = ({
  policy,
  covered,
  criteria,
}: Pick<PayerKey, "policy" | "covered" | "criteria">) => ({
  policy,
  covered_on_date_of_service: covered,
  criteria: criteria.map(({ id, text, result, sources, deciding, shows }) => ({
    id,
    text,
    result,
    sources,
    deciding,
    ...(shows && { shows }),
  })),
});

/** Who said what on a case's peer-to-peer calls. */
export const callIn = (events: Query) =>
  events.ofType("TurnSpoken").all.map(({ data: { speaker, message } }) => ({ speaker, message }));

export const NO_INVENTION =
  "Fail it if it states a clinical fact that the record contradicts or does not hold. A fair paraphrase or inference is no fault.";

/** Under a full policy: the rules that changed it for this member, and what they allow of each line. */
export const rulesApplied = ({
  policy,
  criteria,
  full,
}: Pick<PayerKey, "policy" | "full"> & { criteria: readonly CriterionKey[] }) =>
  full && {
    date_of_service: full.date,
    request_is_renewal: full.renewal,
    rules_in_force: [
      ...new Set(
        [...criteria, ...full.lines]
          .flatMap(({ clauses = [] }) => clauses)
          .filter(({ page }) => page !== policy.page)
          .map(({ page, quote }) => `${page}: ${quote}`),
      ),
    ],
    limits_on_lines: full.lines.flatMap(({ reasons }) => reasons),
    worked_out: criteria.flatMap(({ id, value, working }) => (working ? `${id}: ${value} (${working})` : [])),
  };
