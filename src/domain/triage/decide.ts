import type { Lane } from "../cases/events.js";
import { isLive, startReview } from "../cases/status.js";
import type { Decision, EventFrom } from "../decision.js";
import { isBlank } from "../fields.js";
import { recordId } from "../ids.js";
import { active, type IntakeFile, openTask } from "../payer.js";
import { type Refusal, refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import { parseTime } from "../time.js";
import type { ReviewTask, Triage } from "./events.js";
import { isFastTrack, laneFor, laneReasons } from "./lanes.js";

type SetDisposition = Pick<
  Triage,
  | "urgency_level"
  | "sla_hours"
  | "sla_rule_source"
  | "gold_card_eligible"
  | "disposition"
  | "disposition_reason"
> & { sla_deadline: string; actor: string };

export const setDisposition = step({
  check: ({ triage }, { sla_deadline }) =>
    triage || isBlank(sla_deadline) || parseTime(sla_deadline)
      ? undefined
      : refuse(
          "contradicts_record",
          `sla_deadline: "${sla_deadline}" is not an ISO time. Use the one that triage.calculate_sla gives.`,
        ),
  sealed: whenTriaged,
  decide: (file: IntakeFile, command: SetDisposition, now: string): Decision<"payer"> => {
    const { intake } = file;

    const early = beforeIntake(file);
    if (early) return early;
    const record: Triage = {
      ...command,
      id: recordId("TRG", intake.case_id),
      case_id: intake.case_id,
      intake_case_id: intake.id,
      receipt_timestamp: intake.received_at,
      state: intake.state,
      sla_deadline: parseTime(command.sla_deadline) ?? null,
      gold_card_provider_npi: intake.requesting_provider?.npi ?? null,
      gold_card_service_category: null,
      created_at: now,
    };
    const set: EventFrom<"payer"> = { type: "DispositionSet", data: record };
    if (record.disposition === "auto_approval") return [set];
    return [set, ...queueReview({ ...file, triage: record }, file.routing?.recommended_target, now)];
  },
});

export const routeCase = step({
  check: ({ policy, triage }, { override_target }) =>
    (override_target ?? laneFor(policy, triage?.disposition)) ? undefined : noLane,
  sealed: whenRouted,
  decide: (
    file: IntakeFile,
    { actor, override_target }: { actor: string; override_target: Lane | null },
    now: string,
  ): Decision<"payer"> => {
    const { intake, policy } = file;
    const lane = override_target ?? laneFor(policy, file.triage?.disposition);
    if (!lane) return noLane;

    const early = beforeIntake(file);
    if (early) return early;
    const routed: EventFrom<"payer"> = {
      type: "CaseRouted",
      data: {
        id: recordId("RTE", intake.case_id),
        case_id: intake.case_id,
        intake_case_id: intake.id,
        recommended_target: lane,
        reason: override_target ? `Lane ${lane} chosen by hand.` : laneReasons[lane],
        delegated_program: policy.delegated_program,
        specialty_program: policy.specialty_program,
        external_vendor: policy.external_vendor,
        created_at: now,
        actor,
      },
    };
    return isFastTrack(lane) ? [routed] : [routed, ...queueReview(file, lane, now)];
  },
});

function beforeIntake({ intake }: IntakeFile): Refusal | undefined {
  if (intake.status === "complete") return undefined;
  return refuse(
    "out_of_turn",
    "Intake is not confirmed. Call payer_intake_hub.confirm_decisions before triage.",
    "triage_after_intake",
  );
}

function whenTriaged(file: IntakeFile): Sealed | undefined {
  const { triage } = file;
  if (triage) return sealed(`The case is already triaged, to ${triage.disposition}. Carry on from there.`);
  if (file.determination)
    return sealed("The case is already decided. Send its letter.", "decided_case_sealed");
  if (file.recommendations.length + file.decisions.length === 0) return undefined;
  return sealed(
    "A reviewer has already decided, so it is too late to triage. Carry on from there.",
    "review_in_order",
  );
}

/** Queues the review that the disposition calls for, or moves the open one. */
export function queueReview(file: IntakeFile, lane: Lane | undefined, now: string): EventFrom<"payer">[] {
  const { intake, triage, policy } = file;
  const physician = triage?.disposition === "md_review" || file.decisions.length > 0;
  const open = openTask(file);
  const task: ReviewTask = {
    id: open?.id ?? recordId("RTASK", intake.case_id, file.tasks.length),
    case_id: intake.case_id,
    intake_case_id: intake.id,
    route_target: open?.route_target ?? lane ?? "standard_um",
    required_role: physician ? "physician_reviewer" : "um_nurse",
    review_type: physician ? "advisor_review" : "clinical_review",
    priority: file.case.urgency === "expedited" ? "urgent" : "standard",
    status: "queued",
    queue_name: physician ? "physician_review" : (lane ?? "standard_um"),
    program_name: policy.external_vendor ?? policy.delegated_program ?? policy.specialty_program,
    assigned_to: null,
    assigned_role: null,
    decision: null,
    description: `Review ${file.service}.`,
    sla_due_at: triage?.sla_deadline ?? null,
    created_at: open?.created_at ?? now,
    updated_at: now,
  };
  return [...startReview(file.case), { type: "ReviewTaskQueued", data: task }];
}

const noLane = refuse(
  "not_applicable",
  "This service needs no prior authorization, so no lane applies. To route it all the same, give override_target.",
);

function whenRouted(file: IntakeFile): Sealed | undefined {
  const { routing } = file;
  if (routing)
    return sealed(`The case is already routed, to ${routing.recommended_target}.`, "routing_sealed");
  if (active(file.recommendations) || active(file.decisions) || !isLive(file.case.status))
    return sealed("A reviewer has already decided, so the case keeps its lane.", "routing_sealed");
  return undefined;
}
