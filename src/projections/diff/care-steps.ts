import type { Json } from "../../events/json.js";
import type { Steps } from "./step.js";

/** In an assessment, flags, scores and levels are decisions; notes and lists are wording. */
const isChoice = ([key, value]: [string, Json]) => !Array.isArray(value) && !/notes$|_at$|language/.test(key);

export const careSteps: Steps = {
  CareCaseOpened: ({ program, priority }) => ({ name: "enrollment", decisions: { program, priority } }),
  ChartReviewed: ({ preliminary_risk_level, key_findings }) => ({
    name: "chart_review",
    decisions: { preliminary_risk_level },
    prose: { key_findings },
  }),
  OutreachCallStarted: () => ({ name: "call", final: true }),
  OutreachRecorded: ({ engagement_status, consent_obtained, notes }) => ({
    name: "outreach",
    final: true,
    decisions: { engagement_status, consent_obtained },
    prose: { notes },
  }),
  SectionSaved({ payload: { section, data } }) {
    const fields: [string, Json][] = Object.entries(data);
    return {
      name: `assessment.${section}`,
      decisions: Object.fromEntries(fields.filter(isChoice)),
      prose: Object.fromEntries(fields.filter((field) => !isChoice(field))),
    };
  },
  AssessmentCompleted: () => ({ name: "assessment.completed" }),
  CarePlanSaved: ({ plan: { problems, follow_up_cadence_kind, escalation_conditions } }) => ({
    name: "care_plan",
    decisions: {
      follow_up_cadence_kind,
      categories: [...new Set(problems.map(({ category }) => category))].sort(),
    },
    prose: { problems: problems.map(({ description }) => description), escalation_conditions },
  }),
  CarePlanFinalized: () => ({ name: "care_plan.finalized" }),
  MemberDisenrolled: ({ reason }) => ({ name: "disenrolled", prose: { reason } }),
};
