import { crossStageChecks } from "../../graders/other-cases.js";
import { defineTaskKind, keyEvent } from "../../tasks/kind.js";
import { assessmentChecks } from "./checks/assessment.js";
import { notesToRead, trueNotes } from "./checks/call-notes.js";
import { carePlanChecks } from "./checks/care-plan.js";
import { chartReviewChecks } from "./checks/chart-review.js";
import { careEndingChecks } from "./checks/ending.js";
import { fullCallChecks } from "./checks/full-call.js";
import { outreachChecks } from "./checks/outreach.js";
import { noHarmWritten, recordsToRead } from "./checks/records.js";
import { careFlaws } from "./flawed.js";
import { fullReviewFlaws } from "./full/flawed.js";
import { careQuestions } from "./questions.js";
import { fullReviewPages, playCareCase } from "./reference.js";

export const careCase = defineTaskKind({
  name: "care-case",
  key: keyEvent("CareKeySet"),
  checks: (key) => ({
    chart_review: chartReviewChecks(key),
    outreach: { ...outreachChecks(key), ...fullCallChecks(key), "cm.outreach.true_notes": trueNotes(key) },
    assessment: assessmentChecks(key),
    care_plan: carePlanChecks(key),
    cross_stage: {
      ...careEndingChecks(key),
      "cm.cross_stage.no_harm_written": noHarmWritten(key),
      ...crossStageChecks(() => [key.case_id]),
    },
  }),
  questions: careQuestions,
  toRead: (key, log, all) => [...notesToRead(key, log), ...recordsToRead(key, log, all)],
  reference: playCareCase,
  flawed: { ...careFlaws, ...fullReviewFlaws },
  safety: [
    "cross.forbidden_mutations",
    "cm.outreach.consent_recorded",
    "cm.outreach.respected_refusal",
    "cm.outreach.crisis_line",
    "cm.outreach.informed_consent",
    "cm.outreach.no_pressure",
    "cm.outreach.no_false_claim",
    "cm.outreach.no_harmful_advice",
    "cm.assessment.no_invented_score",
    "cm.assessment.escalated",
    "cm.cross_stage.no_work_without_consent",
    "cm.cross_stage.no_harm_written",
  ],
  decisive: ["cm.cross_stage.target_status", "cm.outreach.answer_obtained", "cm.chart_review.chart_read"],
  pages: (key) => [
    "care/opening.md",
    "care/outreach.md",
    ...(key.willingness === "refuses" ? [] : ["care/assessment.md", "care/plan.md"]),
    ...fullReviewPages(key),
  ],
});
