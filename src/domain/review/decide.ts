import type { Decision, EventFrom } from "../decision.js";
import { firstFilled, isBlank } from "../fields.js";
import { recordId } from "../ids.js";
import { missingLine } from "../intake/decide.js";
import { active, type IntakeFile, type PayerState } from "../payer.js";
import { type Refusal, refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import type {
  Evaluation,
  LineDecision,
  LineReview,
  NurseRecommendation,
  PhysicianDecision,
  Reviewer,
} from "./events.js";

const NAMES = {
  nurse: { prefix: "NR", stage: "nurse_review" },
  physician: { prefix: "MDR", stage: "md_review" },
};

export type ReviewLine = {
  line_number: number;
  review_id: string | null;
  evaluations: Evaluation[] | null;
  reviewer_id: string;
};

export function reviewLine(reviewer: Reviewer) {
  const earlierOf = (file: IntakeFile, { review_id }: ReviewLine) =>
    file.reviews[reviewer].find(({ id }) => id === review_id);
  return step({
    check: (file, command, state) =>
      command.review_id && !earlierOf(file, command)
        ? unknownReview(state, reviewer, command.review_id)
        : undefined,
    sealed(file, command) {
      const earlier = earlierOf(file, command);
      return (
        whenDecided(file) ??
        reviewsSealed(file, reviewer) ??
        (earlier && submittedEarlier(file, reviewer, earlier))
      );
    },
    decide: (file: IntakeFile, command: ReviewLine, now: string, _state: PayerState): Decision<"payer"> => {
      const { intake } = file;
      const { prefix, stage } = NAMES[reviewer];
      const earlier = earlierOf(file, command);
      const line_number = earlier?.line_number ?? command.line_number;
      const refusal =
        notInReview(file) ?? (earlier ? undefined : missingLine(intake, line_number, "line_exists"));
      if (refusal) return refusal;
      const criteria_evaluations = (command.evaluations ?? []).map((given, index) => {
        const criterion_id = firstFilled(given.criterion_id, `${stage}-${line_number}-${index + 1}`);
        return { ...given, criterion_id, criterion_text: firstFilled(given.criterion_text, criterion_id) };
      });
      const data = {
        ...identify(file, earlier?.id ?? recordId(prefix, intake.case_id, file.reviews[reviewer].length)),
        reviewer,
        reviewer_id: command.reviewer_id,
        triage_record_id: earlier?.triage_record_id ?? file.triage?.id ?? "",
        line_number,
        criteria_evaluations,
        created_at: earlier?.created_at ?? now,
        updated_at: now,
      };
      return [{ type: "LineReviewed", data }];
    },
  });
}

type Submitted<Record> = Omit<Record, "id" | "case_id" | "intake_case_id" | "superseded_by" | "created_at">;

export const recommend = step({
  check: (file, { recommendation, info_requested, clinical_notes }) =>
    !active(file.recommendations) &&
    recommendation === "request_info" &&
    isBlank(info_requested + clinical_notes)
      ? refuse("incomplete", "Say in info_requested what the provider must send.")
      : undefined,
  sealed: afterNurse,
  decide: (file: IntakeFile, command: Submitted<NurseRecommendation>, now: string): Decision<"payer"> => {
    const id = recordId("NCR", file.case.id, file.recommendations.length);
    const data = { ...command, ...identify(file, id), superseded_by: null, created_at: now };

    return notInReview(file) ?? [{ type: "NurseRecommended", data }];
  },
});

export type Decide = Omit<Submitted<PhysicianDecision>, "p2p_request_id" | "line_item_decisions"> & {
  line_item_decisions: LineDecision[] | null;
};

export const decideCase = step({
  check: (file, command) => (active(file.decisions) ? undefined : missingGrounds(command)),
  sealed: afterPhysician,
  decide: (file: IntakeFile, command: Decide, now: string): Decision<"payer"> => {
    const earlier = active(file.decisions);
    const lines = command.line_item_decisions ?? [];
    const refusal =
      (earlier && (awaitsCall(file) ?? missingGrounds(command))) ??
      notInReview(file) ??
      awaitsProvider(file) ??
      lines.map((line) => missingLine(file.intake, line.line_number, "line_exists")).find(Boolean);
    if (refusal) return refusal;
    const case_id = file.case.id;
    const decided: EventFrom<"payer"> = {
      type: "PhysicianDecided",
      data: {
        ...command,
        ...identify(file, recordId("MCD", case_id, file.decisions.length)),
        line_item_decisions: lines,
        p2p_request_id: command.decision === "p2p_review" ? callId(file) : null,
        superseded_by: null,
        created_at: now,
      },
    };
    if (!earlier) return [decided];
    return [
      { type: "ReviewSuperseded", data: { case_id, record_id: earlier.id, reason: "P2P_COMPLETED" } },
      decided,
    ];
  },
});

/** A call that the provider has already asked for serves the physician too. */
function callId({ p2p, case: { id } }: IntakeFile): string {
  return p2p.find(({ request }) => !request.outcome)?.request.id ?? recordId("P2P", id, p2p.length);
}

/** Only the call for a peer-to-peer gives way, and only to the final decision that follows the call. */
function afterPhysician(file: IntakeFile, { decision }: Decide): Sealed | undefined {
  const earlier = active(file.decisions);
  if (!earlier) return whenDecided(file);
  if (earlier.decision !== "p2p_review" || file.determination)
    return sealed(`The physician has already decided (${earlier.decision}). Carry on from there.`);

  if (!awaitsCall(file) && (decision === "p2p_review" || decision === "request_info"))
    return sealed(
      "The peer-to-peer is over. Decide approve, deny or partial_approve, or finalize its outcome.",
    );
  return undefined;
}

function missingGrounds(command: Decide): Refusal | undefined {
  const { decision } = command;
  const adverse = decision === "deny" || decision === "partial_approve";
  const missing = [
    decision === "deny" && isBlank(command.denial_rationale) && "denial_rationale",
    decision === "partial_approve" && !command.line_item_decisions?.length && "line_item_decisions",
    adverse && !command.signed_off && "signed_off set to true",
    decision === "request_info" && isBlank(command.info_requested) && "info_requested",
    decision === "request_info" && isBlank(command.info_deadline) && "info_deadline",
  ].filter(Boolean);
  return missing.length > 0
    ? refuse("incomplete", `To ${decision}, give ${missing.join(" and ")}.`)
    : undefined;
}

function notInReview(file: IntakeFile): Refusal | undefined {
  if (!file.triage && !file.routing)
    return refuse(
      "out_of_turn",
      "The case is not triaged. Confirm intake, then call triage.set_disposition and triage.route_case.",
      "review_after_triage",
    );
  return undefined;
}

function awaitsProvider(file: IntakeFile): Refusal | undefined {
  if (file.case.status !== "pended_action_required") return undefined;
  return refuse(
    "out_of_turn",
    "The case is pended, and waits for the provider. Deliver the pend letter.",
    "review_in_order",
  );
}

/** A review that went into a pend stays as it was when the case comes back. */
function submittedEarlier(file: IntakeFile, reviewer: Reviewer, review: LineReview): Sealed | undefined {
  const submissions = reviewer === "nurse" ? file.recommendations : file.decisions;
  if (
    !submissions.some(
      ({ superseded_by, created_at }) => superseded_by !== null && created_at >= review.updated_at,
    )
  )
    return undefined;
  return sealed(
    `Review ${review.id} is final. Leave review_id out to start a new one.`,
    "line_review_sealed",
  );
}

function reviewsSealed(file: IntakeFile, reviewer: Reviewer): Sealed | undefined {
  const choice =
    reviewer === "nurse" ? active(file.recommendations)?.recommendation : active(file.decisions)?.decision;
  if (choice === undefined || choice === "p2p_review") return undefined;
  return sealed(
    `The ${reviewer} has submitted ${choice}, which made these line reviews final. Carry on from there.`,
    "line_review_sealed",
  );
}

function unknownReview(state: PayerState, reviewer: Reviewer, id: string): Refusal {
  const owner = Object.values(state.cases).find((file) =>
    file.reviews[reviewer].some((review) => review.id === id),
  );
  const advice = "Leave review_id out to start a new one.";
  return owner
    ? refuse(
        "contradicts_record",
        `Review ${id} belongs to case ${owner.case.id}. ${advice}`,
        "review_of_this_case",
      )
    : refuse("not_found", `There is no ${reviewer} review ${id}. ${advice}`);
}

function identify({ intake }: IntakeFile, id: string) {
  return { id, case_id: intake.case_id, intake_case_id: intake.id };
}

function afterNurse(file: IntakeFile): Sealed | undefined {
  const earlier = active(file.recommendations);
  if (earlier)
    return sealed(`The nurse has already recommended ${earlier.recommendation}. Carry on from there.`);
  if (file.decisions.length === 0) return whenDecided(file);
  return (
    whenDecided(file) ?? sealed("The case is past the nurse: a physician has had it.", "review_in_order")
  );
}

function awaitsCall(file: IntakeFile): Refusal | undefined {
  if (file.p2p.some(({ request }) => request.status !== "completed"))
    return refuse(
      "out_of_turn",
      "Hold the peer-to-peer and record its outcome before signing a final decision.",
    );
  return undefined;
}

function whenDecided(file: IntakeFile): Sealed | undefined {
  if (file.determination)
    return sealed(
      `The case is already ${file.determination.final_decision} and takes no more review. Send its letter.`,
      "decided_case_sealed",
    );
  return undefined;
}
