import { decideAppeal, openAppeal } from "../domain/appeals/decide.js";
import { isLive } from "../domain/cases/status.js";
import type { Decision, EventFrom, EventNamed } from "../domain/decision.js";
import { finalize } from "../domain/determination/decide.js";
import { sourceOf } from "../domain/determination/source.js";
import type { DomainEvent } from "../domain/events.js";
import { caseOf } from "../domain/events.js";
import { confirmIntake } from "../domain/intake/decide.js";
import { deliver, generateLetter, letterDue } from "../domain/letters/decide.js";
import { about, offerSlots, recordOutcome, schedule } from "../domain/p2p/decide.js";
import { active, hasIntake, type IntakeFile } from "../domain/payer.js";
import { decisionsOn, isWhole } from "../domain/policy/lines.js";
import { Refusal } from "../domain/refusal.js";
import { decideCase, recommend, reviewLine } from "../domain/review/decide.js";
import type { PhysicianChoice, Reviewer } from "../domain/review/events.js";
import type { WorldState } from "../domain/state.js";
import { addDays, dateOf } from "../domain/time.js";
import { deadline } from "../domain/triage/deadlines.js";
import { routeCase, setDisposition } from "../domain/triage/decide.js";
import { lookup } from "../events/json.js";
import { type Judgment, judge } from "./payer-judgment.js";

type Review = { file: IntakeFile; judgment: Judgment; state: WorldState; now: string };
type Step = (atHand: Review) => (EventFrom<"payer"> | EventNamed<"ReviewerBriefed">)[] | Refusal | undefined;

const staff = ({ state }: Review, role: string) =>
  state.payer.contacts.find(({ payer_role }) => payer_role === role)?.id ?? role;

const intakeAndTriage: Step = (atHand) => {
  const { file, judgment, now } = atHand;
  const actor = staff(atHand, "intake_coordinator");
  if (file.intake.status !== "complete")
    return confirmIntake(file, {
      request_complete: true,
      member_eligible: judgment.eligible,
      service_covered: true,
      provider_network_status: "in_network",
    });
  if (file.triage) return file.routing ? undefined : routeCase(file, { actor, override_target: null }, now);
  const urgency_level = file.case.urgency === "expedited" ? "urgent" : "routine";
  const {
    sla_deadline,
    sla_hours,
    rule_source: sla_rule_source,
  } = deadline(file.intake, urgency_level, null);
  const { gold_card_eligible } = file.policy;
  const disposition = gold_card_eligible && judgment.eligible ? "auto_approval" : "nurse_review";
  return setDisposition(
    file,
    {
      urgency_level,
      sla_deadline,
      sla_hours,
      sla_rule_source,
      gold_card_eligible,
      disposition,
      disposition_reason: "",
      actor,
    },
    now,
  );
};

const peerToPeer: Step = (atHand) => {
  const { file, judgment, state, now } = atHand;
  const call = file.p2p.find(({ request }) => request.outcome === null);
  if (!call) return undefined;
  const payer_contact_id = staff(atHand, "physician_reviewer");
  const { status, id } = call.request;
  if (status === "requested")
    return offerSlots(call, {
      payer_contact_id,
      slots: [1, 2, 3].map((days) => `${dateOf(addDays(now, days))}T13:00:00`),
    });
  if (status === "slot_selected") return schedule(call, { payer_contact_id, scheduled_at: "" });
  if (status === "scheduled") {
    const message = `Thank you for making the time. Here is what stands in the way.\n${judgment.reasons}\nIf a chart document speaks to that, give me its id and I will read it.`;
    const doubts = judgment.doubts.map(({ fact, text }) => ({ fact, text }));
    return [
      { type: "ReviewerBriefed", data: { case_id: file.case.id, patient_id: file.case.patient_id, doubts } },
      { type: "TurnSpoken", data: { ...about(call), speaker: "payer", message, opening: true } },
    ];
  }
  if (!lookup(state.person.calls, id)?.ended) return undefined;
  const outcome = judgment.result === "met" ? "overturn_to_approval" : "uphold_intended_adverse_decision";
  return recordOutcome(call, { payer_contact_id, outcome, note: judgment.reasons });
};

/** The findings, and then the choice that rests on them, as one step. */
function withFindings(
  atHand: Review,
  reviewer: Reviewer,
  reviewer_id: string,
  choice: Decision<"payer">,
): Decision<"payer"> {
  const { file, judgment, state, now } = atHand;
  const command = { line_number: 1, review_id: null, evaluations: judgment.evaluations, reviewer_id };
  const findings = reviewLine(reviewer)(file, command, now, state.payer);
  if (findings instanceof Refusal) return findings;
  return choice instanceof Refusal ? choice : [...findings, ...choice];
}

