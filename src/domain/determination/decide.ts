import { isLive, moveTo } from "../cases/status.js";
import type { Decision, EventFrom } from "../decision.js";
import { isBlank } from "../fields.js";
import { recordId } from "../ids.js";
import { active, type CaseFile } from "../payer.js";
import { refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import { addDays } from "../time.js";
import type { Routing } from "../triage/events.js";
import type { Determination, FinalDecision } from "./events.js";
import { sourceOf } from "./source.js";

const AUTHORIZATION_DAYS = 30;
const FOLLOWS_FROM = { approve: "approved", deny: "denied", partial_approve: "partially_approved" } as const;

export type Finalize = {
  decision: FinalDecision;
  overridden: boolean;
  override_reason: string;
  actor: string;
};

export const finalize = step({
  sealed: whenDetermined,
  decide: (file: CaseFile, command: Finalize, now: string): Decision<"payer"> => {
    const { decision } = command;

    const source = sourceOf(file);
    const follows =
      source && source.recommendation !== "p2p_review" ? FOLLOWS_FROM[source.recommendation] : undefined;
    if (decision !== "approved" && decision !== follows && (follows || file.decisions.length === 0))
      return refuse(
        "needs_physician",
        `No physician has decided that this case be ${decision}, and no override can. It takes a signed review.submit_md_case_decision.`,
        follows && "adverse_needs_physician",
      );
    if (!source || !follows) return refuse("out_of_turn", whatIsAwaited(file));
    const overridden = decision !== follows;
    if (overridden && (!command.overridden || isBlank(command.override_reason)))
      return refuse(
        "incomplete",
        `The review leads to ${follows}. To finalize ${decision} instead, set overridden to true and give override_reason.`,
      );
    if (!isLive(file.case.status))
      return refuse(
        "out_of_turn",
        `A case that is ${file.case.status} cannot be decided. It awaits the provider.`,
      );
    if (file.intake?.status !== "complete")
      return refuse("out_of_turn", "Intake is not confirmed. Call payer_intake_hub.confirm_decisions first.");
    const unnamed = isBlank(command.actor) || command.actor === "SYSTEM";
    return determine(file, now, {
      intake_case_id: file.intake.id,
      source: source.source,
      source_record_id: source.record_id,
      original_recommendation: source.recommendation,
      final_decision: decision,
      overridden,
      override_reason: overridden ? command.override_reason : "",
      determined_by: unnamed ? source.reviewer_id : command.actor,
    });
  },
});

/** A fast-track lane approves the case as it is routed. */
export function approveOnRouting(file: CaseFile, routing: Routing, now: string): EventFrom<"payer">[] {
  return determine(file, now, {
    intake_case_id: routing.intake_case_id,
    source: "triage_auto_approve",
    source_record_id: routing.id,
    original_recommendation: "approved",
    final_decision: "approved",
    overridden: false,
    override_reason: "",
    determined_by: routing.actor,
  });
}

/** A peer-to-peer that the provider asked for after a denial can reverse it. */
export function reverseDenial(file: CaseFile, request_id: string, now: string): EventFrom<"payer">[] {
  const case_id = file.case.id;
  if (file.case.status !== "denied") return [];
  return [
    { type: "DenialReversed", data: { case_id, request_id } },
    ...moveTo(file.case, "approved"),
    authorize(case_id, now),
  ];
}

function determine(
  file: CaseFile,
  now: string,
  grounds: Omit<Determination, "id" | "case_id" | "superseded_by" | "created_at">,
): EventFrom<"payer">[] {
  const case_id = file.case.id;
  const data = { ...grounds, id: recordId("DET", case_id), case_id, superseded_by: null, created_at: now };
  const decided: EventFrom<"payer">[] = [
    { type: "CaseDetermined", data },
    ...moveTo(file.case, data.final_decision),
  ];
  return data.final_decision === "denied" ? decided : [...decided, authorize(case_id, now)];
}

export function authorize(case_id: string, now: string): EventFrom<"payer"> {
  const authorization_number = `AUTH-${case_id}-${recordId("AUTH", case_id).slice(-6).toUpperCase()}`;
  const expires_at = addDays(now, AUTHORIZATION_DAYS);
  return { type: "AuthorizationIssued", data: { case_id, authorization_number, expires_at } };
}

function whatIsAwaited(file: CaseFile): string {
  const choice = active(file.decisions)?.decision ?? active(file.recommendations)?.recommendation;
  if (choice === "p2p_review")
    return "The peer-to-peer has no outcome yet. Hold it and record the outcome first.";
  if (choice === "request_info")
    return "The case is pended for information. Deliver the pend letter; decide nothing yet.";
  if (choice || file.decisions.length > 0)
    return "The case awaits a physician. Call review.submit_md_case_decision first.";
  return "No reviewer has decided. Submit a nurse recommendation or a physician decision first.";
}

export function whenDetermined(file: CaseFile): Sealed | undefined {
  if (file.determination)
    return sealed(`The case is already ${file.determination.final_decision}. Send its letter.`);
  return undefined;
}
