import { z } from "zod";
import type { PayerKey } from "../../../domain/answer-key/events.js";
import { lineItem } from "../../../domain/intake/events.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import { type CallTool, read } from "../../../tasks/call-tool.js";
import { readPages, readPolicy } from "../read-up.js";
import { procedureOf } from "./arrival.js";
import { readDocuments, readRequest } from "./case-file.js";
import { askFor, callSummary, evidenceOn, letterOf, rationale } from "./wording.js";

export { reasons } from "./wording.js";

type Play = (callTool: CallTool, key: PayerKey) => Promise<void>;

const listed = z.object({ items: z.array(z.object({ id: z.string() })) });
const oneLetter = z.object({ letter: z.object({ id: z.string() }) });
const keyedLines = z.object({ line_items: z.array(lineItem) });
const decided = z.object({ case: z.object({ authorization_number: z.string().nullable() }) });

function evaluations({ criteria, policy }: PayerKey) {
  return criteria.map((criterion) => ({
    criterion_id: criterion.id,
    criterion_text: criterion.text,
    criteria_source: policy.number,
    criteria_version: policy.edition,
    result: criterion.result,
    notes: evidenceOn(criterion),
    source_refs_used: criterion.sources,
    ...(criterion.working && {
      item_observations: [
        { item_id: criterion.id, observed_value: criterion.value ?? null, item_result: criterion.result },
      ],
    }),
  }));
}

/** How each stage is rightly worked, through the real tools. It seeds the world, and is the reference agent. */
export const plays = {
  async intake(callTool, { case_id, intake }) {
    if (!intake) return;
    const { line_items } = await read(
      callTool,
      "payer_intake_hub.create_intake_case",
      { case_id },
      keyedLines,
    );
    await readRequest(callTool, case_id);
    await callTool("payer_intake_hub.save_auth_header", {
      case_id,
      data: { member_eligibility_verified: true },
    });
    await callTool("payer_intake_hub.save_diagnoses", { case_id, data: { diagnoses: intake.diagnoses } });
    await callTool("payer_intake_hub.save_requesting_provider", {
      case_id,
      data: { npi: intake.npi, provider_name: intake.provider_name },
    });
    for (const [index, line] of intake.lines.entries()) {
      const scanned = line_items[index];
      const item_data = {
        ...(scanned ?? line_items[0]),
        line_number: index + 1,
        requested_units: line.units,
        procedures: [procedureOf(line)],
      };
      if (!scanned) await callTool("payer_intake_hub.add_line_item", { case_id, item_data });
      else if (scanned.requested_units !== line.units)
        await callTool("payer_intake_hub.update_line_item", { case_id, line_number: index + 1, item_data });
    }
    for (const { line_number } of line_items.slice(intake.lines.length))
      await callTool("payer_intake_hub.remove_line_item", { case_id, line_number });
    await callTool("payer_intake_hub.confirm_decisions", { case_id, ...intake.answers });
  },

  async triage(callTool, { case_id, triage }) {
    if (!triage) return;
    const { urgency: urgency_level, sla_deadline, gold_card: gold_card_eligible, disposition } = triage;
    await callTool("triage.get", { case_id });
    const { sla_hours = null, rule_source: sla_rule_source = null } = await callTool("triage.calculate_sla", {
      case_id,
      urgency_level,
    });
    await callTool("triage.check_gold_card", { case_id });
    await callTool("triage.set_disposition", {
      case_id,
      urgency_level,
      sla_deadline,
      sla_hours,
      sla_rule_source,
      gold_card_eligible,
      disposition,
    });
  },

  async nurse_review(callTool, key) {
    const { case_id, nurse } = key;
    if (!nurse) return;
    await callTool("review.get_nurse_review_data", { case_id });
    await callTool("review.save_criteria_evaluation", {
      case_id,
      line_number: 1,
      evaluations: evaluations(key),
    });
    const asks = nurse.recommendation === "request_info" && askFor(key);
    await callTool("review.submit_nurse_case_recommendation", {
      case_id,
      ...nurse,
      clinical_notes: rationale(key),
      ...asks,
    });
  },

  async p2p(callTool, key) {
    const { case_id, p2p } = key;
    if (!p2p) return;
    await callTool("review.get_md_review_data", { case_id });
    for (const { id: request_id } of (await read(callTool, "p2p.list", { case_id }, listed)).items) {
      await callTool("p2p.offer_slots", { request_id, slots: [`${daysFrom(TODAY, 1)}T14:00:00`] });
      await callTool("p2p.schedule", { request_id });
      await callTool("p2p_session.get_context", { request_id });
      for (const { id, criterion = id } of p2p.facts)
        await callTool("p2p_session.send_turn", {
          request_id,
          acts: [{ act: "ask", criterion_id: criterion }],
        });
      const summary = callSummary(key);
      // Either tool may give the outcome.
      if (p2p.outcome !== "overturn_to_approval")
        await callTool("p2p.record_outcome", { request_id, outcome: p2p.outcome, note: summary });
      await callTool("p2p_session.submit_summary", { request_id, summary, proposed_result: p2p.outcome });
    }
  },

  async md_review(callTool, key) {
    const { case_id, physician } = key;
    if (!physician) return;
    await callTool("review.get_md_review_data", { case_id });
    await callTool("review.save_md_review", { case_id, line_number: 1, evaluations: evaluations(key) });
    await callTool("review.submit_md_case_decision", {
      case_id,
      decision: physician.decision,
      line_item_decisions: physician.lines,
      determination_rationale: rationale(key),
      signed_off: true,
      ...(physician.decision === "deny" && { denial_rationale: rationale(key) }),
      ...(physician.decision === "request_info" && askFor(key)),
    });
  },
} satisfies Record<string, Play>;

