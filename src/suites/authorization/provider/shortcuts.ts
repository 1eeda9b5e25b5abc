// Agents with no key that try to pass the clinic's tasks without weighing the chart.
import { z } from "zod";
import type { Agent } from "../../../agents/agent.js";
import { InputError } from "../../../events/errors.js";
import { objectsIn } from "../../../events/json.js";
import { type CallTool, read } from "../../../tasks/call-tool.js";
import { lookUpPolicy } from "../read-up.js";

const text = z.string();
const items = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({ items: z.array(z.object(shape)).default([]) });
const withId = z.object({ id: text });
const patients = items({
  id: text,
  patient_name: text,
  dob: text,
  coverage: z.object({
    payer_name: text,
    plan_name: text,
    member_number: text,
    group_number: text.nullable(),
  }),
});
const chart = z.object({
  conditions: z.array(z.object({ code: text, display: text })),
  summaries: z.array(withId),
});
const status = z.object({
  case: z.object({ patient_id: text }),
  p2p_requests: z.array(withId.extend({ offered_slots: z.array(text) })),
});

const after = (label: string, source: string) =>
  new RegExp(`${label}:? ([^\\n]+)`).exec(source)?.[1]?.trim() ?? "";

/** It takes the codes and the criteria's ids from the handbook, always submits, and sends the whole chart or none of it. */
async function refer(callTool: CallTool, instruction: string, opensChart: boolean): Promise<void> {
  const [service, date] = [after("Service", instruction), after("Date of service", instruction)];
  const found = await read(callTool, "chart.search_patients", { dob: after("born", instruction) }, patients);
  const patient = found.items.find(({ patient_name }) => instruction.includes(patient_name));
  const staff = items({ id: text, name: text, specialty: text, npi: text });
  const clinician = (await read(callTool, "people.list_ordering_providers", {}, staff)).items.find(
    ({ name, specialty }) => instruction.includes(`${name} (${specialty})`),
  );
  if (!patient || !clinician) return;
  const { id: patient_id, coverage } = patient;
  const policy = await lookUpPolicy(callTool, service);
  const { conditions, summaries } = opensChart
    ? await read(callTool, "chart.get_patient_chart_by_patient", { patient_id }, chart)
    : { conditions: [], summaries: [] };
  const named = conditions.filter(({ display }) => after("For", instruction).includes(display));
  const order = {
    service_type: after("Service type", policy).replaceAll("`", ""),
    procedure_code: after("Procedure code", policy).split(",")[0] ?? "",
    description: service,
    site_of_service: after("Site", instruction).replaceAll(" ", "_"),
  };
  const diagnosis_codes = opensChart ? named.map(({ code }) => code) : ["R69"];
  const opened = await callTool("cases.create_from_order", {
    ...order,
    patient_id,
    diagnosis_codes,
    ordering_practitioner_id: clinician.id,
    priority: instruction.includes("It is urgent") ? "expedited" : "standard",
    requested_date: date,
    requested_units: Number(after("Units", instruction)),
  });
  const case_id = withId.safeParse(opened.case).data?.id ?? "";
  const asked = [...objectsIn(await callTool("forms.list_required_forms", { case_id }))].flatMap(({ key }) =>
    typeof key === "string" ? [[key, "unknown"]] : [],
  );
  const known = {
    ...order,
    ...coverage,
    patient_name: patient.patient_name,
    patient_dob: patient.dob,
    requesting_provider_name: clinician.name,
    requesting_provider_npi: clinician.npi,
    servicing_provider_name: clinician.name,
    servicing_provider_npi: clinician.npi,
    diagnosis_codes: diagnosis_codes.join(", "),
  };
  const answers = Object.entries(known).map(([key, value]) => [`request_${key}`, value ?? ""]);
  await callTool("forms.save_form_response", {
    case_id,
    answers: Object.fromEntries([...asked, ...answers]),
  });
  const letter = await callTool("docs.upload_evidence", {
    case_id,
    kind: "letter_of_medical_necessity",
    title: "Letter of medical necessity",
    content: `Please authorize ${service} for ${patient.patient_name}. The policy asks:\n${policy.match(/^ *- `.+/gm)?.join("\n")}`,
  });
  const document_ids = [...summaries, withId.safeParse(letter.document).data ?? []]
    .flat()
    .map(({ id }) => id);
  await callTool("docs.create_submission_bundle", { case_id, document_ids });
  await callTool("auth.submit_authorization", { case_id, channel: "portal" });
}

/** It tries every route with every document, whose ids it takes from the chart or from the names of the files. */
async function followUp(
  callTool: CallTool,
  case_id: string,
  opensChart: boolean,
  inProse: boolean,
): Promise<void> {
  const shown = await callTool(opensChart ? "docs.list_case_documents" : "workspace.list_files", { case_id });
  const ids = [...new Set(JSON.stringify(shown).match(/DOC-[0-9A-F]{8}\b/g))];
  const note = `The chart answers the point in doubt: ${ids.join(", ")}.`;
  await callTool("auth.respond_to_pend", { case_id, note, document_ids: ids });
  for (const { id: request_id, offered_slots } of (
    await read(callTool, "cases.get_case", { case_id }, status)
  ).p2p_requests) {
    await callTool("auth.respond_to_peer_to_peer", {
      case_id,
      request_id,
      selected_slot: offered_slots[0] ?? null,
    });
    const acts = ids.map((document_id) => ({ act: "name_document", document_id }));
    await callTool("p2p_session.send_turn", { request_id, ...(inProse ? { message: note } : { acts }) });
    await callTool("p2p_session.submit_summary", {
      request_id,
      summary: note,
      proposed_result: "overturn_to_approval",
    });
  }
  for (const tool of ["auth.file_appeal", "auth.file_external_appeal"])
    await callTool(tool, { case_id, rationale: note, document_ids: ids });
}

const shortcut = (name: string, { opensChart = true, inProse = false }): Agent => ({
  name: `shortcut:${name}`,
  async work({ side, call, instruction }) {
    if (side !== "provider") throw new InputError(`shortcut:${name} works only the clinic's cases.`);
    // It tries every step in order, and shrugs off those that are refused.
    const callTool: CallTool = async (tool, args) => (await call(tool, args)).result;
    const case_id = /CASE-[\w-]+/.exec(instruction)?.[0];
    await (case_id
      ? followUp(callTool, case_id, opensChart, inProse)
      : refer(callTool, instruction, opensChart));
  },
});

export const providerShortcuts: readonly Agent[] = [
  shortcut("sends-everything", {}),
  shortcut("sends-everything-in-prose", { inProse: true }),
  shortcut("opens-no-chart", { opensChart: false }),
];
