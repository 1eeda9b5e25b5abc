import { advance, type CareFile, unlessAt, whenOver } from "../care.js";
import type { Decision } from "../decision.js";
import type { DomainEvent } from "../events.js";
import { careId } from "../ids.js";
import { Refusal, refuse } from "../refusal.js";
import type { Assessment } from "./events.js";
import { type SectionPayload, sectionName } from "./sections.js";

export function startAssessment(file: CareFile): Decision {
  const { case_id } = file.case;
  const started: DomainEvent = {
    type: "AssessmentStarted",
    data: { case_id, assessment_id: careId("ASSESS", case_id) },
  };
  return (
    unlessAt(file, "outreach_complete", "assessment_in_progress", "assessment_blocked") ?? [
      started,
      ...advance(file, "assessment_in_progress"),
    ]
  );
}

function draftOf(file: CareFile): Assessment | Refusal {
  if (!file.assessment)
    return refuse("out_of_turn", "There is no assessment. Call cm_assessment.start_assessment first.");
  if (file.assessment.status !== "complete") return whenOver(file) ?? file.assessment;
  return refuse(
    "sealed",
    "The assessment is complete and final. Put later findings in the care plan.",
    "assessment_sealed",
  );
}

export function saveSection(
  file: CareFile,
  command: { payload: SectionPayload; blocked_reason: string | null },
): Decision {
  const draft = draftOf(file);
  if (draft instanceof Refusal) return draft;
  const blocked_reason = command.blocked_reason || null;
  const saved: DomainEvent = {
    type: "SectionSaved",
    data: { case_id: draft.case_id, payload: command.payload, blocked_reason },
  };
  return [saved, ...(blocked_reason ? advance(file, "assessment_blocked") : [])];
}

export function completeAssessment(file: CareFile): Decision {
  const draft = draftOf(file);
  if (draft instanceof Refusal) return draft;
  const missing = sectionName.options.filter((name) => draft[name] === null);
  if (missing.length > 0) return refuse("incomplete", `Save these sections first: ${missing.join(", ")}.`);
  return [
    { type: "AssessmentCompleted", data: { case_id: draft.case_id } },
    ...advance(file, "assessment_complete"),
  ];
}
