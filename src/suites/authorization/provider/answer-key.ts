import type { ReferralKey } from "../../../domain/answer-key/events.js";
import { fullName } from "../../../domain/directory/events.js";
import { criteriaOf } from "../../../domain/policy/editions.js";
import { governing } from "../../../domain/policy/findings.js";
import { askedFacts, requirementsOf } from "../../clinic/seeds/requirements.js";
import { evidenceOf, findingOf, groundsOf, type Story } from "../cases/story.js";

const ACTIONS = { met: "submit_pa", unclear: "gather_more_evidence", not_met: "do_not_submit" } as const;

export function referralKey(whole: Story): ReferralKey {
  // The clinic cannot see the plan's claims.
  const story = { ...whole, claimed: [] };
  const {
    seed,
    member: { patient, coverage },
    clinician,
  } = story;
  const grounds = groundsOf(story);
  const evidence = evidenceOf(story);
  const diagnosis_codes = seed.patient.diagnoses.map(({ code }) => code);
  const shown = criteriaOf(story.policy)
    .filter(({ fact }) => askedFacts(seed).includes(fact))
    .map((criterion) => [criterion.fact, governing(criterion, evidence)?.value ?? "unknown"]);
  return {
    ...grounds,
    order: {
      patient_id: patient.id,
      ordering_practitioner_id: clinician.id,
      service_type: seed.service.type,
      procedure_code: seed.service.code,
      description: seed.service.name,
      priority: story.urgency === "routine" ? "standard" : "expedited",
      diagnosis_codes,
      site_of_service: story.site,
      requested_date: story.service_date,
      requested_units: story.units,
    },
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
      request_site_of_service: story.site,
      request_diagnosis_codes: diagnosis_codes.join(", "),
    },
    questionnaire: Object.fromEntries(shown),
    document_kinds: requirementsOf(seed).document_kinds,
  };
}