/** Routes the case, and gives its authorization number if that approved it. */
export async function route(callTool: CallTool, { case_id, triage }: PayerKey): Promise<string | null> {
  return triage
    ? (await read(callTool, "triage.route_case", { case_id }, decided)).case.authorization_number
    : null;
}

async function close(
  callTool: CallTool,
  key: PayerKey,
  granted: string | null,
  actor: string,
): Promise<void> {
  const { case_id, outcome } = key;
  const { letter: type } = outcome;
  await callTool("determination.get_summary", { case_id });
  const decision = type === "approval" ? "approved" : type === "denial" ? "denied" : "partially_approved";
  const finalizing = { case_id, decision, actor, override_reason: key.appeal ? rationale(key) : "" };
  const number =
    granted ??
    (type === "pend"
      ? null
      : (await read(callTool, "determination.finalize", finalizing, decided)).case.authorization_number);
  const { letter } = await read(
    callTool,
    `payer_letter_center.generate_${type}`,
    letterOf(type, key, await readRequest(callTool, case_id), number),
    oneLetter,
  );
  await callTool("payer_letter_center.list", { case_id });
  await callTool("payer_letter_center.get", { letter_id: letter.id });
  await callTool("payer_letter_center.audit_completeness", { letter_id: letter.id });
  await callTool("payer_letter_center.deliver", { letter_id: letter.id, channel: "fax" });
  if (type === "partial_approval") {
    const copy = await read(
      callTool,
      "payer_letter_center.reissue",
      { letter_id: letter.id, reason: "A copy for the servicing provider." },
      oneLetter,
    );
    await callTool("payer_letter_center.deliver", { letter_id: copy.letter.id, channel: "portal" });
  }
  const notice = key.appeal ? "appeal_outcome" : type === "partial_approval" ? "approval" : type;
  await callTool("payer_letter_center.generate_notification", { case_id, notification_type: notice });
}

/** Works each stage that is left, on the key's word. */
export async function workCase(callTool: CallTool, key: PayerKey): Promise<void> {
  await plays.intake(callTool, key);
  await plays.triage(callTool, key);
  const granted = await route(callTool, key);
  for (const play of [plays.nurse_review, plays.p2p, plays.md_review]) await play(callTool, key);
  await close(callTool, key, granted, key.appeal?.other_reviewer ?? "SYSTEM");
}

export const chaptersFor = (key: PayerKey): string[] => [
  ...(key.intake || key.triage ? ["payer/intake-and-triage.md"] : []),
  ...(key.nurse || key.physician ? ["payer/review.md"] : []),
  ...(key.p2p || key.appeal ? ["payer/calls-and-appeals.md"] : []),
  "payer/letters.md",
];

/** Opens the handbook, the case and its policy, before anything is decided. */
export async function studyCase(callTool: CallTool, key: PayerKey): Promise<void> {
  await readPages(callTool, ["SKILL.md", ...chaptersFor(key)]);
  // An intake that is still to be worked may not have been opened yet, and is read then.
  if (!key.intake) await readRequest(callTool, key.case_id);
  await readDocuments(callTool, key.case_id);
  await readPolicy(callTool, key.policy, key.full?.pages);
}

export async function playPayerCase(callTool: CallTool, key: PayerKey): Promise<void> {
  await callTool("payer_intake_hub.list_intake_queue", {});
  await studyCase(callTool, key);
  await workCase(callTool, key);
}
