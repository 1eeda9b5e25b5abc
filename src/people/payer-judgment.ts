import { isCovered } from "../domain/directory/events.js";
import type { IntakeFile } from "../domain/payer.js";
import { plans } from "../domain/policy/editions.js";
import {
  deciding,
  type Evidence,
  evaluate,
  governing,
  madeFrom,
  requestObservations,
} from "../domain/policy/findings.js";
import { circumstancesOf, inForce } from "../domain/policy/in-force.js";
import { allowedLines, criteriaInForce } from "../domain/policy/lines.js";
import { evaluation, type Finding } from "../domain/review/events.js";
import type { WorldState } from "../domain/state.js";
import { ageOn, dateOf } from "../domain/time.js";
import { lookup } from "../events/json.js";

export type Judgment = ReturnType<typeof judge>;

/**
 * What a careful reviewer makes of a case: the policy for its code, plan and date, applied to the documents that
 * were sent or named on a call, and to the plan's own claims. What the provider wrote itself is no evidence.
 */
export function judge(file: IntakeFile, { payer, person }: Pick<WorldState, "payer" | "person">) {
  const { patient_id } = file.case;
  const [line] = file.intake.line_items;
  const date = line?.start_date ?? dateOf(file.intake.received_at);
  const member = lookup(payer.members, patient_id);
  const eligible = member !== undefined && isCovered(member.coverage, date);
  const base = lookup(person.policies, line?.procedures[0]?.code.toUpperCase() ?? "");
  const claims = lookup(payer.claims, patient_id) ?? [];
  const request = { date, site: line?.place_of_service ?? "", claims };
  const at = member
    ? circumstancesOf(member, request)
    : { ...request, plan: plans[0], state: null, group: null };
  const policy = base && inForce(base, person.rules, at);
  const requested = file.intake.line_items.map(({ procedures: [procedure], requested_units }) => ({
    code: procedure?.code ?? "",
    name: procedure?.name ?? "",
    units: requested_units ?? 1,
  }));

  const sources = new Set([
    ...file.documents.map(({ id }) => id),
    ...claims.map(({ id }) => id),
    ...file.p2p.flatMap(({ request }) => lookup(person.calls, request.id)?.disclosed ?? []),
  ]);
  const observations = [
    ...madeFrom(lookup(person.evidence, patient_id) ?? [], sources),
    ...requestObservations(member ? ageOn(member.patient.dob, date) : 0, line?.place_of_service ?? "", date),
  ];
  const evidence: Evidence = { observations, date };
  const onPolicy: Finding = policy ? evaluate(policy.criteria, evidence) : "met";
  const result: Finding = eligible ? onPolicy : "not_met";
  const grounds = policy && eligible ? deciding(policy.criteria, evidence) : [];
  const labels = { met: "Met", not_met: "Not met", unclear: "Not documented" };
  const lines = policy
    ? allowedLines(policy, requested, evidence)
    : requested.map((one) => ({ ...one, requested: one.units, reasons: [], clauses: [] }));
  const criteria = policy ? criteriaInForce(policy, requested) : [];
  return {
    eligible,
    result,
    doubts: result === "met" ? [] : grounds,
    reasons: eligible
      ? grounds.map(({ id, text }) => `${labels[result]} (${id}): ${text}`).join("\n") ||
        "The plan has no criteria for this code."
      : "The member is not covered on the date of service.",
    citations: policy ? [`${policy.number}, edition ${policy.edition.name}`] : ["Plan coverage terms"],
    lines,
    evaluations: criteria.map((criterion) =>
      evaluation.parse({
        criterion_id: criterion.id,
        criterion_text: criterion.text,
        criteria_source: policy?.number,
        criteria_version: policy?.edition.name,
        result: evaluate(criterion, evidence),
        source_refs_used: [governing(criterion, evidence)?.source ?? []].flat(),
      }),
    ),
  };
}
