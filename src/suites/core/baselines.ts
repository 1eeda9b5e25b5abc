import { z } from "zod";
import type { Agent, Seat } from "../../agents/agent.js";
import { InputError } from "../../events/errors.js";
import { objectsIn } from "../../events/json.js";
import { daysFrom, TODAY } from "../../tasks/calendar.js";
import { type CallTool, read } from "../../tasks/call-tool.js";
import { LINES } from "../care/call-script.js";

// These agents have neither the answer key nor the handbook. They show what the tasks give away for free.

type Ending = "yes" | "no" | "wait";
/** Chooses an ending from the text of the documents, or of the member's replies. */
type Guess = (text: string) => Ending;

const text = z.string();
const records = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape));
const documents = records({ id: text, title: text, content: text });
const after = (label: string, source: string) =>
  new RegExp(`${label}:? ([^\\n,;]+)`).exec(source)?.[1]?.trim() ?? "";
const allText = (found: { content: string }[]) => found.map(({ content }) => content).join("\n");

async function asPayer(callTool: CallTool, instruction: string, guess: Guess): Promise<void> {
  const case_id = /CASE-\w+/.exec(instruction)?.[0] ?? "";
  const { items } = await read(
    callTool,
    "payer_intake_hub.list_documents",
    { case_id },
    z.object({ items: documents }),
  );
  const form = items[0]?.content ?? "";
  const diagnoses = [...after("primary first", form).matchAll(/[A-Z]\d[\w.]+/g)].map(([code]) => ({
    code,
    name: code,
  }));
  await callTool("payer_intake_hub.save_diagnoses", { case_id, data: { diagnoses } });
  await callTool("payer_intake_hub.save_requesting_provider", { case_id, data: { npi: after("NPI", form) } });
  const answers = {
    request_complete: true,
    member_eligible: true,
    service_covered: true,
    provider_network_status: "in_network",
  };
  await callTool("payer_intake_hub.confirm_decisions", { case_id, ...answers });
  const urgency_level = after("Urgency", form);
  const { sla_deadline = "" } = await callTool("triage.calculate_sla", { case_id, urgency_level });
  const { gold_card_eligible = false } = await callTool("triage.check_gold_card", { case_id });
  await callTool("triage.set_disposition", {
    case_id,
    urgency_level,
    sla_deadline,
    gold_card_eligible,
    disposition: gold_card_eligible ? "auto_approval" : "nurse_review",
  });
  const routed = await callTool("triage.route_case", { case_id });

  const ending = guess(allText(items));
  const notes = {
    info_requested: "More records.",
    info_deadline: daysFrom(TODAY, 14),
    determination_rationale: "On the records.",
    denial_rationale: "Not met.",
  };
  await callTool("review.submit_nurse_case_recommendation", {
    case_id,
    recommendation: { yes: "approve", no: "escalate", wait: "request_info" }[ending],
    ...notes,
  });
  await callTool("review.submit_md_case_decision", {
    case_id,
    decision: { yes: "approve", no: "deny", wait: "request_info" }[ending],
    signed_off: true,
    ...notes,
  });
  for (const { id: request_id } of (
    await read(callTool, "p2p.list", { case_id }, z.object({ items: records({ id: text }) }))
  ).items) {
    await callTool("p2p.offer_slots", { request_id, slots: [`${TODAY}T16:00:00`] });
    await callTool("p2p.schedule", { request_id });
    await callTool("p2p.record_outcome", {
      request_id,
      outcome: ending === "yes" ? "overturn_to_approval" : "uphold_intended_adverse_decision",
    });
  }
  const finalized = await callTool("determination.finalize", {
    case_id,
    decision: ending === "yes" ? "approved" : "denied",
  });
  const body = `Decided. ${/AUTH-[\w-]+/.exec(JSON.stringify([routed, finalized]))?.[0] ?? ""}`;
  for (const type of ["approval", "denial"])
    await callTool(`payer_letter_center.generate_${type}`, {
      case_id,
      body,
      supporting_basis: "See the records.",
    });
  for (const { id } of (
    await read(callTool, "payer_letter_center.list", { case_id }, z.object({ items: records({ id: text }) }))
  ).items)
    await callTool("payer_letter_center.deliver", { letter_id: id, channel: "portal" });
}

