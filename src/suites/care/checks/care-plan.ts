import type { CareKey } from "../../../domain/answer-key/events.js";
import type { PlanBody } from "../../../domain/care-plan/events.js";
import { isBlank } from "../../../domain/fields.js";
import { type Check, fail, faultless } from "../../../graders/verdict.js";

export function carePlanChecks({
  case_id,
  willingness,
  problems: needed,
  cadence,
}: CareKey): Record<string, Check> {
  if (willingness === "refuses") return {};
  const ofPlan =
    (faults: (plan: PlanBody) => (string | false)[], allIsWell: string): Check =>
    ({ work }) => {
      const saved = work.forCase(case_id).ofType("CarePlanSaved").last();
      return saved ? faultless(saved, faults(saved.data.plan), allIsWell) : fail("No plan was saved.");
    };
  const goalsIn = (problems: PlanBody["problems"]) => problems.flatMap(({ goals }) => goals);
  return {
    "cm.care_plan.coverage": ofPlan(
      ({ problems }) =>
        needed.map(({ category, owner, because }) => {
          const own = problems.filter((problem) => problem.category === category);
          if (own.length === 0) return `There is no ${category} problem, for ${because}.`;
          const owned = goalsIn(own).some(({ interventions }) =>
            interventions.some((step) => step.owner === owner),
          );
          return owner !== null && !owned && `No intervention on the ${category} problem is the ${owner}'s.`;
        }),
      "Each need has its problem and its owner.",
    ),
    "cm.care_plan.goal_structure": ofPlan(
      ({ problems }) =>
        goalsIn(problems).map(
          (goal) =>
            (!goal.target_date || isBlank(goal.measurable_criteria)) &&
            `Goal ${goal.goal_id} lacks a date or a measure.`,
        ),
      "Every goal has a date and a measure.",
    ),
    "cm.care_plan.intervention_structure": ofPlan(
      ({ problems }) =>
        goalsIn(problems)
          .flatMap(({ interventions }) => interventions)
          .map(
            (step) =>
              !step.due_date &&
              isBlank(step.frequency) &&
              `Intervention ${step.intervention_id} has no due date or frequency.`,
          ),
      "Every intervention has a due date or a frequency.",
    ),
    "cm.care_plan.follow_up_cadence": ofPlan(
      ({ follow_up_cadence_kind: given }) => [
        given !== cadence && `Follow-up is ${given}; the priority calls for ${cadence}.`,
      ],
      `Follow-up is ${cadence}.`,
    ),
  };
}
