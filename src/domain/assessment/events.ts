import { eventType } from "../../events/catalog.js";
import { maybeText, ofCase, text } from "../fields.js";
import { type Sections, sectionPayload } from "./sections.js";

export type Assessment = {
  assessment_id: string;
  case_id: string;
  assessor_id: string;
  started_at: string;
  completed_at: string | null;
  status: "in_progress" | "blocked" | "complete";
  blocked_reason: string | null;
} & { [Name in keyof Sections]: Sections[Name] | null };

export const assessmentEvents = [
  eventType("AssessmentStarted", ["cm"], ofCase.extend({ assessment_id: text })),
  eventType("SectionSaved", ["cm"], ofCase.extend({ payload: sectionPayload, blocked_reason: maybeText })),
  eventType("AssessmentCompleted", ["cm"], ofCase),
];
