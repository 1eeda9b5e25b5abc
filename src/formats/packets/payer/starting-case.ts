import { authorizationCase, casePolicy } from "../../../domain/cases/events.js";
import type { DomainEvent } from "../../../domain/events.js";
import { recordId } from "../../../domain/ids.js";
import { type Intake, intake } from "../../../domain/intake/events.js";
import { counterpartBrief } from "../../../domain/p2p/events.js";
import { newCaseFile } from "../../../domain/payer.js";
import { nurseRecommendation, physicianDecision } from "../../../domain/review/events.js";
import { queueReview } from "../../../domain/triage/decide.js";
import { triage } from "../../../domain/triage/events.js";
import { NOT_RECORDED } from "../shown.js";
import type { RecordedCase } from "./recorded-case.js";

/**
 * The events that put one case where the recordings found it. A record that was never seen, but must have
 * been there because a later step's was, gets a stand-in, and is named in `gaps`.
 */
export function startingCase(case_id: string, seen: RecordedCase, time: string) {
  const gaps: string[] = [];
  const standIn = <T>(what: string, record: T) => {
    gaps.push(`${case_id}: ${what}`);
    return record;
  };
  const request = seen.request.value;
  const decided = Boolean(request ?? seen.decision.value);
  const escalated = decided || seen.reviews.physician.size > 0 || seen.stage === "md_review";
  const triaged =
    escalated ||
    Boolean(seen.triage.value ?? seen.recommendation.value ?? seen.pointers.triage) ||
    seen.stage === "nurse_review";

  const opened: Intake =
    seen.intake.value ??
    standIn(
      "the intake was never seen; an empty one stands in, with the lines that were reviewed",
      intake.parse({
        id: seen.pointers.intake ?? recordId("intake", case_id),
        case_id,
        auth_type: "sp",
        status: "complete",
        received_at: time,
        line_items: [...seen.lines].map((line_number) => ({ line_number })),
      }),
    );
  const ofIntake = (prefix: string) => ({
    id: recordId(prefix, case_id, "seeded"),
    case_id,
    intake_case_id: opened.id,
    reviewer_id: "SYSTEM",
    created_at: time,
  });
  const record = authorizationCase.parse({
    ...(seen.case.value ??
      standIn("the case record was never seen; its patient and order are unknown", {
        id: case_id,
        external_case_id: "",
        patient_id: "",
        service_request_id: "",
        urgency: "standard",
        requested_by: "",
        created_at: time,
      })),
    // The original shows a case record only in the result of a write, so whatever a write sets is put back.
    status: triaged ? "under_review" : "submitted",
    updated_at: time,
    expires_at: null,
    outcome_reason: null,
    authorization_number: null,
  });
  if (seen.policy.gold_card_eligible === undefined && !seen.policy.route_target && !triaged)
    standIn("the policy's gold card and lane were never seen; standard review stands in", null);
  if (seen.documents.size > 0 && [...seen.documents.values()].some(({ content }) => content === null))
    standIn("the documents are listed, but their text was not recorded", null);
  const received = {
    case_id,
    case: record,
    service: opened.line_items[0]?.procedures[0]?.name ?? "the requested service",
    policy: casePolicy.parse({ ...seen.policy, id: seen.policy.id ?? recordId("POL", case_id) }),
  };
  // The clinician answers an offer and opens the call only where a recording shows them doing so.
  const brief = {
    case_id,
    name: "the ordering clinician",
    slot_rule: seen.slotRule ?? null,
    position: NOT_RECORDED,
  };
  const events: DomainEvent[] = [
    { type: "CaseReceived", data: received },
    { type: "IntakeOpened", data: opened },
    {
      type: "CounterpartBriefed",
      data: counterpartBrief.parse({ ...brief, opening: seen.opening ?? null }),
    },
    ...[...seen.documents.values()].map((data): DomainEvent => ({ type: "DocumentReceived", data })),
  ];

  if (triaged) {
    const data =
      seen.triage.value ??
      standIn(
        "the triage record was never seen; a routine one stands in",
        triage.parse({ ...ofIntake("TRG"), urgency_level: "routine", disposition: "nurse_review" }),
      );
    const file = { ...newCaseFile(received), intake: opened, triage: data };
    events.push({ type: "DispositionSet", data }, ...queueReview(file, undefined, time));
  }
  for (const reviewer of ["nurse", "physician"] as const)
    for (const review of seen.reviews[reviewer].values())
      events.push({ type: "LineReviewed", data: { ...review, reviewer } });
  if (escalated || seen.recommendation.value) {
    const data =
      seen.recommendation.value ??
      standIn(
        "the nurse's recommendation was never seen; an escalation stands in",
        nurseRecommendation.parse({ ...ofIntake("NCR"), recommendation: "escalate" }),
      );
    events.push({ type: "NurseRecommended", data });
  }
  if (decided) {
    const data =
      seen.decision.value ??
      standIn(
        "the physician's decision was never seen; a call for a peer-to-peer stands in",
        physicianDecision.parse({ ...ofIntake("MCD"), decision: "p2p_review", p2p_request_id: request?.id }),
      );
    events.push({ type: "PhysicianDecided", data });
  }
  if (request) events.push({ type: "PeerToPeerRequested", data: request });
  return { events, gaps };
}
