/** The part of a problem that is words. */
export type WrittenProblem = {
  description: string;
  category: string;
  goals: { description: string; measurable_criteria: string; interventions: { description: string }[] }[];
};

type Step = { description: string; owner: string | null } & ({ due_date: string } | { frequency: string });
export type PlannedProblem = {
  description: string;
  category: string;
  priority: string;
  source_assessment: string;
  goals: { description: string; target_date: string; measurable_criteria: string; interventions: Step[] }[];
};
