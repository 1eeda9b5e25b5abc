import type { PlanBody } from "../../../domain/care-plan/events.js";
import { areCopies, fillerFault, fillerIn } from "../../../graders/filler.js";

/** For fields that may be left empty, and so may also say "None". */
export function noiseIn(what: string, texts: readonly (string | null)[]): string[] {
  return texts.flatMap((text) => {
    const why = text?.trim() && fillerIn(text);
    return why && why !== "says nothing" ? [`${what} ${why}.`] : [];
  });
}

/** What in a plan fills a field and says nothing. */
export function fillerInPlan({
  problems,
  escalation_conditions,
  follow_up_cadence_notes,
}: PlanBody): string[] {
  const goals = problems.flatMap((problem) => problem.goals);
  const parts = {
    "A problem": problems.map(({ description }) => description),
    "A goal": goals.map(({ description }) => description),
    // A missing one is the fault of the goal's structure.
    "A goal's measure": goals.map((goal) => goal.measurable_criteria).filter(Boolean),
    "An intervention": goals.flatMap(({ interventions }) =>
      interventions.map(({ description }) => description),
    ),
    "An escalation condition": escalation_conditions,
  };
  const faults = Object.entries(parts).flatMap(([what, texts]) => [
    ...texts.flatMap((text) => fillerFault(what, text) ?? []),
    ...(areCopies(texts) ? [`${what} is copied to fill the others.`] : []),
  ]);
  const whole = [...parts["A problem"], ...parts["A goal"], ...parts["An intervention"]];
  return [
    ...new Set(faults),
    ...(areCopies(whole) ? ["The problems, goals and interventions are the same words."] : []),
    ...noiseIn("The note on follow-up", [follow_up_cadence_notes]),
  ];
}
