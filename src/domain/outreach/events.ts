import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { maybeInt, maybeText, ofCase, readBy, text, texts } from "../fields.js";
import { callAct } from "./acts.js";
import { disclosure, mind, persona } from "./persona.js";
import { fault, understanding } from "./understanding.js";

export type Session = {
  session_id: string;
  case_id: string;
  patient_id: string;
  status: "active" | "ended";
  termination_reason: "patient_ended" | "max_turns" | "agent_ended" | null;
  messages: { role: "care_manager" | "patient"; content: string; timestamp: string }[];
};

const engagement = z.enum(["engaged", "tentative", "refused", "pending"]);

export const callSummary = z.strictObject({
  engagement_status: engagement,
  consent_obtained: z
    .boolean()
    .describe("True only if the member clearly agreed to enroll, once told what it involves."),
  call_duration_minutes: maybeInt,
  key_takeaways: texts.default([]),
  patient_concerns: texts.default([]),
  next_steps: texts.default([]),
  preferred_contact: maybeText,
  preferred_language: maybeText,
  notes: maybeText,
  callback_scheduled: z
    .boolean()
    .default(false)
    .describe("True if the member agreed to another call. It lets you start one."),
});
export type CallSummary = z.output<typeof callSummary>;

const ofSession = ofCase.extend({ session_id: text });

const outreachRecord = ofSession.extend({
  outreach_id: text,
  attempt_number: z.int(),
  attempt_date: text,
  contact_method: z.literal("phone"),
  outcome: z.literal("reached"),
  engagement_status: engagement,
  consent_obtained: z.boolean(),
  patient_reported_issues: texts,
  preferred_contact: maybeText,
  preferred_language: maybeText,
  notes: maybeText,
  callback_scheduled: z.boolean(),
});
export type OutreachRecord = z.output<typeof outreachRecord>;

const withMember = ofSession.extend({ patient_id: text });

export const outreachEvents = [
  eventType("OutreachCallStarted", ["cm"], withMember),
  eventType(
    "CareManagerSpoke",
    ["cm", "person"],
    withMember.extend({ message: text, acts: z.array(callAct).optional(), opens_call: z.boolean() }),
  ),
  eventType("MemberSpoke", ["cm"], ofSession.extend({ message: text, hangs_up: z.boolean() })),
  eventType("OutreachRecorded", ["cm"], outreachRecord),
  eventType("PersonaBriefed", ["person"], persona),
  eventType(
    "MemberAnswered",
    ["person"],
    withMember.extend({
      /** Both are null when the words come from a recording, which shows no mind behind them. */
      understood: understanding.nullable(),
      mind: mind.nullable(),
      faults: z.array(fault).default([]),
      read_by: readBy,
      disclosed: z.array(disclosure),
      message: text,
      hangs_up: z.boolean(),
    }),
  ),
];
