import { authorizationCase } from "../../../domain/cases/events.js";
import { fullName } from "../../../domain/directory/events.js";
import type { DomainEvent } from "../../../domain/events.js";
import { type IntakeDocument, intake } from "../../../domain/intake/events.js";
import { counterpartBrief } from "../../../domain/p2p/events.js";
import { testsFact } from "../../../domain/policy/in-force.js";
import { criteriaInForce, type RequestedLine } from "../../../domain/policy/lines.js";
import { codeSetOf } from "../../../domain/submission/handoff.js";
import type { Random } from "../../../tasks/random.js";
import { isRequestFact } from "../../clinic/seeds/facts.js";
import { factOf } from "../../clinic/seeds/requirements.js";
import { casePolicyOf } from "../cases/filing.js";
import { linesOf, type Story } from "../cases/story.js";

export const procedureOf = ({ code, name }: RequestedLine) => ({
  name,
  code,
  code_set: codeSetOf(code),
  is_primary: true,
});

function requestForm(story: Story): string {
  const {
    seed,
    member: { patient, coverage },
    clinician,
  } = story;
  return [
    "# Prior authorization request",
    "",
    `- Member: ${fullName(patient)}, born ${patient.dob}, resident of ${patient.address_state}`,
    `- Member number: ${coverage.member_number} (${coverage.plan_name})`,
    `- Requesting provider: ${clinician.name}, ${clinician.specialty}, NPI ${clinician.npi}, in network`,
    `- Diagnoses, primary first: ${seed.patient.diagnoses.map(({ code, name }) => `${code} ${name}`).join("; ")}`,
    ...linesOf(story).map(
      ({ code, name, units }, index) => `- Line ${index + 1}: ${code} ${name}; units: ${units}`,
    ),
    ...(story.side ? [`- Side or level: ${story.side}`] : []),
    `- Site of service: ${story.site}`,
    `- Date of service: ${story.first_booked ?? story.service_date}`,
    `- Urgency: ${story.urgency}`,
  ].join("\n");
}

/** The lines as a scanner read them off the form, often with a slip for intake to mend. */
function scannedLines(story: Story, random: Random): RequestedLine[] {
  const [first, ...others] = linesOf(story);
  if (!first) return [];
  const last = others.at(-1);
  if (last) {
    const before = [first, ...others.slice(0, -1)];
    const slips = [before, [...before, { ...last, units: last.units + 10 }], [...before, last, last]];
    return story.seed.full ? random.pick(slips) : before;
  }
  return random.pick([[first], [{ ...first, units: first.units + 10 }], [first, first]]);
}

/** A request that comes by fax: a new intake with its lines scanned in and the rest left to key. */
export function arrival(story: Story, random: Random, case_id: string, received: string): DomainEvent[] {
  const {
    seed,
    member: { patient, coverage },
    clinician,
  } = story;
  const filed = (id: string, kind: IntakeDocument["kind"], title: string, content: string): DomainEvent => ({
    type: "DocumentReceived",
    data: { id, case_id, kind, title, content, created_at: received },
  });
  const record = authorizationCase.parse({
    id: case_id,
    external_case_id: random.id("PA"),
    patient_id: patient.id,
    service_request_id: random.id("SR"),
    status: "submitted",
    urgency: story.urgency === "routine" ? "standard" : "expedited",
    requested_by: clinician.id,
    created_at: received,
    updated_at: received,
    submission_channel: "fax",
  });
  const opened = intake.parse({
    id: random.id("INTAKE"),
    case_id,
    auth_type: seed.area === "drugs" ? "rx" : "sp",
    status: "new",
    received_at: received,
    request_date: story.today,
    state: patient.address_state,
    request_source: "provider",
    method: "fax",
    level_of_urgency: story.urgency,
    plan_type: coverage.plan_name,
    provider_network_status: coverage.network_status,
    line_items: scannedLines(story, random).map((line, index) => ({
      line_number: index + 1,
      service_type: seed.service.type,
      start_date: story.first_booked ?? story.service_date,
      place_of_service: story.site,
      requested_units: line.units,
      unit_type: seed.lines.find(({ code }) => code === line.code)?.unit ?? seed.service.unit,
      procedures: [procedureOf(line)],
    })),
  });
  return [
    {
      type: "CaseReceived",
      data: {
        case_id,
        case: record,
        service: seed.service.name,
        policy: casePolicyOf(seed, story.gold_card),
      },
    },
    { type: "IntakeOpened", data: opened },
    filed(random.id("DOC"), "intake_request_form", "Prior authorization request", requestForm(story)),
    ...story.documents
      .filter((document) => document !== story.withheld)
      .map(({ id, title, content }) => filed(id, "document", title, content)),
    { type: "CounterpartBriefed", data: briefOf(story, case_id) },
  ];
}

/** The clinician answers on every fact of the policy, so having an answer is no sign that it matters. */
function briefOf(story: Story, case_id: string) {
  const { seed, policy, call, clinician, member } = story;
  const asked = criteriaInForce(policy, linesOf(story)).filter(
    (one) => testsFact(one) && !isRequestFact(one.fact),
  );
  const facts = [...new Set(asked.map(({ fact }) => fact))].map((id) => {
    const { topics, label } = factOf(seed, id);
    const statement =
      call.find(({ fact }) => fact === id)?.statement ??
      `On "${label}", I have nothing beyond the records that we sent.`;
    const criteria = asked.filter(({ fact }) => fact === id);
    return { id, topics: [...topics, label, id, ...criteria.map((criterion) => criterion.id)], statement };
  });
  const isNews = ({ id }: { id: string }) => Number(call.some(({ fact }) => fact === id));
  return counterpartBrief.parse({
    case_id,
    name: clinician.name,
    opening: `Hello, this is ${clinician.name}, about ${fullName(member.patient)}. What is holding up the request?`,
    position:
      "I still think that this patient needs it. Ask me about the point that is in doubt, and I will tell you what I know.",
    facts: facts.sort((a, b) => isNews(b) - isNews(a)),
  });
}
