import { dateOf } from "../../domain/time.js";
import type { Steps } from "./step.js";

const idsOf = (documents: { id: string }[]) => documents.map(({ id }) => id);
const LETTERS = ["letter_of_medical_necessity", "questionnaire_form"];

export const providerSteps: Steps = {
  OrderPlaced: null,
  MessageRead: null,
  CaseOpened: ({ order }) => ({
    name: "order",
    decisions: {
      procedure_code: order.procedure_code,
      patient: order.patient_id,
      diagnosis_codes: order.diagnosis_codes,
      site_of_service: order.site_of_service,
      service_type: order.service_type,
      priority: order.priority,
      units: order.requested_units,
      ...(order.additional_lines?.length && {
        other_lines: order.additional_lines
          .map((line) => `${line.procedure_code} × ${line.requested_units}`)
          .sort(),
      }),
      practitioner: order.ordering_practitioner_id,
    },
    prose: { description: order.description, date: dateOf(order.requested_date) },
  }),
  FormAnswered: ({ questionnaire_id, case_id, answers }) => ({
    name: `forms.${questionnaire_id.replace(`-${case_id}`, "").toLowerCase()}`,
    prose: answers,
  }),
  // A questionnaire is rendered again with each bundle, and its answers are compared as forms.
  EvidenceUploaded: ({ kind, title, content }) =>
    kind === "questionnaire_form"
      ? { name: `uploads.${kind}` }
      : { name: `uploads.${kind}`, again: "any_order", prose: { title, content } },
  BundleAssembled: () => ({ name: "bundle" }),
  ProviderDetermined: ({ final_action, reason }) => ({
    name: "provider",
    decisions: { final_action },
    prose: { reason },
  }),
  PacketSubmitted: ({ channel, documents }) => ({
    name: "submission",
    again: "in_order",
    decisions: { documents: idsOf(documents.filter(({ kind }) => !LETTERS.includes(kind))) },
    prose: { channel, kinds: [...new Set(documents.map(({ kind }) => kind))] },
  }),
  PendAnswered: ({ note, documents }) => ({
    name: "pend_reply",
    again: "in_order",
    decisions: { documents: idsOf(documents) },
    prose: { note },
  }),
  AppealFiled: ({ level, rationale, documents }) => ({
    name: `${level}_appeal`,
    decisions: { documents: idsOf(documents) },
    prose: { rationale },
  }),
};
