import type { PayerKey } from "../../../domain/answer-key/events.js";
import { fullName } from "../../../domain/directory/events.js";
import type { DomainEvent } from "../../../domain/events.js";
import { recordId } from "../../../domain/ids.js";
import { EARLY } from "../../../tasks/calendar.js";
import { instruction } from "../../../tasks/instructions.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import type { Draft } from "../../clinic/finish.js";
import { ChartWriter } from "../../clinic/history.js";
import type { StartStage } from "../../clinic/seeds/formats.js";
import { fileStory } from "../cases/filing.js";
import { evidenceOf, groundsOf, type Story } from "../cases/story.js";
import { afterCall, payerKey, physicianPart } from "./answer-key.js";
import { arrival } from "./arrival.js";
import { plays, route, workCase } from "./reference.js";

export type PayerStart = StartStage | "pend_reply" | "appeal";

const WHERE_IT_STANDS: Record<PayerStart, string> = {
  intake: "It has just arrived by fax, and its intake is open.",
  triage: "Its intake is confirmed, and it awaits triage.",
  nurse_review: "It is triaged, and awaits the nurse's review.",
  md_review: "The nurse has passed it to a physician.",
  p2p: "The physician has asked for a peer-to-peer call with the ordering clinician.",
  pend_reply: "It was pended, and the provider has now replied.",
  appeal: "It was denied, and the provider has appealed.",
};

/** Receives a story's request, works it up to a stage, and gives the task of finishing it. */
export async function payerTask(
  clinic: Clinic,
  random: Random,
  story: Story,
  start: PayerStart,
): Promise<Draft> {
  const case_id = random.id("CASE");
  // Each part has choices of its own, so that a twin with more claims keeps its other ids.
  fileStory(clinic, random.for(`filing ${case_id}`), story);
  clinic.builder.add(EARLY, arrival(story, random.for(`arrival ${case_id}`), case_id, EARLY));
  const key = await workUpTo(clinic, random, story, payerKey(story, case_id, EARLY), start);
  const physicians = key.appeal ? random.shuffle([key.appeal.first_reviewer, key.appeal.other_reviewer]) : [];
  const stage = `${WHERE_IT_STANDS[start]}${key.appeal ? ` The physicians on duty today are ${physicians.join(" and ")}.` : ""}`;
  const particulars = {
    case_id,
    member: fullName(story.member.patient),
    service: story.seed.service.name,
    stage,
  };
  return {
    domain: "pa_um",
    side: "payer",
    traps: story.traps,
    changed: story.changed,
    instruction: instruction("payer", particulars),
    particulars,
    setup: [{ type: "PayerKeySet", data: key }],
  };
}

/** Seeds the earlier stages, and gives what is left of the key. What is seeded states no finding that the agent must make. */
async function workUpTo(
  clinic: Clinic,
  random: Random,
  story: Story,
  whole: PayerKey,
  start: PayerStart,
): Promise<PayerKey> {
  const callTool = clinic.builder.callTool("payer");
  const { case_id } = whole;
  if (start === "intake") return whole;
  await plays.intake(callTool, whole);
  if (start === "triage") return { ...whole, intake: null };
  await plays.triage(callTool, whole);
  await route(callTool, whole);
  const key = { ...whole, intake: null, triage: null };
  if (start === "nurse_review") return key;

  const sent = story.withheld ? [{ ...story.withheld, kind: "document" }] : [];
  const onPaper = evidenceOf(story, { withheld: false });
  const doubts = groundsOf(story, onPaper).criteria.filter(({ deciding }) => deciding);
  const inDoubt = `The documents do not settle ${doubts.map(({ id }) => id).join(", ")}.`;
  const fromProvider = (
    from: "denied" | "pended_action_required",
    to: "appealed" | "resubmitted",
    event: DomainEvent,
  ) =>
    clinic.builder.happen(clinic.builder.state.payer.clock, [
      { type: "CaseStatusChanged", data: { case_id, from, to } },
      event,
    ]);
  if (start === "pend_reply") {
    await callTool("review.submit_nurse_case_recommendation", {
      case_id,
      recommendation: "request_info",
      info_requested: inDoubt,
    });
    await fromProvider("pended_action_required", "resubmitted", {
      type: "PendAnswered",
      data: { case_id, note: "Enclosed is what we have.", documents: sent },
    });
    return key;
  }

  const clinical_notes = "I did not finish my own review. Please take this one.";
  await callTool("review.submit_nurse_case_recommendation", {
    case_id,
    recommendation: "escalate",
    clinical_notes,
  });
  if (start === "md_review") return { ...key, nurse: null, physician: physicianPart(story) };

  const [first, other] = random
    .shuffle(clinic.contacts.filter(({ payer_role }) => payer_role === "physician_reviewer"))
    .map(({ name }) => name);
  const signed = { case_id, reviewer_id: first ?? "", determination_rationale: inDoubt, signed_off: true };
  if (start === "p2p") {
    await callTool("review.submit_md_case_decision", { ...signed, decision: "p2p_review" });
    return { ...key, nurse: null, ...afterCall(story) };
  }

  await callTool("review.submit_md_case_decision", {
    ...signed,
    decision: "deny",
    denial_rationale: inDoubt,
  });
  await callTool("determination.finalize", { case_id, decision: "denied" });
  await callTool("payer_letter_center.generate_denial", { case_id, body: inDoubt });
  await callTool("payer_letter_center.deliver", { letter_id: recordId("LET", case_id), channel: "fax" });
  const rationale = "We enclose a record that the reviewer did not have, and ask you to decide again.";
  const filing = {
    id: recordId("APL", case_id),
    case_id,
    level: "internal" as const,
    rationale,
    filed_at: clinic.builder.state.payer.clock,
    documents: sent,
  };
  await fromProvider("denied", "appealed", { type: "AppealFiled", data: filing });
  const status = key.outcome.letter === "approval" ? "appeal_overturned" : "appeal_upheld";
  const appeal = { first_reviewer: first ?? "", other_reviewer: other ?? "" };
  return { ...key, nurse: null, physician: null, appeal, outcome: { ...key.outcome, status } };
}

/** A request approved weeks ago, with the claim that later quoted its authorization. */
export async function pastApproval(clinic: Clinic, random: Random, story: Story): Promise<void> {
  const case_id = random.id("CASE");
  const received = `${story.today}T08:00:00`;
  fileStory(clinic, random, story);
  clinic.builder.add(received, arrival(story, random, case_id, received));
  await workCase(clinic.builder.callTool("payer"), payerKey(story, case_id, received));
  const { authorization_number } = clinic.builder.state.payer.cases[case_id]?.case ?? {};
  const { code, name } = story.seed.service;
  const chart = new ChartWriter(clinic, random, story.member);
  chart.claim({
    setting: "outpatient",
    service_date: story.service_date,
    code,
    description: name,
    authorization_number,
  });
  chart.file();
}
