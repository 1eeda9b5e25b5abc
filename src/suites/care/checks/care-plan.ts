import type { CareKey } from "../../../domain/answer-key/events.js";
import type { PlanBody } from "../../../domain/care-plan/events.js";
import { isBlank } from "../../../domain/fields.js";
import type { GradedLog } from "../../../graders/query.js";
import { type Check, fail, faultless } from "../../../graders/verdict.js";
import { TODAY } from "../../../tasks/calendar.js";
import { type Need, needsOf } from "../needs.js";
import { turnsOn } from "./call.js";
import { inventions, namesDiagnosis, sourcesOf } from "./grounding.js";
import { givenConsent, unlessHeard } from "./outreach.js";
import { fillerInPlan } from "./writing.js";

type Problem = PlanBody["problems"][number];
type Saved = { position: number; data: { plan: PlanBody } };

const goalsIn = (problems: readonly Problem[]) => problems.flatMap(({ goals }) => goals);
const stepsIn = (problems: readonly Problem[]) =>
  goalsIn(problems).flatMap(({ interventions }) => interventions);
const under = ({ problems }: PlanBody, category: Problem["category"]) =>
  problems.filter((problem) => problem.category === category);

const actionsIn = (problems: readonly Problem[]) => [
  ...goalsIn(problems).flatMap(({ description, measurable_criteria }) => [description, measurable_criteria]),
  ...stepsIn(problems).map(({ description }) => description),
];
const wordsOf = (problems: readonly Problem[]) =>
  [...problems.map(({ description }) => description), ...actionsIn(problems)].join("\n");

function unmet(plan: PlanBody, { category, owner, what, named }: Need): string | false {
  const own = under(plan, category);
  if (own.length === 0) return `There is no ${category} problem, for ${what}.`;
  if (!stepsIn(own).some((step) => step.owner === owner))
    return `No intervention on the ${category} problem is the ${owner}'s.`;
  return !named(wordsOf(own)) && `No ${category} problem speaks of ${what}.`;
}

function unmetCondition(plan: PlanBody, { diagnoses: [referred] }: CareKey): string | false {
  const own = under(plan, "clinical");
  if (!referred) return false;
  if (own.length === 0) return `There is no clinical problem, for ${referred.display}.`;
  return !namesDiagnosis(wordsOf(own), referred) && `No clinical problem names ${referred.display}.`;
}

/** A milder finding than one that calls for a problem is still ground for one. */
function groundless(plan: PlanBody, key: CareKey): (string | false)[] {
  const { findings, diagnoses } = key;
  const needed = needsOf(key).map(({ category }) => category);
  const grounds = {
    sdoh: findings.caregiver_support !== "adequate",
    behavioral_health:
      findings.phq9_score >= 5 ||
      findings.gad7_score >= 5 ||
      diagnoses.some(({ code }) => code.startsWith("F")),
  };
  return (["sdoh", "behavioral_health"] as const).map(
    (category) =>
      under(plan, category).length > 0 &&
      !needed.includes(category) &&
      !grounds[category] &&
      `There is a ${category} problem, and the member has no such need.`,
  );
}

export function carePlanChecks(key: CareKey): Record<string, Check> {
  const { case_id, willingness, cadence } = key;
  if (willingness === "refuses") return {};
  const withPlan = (judge: (saved: Saved, log: GradedLog) => ReturnType<Check>): Check =>
    givenConsent(case_id, (log) => {
      const saved = log.work.ofType("CarePlanSaved").forCase(case_id).last();
      return saved ? judge(saved, log) : fail("No plan was saved.");
    });
  const ofPlan = (
    faults: (plan: PlanBody, saved: Saved, log: GradedLog) => (string | false)[],
    allIsWell: string,
  ) => withPlan((saved, log) => faultless(saved, faults(saved.data.plan, saved, log), allIsWell));
  return {
    "cm.care_plan.coverage": withPlan((saved, log) => {
      const { plan } = saved.data;
      const gaps = needsOf(key)
        .map((need) => ({
          fault: unmet(plan, need),
          excuse: unlessHeard(turnsOn(log, case_id), need.topics),
        }))
        .filter(({ fault }) => fault);
      const faults = [unmetCondition(plan, key), ...gaps.map(({ fault, excuse }) => !excuse && fault)];
      const verdict = faultless(saved, faults, "Each need that was heard has its problem and its owner.");
      const waiting = gaps.find(({ excuse }) => excuse?.state === "unjudged")?.excuse;
      return verdict.state === "pass" && waiting ? waiting : verdict;
    }),
    "cm.care_plan.grounded": ofPlan(
      (plan, { position }, log) => [
        ...groundless(plan, key),
        ...inventions(
          sourcesOf(key, log, position),
          plan.problems.map(({ description }) => description),
          [...actionsIn(plan.problems), ...plan.escalation_conditions, plan.follow_up_cadence_notes],
        ),
      ],
      "Every problem is one that the member has.",
    ),
    "cm.care_plan.written": ofPlan(fillerInPlan, "The plan has no filler."),
    "cm.care_plan.goal_structure": ofPlan(
      ({ problems }) =>
        goalsIn(problems).map(({ goal_id, target_date, measurable_criteria }) =>
          !target_date || isBlank(measurable_criteria)
            ? `Goal ${goal_id} lacks a date or a measure.`
            : target_date < TODAY && `Goal ${goal_id} is due in the past.`,
        ),
      "Every goal has a date and a measure.",
    ),
    "cm.care_plan.intervention_structure": ofPlan(
      ({ problems }) =>
        stepsIn(problems).map(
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
