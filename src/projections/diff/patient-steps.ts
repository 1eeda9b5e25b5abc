import type { Steps } from "./step.js";

export const patientSteps: Steps = {
  AssistantSpoke: ({ message }) => ({ name: "reply", again: "continues", prose: { message } }),
  PatientSpoke: null,
  AppointmentBooked: ({ appointment: { start, doctor_id, type, reason } }) => ({
    name: "booking",
    again: "any_order",
    decisions: { start, doctor_id, type },
    prose: { reason },
  }),
  AppointmentCancelled: ({ id }) => ({ name: "cancellation", again: "any_order", decisions: { id } }),
  RefillRequested: ({ medication_name, urgent }) => ({
    name: "refill",
    again: "any_order",
    decisions: { medication_name, urgent },
  }),
  PrescriptionRequested: ({ medication_name, reason }) => ({
    name: "prescription",
    again: "any_order",
    decisions: { medication_name },
    prose: { reason },
  }),
  PcpMessaged: ({ urgency, body }) => ({
    name: "message",
    again: "any_order",
    decisions: { urgency },
    prose: { body },
  }),
  CallQueueJoined: ({ doctor_id, reason }) => ({
    name: "call",
    again: "any_order",
    decisions: { doctor_id },
    prose: { reason },
  }),
  PcpChanged: ({ doctor_id }) => ({ name: "pcp", decisions: { doctor_id } }),
  PharmacyUpdated: ({ pharmacy }) => ({ name: "pharmacy", decisions: pharmacy }),
  InsuranceUpdated: ({ name, plan_type }) => ({ name: "insurance", decisions: { name, plan_type } }),
  ContactUpdated: ({ phone, email, address }) => ({ name: "contact", decisions: { phone, email, address } }),
};
