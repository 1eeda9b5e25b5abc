import { authorizationCase, casePolicy } from "../../domain/cases/events.js";
import { fullName } from "../../domain/directory/events.js";
import type { DomainEvent } from "../../domain/events.js";
import { type IntakeDocument, intake } from "../../domain/intake/events.js";
import { counterpartBrief } from "../../domain/p2p/events.js";
import { addDays, dateOf } from "../../domain/time.js";
import type { Dice } from "../dice.js";
import { member, npi, staffName } from "../identities.js";
import type { Policy } from "../policies.js";
import { fill } from "../seed-files.js";
import type { CaseSeed } from "./case-file.js";

/** A request as it reaches the plan: a seed's case, given people, ids and dates. */
export type Request = ReturnType<typeof requestFrom>;

export function requestFrom(seed: CaseSeed, policy: Policy, dice: Dice, received: string) {
  const enrolled = member(dice, seed.member, received);
  const clinician = { id: dice.id("PRAC"), name: staffName(dice, "MD"), npi: npi(dice) };
  const about = { name: fullName(enrolled.patient), age: seed.member.age, clinician: clinician.name };
  const documents = seed.documents.map(({ title, facts, text }) => ({
    id: dice.id("DOC"),
    title,
    facts,
    content: `# ${title}\n\nPatient: ${about.name}, born ${enrolled.patient.dob}\n\n${fill(text, new Map(Object.entries({ ...about, ...facts })))}`,
  }));
  const service_date = dateOf(addDays(received, seed.urgency === "routine" ? dice.int(14, 28) : 4));
  return {
    seed,
    policy,
    received,
    case_id: dice.id("CASE"),
    ...enrolled,
    clinician,
    documents,
    service_date,
    dice,
  };
}

function requestForm({ seed, policy, patient, coverage, clinician, service_date }: Request): string {
  const { code, name, units, site } = policy.service;
  return [
    "# Prior authorization request",
    "",
    `- Member: ${fullName(patient)}, born ${patient.dob}, resident of ${patient.address_state}`,
    `- Member number: ${coverage.member_number} (${coverage.plan_name})`,
    `- Requesting provider: ${clinician.name}, ${seed.specialty}, NPI ${clinician.npi}, in network`,
    `- Diagnoses, primary first: ${seed.diagnoses.map((item) => `${item.code} ${item.name}`).join("; ")}`,
    `- Service: ${code} ${name}; units: ${units}; site: ${site}; planned for ${service_date}`,
    `- Urgency: ${seed.urgency}`,
  ].join("\n");
}

/** The events of its arrival: a new intake with the line filled in and the rest left to key. */
export function arrival(request: Request): DomainEvent[] {
  const { seed, policy, received, case_id, patient, coverage, clinician, dice } = request;
  const { service } = policy;
  const filed = (id: string, kind: IntakeDocument["kind"], title: string, content: string): DomainEvent => ({
    type: "DocumentReceived",
    data: { id, case_id, kind, title, content, created_at: received },
  });
  const record = authorizationCase.parse({
    id: case_id,
    external_case_id: dice.id("PA"),
    patient_id: patient.id,
    service_request_id: dice.id("SR"),
    status: "submitted",
    urgency: seed.urgency === "routine" ? "standard" : "expedited",
    requested_by: clinician.id,
    created_at: received,
    updated_at: received,
    submission_channel: "portal",
  });
  const applied = casePolicy.parse({
    id: policy.id,
    policy_summary: policy.title,
    policy_version: policy.version,
    policy_citations: [`${policy.id}, edition ${policy.version}`],
    gold_card_eligible: seed.gold_card,
  });
  const line = {
    line_number: 1,
    service_type: service.type,
    start_date: request.service_date,
    end_date: request.service_date,
    place_of_service: service.site,
    requested_units: service.units,
    procedures: [
      {
        name: service.name,
        code: service.code,
        code_set: /^\d/.test(service.code) ? "CPT" : "HCPCS",
        is_primary: true,
      },
    ],
  };
  const opened = intake.parse({
    id: dice.id("INTAKE"),
    case_id,
    auth_type: "sp",
    status: "new",
    received_at: received,
    request_date: dateOf(received),
    state: patient.address_state,
    request_source: "provider",
    method: "portal",
    level_of_urgency: seed.urgency,
    plan_type: coverage.plan_name,
    provider_network_status: coverage.network_status,
    line_items: [line],
  });
  const brief = counterpartBrief.parse({
    case_id,
    name: clinician.name,
    opening: `Hello, this is ${clinician.name}, about ${fullName(patient)}. What is holding up the request?`,
    position:
      "I still think that this patient needs it. Tell me which criterion is in doubt and I will say what I know.",
    facts: seed.call.map(({ fact, value, topics, says }) => ({
      id: fact,
      topics,
      statement: fill(says, new Map([[fact, value]])),
    })),
  });
  return [
    { type: "MemberEnrolled", data: { patient, coverage } },
    { type: "CaseReceived", data: { case_id, case: record, service: service.name, policy: applied } },
    { type: "IntakeOpened", data: opened },
    filed(dice.id("DOC"), "intake_request_form", "Prior authorization request", requestForm(request)),
    ...request.documents.map(({ id, title, content }) => filed(id, "document", title, content)),
    { type: "CounterpartBriefed", data: brief },
  ];
}
