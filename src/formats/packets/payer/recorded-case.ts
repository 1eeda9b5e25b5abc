import type { z } from "zod";
import { authorizationCase, type Case, type CasePolicy, lane } from "../../../domain/cases/events.js";
import { type Intake, type IntakeDocument, intake, intakeDocument } from "../../../domain/intake/events.js";
import { type P2PRequest, p2pRequest } from "../../../domain/p2p/events.js";
import {
  type LineReview,
  lineReview,
  type NurseRecommendation,
  nurseRecommendation,
  type PhysicianDecision,
  physicianDecision,
  type Reviewer,
} from "../../../domain/review/events.js";
import { parseTime } from "../../../domain/time.js";
import { type Triage, triage } from "../../../domain/triage/events.js";
import { isJsonObject, type JsonObject } from "../../../events/json.js";
import { findTool } from "../../../tools/toolbox.js";
import type { RecordedCall } from "../../recordings/recorded-call.js";
import { Best } from "../best.js";
import { isMinted, reasonOf, resultOf, shownBy, textOf } from "../shown.js";

/** All that the recordings show of one case as it was before any agent changed it. */
export class RecordedCase {
  readonly case = new Best<Case>();
  readonly intake = new Best<Intake>();
  readonly triage = new Best<Triage>();
  readonly recommendation = new Best<NurseRecommendation>();
  readonly decision = new Best<PhysicianDecision>();
  readonly request = new Best<P2PRequest>();
  readonly reviews: Record<Reviewer, Map<string, LineReview>> = { nurse: new Map(), physician: new Map() };
  readonly documents = new Map<string, IntakeDocument>();
  readonly policy: Partial<CasePolicy> = {};
  /** Ids of seeded records that are known only because another record points at them. */
  readonly pointers: { intake?: string; triage?: string } = {};
  /** The lines that the original took a review of. */
  readonly lines = new Set<number>();
  /** The `stage_detail` shown before any write. */
  stage?: string;
  opening?: string;
  /** Unset: no recording shows the clinician answering an offer. */
  slotRule?: "first_offered" | "middle_offered" | "last_offered";
}

const mayWrite = ({ tool, outcome }: RecordedCall) =>
  outcome.kind !== "refused" && (tool === undefined || findTool("payer", tool)?.writes === true);

/** The keys under which a write's result holds the record that it made or changed. */
const WRITTEN = [
  "triage",
  "route_record",
  "nurse_review",
  "md_review",
  "case_recommendation",
  "case_decision",
  "determination",
  "p2p_request",
  "letter",
];

/** The earliest time stamped by any write. The original's seeded records are all older. */
export function startTime(calls: readonly RecordedCall[]): string | undefined {
  const stamps = calls
    .filter((call) => call.tool !== undefined && mayWrite(call))
    .map(resultOf)
    .filter(isJsonObject)
    .flatMap((result) => WRITTEN.map((key) => result[key]).filter(isJsonObject))
    .flatMap((record) => textOf(record.updated_at ?? record.created_at) ?? []);
  return stamps.filter((stamp) => parseTime(stamp)).sort()[0];
}

/** Sorts what one trial's agent saw into a record of each case. */
export function gather(
  cases: Map<string, RecordedCase>,
  calls: readonly RecordedCall[],
  start: string | undefined,
) {
  const of = (caseId: string) => {
    const seen = cases.get(caseId) ?? new RecordedCase();
    cases.set(caseId, seen);
    return seen;
  };
  let written = false;
  let intakeEdited = false;
  for (const call of calls) {
    written ||= mayWrite(call);
    intakeEdited ||= mayWrite(call) && (call.tool?.startsWith("payer_intake_hub.") ?? true);
    const seeded = (stamp: string) => (start === undefined ? !written : stamp < start);
    const whole = resultOf(call) !== undefined;
    for (const shown of shownBy(call)) {
      const caseId = textOf(shown.case_id) ?? ("external_case_id" in shown ? textOf(shown.id) : undefined);
      if (caseId) sight(of(caseId), shown, { seeded, whole, written, intakeEdited });
      sightReviews(shown, of, seeded);
      sightOpening(shown, of);
    }
    const caseId = textOf(call.args?.case_id);
    if (caseId && call.tool === "triage.route_case" && !call.args?.override_target)
      sightRouting(call, () => of(caseId));
    // The original accepted a write to it, so the case was there.
    if (caseId && call.outcome.kind === "ok" && mayWrite(call) && !call.tool?.endsWith("create_intake_case"))
      of(caseId);
  }
}

type Moment = {
  seeded(stamp: string): boolean;
  whole: boolean;
  intakeEdited: boolean;
  written: boolean;
};

