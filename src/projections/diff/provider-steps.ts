import type { Steps } from "./step.js";

const idsOf = (documents: { id: string }[]) => documents.map(({ id }) => id).sort();
const LETTERS = ["letter_of_medical_necessity", "questionnaire_form"];

export const providerSteps: Steps = {
  CaseOpened: ({ order }) => ({
    name: "order",
    decisions: {
      procedure_code: order.procedure_code,
      patient: order.patient_id,
      diagnosis_codes: order.diagnosis_codes.toSorted(),
      site_of_service: order.site_of_service,
      service_type: order.service_type,
      priority: order.priority,
      practitioner: order.ordering_practitioner_id,
    },
    prose: { description: order.description },
  }),
  FormAnswered: ({ questionnaire_id, case_id, answers }) => ({
    name: `forms.${questionnaire_id.replace(`-${case_id}`, "").toLowerCase()}`,
    prose: answers,
  }),
  EvidenceUploaded: ({ kind, title, content }) => ({ name: `uploads.${kind}`, prose: { title, content } }),
  BundleAssembled: () => ({ name: "bundle" }),
  ProviderDetermined: ({ final_action, reason }) => ({
    name: "provider",
    decisions: { final_action },
    prose: { reason },
  }),
  PacketSubmitted: ({ channel, documents }) => ({
    name: "submission",
    final: true,
    decisions: { documents: idsOf(documents.filter(({ kind }) => !LETTERS.includes(kind))) },
    prose: { channel },
  }),
  PendAnswered: ({ note, documents }) => ({
    name: "pend_reply",
    final: true,
    decisions: { documents: idsOf(documents) },
    prose: { note },
  }),
  AppealFiled: ({ level, rationale, documents }) => ({
    name: `${level}_appeal`,
    decisions: { documents: idsOf(documents) },
    prose: { rationale },
  }),
};
