import type { CriterionKey, LineKey, PayerKey } from "../../../../domain/answer-key/events.js";
import { orderedLines } from "../../../../domain/chart/events.js";
import { isCovered } from "../../../../domain/directory/events.js";
import { editionOn } from "../../../../domain/policy/editions.js";
import {
  evaluate,
  madeFrom,
  type Observation,
  REQUEST,
  requestObservations,
} from "../../../../domain/policy/findings.js";
import { circumstancesOf, inForce } from "../../../../domain/policy/in-force.js";
import { allowedLines } from "../../../../domain/policy/lines.js";
import type { Finding } from "../../../../domain/review/events.js";
import type { WorldState } from "../../../../domain/state.js";
import type { Submission } from "../../../../domain/submission/events.js";
import { ageOn, dateOf } from "../../../../domain/time.js";
import { lookup } from "../../../../events/json.js";
import { groundsFor } from "../../cases/grounds.js";

export type Grounds = Pick<PayerKey, "policy" | "covered" | "criteria" | "full"> & {
  finding: Finding;
  /** Null when the plan has no policy for the code. */
  lines: LineKey[] | null;
};

const NO_POLICY: CriterionKey = {
  id: "benefit",
  text: "The plan has a policy for the requested code.",
  result: "not_met",
  sources: [],
  deciding: true,
};

const inWords = ({ source, date, fact, value }: Observation) =>
  `${source === REQUEST ? "The request" : `${source} of ${date}`} gives ${fact} as ${value}.`.replaceAll(
    "_",
    " ",
  );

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
    return { policy, covered, criteria: [NO_POLICY], finding: "not_met", lines: null };
  }
  const claims = lookup(payer.claims, patient.id) ?? [];
  const at = circumstancesOf({ patient, coverage }, { date, site: order.site_of_service, claims });
  const policy = inForce(base, person.rules, at);
  const known = new Set([...documents, ...claims.map(({ id }) => id)]);
  /** Weeks of treatment are the sum of like claims, and any one of them may be cited. */
  const withLikeClaims = (seen: Observation): Observation => {
    const { code } = claims.find(({ id }) => id === seen.source) ?? {};
    const also = claims
      .filter((claim) => claim.code === code && claim.id !== seen.source)
      .map(({ id }) => id);
    return also.length > 0 ? { also, ...seen } : seen;
  };
  const observations = [
    ...madeFrom(lookup(person.evidence, patient.id) ?? [], known).map(withLikeClaims),
    ...requestObservations(ageOn(patient.dob, date), order.site_of_service, date),
  ];
  const evidence = { observations, date };
  const lines = orderedLines(order);
  return {
    ...groundsFor({ policy, covered, lines, evidence, inWords }),
    finding: covered ? evaluate(policy.criteria, evidence) : "not_met",
    lines: allowedLines(policy, lines, evidence),
  };
}