function sight(
  seen: RecordedCase,
  shown: JsonObject,
  { seeded, whole, written, intakeEdited }: Moment,
): void {
  const trust = whole ? 0 : 1;
  const asSeeded = <T extends { created_at: string }>(best: Best<T>, schema: z.ZodType<T>) => {
    const record = schema.safeParse(shown).data;
    if (record && seeded(record.created_at)) best.offer(record, trust);
  };
  if ("external_case_id" in shown) seen.case.offer(authorizationCase.safeParse(shown).data, trust);
  if ("auth_type" in shown) {
    const cut = "completed_at" in shown ? 0 : 2;
    const record = intake.safeParse(shown).data;
    if (record && intakeEdited) seen.intake.offer(reopened(record, seeded), 4 + cut);
    else seen.intake.offer(record, trust + cut);
  }
  // A seeded triage record bears the starting time itself, so its id has to tell.
  if ("disposition" in shown && !(written && isMinted(shown.id)))
    seen.triage.offer(triage.safeParse(shown).data, trust);
  if ("recommendation" in shown) asSeeded(seen.recommendation, nurseRecommendation);
  if ("decision" in shown) asSeeded(seen.decision, physicianDecision);
  if ("offered_slots" in shown) sightRequest(seen, shown, seeded);
  if (textOf(shown.relative_path)?.includes("/shared/intake/")) {
    const document = intakeDocument.safeParse({ ...shown, kind: shown.artifact_type }).data;
    if (document && !seen.documents.has(document.id)) seen.documents.set(document.id, document);
  }
  if ("service_category" in shown && typeof shown.gold_card_eligible === "boolean")
    seen.policy.gold_card_eligible ??= shown.gold_card_eligible;
  if (isJsonObject(shown.policy)) {
    const { id, policy_summary, policy_version, policy_citations } = shown.policy;
    seen.policy.id ??= textOf(id);
    seen.policy.policy_summary ??= textOf(policy_summary);
    seen.policy.policy_version ??= textOf(policy_version);
    if (Array.isArray(policy_citations)) seen.policy.policy_citations ??= policy_citations.map(String);
  }
  if (!written && isJsonObject(shown.workflow_state))
    seen.stage ??= textOf(shown.workflow_state.stage_detail);
  seen.pointers.intake ??= textOf(shown.intake_case_id);
  if (!isMinted(shown.triage_record_id)) seen.pointers.triage ??= textOf(shown.triage_record_id);
  if (typeof shown.line_number === "number") seen.lines.add(shown.line_number);
}

/** An intake seen only after an edit: its fields are the best there is, but it was not yet confirmed. */
function reopened(record: Intake, seeded: Moment["seeded"]): Intake {
  if (record.completed_at !== null && seeded(record.completed_at)) return record;
  return {
    ...record,
    status: "new",
    completed_at: null,
    decision_request_complete: null,
    decision_member_eligible: null,
    decision_service_covered: null,
    decision_provider_network_status: null,
  };
}

function sightRequest(seen: RecordedCase, shown: JsonObject, seeded: Moment["seeded"]): void {
  const request = p2pRequest.safeParse(shown).data;
  if (!request) return;
  const { offered_slots: slots, provider_selected_slot: chosen } = request;
  if (chosen !== null) seen.slotRule ??= "first_offered";
  if (request.status === "slot_selected" && chosen !== slots[0])
    seen.slotRule = chosen === slots.at(-1) ? "last_offered" : "middle_offered";
  if (!seeded(request.created_at)) return;
  const untouched = {
    offered_slots: [],
    scheduled_at: null,
    provider_selected_slot: null,
    notes: [],
    outcome: null,
  };
  if (seeded(request.updated_at)) seen.request.offer(request, 0);
  else
    seen.request.offer({ ...request, ...untouched, status: "requested", updated_at: request.created_at }, 1);
}

/** Whose a line review is shows only in the key that it stands under. */
const REVIEW_KEYS = {
  reviews: "nurse",
  nurse_reviews: "nurse",
  nurse_review: "nurse",
  md_reviews: "physician",
  md_review: "physician",
} as const;

function sightReviews(
  shown: JsonObject,
  of: (caseId: string) => RecordedCase,
  seeded: Moment["seeded"],
): void {
  for (const [key, reviewer] of Object.entries(REVIEW_KEYS))
    for (const item of [shown[key] ?? []].flat()) {
      const review = lineReview.safeParse(item).data;
      if (!review || !seeded(review.created_at)) continue;
      const reviews = of(review.case_id).reviews[reviewer];
      if (seeded(review.updated_at)) reviews.set(review.id, review);
      else if (!reviews.has(review.id)) reviews.set(review.id, { ...review, criteria_evaluations: [] });
    }
}

function sightOpening({ request, transcript }: JsonObject, of: (caseId: string) => RecordedCase): void {
  const first = Array.isArray(transcript) ? transcript[0] : undefined;
  const caseId = isJsonObject(request) ? textOf(request.case_id) : undefined;
  if (caseId && isJsonObject(first) && first.speaker === "counterpart")
    of(caseId).opening ??= textOf(first.message);
}

/** With no override, the lane that the original chose is what its policy says. */
function sightRouting(call: RecordedCall, seen: () => RecordedCase): void {
  if (/authorization is not required/i.test(reasonOf(call))) seen().policy.authorization_required = false;
  const routed = shownBy(call).find((shown) => "recommended_target" in shown);
  const target = lane.safeParse(routed?.recommended_target).data;
  if (!routed || !target) return;
  const { policy } = seen();
  if (target === "gold_card_lane") policy.gold_card_eligible = true;
  else if (target === "notification_only_lane") policy.notification_only = true;
  else policy.route_target = target;
  policy.external_vendor ??= textOf(routed.external_vendor);
  policy.delegated_program ??= textOf(routed.delegated_program);
  policy.specialty_program ??= textOf(routed.specialty_program);
}
