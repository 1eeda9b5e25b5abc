import { fullName } from "../../../domain/directory/events.js";
import { active, type CaseFile, type PayerState } from "../../../domain/payer.js";
import type { LineReview } from "../../../domain/review/events.js";
import { lookup } from "../../../events/json.js";
import { appealView } from "../../../projections/appeals.js";
import { claimsOf } from "../../../projections/claims.js";
import { determinationSummary } from "../../../projections/determination.js";
import type { App, Apps } from "./app.js";
import { form, type Part, queue, section } from "./layouts.js";
import { claims, documents, message, notice, peerToPeer } from "./records.js";

function appOverCases(
  title: string,
  row: (file: CaseFile) => Record<string, unknown>,
  open: (file: CaseFile, state: PayerState) => Part[],
): App<PayerState> {
  return {
    title,
    items: (state) =>
      Object.values(state.cases).map((file) => {
        const patient = lookup(state.members, file.case.patient_id)?.patient;
        const member = patient && fullName(patient);
        return {
          key: file.case.id,
          aliases: [
            file.intake?.id,
            ...file.letters.map(({ id }) => id),
            ...file.p2p.map(({ request }) => request.id),
          ],
          title: [member, file.service].filter(Boolean).join(" · "),
          row: () => ({ case: file.case.id, member, ...row(file) }),
          open: () => open(file, state),
        };
      }),
  };
}

const findings = (who: string) => (review: LineReview) =>
  queue(
    `${who}'s findings on line ${review.line_number}`,
    review.criteria_evaluations.map((found) => ({
      criterion: found.criterion_id,
      finding: found.result,
      grounds: [
        found.criterion_text,
        found.notes,
        ...found.item_observations.map(
          (item) =>
            `${item.item_id}: ${JSON.stringify(item.observed_value)} ${item.observed_unit} (${item.item_result})`,
        ),
      ]
        .filter(Boolean)
        .join("\n"),
      cites: [found.criteria_source, found.criteria_version, ...found.source_refs_used].filter(Boolean),
    })),
  );

function determination(file: CaseFile): Part[] {
  const { case_status, authorization_number, recommendation, source, rationale, criteria_summary } =
    determinationSummary(file);
  return [
    form("Case", { case_status, authorization_number, recommendation, source, rationale }),
    form("Determination", file.determination),
    ...file.appeals.map((appeal) => form(`Appeal ${appeal.id}`, appealView(appeal))),
    criteria_summary.total > 0 ? form("Criteria", criteria_summary) : undefined,
  ];
}

const lastCall = (file: CaseFile) => file.p2p.at(-1);

export const payerScreens: Apps<PayerState> = {
  payer_intake_hub: appOverCases(
    "Intake",
    ({ service, intake }) => ({ service, intake: intake?.status, received: intake?.received_at }),
    (file, state) => [
      form("Request", file.intake),
      form("The plan's record of cover", lookup(state.members, file.case.patient_id)?.coverage),
      documents("Documents", file.documents),
    ],
  ),
  triage: appOverCases(
    "Triage",
    ({ triage, routing }) => ({
      urgency: triage?.urgency_level,
      due: triage?.sla_deadline,
      disposition: triage?.disposition,
      lane: routing?.recommended_target,
    }),
    (file) => [form("Triage", file.triage), form("Routing", file.routing)],
  ),
  review: appOverCases(
    "Clinical review",
    (file) => ({
      service: file.service,
      nurse: active(file.recommendations)?.recommendation,
      physician: active(file.decisions)?.decision,
    }),
    (file, state) => [
      ...file.reviews.nurse.map(findings("Nurse")),
      ...file.recommendations.map((made) => form("Nurse's recommendation", made)),
      ...file.reviews.physician.map(findings("Physician")),
      ...file.decisions.map((made) => form("Physician's decision", made)),
      queue(
        "Tasks",
        file.tasks.map((task) => ({ for: task.required_role, status: task.status, due: task.sla_due_at })),
      ),
      documents("Documents", file.documents),
      claims(claimsOf(state, file.case.patient_id)),
    ],
  ),
  determination: appOverCases(
    "Determination",
    (file) => ({
      service: file.service,
      status: file.case.status,
      decision: file.determination?.final_decision,
    }),
    determination,
  ),
  p2p: appOverCases(
    "Peer-to-peer",
    (file) => ({
      service: file.service,
      request: lastCall(file)?.request.status,
      scheduled: lastCall(file)?.request.scheduled_at,
    }),
    (file) => file.p2p.map(({ request }) => form(`Request ${request.id}`, request)),
  ),
  p2p_session: appOverCases(
    "Calls",
    (file) => ({
      service: file.service,
      turns: lastCall(file)?.transcript.length,
      outcome: lastCall(file)?.request.outcome,
    }),
    (file) => file.p2p.flatMap((held) => peerToPeer(held, "payer")),
  ),
  payer_letter_center: appOverCases(
    "Letters",
    ({ case: { status }, letters }) => ({
      status,
      letters: letters.map(({ letter_type }) => letter_type),
      delivered: letters.at(-1)?.delivered_at,
    }),
    (file) => [...file.letters.map(notice), section("Messages", file.messages.map(message))],
  ),
};
