import { z } from "zod";
import { joinQueue, messagePcp } from "../../domain/patient/decide.js";
import { findPortal } from "../../domain/patient/portal.js";
import { requestPrescription, requestRefill } from "../../domain/patient/prescriptions.js";
import { doctorName, medicationsView } from "../../projections/patient.js";
import { filled, optional, portalTool } from "./tool.js";

export const prescriptionTools = [
  portalTool({
    name: "prescriptions.list_medications",
    description: "List the patient's medications, with their status and the refills left.",
    input: z.object({}),
    find: findPortal,
    view: ({ account }) => ({ medications: medicationsView(account), pharmacy: account.pharmacy }),
  }),
  portalTool({
    name: "prescriptions.request_refill",
    description:
      "Have the patient's pharmacy refill one active medication that has refills left. No clinician reviews it.",
    input: z.object({ medication_name: filled, urgent: z.boolean().default(false) }),
    find: findPortal,
    decide: requestRefill,
    view: ({ account: { refills, pharmacy } }, { urgent }) => ({
      request_id: refills.at(-1)?.id ?? null,
      medication_name: refills.at(-1)?.medication_name ?? null,
      pharmacy,
      ready_in: urgent ? "4 to 8 hours" : "24 to 48 hours",
    }),
  }),
  portalTool({
    name: "prescriptions.request_new_prescription",
    description:
      "Ask a clinician to prescribe a new medication, or to renew one. Nothing here checks allergies or interactions.",
    input: z.object({ medication_name: filled, reason: filled }),
    find: findPortal,
    decide: requestPrescription,
    view: ({ account: { prescriptions, pharmacy } }, { medication_name }) => ({
      request_id: prescriptions.at(-1)?.id ?? null,
      medication_name,
      status: "awaiting a clinician's review",
      pharmacy,
      reply_in: "24 to 48 hours",
    }),
  }),
];

export const telehealthTools = [
  portalTool({
    name: "telehealth.message_pcp",
    description:
      "Send a message to the patient's primary care provider. An urgent one is answered within 4 hours, and a routine one in 24 to 48.",
    input: z.object({
      reason_for_consultation: filled,
      message_body: filled,
      symptom_onset: optional,
      symptom_severity: optional,
      current_medications_relevant: optional,
      additional_context: optional,
      urgency: z.enum(["routine", "urgent"]).default("routine"),
    }),
    find: findPortal,
    decide: messagePcp,
    view: (portal, { urgency }) => ({
      message_id: portal.account.messages.at(-1)?.id ?? null,
      to: doctorName(portal, portal.account.pcp_id),
      urgency,
      reply_in: urgency === "urgent" ? "4 hours" : "24 to 48 hours",
    }),
  }),
  portalTool({
    name: "telehealth.join_virtual_call_queue",
    description: "Put the patient in a doctor's queue for a video call now.",
    input: z.object({ doctor_name: filled.describe("A doctor's name, or PCP."), reason: filled }),
    find: findPortal,
    decide: joinQueue,
    view(portal) {
      const entry = portal.account.queue.at(-1);
      return {
        queue_id: entry?.id ?? null,
        doctor: doctorName(portal, entry?.doctor_id ?? null),
        wait: "10 to 15 minutes",
      };
    },
  }),
];