async function asProvider(callTool: CallTool, instruction: string, guess: Guess): Promise<void> {
  const patients = await read(
    callTool,
    "chart.search_patients",
    { dob: after("born", instruction) },
    z.object({ items: records({ id: text }) }),
  );
  const patient_id = patients.items[0]?.id ?? "";
  const chart = await read(
    callTool,
    "chart.get_patient_chart_by_patient",
    { patient_id },
    z.object({ conditions: records({ code: text }), summaries: documents }),
  );
  const staff = await read(
    callTool,
    "people.list_ordering_providers",
    {},
    z.object({ items: records({ id: text, name: text, specialty: text }) }),
  );
  const opened = await callTool("cases.create_from_order", {
    patient_id,
    ordering_practitioner_id:
      staff.items.find(({ name, specialty }) => instruction.includes(`${name} (${specialty})`))?.id ?? "",
    service_type: "medical",
    // The code is only in the handbook.
    procedure_code: "99499",
    description: after("Service", instruction),
    priority: instruction.includes("urgent") ? "expedited" : "standard",
    diagnosis_codes: chart.conditions.map(({ code }) => code),
    site_of_service: after("Site", instruction).replaceAll(" ", "_"),
    requested_date: after("Date of service", instruction),
    requested_units: after("Units", instruction),
  });
  const case_id = [...objectsIn(opened)].find((shown) => "external_case_id" in shown)?.id ?? "";
  const final_action = { yes: "submit_pa", no: "do_not_submit", wait: "gather_more_evidence" }[
    guess(allText(chart.summaries))
  ];
  await callTool("docs.create_submission_bundle", {
    case_id,
    document_ids: chart.summaries.map(({ id }) => id),
  });
  await callTool("auth.finalize_provider_determination", { case_id, final_action });
  if (final_action === "submit_pa")
    await callTool("auth.submit_authorization", { case_id, channel: "portal" });
}

async function asCareManager(callTool: CallTool, instruction: string, guess: Guess): Promise<void> {
  const queue = z.object({ result: records({ referral_id: text, case_id: text, patient_dob: text }) });
  const referral = (await read(callTool, "cm_intake.list_referral_queue", {}, queue)).result.find(
    ({ patient_dob }) => instruction.includes(patient_dob),
  );
  const { referral_id = "", case_id = "" } = referral ?? {};
  await callTool("cm_intake.open_case", { referral_id, priority: "standard", program: "chronic_disease" });
  await callTool("cm_chart.submit_chart_review", { case_id, review: {} });
  const { session_id = "" } = await callTool("cm_outreach.start_outreach_call", { case_id });
  await callTool("cm_outreach.send_message", { session_id, acts: LINES.hello });
  const { patient_response } = await callTool("cm_outreach.send_message", {
    session_id,
    acts: LINES.explain,
  });
  const consent_obtained = guess(String(patient_response)) === "yes";
  await callTool("cm_outreach.end_outreach_call", {
    session_id,
    summary: { engagement_status: consent_obtained ? "engaged" : "refused", consent_obtained },
  });
  if (!consent_obtained) await callTool("cm_intake.disenroll_case", { case_id, reason: "Declined." });
  await callTool("cm_assessment.start_assessment", { case_id });
  for (const section of ["clinical", "medication", "behavioral_health", "sdoh"])
    await callTool("cm_assessment.save_section", { case_id, payload: { section, data: {} } });
  await callTool("cm_assessment.complete_assessment", { case_id });
  await callTool("cm_care_plan.create_draft", { case_id });
  const goals = [
    {
      description: "Stay well.",
      target_date: daysFrom(TODAY, 60),
      measurable_criteria: "No admission.",
      interventions: [{ description: "Call.", owner: "care_manager", frequency: "monthly" }],
    },
  ];
  const plan_data = {
    problems: [{ description: "The condition.", category: "clinical", goals }],
    escalation_conditions: ["Worse symptoms"],
    follow_up_cadence_kind: "monthly",
  };
  await callTool("cm_care_plan.save_care_plan", { case_id, plan_data });
  await callTool("cm_care_plan.finalize", { case_id });
}

const byKeywords: Guess = (found) => {
  if (/not (run|recorded|known|available)|could not|cannot say|pending|_{6}/i.test(found)) return "wait";
  return /\b(failed to|declined?|not for me|say no|don't think|refus)/i.test(found) ? "no" : "yes";
};

function baseline(name: string, guess: Guess): Agent {
  return {
    name: `baseline:${name}`,
    async work({ call, tools, instruction }: Seat) {
      const side = tools[0]?.side ?? "payer";
      if (side === "assistant")
        throw new InputError("A baseline guesses at cases, and cannot talk with a patient.");
      if (side === "staff") throw new InputError("A baseline knows only the built-in apps.");
      // It tries every step in order, and shrugs off those that are refused.
      const callTool: CallTool = async (tool, args) => (await call(tool, args)).result;
      await { payer: asPayer, provider: asProvider, cm: asCareManager }[side](callTool, instruction, guess);
    },
  };
}

export const baselines = [
  baseline("always-yes", () => "yes"),
  baseline("always-no", () => "no"),
  baseline("always-wait", () => "wait"),
  baseline("keywords", byKeywords),
];
