import type { CriterionKey, PayerKey } from "../../../../domain/answer-key/events.js";
import { isCovered } from "../../../../domain/directory/events.js";
import { criteriaOf, editionOn, issue, planNamed } from "../../../../domain/policy/editions.js";
import {
  deciding,
  evaluate,
  governing,
  madeFrom,
  REQUEST,
  requestObservations,
} from "../../../../domain/policy/findings.js";
import type { Finding } from "../../../../domain/review/events.js";
import type { WorldState } from "../../../../domain/state.js";
import type { Submission } from "../../../../domain/submission/events.js";
import { ageOn, dateOf } from "../../../../domain/time.js";
import { lookup } from "../../../../events/json.js";

export type Grounds = Pick<PayerKey, "policy" | "covered" | "criteria"> & {
  finding: Finding;
  /** Null when the plan has no policy for the code. */
  max_units: number | null;
};

const NO_POLICY: CriterionKey = {
  id: "benefit",
  text: "The plan has a policy for the requested code.",
  result: "not_met",
  sources: [],
  deciding: true,
};

/** What the plan's claims and some of the patient's documents come to, for the service as it was really ordered. */
export function groundsOn(
  { payer, person }: WorldState,
  { order, patient, coverage }: Submission,
  documents: readonly string[],
): Grounds {
  const date = dateOf(order.requested_date);
  const covered = isCovered(coverage, date);
  const base = lookup(person.policies, order.procedure_code.toUpperCase());
  const edition = editionOn(date);
  if (!base) {
    const policy = { number: "Plan coverage terms", edition: edition.name };
    return { policy, covered, criteria: [NO_POLICY], finding: "not_met", max_units: null };
  }
  const policy = issue(base, planNamed(coverage.plan_name), edition);
  const claims = lookup(payer.claims, patient.id) ?? [];
  const known = new Set([...documents, ...claims.map(({ id }) => id)]);
  const observations = [
    ...madeFrom(lookup(person.evidence, patient.id) ?? [], known),
    ...requestObservations(ageOn(patient.dob, date), order.site_of_service, date),
  ];
  const evidence = { observations, date };
  const decisive = covered ? deciding(policy.criteria, evidence) : [];
  /** Weeks of treatment are the sum of like claims, and any one of them may be cited. */
  const citable = (source: string) => {
    const claim = claims.find(({ id }) => id === source);
    return claim ? claims.filter(({ code }) => code === claim.code).map(({ id }) => id) : [source];
  };
  const criteria = criteriaOf(policy).map((criterion): CriterionKey => {
    const result = evaluate(criterion, evidence);
    const seen = governing(criterion, evidence);
    const source = seen?.source ?? REQUEST;
    const where = source === REQUEST ? "The request" : `${source} of ${seen?.date}`;
    const sources = source === REQUEST || (criterion.exclusion && result === "met") ? [] : citable(source);
    return {
      id: criterion.id,
      text: criterion.text,
      result,
      sources,
      deciding: decisive.includes(criterion),
      ...(seen && { shows: `${where} gives ${seen.fact} as ${seen.value}.`.replaceAll("_", " ") }),
    };
  });
  return {
    policy: { number: policy.number, edition: edition.name },
    covered,
    criteria,
    finding: covered ? evaluate(policy.criteria, evidence) : "not_met",
    max_units: policy.max_units,
  };
}
