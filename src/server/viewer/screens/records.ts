// Records that more than one side shows.
import type { Message } from "../../../domain/cases/events.js";
import type { Chart } from "../../../domain/chart/events.js";
import type { Claim } from "../../../domain/claims/events.js";
import { fullName } from "../../../domain/directory/events.js";
import type { Letter } from "../../../domain/letters/events.js";
import type { Party, PeerToPeer } from "../../../domain/p2p/events.js";
import { call, chart, form, letter, type Part, queue, section, words } from "./layouts.js";

type Document = { id: string; kind: string; title: string; content: string | null; created_at?: string };

export const documents = (title: string, files: readonly Document[]) =>
  section(
    title,
    files.map(({ id, kind, title, content, created_at }) =>
      letter(
        title,
        { id, kind, date: created_at },
        content ?? "The recording does not show this text.",
        true,
      ),
    ),
  );

export const notice = (sent: Letter) =>
  letter(
    sent.subject,
    {
      id: sent.id,
      type: sent.letter_type,
      delivery: sent.delivered_at ? sent.delivery_channel : "not_delivered",
      delivered: sent.delivered_at,
      reissue_of: sent.reissued_from_letter_id,
      policy: sent.policy_citations,
    },
    [sent.body, sent.supporting_basis, sent.appeal_information].filter(Boolean).join("\n\n"),
  );

export const message = ({ id, subject, kind, created_at, read_at, action_required, body }: Message) =>
  letter(subject, { id, kind, sent: created_at, read: read_at, action_required }, body);

export const peerToPeer = ({ request, transcript, summary }: PeerToPeer, side: Party): Part[] => [
  call(
    `Peer-to-peer ${request.id}`,
    { status: request.status, scheduled: request.scheduled_at, outcome: request.outcome },
    transcript.map(({ speaker, message, created_at }) => ({
      speaker: words(speaker),
      own: speaker === side,
      text: message,
      time: created_at,
    })),
  ),
  form("Call summary", summary),
];

type Care = Pick<Claim, "id" | "service_date" | "setting" | "code" | "description" | "status">;

export const claims = (list: readonly Care[]) =>
  queue(
    "Claims",
    list.map(({ id, service_date, setting, code, description, status }) => ({
      id,
      date: service_date,
      setting,
      code,
      description,
      status,
    })),
  );

export function patientChart(record: Chart, ...more: Part[]) {
  const { patient, coverage } = record;
  return chart(
    fullName(patient),
    {
      born: patient.dob,
      sex: patient.sex,
      member_id: patient.member_id,
      plan: coverage?.plan_name,
      cover_ends: coverage?.termination_date,
      language: patient.preferred_language,
    },
    [
      queue(
        "Conditions",
        record.conditions.map((it) => ({
          code: it.code,
          condition: it.display,
          active: it.active,
          onset: it.onset_date,
        })),
      ),
      queue(
        "Orders",
        record.orders.map((it) => ({
          id: it.id,
          code: it.procedure_code,
          service: it.description,
          units: it.requested_units,
          diagnoses: it.diagnosis_codes,
          priority: it.priority,
        })),
      ),
      documents("Documents", record.documents),
      queue(
        "Medications",
        record.medications.map((it) => ({
          medication: it.medication_name,
          dose: it.dose,
          frequency: it.frequency,
          status: it.status,
          since: it.authored_on,
        })),
      ),
      queue(
        "Allergies",
        record.allergies.map(({ substance, reaction, severity }) => ({ substance, reaction, severity })),
      ),
      queue(
        "Labs and vitals",
        record.observations.toReversed().map((it) => ({
          date: it.observed_at,
          test: it.display,
          value: it.value_text ?? `${it.value_quantity ?? ""} ${it.value_unit ?? ""}`.trim(),
          interpretation: it.interpretation,
        })),
      ),
      queue(
        "Encounters",
        record.encounters
          .toReversed()
          .map((it) => ({ date: it.occurred_at, type: it.encounter_type, summary: it.summary })),
      ),
      queue(
        "Procedures",
        record.procedures.map((it) => ({
          date: it.performed_at,
          code: it.code,
          procedure: it.display,
          notes: it.notes,
        })),
      ),
      ...more,
    ],
  );
}
