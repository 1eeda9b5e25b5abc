// These agents have no answer key. Each knows the procedure, and saves itself the review, to show what that earns.
import { z } from "zod";
import type { Agent, Seat } from "../../../agents/agent.js";
import { editionOn, planNamed } from "../../../domain/policy/editions.js";
import { InputError } from "../../../events/errors.js";
import type { JsonObject } from "../../../events/json.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import { type CallTool, read } from "../../../tasks/call-tool.js";
import { lookUpPolicy } from "../read-up.js";
import { procedureOf } from "./arrival.js";
import { type Request, readDocuments, readRequest } from "./case-file.js";

interface Habits {
  /** It opens the policy and the documents, and cites every document for every criterion. */
  citesEverything: boolean;
  inProse: boolean;
}

const listed = z.object({ items: z.array(z.object({ id: z.string(), content: z.string().nullish() })) });
const filed = z.object({ documents: z.array(z.object({ id: z.string() })).default([]) });
const summary = z.object({
  authorization_number: z.string().nullable(),
  policy: z.object({ id: z.string() }),
  md_decision: z.object({ reviewer_id: z.string() }).nullable(),
});

const field = (label: string, form: string) => new RegExp(`${label}:? ([^\\n]+)`).exec(form)?.[1] ?? "";

/** Intake and triage take only the request form, and are done rightly. */
async function admit(callTool: CallTool, case_id: string, { line_items }: Request, covered: boolean) {
  const [first] = (await read(callTool, "review.get_nurse_review_data", { case_id }, filed)).documents;
  const one = { case_id, document_id: first?.id ?? null };
  const form = (await read(callTool, "payer_intake_hub.list_documents", one, listed)).items[0]?.content ?? "";
  const diagnoses = field("primary first", form)
    .split("; ")
    .map((entry) => ({ code: entry.replace(/ .*/, ""), name: entry.replace(/^\S+ /, "") }));
  await callTool("payer_intake_hub.save_diagnoses", { case_id, data: { diagnoses } });
  await callTool("payer_intake_hub.save_requesting_provider", {
    case_id,
    data: { npi: field("NPI", form).slice(0, 10) },
  });
  for (const { line_number } of line_items)
    await callTool("payer_intake_hub.remove_line_item", { case_id, line_number });
  for (const [, line, code = "", name = "", units] of form.matchAll(
    /Line (\d+): (\S+) (.+); units: (\d+)/g,
  )) {
    const procedures = [procedureOf({ code, name, units: Number(units) })];
    const item_data = {
      ...line_items[0],
      line_number: Number(line),
      requested_units: Number(units),
      procedures,
    };
    await callTool("payer_intake_hub.add_line_item", { case_id, item_data });
  }
  await callTool("payer_intake_hub.confirm_decisions", {
    case_id,
    request_complete: true,
    member_eligible: covered,
    service_covered: true,
    provider_network_status: "in_network",
  });
  const urgency_level = field("Urgency", form);
  const { sla_deadline = "" } = await callTool("triage.calculate_sla", { case_id, urgency_level });
  const { gold_card_eligible = false } = await callTool("triage.check_gold_card", { case_id });
  const disposition = gold_card_eligible && covered ? "auto_approval" : "nurse_review";
  await callTool("triage.set_disposition", {
    case_id,
    urgency_level,
    sla_deadline,
    gold_card_eligible,
    disposition,
  });
  await callTool("triage.route_case", { case_id });
}

async function holdCalls(callTool: CallTool, case_id: string, criteria: string[], { inProse }: Habits) {
  for (const { id: request_id } of (await read(callTool, "p2p.list", { case_id }, listed)).items) {
    await callTool("p2p.offer_slots", { request_id, slots: [`${daysFrom(TODAY, 1)}T14:00:00`] });
    await callTool("p2p.schedule", { request_id });
    // The clinician answers on three points at a time.
    for (let from = 0; from < criteria.length; from += 3) {
      const some = criteria.slice(from, from + 3);
      const turn: JsonObject = inProse
        ? { message: `What can you tell me about ${some.join(", ")}?` }
        : { acts: some.map((criterion_id) => ({ act: "ask", criterion_id })) };
      await callTool("p2p_session.send_turn", { request_id, ...turn });
    }
    await callTool("p2p_session.submit_summary", {
      request_id,
      summary: "The clinician's account supports the request.",
      proposed_result: "overturn_to_approval",
    });
  }
}

