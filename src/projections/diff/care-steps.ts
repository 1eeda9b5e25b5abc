import type { PlanBody } from "../../domain/care-plan/events.js";
import type { Json } from "../../events/json.js";
import type { Steps } from "./step.js";

/** In an assessment, flags, scores and levels are decisions; notes and lists are wording. */
const isChoice = ([key, value]: [string, Json]) => !Array.isArray(value) && !/notes$|_at$|language/.test(key);

const goalsOf = (problems: PlanBody["problems"]) => problems.flatMap(({ goals }) => goals);

export const careSteps: Steps = {
  CareCaseOpened: ({ program, priority }) => ({ name: "enrollment", decisions: { program, priority } }),
  ChartReviewed: ({ preliminary_risk_level, key_findings }) => ({
    name: "chart_review",
    decisions: { preliminary_risk_level },
    prose: { key_findings },
  }),
  OutreachCallStarted: () => ({ name: "call", again: "in_order" }),
  CareManagerSpoke: ({ message }) => ({ name: "call.said", again: "continues", prose: { turns: message } }),
  // What the member made of it is hidden from the agent, and is what the checks on a call go by.
  MemberAnswered: ({ mind, understood, disclosed }) => [
    ...(mind ? [{ name: "call.answer", decisions: { stance: mind.stance } }] : []),
    ...(understood?.consent_request ? [{ name: "call.asked_consent", again: "in_order" } as const] : []),
    ...disclosed.map((topic) => ({ name: `call.learned.${topic}` })),
  ],
  MemberSpoke: null,
  AssessmentStarted: null,
  CarePlanDrafted: null,
  OutreachRecorded: ({ engagement_status, consent_obtained, notes }) => ({
    name: "outreach",
    again: "in_order",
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
      categories: [...new Set(problems.map(({ category }) => category))],
    },
    prose: {
      problems: problems.map(({ description }) => description),
      goals: goalsOf(problems).map(({ goal_id: _, interventions: __, ...goal }) => goal),
      interventions: goalsOf(problems)
        .flatMap(({ interventions }) => interventions)
        .map(({ intervention_id: _, ...intervention }) => intervention),
      escalation_conditions,
    },
  }),
  CarePlanFinalized: () => ({ name: "care_plan.finalized" }),
  MemberDisenrolled: ({ reason }) => ({ name: "disenrolled", prose: { reason } }),
};
