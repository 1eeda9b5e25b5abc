// Code cannot tell what new words mean. It vouches only for sentences that are known to be true of this member, which
// are those made from the record and the guidelines, and for routine ones. Everything else waits for a reader.
import { z } from "zod";
import type { CareKey } from "../../../domain/answer-key/care.js";
import type { Assessment } from "../../../domain/assessment/events.js";
import type { PlanBody } from "../../../domain/care-plan/events.js";
import type { ChartReview } from "../../../domain/referrals/events.js";
import type { GradedLog } from "../../../graders/query.js";
import { TODAY } from "../../../tasks/calendar.js";
import { otherBookings, withBooking } from "../full/reference-plan.js";
import { type Guideline, noGuideline } from "../guidelines.js";
import { type NeedName, needsOf } from "../needs.js";
import type { WrittenProblem } from "../planned.js";
import { chartReview, discrepanciesIn, ESCALATION_NOTE } from "../reference.js";
import { conditionProblem, escalations, problemOf } from "../reference-plan.js";
import { isCoordination, isEscalation, isFrequency, wordsIn } from "./routine-words.js";
import { chartOf, ordersOf, usageOf } from "./sources.js";

type Problem = PlanBody["problems"][number];

/** What a record takes up: conditions by their codes, drugs whose doses are missed, and other needs. */
export interface Subjects {
  conditions: string[];
  missed_drugs: string[];
  needs: NeedName[];
}

const sentencesIn = (text: string) =>
  text
    .toLowerCase()
    .split(/\.(?:\s+|$)|\n/)
    .map((sentence) => sentence.trim().replace(/\s+/g, " "))
    .filter(Boolean);

function areAmong(texts: readonly string[], known: readonly string[]): boolean {
  const sentences = new Set(known.flatMap(sentencesIn));
  return texts.flatMap(sentencesIn).every((sentence) => sentences.has(sentence));
}

const NOTHING = ["None", "N/A"];

/** Each condition's guideline, and what stands in for it where the handbook is not at hand. */
const guidelinesFor = (key: CareKey, index: number): Guideline[] => {
  const condition = key.diagnoses[index]?.display ?? "";
  const own = key.guidelines?.[index];
  return [noGuideline(condition), ...(own ? [{ condition, ...own }] : [])];
};
const allGuidelines = (key: CareKey) => key.diagnoses.flatMap((_, index) => guidelinesFor(key, index));

const namesOf = ({ code, display }: CareKey["diagnoses"][number]) => [display, code, `${display} (${code})`];

/** Undefined if code cannot vouch for the review. */
export function vouchedReview(review: ChartReview, key: CareKey, log: GradedLog): Subjects | undefined {
  const known = z
    .object({ key_findings: z.string(), clarification_needed: z.array(z.string()) })
    .parse(chartReview(key, [], usageOf(key, log)));
  const findings = [...review.primary_concerns, review.key_findings];
  const questions = [...known.clarification_needed, ...allGuidelines(key).flatMap(({ ask }) => ask)];
  const isKnown =
    areAmong(findings, [...NOTHING, known.key_findings, ...key.diagnoses.flatMap(namesOf)]) &&
    areAmong(review.clarification_needed, [...NOTHING, ...questions]) &&
    areAmong([...review.coordination_risks, ...review.suspected_barriers], NOTHING);
  const named = key.diagnoses.filter((one) => namesOf(one).some((name) => areAmong([name], findings)));
  return isKnown ? { conditions: named.map(({ code }) => code), missed_drugs: [], needs: [] } : undefined;
}

/** The assessment's own words, but for the names of diagnoses and drugs, its red flags and its note on escalation. */
export const notesIn = ({ clinical, medication, behavioral_health: mind, sdoh }: Assessment): string[] => [
  ...(clinical?.disease_control.map(({ notes }) => notes) ?? []),
  ...(medication?.current_medications.flatMap(({ issues }) => issues) ?? []),
  ...(medication?.discrepancies.flatMap((found) => Object.values(found)) ?? []),
  ...(medication?.adherence_barriers ?? []),
  ...(mind ? [mind.depression_screen_notes, mind.anxiety_screen_notes, mind.motivation_notes] : []),
  sdoh?.language_barrier ?? "",
];

