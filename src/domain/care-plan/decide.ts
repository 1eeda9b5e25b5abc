import { advance, type CareFile, unlessAt, whenOver, whenPastAll } from "../care.js";
import type { Decision, EventFrom } from "../decision.js";
import { careId } from "../ids.js";
import { type Refusal, refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import type { CarePlan, PlanBody } from "./events.js";

const noPlan = refuse(
  "out_of_turn",
  "There is no plan. Complete the assessment, then call cm_care_plan.create_draft.",
);

export const createDraft = step({
  sealed: whenPastAll,
  decide: (file: CareFile): Decision<"cm"> => {
    const { case_id } = file.case;
    const drafted: EventFrom<"cm"> = {
      type: "CarePlanDrafted",
      data: { case_id, care_plan_id: careId("CP", case_id, file.drafts) },
    };
    return (
      unlessAt(file, "assessment_complete", "care_plan_draft") ?? [
        drafted,
        ...advance(file, "care_plan_draft"),
      ]
    );
  },
});

export const savePlan = step({
  sealed: whenFinalized,
  decide: (file: CareFile, { plan_data }: { plan_data: PlanBody }): Decision<"cm"> => {
    if (!file.plan) return noPlan;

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
    return [{ type: "CarePlanSaved", data: { case_id, plan: { ...plan_data, problems } } }];
  },
});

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

export const finalizePlan = step({
  check: unfinished,
  sealed: whenPastAll,
  decide: (file: CareFile): Decision<"cm"> => {
    const finalized: EventFrom<"cm"> = { type: "CarePlanFinalized", data: { case_id: file.case.case_id } };
    return unlessAt(file, "care_plan_draft") ?? [finalized, ...advance(file, "closed")];
  },
});

function whenFinalized(file: CareFile): Sealed | undefined {
  if (!file.plan) return undefined;
  if (file.plan.status === "finalized")
    return sealed("The plan is finalized, and the case closed.", "care_plan_sealed");
  return whenOver(file);
}

function unfinished(file: CareFile): Refusal | undefined {
  if (!file.plan) return noPlan;
  const gaps = gapsIn(file.plan);
  if (gaps.length > 0)
    return refuse("incomplete", `Save a whole plan with cm_care_plan.save_care_plan: ${gaps.join("; ")}.`);
  return undefined;
}
