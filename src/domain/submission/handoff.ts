import { lookup } from "../../events/json.js";
import { casePolicy } from "../cases/events.js";
import { orderedLines } from "../chart/events.js";
import type { EventFrom } from "../decision.js";
import { firstFilled } from "../fields.js";
import { recordId } from "../ids.js";
import { type Intake, type IntakeDocument, intake } from "../intake/events.js";
import { active, type CaseFile, hasIntake, type PayerState } from "../payer.js";
import { dateOf } from "../time.js";
import { queueReview } from "../triage/decide.js";
import type { Enclosure, Submission } from "./events.js";

export const intakeIdOf = (caseId: string) => recordId("intake", caseId);
export const codeSetOf = (code: string) => (/^\d/.test(code) ? "CPT" : "HCPCS");

/** The intake that a submission opens. The provider is shown this, and never the payer's later edits. */
export function intakeFrom({
  case_id,
  channel,
  submitted_at,
  order,
  patient,
  coverage,
  requester,
  answers,
}: Submission): Intake {
  const urgency = {
    level_of_urgency: order.priority === "expedited" ? "urgent" : "standard",
    urgency_requested_by: "provider",
  };
  const requesting = {
    provider_name: requester.name,
    provider_id: requester.id,
    npi: requester.npi,
    in_network: coverage.network_status === "in_network",
    provider_specialty: requester.specialty,
  };
  const servicing = {
    provider_name: firstFilled(lookup(answers, "request_servicing_provider_name"), requester.name),
    npi: firstFilled(lookup(answers, "request_servicing_provider_npi"), requester.npi) || null,
  };
  const line_items = orderedLines(order).map(({ code, name, units }, index) => ({
    ...urgency,
    line_number: index + 1,
    service_type: order.service_type,
    request_date: dateOf(submitted_at),
    line_item_type: "procedure",
    start_date: dateOf(order.requested_date),
    end_date: dateOf(order.requested_date),
    place_of_service: order.site_of_service,
    requested_units: units,
    unit_type: "visit",
    procedures: [{ name, code, code_set: codeSetOf(code), is_primary: true }],
    servicing_provider: servicing,
    same_as_requesting_provider: servicing.npi === requester.npi,
  }));
  return intake.parse({
    ...urgency,
    id: intakeIdOf(case_id),
    case_id,
    auth_type: "sp",
    status: "in_progress",
    received_at: submitted_at,
    request_date: dateOf(submitted_at),
    state: patient.address_state,
    request_source: channel === "api" ? "portal" : channel,
    method: channel,
    member_eligibility_verified: coverage.active,
    diagnosis_type: "medical",
    diagnoses: order.diagnosis_codes.map((code, index) => ({ name: code, code, is_primary: index === 0 })),
    requesting_provider: requesting,
    line_items,
    member_eligible: coverage.active,
    plan_type: coverage.plan_name,
    coverage_details: `${coverage.payer_name}, member ${coverage.member_number}`,
    provider_network_status: coverage.network_status,
  });
}

type Received = Pick<IntakeDocument, "id" | "kind" | "title" | "content">;

/** A document that was sent before and has changed since is filed beside the old copy, not over it. */
function file(
  case_id: string,
  held: readonly IntakeDocument[],
  documents: Received[],
  now: string,
): EventFrom<"payer">[] {
  return documents.flatMap((document) => {
    const copies = held.filter(({ id }) => id === document.id || id.startsWith(`${document.id}-v`));
    if (copies.some(({ content }) => content === document.content)) return [];
    const id = copies.length > 0 ? `${document.id}-v${copies.length + 1}` : document.id;
    return [{ type: "DocumentReceived", data: { ...document, id, case_id, created_at: now } }];
  });
}

const enclosed = (documents: readonly Enclosure[]): Received[] =>
  documents.map((document) => ({ ...document, kind: "document" }));

/** Files a covering note and what came with it. */
export function receiveWith(
  held: CaseFile,
  title: string,
  note: string,
  documents: readonly Enclosure[],
  now: string,
): EventFrom<"payer">[] {
  const cover: Received = {
    id: recordId("DOC-NOTE", held.case.id, held.documents.length),
    kind: "document",
    title,
    content: note,
  };
  return file(held.case.id, held.documents, [cover, ...enclosed(documents)], now);
}

export function receiveSubmission(
  state: PayerState,
  submission: Submission,
  now: string,
): EventFrom<"payer">[] {
  const { case_id, order, requester } = submission;
  const held = lookup(state.cases, case_id);
  const form: Received = {
    id: recordId("DOC-REQUEST", case_id),
    kind: "intake_request_form",
    title: "Prior authorization request",
    content: submission.request_form,
  };
  const documents = file(case_id, held?.documents ?? [], [form, ...enclosed(submission.documents)], now);
  if (held) return [...documents, ...resumeReview(held, now)];

  const code = order.procedure_code.toUpperCase();
  const listed = lookup(state.policies, code) ?? casePolicy.parse({ id: "NO-POLICY" });
  const gold_card_eligible = state.gold_cards.some(
    (card) => card.npi === requester.npi && card.procedure_code === code,
  );
  const record = { ...submission.case, status: "submitted" as const, updated_at: now };
  return [
    {
      type: "CaseReceived",
      data: { case_id, case: record, service: order.description, policy: { ...listed, gold_card_eligible } },
    },
    { type: "IntakeOpened", data: intakeFrom(submission) },
    ...documents,
  ];
}

/** The provider has answered: the request for information lapses, and the case goes back to whoever made it. */
export function resumeReview(held: CaseFile, now: string): EventFrom<"payer">[] {
  const [advice, decision] = [active(held.recommendations), active(held.decisions)];
  const requests = [
    advice?.recommendation === "request_info" && advice,
    decision?.decision === "request_info" && decision,
  ];
  const lapsed = requests
    .filter((request) => request !== false)
    .map(
      (request): EventFrom<"payer"> => ({
        type: "ReviewSuperseded",
        data: { case_id: held.case.id, record_id: request.id, reason: "PROVIDER_RESPONDED_TO_PEND" },
      }),
    );
  return [...lapsed, ...(hasIntake(held) ? queueReview(held, held.routing?.recommended_target, now) : [])];
}