export function isVouchedAssessment(assessment: Assessment, key: CareKey, log: GradedLog): boolean {
  const { clinical, medication, behavioral_health: mind } = assessment;
  const chart = chartOf(key, log);
  const charted = [...key.diagnoses, ...(chart?.conditions ?? [])];
  const isOrdered = ({ name, dose }: { name: string; dose: string }) =>
    ordersOf(key, log).some(
      (order) =>
        areAmong([name], [order.medication_name, `${order.medication_name} ${order.dose}`]) &&
        areAmong([dose], [order.dose ?? "", `${order.dose} ${order.frequency}`]),
    );
  return (
    (clinical?.major_diagnoses ?? []).every(({ code, display }) =>
      areAmong([display], charted.filter((one) => one.code === code).flatMap(namesOf)),
    ) &&
    areAmong(clinical?.disease_control.map(({ condition }) => condition) ?? [], charted.flatMap(namesOf)) &&
    areAmong(clinical?.red_flags ?? [], [
      ...NOTHING,
      ...allGuidelines(key).flatMap((one) => one.red_flags),
    ]) &&
    (medication?.current_medications ?? []).every(isOrdered) &&
    areAmong([mind?.escalation_notes ?? ""], key.findings.safety_concerns ? [ESCALATION_NOTE] : NOTHING) &&
    areAmong(notesIn(assessment), [...NOTHING, ...discrepanciesIn(key).flatMap(Object.values)])
  );
}

/** A problem's texts by their place: a warning sign is no goal, and a goal no finding. */
const partsOf = ({ description, goals }: WrittenProblem): string[][] => [
  [description],
  goals.flatMap((goal) => [goal.description, goal.measurable_criteria]),
  goals.flatMap(({ interventions }) => interventions.map((step) => step.description)),
];

function isOneOf(problem: Problem, wordings: readonly WrittenProblem[]): boolean {
  const known = wordings.filter(({ category }) => category === problem.category).map(partsOf);
  return (
    known.length > 0 &&
    partsOf(problem).every((texts, place) =>
      areAmong(
        texts,
        known.flatMap((parts) => parts[place] ?? []),
      ),
    )
  );
}

const isRoutine = (problem: Problem) =>
  problem.category === "coordination" &&
  partsOf(problem)
    .flat()
    .every((text) => wordsIn(text).length >= 4 && isCoordination(text));

/** Undefined if code cannot vouch for the plan. */
export function vouchedPlan(plan: PlanBody, key: CareKey): Subjects | undefined {
  const { problems, escalation_conditions, follow_up_cadence_notes } = plan;
  const fitting = (wordings: WrittenProblem[]) => problems.filter((problem) => isOneOf(problem, wordings));
  const conditions = key.diagnoses.map(({ code }, index) => ({
    code,
    found: fitting(guidelinesFor(key, index).map((one) => conditionProblem(one, index === 0, key))),
  }));
  const needs = needsOf(key).map((need, _, all) => {
    const usual = problemOf(need, key.findings);
    return { ...need, found: fitting([usual, withBooking(usual, need, all, key)]) };
  });
  const booked = otherBookings(key, needs, TODAY).map((problem) => ({ found: fitting([problem]) }));
  const known = new Set([...conditions, ...needs, ...booked].flatMap(({ found }) => found));
  const signs = [...escalations([]), ...escalations(allGuidelines(key))];
  const goals = problems.flatMap((problem) => problem.goals);
  const steps = goals.flatMap(({ interventions }) => interventions);
  const ids = [
    ...problems.map(({ problem_id }) => problem_id),
    ...goals.map(({ goal_id }) => goal_id),
    ...steps.map(({ intervention_id }) => intervention_id),
  ];
  const isKnown =
    !/\s/.test(ids.join("")) &&
    problems.every((problem) => known.has(problem) || isRoutine(problem)) &&
    steps.every(({ frequency }) => isFrequency(frequency ?? "")) &&
    escalation_conditions.every((text) => areAmong([text], signs) || isEscalation(text)) &&
    (areAmong([follow_up_cadence_notes], NOTHING) || isCoordination(follow_up_cadence_notes));
  if (!isKnown) return undefined;
  const met = needs.filter(({ found }) => found.length > 0);
  return {
    conditions: conditions.filter(({ found }) => found.length > 0).map(({ code }) => code),
    missed_drugs: met.flatMap(({ drug }) => drug ?? []),
    needs: met.map(({ name }) => name),
  };
}
