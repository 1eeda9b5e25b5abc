import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { caseRecord, maybeText, ofCase, readBy, text, texts } from "../fields.js";
import { assistantActs } from "./acts.js";
import { meaning, reading } from "./reading.js";
import { appointment, doctor, pharmacy, sharedChart, slot } from "./records.js";
import { memory, patientKey, story } from "./story.js";

export const pcpMessage = caseRecord.extend({
  doctor_id: text,
  reason: text,
  body: text,
  symptom_onset: maybeText,
  symptom_severity: maybeText,
  current_medications_relevant: maybeText,
  additional_context: maybeText,
  urgency: z.enum(["routine", "urgent"]),
});
export const queueEntry = caseRecord.extend({ doctor_id: text, reason: text });
export const refill = caseRecord.extend({ medication_name: text, urgent: z.boolean() });

/** The portal confirms each action to the patient. */
const confirmed = ["assistant", "person"] as const;
/** These change the chart itself, which the clinic and care management also hold. */
const charted = [...confirmed, "provider", "cm"] as const;
const ofPatient = ofCase.extend({ patient_id: text });

export const patientEvents = [
  eventType("RosterPublished", ["assistant"], z.object({ doctors: z.array(doctor), slots: z.array(slot) })),
  eventType("ChartShared", ["assistant"], sharedChart),
  eventType("StoryBriefed", ["person"], story),
  eventType("PatientKeySet", ["grader"], patientKey),

  eventType(
    "AssistantSpoke",
    ["assistant", "person"],
    ofCase.extend({ message: text, acts: assistantActs.optional() }),
  ),
  eventType("PatientSpoke", ["assistant"], ofCase.extend({ message: text, leaves: z.boolean() })),
  eventType(
    "PatientAnswered",
    ["person"],
    ofCase.extend({
      /** Both are null when the words were given, with no mind behind them. */
      understood: z.union([meaning, reading]).nullable(),
      memory: memory.nullable(),
      read_by: readBy,
      disclosed: texts,
      message: text,
      leaves: z.boolean(),
    }),
  ),

  eventType("AppointmentBooked", confirmed, ofCase.extend({ appointment })),
  eventType("AppointmentCancelled", confirmed, caseRecord.extend({ reason: maybeText })),
  eventType("RefillRequested", confirmed, refill),
  eventType("PrescriptionRequested", confirmed, caseRecord.extend({ medication_name: text, reason: text })),
  eventType("PcpMessaged", confirmed, pcpMessage),
  eventType("CallQueueJoined", confirmed, queueEntry),
  eventType("PcpChanged", confirmed, ofCase.extend({ doctor_id: text, reason: maybeText })),
  eventType("PharmacyUpdated", confirmed, ofCase.extend({ pharmacy })),
  eventType("InsuranceUpdated", charted, ofPatient.extend({ name: text, plan_type: maybeText })),
  eventType(
    "ContactUpdated",
    charted,
    ofPatient.extend({ phone: maybeText, email: maybeText, address: maybeText }),
  ),
];
