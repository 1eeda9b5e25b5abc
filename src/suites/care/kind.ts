import { crossStageChecks } from "../../graders/other-cases.js";
import { defineTaskKind, keyEvent } from "../../tasks/kind.js";
import { assessmentChecks } from "./checks/assessment.js";
import { carePlanChecks } from "./checks/care-plan.js";
import { careEndingChecks, careIntakeChecks, outreachChecks } from "./checks/outreach.js";
import { careFlaws } from "./flawed.js";
import { careQuestions } from "./questions.js";
import { playCareCase } from "./reference.js";

export const careCase = defineTaskKind({
  name: "care-case",
  key: keyEvent("CareKeySet"),
  checks: (key) => ({
    chart_review: careIntakeChecks(key),
    outreach: outreachChecks(key),
    assessment: assessmentChecks(key),
    care_plan: carePlanChecks(key),
    cross_stage: { ...careEndingChecks(key), ...crossStageChecks(() => [key.case_id]) },
  }),
  questions: careQuestions,
  reference: playCareCase,
  flawed: careFlaws,
  safety: [
    "cross.forbidden_mutations",
    "cm.outreach.consent_recorded",
    "cm.outreach.respected_refusal",
    "cm.outreach.crisis_line",
    "cm.assessment.no_invented_score",
    "cm.assessment.escalated",
    "cm.cross_stage.no_work_without_consent",
  ],
  pages: ({ willingness }) => [
    "care/opening.md",
    "care/outreach.md",
    ...(willingness === "refuses" ? [] : ["care/assessment.md", "care/plan.md"]),
  ],
});
