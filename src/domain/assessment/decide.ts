import { advance, type CareFile, unlessAt, whenOver, whenPastAll } from "../care.js";
import type { Decision, EventFrom } from "../decision.js";
import { careId } from "../ids.js";
import { Refusal, refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import type { Assessment } from "./events.js";
import { type SectionPayload, sectionName } from "./sections.js";

export const startAssessment = step({
  sealed: whenPastAll,
  decide: (file: CareFile): Decision<"cm"> => {
    const { case_id } = file.case;
    const started: EventFrom<"cm"> = {
      type: "AssessmentStarted",
      data: { case_id, assessment_id: careId("ASSESS", case_id) },
    };
    return (
      unlessAt(file, "outreach_complete", "assessment_in_progress", "assessment_blocked") ?? [
        started,
        ...advance(file, "assessment_in_progress"),
      ]
    );
  },
});

function draftOf(file: CareFile): Assessment | Refusal {
  if (!file.assessment)
    return refuse("out_of_turn", "There is no assessment. Call cm_assessment.start_assessment first.");
  return file.assessment;
}

function whenComplete(file: CareFile): Sealed | undefined {
  if (!file.assessment) return undefined;
  if (file.assessment.status !== "complete") return whenOver(file);
  return sealed(
    "The assessment is complete and final. Put later findings in the care plan.",
    "assessment_sealed",
  );
}

export const saveSection = step({
  sealed: whenComplete,
  decide: (
    file: CareFile,
    command: { payload: SectionPayload; blocked_reason: string | null },
  ): Decision<"cm"> => {
    const draft = draftOf(file);
    if (draft instanceof Refusal) return draft;
    const blocked_reason = command.blocked_reason || null;
    const saved: EventFrom<"cm"> = {
      type: "SectionSaved",
      data: { case_id: draft.case_id, payload: command.payload, blocked_reason },
    };
    return [saved, ...(blocked_reason ? advance(file, "assessment_blocked") : [])];
  },
});

export const completeAssessment = step({
  sealed: whenComplete,
  decide: (file: CareFile): Decision<"cm"> => {
    const draft = draftOf(file);
    if (draft instanceof Refusal) return draft;
    const missing = sectionName.options.filter((name) => draft[name] === null);
    if (missing.length > 0) return refuse("incomplete", `Save these sections first: ${missing.join(", ")}.`);
    return [
      { type: "AssessmentCompleted", data: { case_id: draft.case_id } },
      ...advance(file, "assessment_complete"),
    ];
  },
});