const review: Step = (atHand) => {
  const { file, judgment, state, now } = atHand;
  if (!isLive(file.case.status)) return undefined;
  const { result, reasons, lines } = judgment;
  const inFull = isWhole(lines);
  const asked = { clinical_notes: reasons, info_requested: reasons, info_deadline: dateOf(addDays(now, 14)) };
  const advice = active(file.recommendations);
  if (!advice) {
    // It asks for what is missing once. If that does not settle it, a physician decides on what there is.
    const pends = result === "unclear" && file.recommendations.length === 0;
    const recommendation = pends ? "request_info" : result === "met" && inFull ? "approve" : "escalate";
    const reviewer_id = staff(atHand, "um_nurse");
    return withFindings(
      atHand,
      "nurse",
      reviewer_id,
      recommend(file, { ...asked, recommendation, reviewer_id }, now),
    );
  }
  const standing = sourceOf(file)?.recommendation;
  const decide = (decision: PhysicianChoice) => {
    const reviewer_id = staff(atHand, "physician_reviewer");
    const grounds = {
      determination_rationale: reasons,
      denial_rationale: reasons,
      similar_case_notes: "",
      signed_off: true,
    };
    const line_item_decisions = decisionsOn(lines).map((line) =>
      decision === "partial_approve"
        ? line
        : { line_number: line.line_number, decision, approved_units: null, denial_rationale: "" },
    );
    return withFindings(
      atHand,
      "physician",
      reviewer_id,
      decideCase(file, { ...asked, ...grounds, decision, reviewer_id, line_item_decisions }, now),
    );
  };
  if (standing === "p2p_review") return undefined;
  if (result === "met" && !inFull && standing !== "partial_approve") return decide("partial_approve");
  if (!standing)
    return decide(
      judgment.eligible && state.person.cast.calls_before_denial && file.p2p.length === 0
        ? "p2p_review"
        : "deny",
    );
  const decision =
    standing === "approve" ? "approved" : standing === "deny" ? "denied" : "partially_approved";
  return finalize(file, { decision, overridden: false, override_reason: "", actor: "SYSTEM" }, now);
};

const letters: Step = ({ file, judgment, now }) => {
  const unsent = file.letters.find(({ delivered_at }) => delivered_at === null);
  if (unsent) return deliver({ file, letter: unsent }, { channel: "portal" }, now);
  const due = letterDue(file);
  if (!due) return undefined;
  const { id, status, authorization_number } = file.case;
  const cuts = due === "partial_approval" ? judgment.lines.flatMap(({ reasons }) => reasons) : [];
  const covers = ` Authorization ${authorization_number} covers ${judgment.lines[0]?.units ?? 1} unit(s).`;
  const granted = due === "denial" ? "" : [covers, ...cuts].join(" ");
  const body = `Case ${id}, for ${file.service}, is now ${status.replaceAll("_", " ")}.${granted}`;
  return generateLetter(due)(
    file,
    { body, supporting_basis: judgment.reasons, policy_citations: judgment.citations },
    now,
  );
};

const appeals: Step = (atHand) => {
  const { file, judgment, now } = atHand;
  const appeal = openAppeal(file);
  if (!appeal) return undefined;
  const actor =
    appeal.level === "external"
      ? "Independent review organization"
      : staff(atHand, "appeals_medical_director");
  const decision = judgment.result === "met" ? "approved" : "denied";
  return decideAppeal(
    file,
    appeal,
    { decision, overridden: false, override_reason: judgment.reasons, actor },
    now,
  );
};

/**
 * The next thing that a simulated payer does on the case of the last event, through the deciders that an agent's
 * tools use. Nothing, once the case waits for the provider.
 */
export function simulatedPayerStep(state: WorldState, event: DomainEvent, now: string): DomainEvent[] {
  if (state.person.cast.payer !== "simulated") return [];
  const file = lookup(state.payer.cases, caseOf(event) ?? "");
  if (!file || !hasIntake(file)) return [];
  const atHand = { file, judgment: judge(file, state), state, now };
  for (const step of [intakeAndTriage, letters, peerToPeer, appeals, review]) {
    const decision = step(atHand);
    if (decision instanceof Refusal) throw new Error(`The simulated payer was refused: ${decision.message}`);
    if (decision) return decision;
  }
  return [];
}
