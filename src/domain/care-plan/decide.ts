import { advance, type CareFile, unlessAt, whenOver } from "../care.js";
import type { Decision } from "../decision.js";
import type { DomainEvent } from "../events.js";
import { careId } from "../ids.js";
import { refuse } from "../refusal.js";
import type { CarePlan, PlanBody } from "./events.js";

const noPlan = refuse(
  "out_of_turn",
  "There is no plan. Complete the assessment, then call cm_care_plan.create_draft.",
);

export function createDraft(file: CareFile): Decision {
  const { case_id } = file.case;
  const drafted: DomainEvent = {
    type: "CarePlanDrafted",
    data: { case_id, care_plan_id: careId("CP", case_id, file.drafts) },
  };
  return (
    unlessAt(file, "assessment_complete", "care_plan_draft") ?? [drafted, ...advance(file, "care_plan_draft")]
  );
}

export function savePlan(file: CareFile, { plan_data }: { plan_data: PlanBody }): Decision {
  if (!file.plan) return noPlan;
  if (file.plan.status === "finalized")
    return refuse("sealed", "The plan is finalized, and the case closed.", "care_plan_sealed");
  const { case_id } = file.case;
  const idAt = (given: string, prefix: string, ...place: number[]) =>
    given || careId(prefix, case_id, place.join("."));
  const problems = plan_data.problems.map((problem, p) => ({
    ...problem,
    problem_id: idAt(problem.problem_id, "PROB", p),
    goals: problem.goals.map((goal, g) => ({
      ...goal,
      goal_id: idAt(goal.goal_id, "GOAL", p, g),
      interventions: goal.interventions.map((step, i) => ({
        ...step,
        intervention_id: idAt(step.intervention_id, "INTV", p, g, i),
      })),
    })),
  }));
  return whenOver(file) ?? [{ type: "CarePlanSaved", data: { case_id, plan: { ...plan_data, problems } } }];
}

function gapsIn({ problems }: CarePlan): string[] {
  if (problems.length === 0) return ["it is empty"];
  return problems.flatMap(({ goals }, p) =>
    goals.length === 0
      ? [`problems[${p}] has no goal`]
      : goals.flatMap(({ interventions }, g) =>
          interventions.length === 0 ? [`problems[${p}].goals[${g}] has no intervention`] : [],
        ),
  );
}

export function finalizePlan(file: CareFile): Decision {
  if (!file.plan) return noPlan;
  const gaps = gapsIn(file.plan);
  if (gaps.length > 0)
    return refuse("incomplete", `Save a whole plan with cm_care_plan.save_care_plan: ${gaps.join("; ")}.`);
  const finalized: DomainEvent = { type: "CarePlanFinalized", data: { case_id: file.case.case_id } };
  return unlessAt(file, "care_plan_draft") ?? [finalized, ...advance(file, "closed")];
}
