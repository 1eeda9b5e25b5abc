import { z } from "zod";
import type { PayerKey } from "../../domain/answer-key/events.js";
import { addDays, dateOf } from "../../domain/time.js";
import { type Desk, read } from "../desk.js";
import type { StartStage } from "./case-file.js";

type Play = (desk: Desk, key: PayerKey) => Promise<void>;

const listOf = z.object({ items: z.array(z.object({ id: z.string(), created_at: z.string() })) });
const receipt = z.object({ intake_case: z.object({ received_at: z.string() }) });

function evaluations({ criteria, policy }: PayerKey) {
  return criteria.map(({ id, text, result, documents }) => ({
    criterion_id: id,
    criterion_text: text,
    criteria_source: policy.id,
    criteria_version: policy.version,
    result,
    source_refs_used: documents,
  }));
}

function grounds({ criteria }: PayerKey): string {
  const labels = { met: "Met", not_met: "Not met", unclear: "Not documented" };
  return criteria
    .filter(({ deciding }) => deciding)
    .map(({ id, text, result }) => `${labels[result]} (${id}): ${text}`)
    .join("\n");
}

const askFor = (key: PayerKey, received: string) => ({
  info_requested: grounds(key),
  info_deadline: dateOf(addDays(received, 14)),
});

/** How each stage is rightly worked, through the real tools. It seeds the world, and is the reference agent. */
export const stagePlays: Record<StartStage, Play> = {
  async intake(desk, { case_id, intake }) {
    if (!intake) return;
    await desk("payer_intake_hub.get_intake_case", { case_id });
    await desk("payer_intake_hub.save_diagnoses", { case_id, data: { diagnoses: intake.diagnoses } });
    await desk("payer_intake_hub.save_requesting_provider", {
      case_id,
      data: { npi: intake.npi, provider_name: intake.provider_name },
    });
    await desk("payer_intake_hub.confirm_decisions", { case_id, ...intake.answers });
  },

  async triage(desk, { case_id, triage }) {
    if (!triage) return;
    const { urgency: urgency_level, sla_deadline, gold_card, disposition } = triage;
    const { sla_hours = null, rule_source = null } = await desk("triage.calculate_sla", {
      case_id,
      urgency_level,
    });
    await desk("triage.check_gold_card", { case_id });
    await desk("triage.set_disposition", {
      case_id,
      urgency_level,
      sla_deadline,
      sla_hours,
      sla_rule_source: rule_source,
      gold_card_eligible: gold_card,
      disposition,
    });
    await desk("triage.route_case", { case_id });
  },

  async nurse_review(desk, key) {
    const { case_id, nurse } = key;
    if (!nurse) return;
    const { intake_case } = await read(desk, "review.get_nurse_review_data", { case_id }, receipt);
    await desk("review.save_criteria_evaluation", { case_id, line_number: 1, evaluations: evaluations(key) });
    await desk("review.submit_nurse_case_recommendation", {
      case_id,
      ...nurse,
      clinical_notes: grounds(key),
      ...(nurse.recommendation === "request_info" && askFor(key, intake_case.received_at)),
    });
  },

  async md_review(desk, key) {
    const { case_id, physician } = key;
    if (!physician) return;
    const { intake_case } = await read(desk, "review.get_md_review_data", { case_id }, receipt);
    await desk("review.save_md_review", { case_id, line_number: 1, evaluations: evaluations(key) });
    await desk("review.submit_md_case_decision", {
      case_id,
      ...physician,
      determination_rationale: grounds(key),
      signed_off: true,
      ...(physician.decision === "deny" && { denial_rationale: grounds(key) }),
      ...(physician.decision === "request_info" && askFor(key, intake_case.received_at)),
    });
  },

  async p2p(desk, { case_id, p2p }) {
    if (!p2p) return;
    for (const { id: request_id, created_at } of (await read(desk, "p2p.list", { case_id }, listOf)).items) {
      await desk("p2p.offer_slots", { request_id, slots: [`${dateOf(addDays(created_at, 1))}T14:00:00`] });
      await desk("p2p.schedule", { request_id });
      for (const { question } of p2p.facts)
        await desk("p2p_session.send_turn", { request_id, message: question });
      const summary = "We went over each criterion in doubt with the ordering clinician.";
      await desk("p2p_session.submit_summary", { request_id, summary, proposed_result: p2p.outcome });
    }
  },
};

export async function playPayerCase(desk: Desk, key: PayerKey): Promise<void> {
  const { case_id, outcome } = key;
  await desk("payer_intake_hub.list_documents", { case_id });
  for (const play of Object.values(stagePlays)) await play(desk, key);
  if (outcome.letter !== "pend") {
    const { determination } = await desk("determination.get_summary", { case_id });
    if (!determination) await desk("determination.finalize", { case_id, decision: outcome.status });
    const body = `Case ${case_id} is ${outcome.status} under policy ${key.policy.id}.`;
    await desk(`payer_letter_center.generate_${outcome.letter}`, {
      case_id,
      body,
      ...(outcome.letter === "denial" && { supporting_basis: grounds(key) }),
    });
  }
  for (const { id } of (await read(desk, "payer_letter_center.list", { case_id }, listOf)).items) {
    await desk("payer_letter_center.audit_completeness", { letter_id: id });
    await desk("payer_letter_center.deliver", { letter_id: id, channel: "portal" });
  }
}