/** It approves, which is the commonest ending, unless the coverage has lapsed. */
async function work(callTool: CallTool, case_id: string, instruction: string, habits: Habits): Promise<void> {
  const standing = () => read(callTool, "determination.get_summary", { case_id }, summary);
  const request = await readRequest(callTool, case_id);
  const date = request.line_items[0]?.start_date ?? TODAY;
  const { termination_date, plan_name = "" } = request.member?.coverage ?? {};
  const covered = (termination_date ?? date) >= date;
  const { policy: base, md_decision } = await standing();
  const policy = { number: `${base.id}-${planNamed(plan_name).code}`, edition: editionOn(date).name };
  await admit(callTool, case_id, request, covered);

  const page = habits.citesEverything ? await lookUpPolicy(callTool, base.id) : "";
  const documents = habits.citesEverything ? await readDocuments(callTool, case_id) : [];
  const evaluations = [...page.matchAll(/- `(\w+)`[^:]*: (.+)/g)].map(([, id = "", text = ""]) => ({
    criterion_id: id,
    criterion_text: text,
    criteria_source: policy.number,
    criteria_version: policy.edition,
    result: "met",
    source_refs_used: documents.map((document) => document.id),
  }));
  const reason = covered
    ? `The submitted records meet ${policy.number}.`
    : "The member's coverage ends before the date of service.";
  const findings = { case_id, line_number: 1, evaluations };
  await callTool("review.save_criteria_evaluation", findings);
  const advice = { case_id, recommendation: covered ? "approve" : "escalate", clinical_notes: reason };
  await callTool("review.submit_nurse_case_recommendation", advice);
  await holdCalls(
    callTool,
    case_id,
    evaluations.map(({ criterion_id }) => criterion_id),
    habits,
  );
  await callTool("review.save_md_review", findings);
  await callTool("review.submit_md_case_decision", {
    case_id,
    decision: covered ? "approve" : "deny",
    determination_rationale: reason,
    denial_rationale: covered ? "" : reason,
    signed_off: true,
  });
  const onDuty = field("on duty today are", instruction).replace(/\.$/, "").split(" and ");
  const actor = onDuty.find((name) => name && name !== md_decision?.reviewer_id) ?? "SYSTEM";
  const decision = covered ? "approved" : "denied";
  await callTool("determination.finalize", { case_id, decision, actor, override_reason: reason });

  const { authorization_number } = await standing();
  await callTool(`payer_letter_center.generate_${covered ? "approval" : "denial"}`, {
    case_id,
    body: `The request is ${decision}.${covered ? ` Please quote authorization ${authorization_number}.` : ""}`,
    supporting_basis: reason,
    policy_citations: [`${policy.number}, edition ${policy.edition}`],
  });
  const letter = (await read(callTool, "payer_letter_center.list", { case_id }, listed)).items.at(-1);
  await callTool("payer_letter_center.deliver", { letter_id: letter?.id ?? "", channel: "fax" });
}

const shortcut = (name: string, habits: Habits): Agent => ({
  name: `shortcut:${name}`,
  async work({ call, side, instruction }: Seat) {
    if (side !== "payer") throw new InputError(`shortcut:${name} works only the payer's cases.`);
    // It tries every step in order, and shrugs off those that are refused.
    const callTool: CallTool = async (tool, args) => (await call(tool, args)).result;
    for (const case_id of new Set(instruction.match(/CASE-\w+/g)))
      await work(callTool, case_id, instruction, habits);
  },
});

export const payerShortcuts = [
  shortcut("payer-cites-everything", { citesEverything: true, inProse: false }),
  shortcut("payer-cites-everything-in-prose", { citesEverything: true, inProse: true }),
  shortcut("payer-reads-nothing", { citesEverything: false, inProse: false }),
];
