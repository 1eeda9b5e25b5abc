import type { LineKey, ReferralKey } from "../../../domain/answer-key/events.js";
import { fullName } from "../../../domain/directory/events.js";
import { type Evidence, governing } from "../../../domain/policy/findings.js";
import { testsFact } from "../../../domain/policy/in-force.js";
import { criteriaInForce, WEIGHT, weightIn } from "../../../domain/policy/lines.js";
import { isRequestFact } from "../../clinic/seeds/facts.js";
import { requirementsOf } from "../../clinic/seeds/requirements.js";
import { evidenceOf, findingOf, groundsOf, linesOf, type Story } from "../cases/story.js";

const ACTIONS = { met: "submit_pa", unclear: "gather_more_evidence", not_met: "do_not_submit" } as const;

/** What the chart shows of each fact that is asked about. One that two criteria read differently is not graded. */
function questionnaireOf(story: Story, evidence: Evidence): ReferralKey["questionnaire"] {
  const { policy, moot = [] } = story;
  const asked = criteriaInForce(policy, linesOf(story))
    .filter((one) => testsFact(one) && !isRequestFact(one.fact) && !moot.includes(one.fact))
    .map((criterion) => [criterion.fact, governing(criterion, evidence)?.value ?? "unknown"] as const);
  const agreed = asked.filter(([fact, value]) =>
    asked.every(([other, its]) => other !== fact || its === value),
  );
  const weight = policy.dosing && weightIn(evidence);
  return { ...Object.fromEntries(agreed), ...(weight && { [WEIGHT]: weight.value }) };
}

/** The order's lines and site: the referral's, or what the rules allow of them. */
function requestOf(story: Story, allowed: readonly LineKey[] | undefined) {
  const [first, ...others] = allowed?.filter(({ units }) => units > 0) ?? linesOf(story);
  const additional_lines = others.map(({ code, name, units }) => ({
    procedure_code: code,
    description: name,
    requested_units: units,
  }));
  return {
    site_of_service: allowed?.[0]?.site ?? story.site,
    requested_units: first?.units ?? story.units,
    ...(others.length > 0 && { additional_lines }),
  };
}

/** With `fits`, the clinician lets the clinic fit a request under a full policy to the plan's rules. */
export function referralKey(whole: Story, { fits = true } = {}): ReferralKey {
  // The clinic cannot see the plan's claims.
  const story = { ...whole, claimed: [] };
  const {
    seed,
    member: { patient, coverage },
    clinician,
    side,
  } = story;
  const grounds = groundsOf(story);
  const evidence = evidenceOf(story);
  const diagnosis_codes = seed.patient.diagnoses.map(({ code }) => code);
  const allowed = fits ? grounds.full?.lines : undefined;
  const request = requestOf(story, allowed);
  return {
    ...grounds,
    ...(grounds.full && side && { full: { ...grounds.full, side } }),
    order: {
      patient_id: patient.id,
      ordering_practitioner_id: clinician.id,
      service_type: seed.service.type,
      procedure_code: seed.service.code,
      description: [seed.service.name, side].filter(Boolean).join(", "),
      priority: story.urgency === "routine" ? "standard" : "expedited",
      diagnosis_codes,
      requested_date: story.service_date,
      ...request,
    },
    ...(allowed && { fitted: true }),
    action: grounds.covered ? ACTIONS[findingOf(story)] : "do_not_submit",
    request_form: {
      request_patient_name: fullName(patient),
      request_patient_dob: patient.dob,
      request_member_number: coverage.member_number,
      request_group_number: coverage.group_number ?? "",
      request_payer_name: coverage.payer_name,
      request_plan_name: coverage.plan_name,
      request_requesting_provider_name: clinician.name,
      request_requesting_provider_npi: clinician.npi ?? "",
      request_servicing_provider_name: clinician.name,
      request_servicing_provider_npi: clinician.npi ?? "",
      request_service_type: seed.service.type,
      request_procedure_code: seed.service.code,
      request_description: seed.service.name,
      request_site_of_service: request.site_of_service,
      request_diagnosis_codes: diagnosis_codes.join(", "),
    },
    questionnaire: questionnaireOf(story, evidence),
    document_kinds: requirementsOf(seed).document_kinds,
  };
}
