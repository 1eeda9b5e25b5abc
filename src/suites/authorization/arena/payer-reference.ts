import { z } from "zod";
import type { PayerKey } from "../../../domain/answer-key/events.js";
import { isLive } from "../../../domain/cases/status.js";
import { letterFor } from "../../../domain/letters/decide.js";
import { p2pRequest } from "../../../domain/p2p/events.js";
import { active, type CaseFile } from "../../../domain/payer.js";
import type { Step } from "../../../projections/turn.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import { type CallTool, read } from "../../../tasks/call-tool.js";
import { readRequest } from "../payer/case-file.js";
import { plays, route, studyCase } from "../payer/reference.js";
import { callSummary, letterOf } from "../payer/wording.js";

const DECISIONS = { approval: "approved", partial_approval: "partially_approved", denial: "denied" } as const;
const CHOICES = {
  approval: "approve",
  partial_approval: "partial_approve",
  denial: "deny",
  pend: "request_info",
} as const;

const calls = z.object({ items: z.array(p2pRequest) });
const letter = z.object({ id: z.string(), letter_type: z.string(), delivered_at: z.string().nullable() });
const standing = z.object({
  case_status: z.string(),
  authorization_number: z.string().nullable(),
  recommendation: z.string().nullable(),
});

async function review(callTool: CallTool, key: PayerKey, file: CaseFile): Promise<void> {
  const { case_id, intake, outcome } = key;
  if (intake && file.intake?.status !== "complete")
    await callTool("payer_intake_hub.confirm_decisions", { case_id, ...intake.answers });
  if (!file.triage) await plays.triage(callTool, key);
  if (!file.routing && file.recommendations.length + file.decisions.length === 0) await route(callTool, key);
  const advice = active(file.recommendations)?.recommendation;
  if (!advice && file.decisions.length === 0) await plays.nurse_review(callTool, key);
  const escalated = file.decisions.length > 0 || (advice ?? key.nurse?.recommendation) === "escalate";
  const physician = key.physician ?? { decision: CHOICES[outcome.letter], lines: [] };
  if (escalated && !active(file.decisions)) await plays.md_review(callTool, { ...key, physician });
}

/** Takes an open call as far as the payer can. False while it waits for the provider. */
async function holdCall(callTool: CallTool, key: PayerKey, file: CaseFile, step?: Step): Promise<boolean> {
  const { case_id } = key;
  const call = (await read(callTool, "p2p.list", { case_id }, calls)).items.find(({ outcome }) => !outcome);
  if (!call) return true;
  const request_id = call.id;
  if (call.status === "requested" || call.status === "slots_offered") {
    const slots = [1, 2].map((days) => `${daysFrom(TODAY, days)}T14:00:00`);
    await callTool("p2p.offer_slots", { request_id, slots });
    return false;
  }
  if (call.status === "slot_selected") await callTool("p2p.schedule", { request_id });
  await callTool("p2p_session.get_context", { request_id });
  const { transcript = [] } = file.p2p.find(({ request }) => request.id === request_id) ?? {};
  if (step !== "close_call" && !transcript.some(({ speaker }) => speaker === "payer")) {
    // A provider may ask for a call when nothing is in doubt, and is then asked about one point, to be heard.
    const doubts = key.criteria.filter(({ deciding, result }) => deciding && result !== "met");
    const asked = doubts.length > 0 ? doubts : key.criteria.slice(0, 1);
    const acts = asked.map(({ id }) => ({ act: "ask", criterion_id: id }));
    await callTool("p2p_session.send_turn", { request_id, acts });
    return false;
  }
  const proposed_result = key.p2p?.outcome ?? null;
  await callTool("p2p_session.submit_summary", { request_id, summary: callSummary(key), proposed_result });
  return true;
}

async function deliverUnsent(callTool: CallTool, { case_id }: PayerKey, type: string): Promise<void> {
  const { items } = await read(
    callTool,
    "payer_letter_center.list",
    { case_id },
    z.object({ items: z.array(letter) }),
  );
  const newest = items.findLast(({ letter_type }) => letter_type === type);
  if (newest?.delivered_at === null)
    await callTool("payer_letter_center.deliver", { letter_id: newest.id, channel: "portal" });
}

async function conclude(callTool: CallTool, key: PayerKey, file: CaseFile): Promise<void> {
  const { case_id, outcome } = key;
  const type = file.determination ? letterFor[file.determination.final_decision] : outcome.letter;
  if (type === "pend") return;
  const summary = () => read(callTool, "determination.get_summary", { case_id }, standing);
  if (!file.determination) {
    // An overturned denial leaves the units still to be cut, which only a physician's decision can do.
    if (type === "partial_approval" && (await summary()).recommendation === "approve")
      await plays.md_review(callTool, key);
    await callTool("determination.finalize", { case_id, decision: DECISIONS[type] });
  }
  if (!file.letters.some(({ letter_type }) => letter_type === type)) {
    const { authorization_number } = await summary();
    const wording = letterOf(type, key, await readRequest(callTool, case_id), authorization_number);
    await callTool(`payer_letter_center.generate_${type}`, wording);
  }
  await deliverUnsent(callTool, key, type);
}

/** One turn at the plan, from the file as it stands to the point where the provider must act. */
export async function playPayerTurn(
  callTool: CallTool,
  key: PayerKey,
  file: CaseFile,
  step?: Step,
): Promise<void> {
  const { case_id } = key;
  await studyCase(callTool, { ...key, intake: null });
  if (isLive(file.case.status)) await review(callTool, key, file);
  const { case_status } = await read(callTool, "determination.get_summary", { case_id }, standing);
  const pended = case_status === "pended_action_required";
  if (pended) await deliverUnsent(callTool, key, "pend");
  const over = file.determination !== null || (await holdCall(callTool, key, file, step));
  if (over && !pended) await conclude(callTool, key, file);
}
