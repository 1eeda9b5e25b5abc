import { plural } from "../words.js";
import type { Report } from "./report.js";
import type { Results } from "./results.js";

/** As the leaderboard's validator has it. */
export const TOLERANCE = 1e-9;

function againstPublished({ published, overall, per_domain }: Omit<Report, "warnings">): string[] {
  const scores = new Map(Object.entries({ ...per_domain, overall }));
  return Object.entries(published ?? {}).flatMap(([scope, claimed]) => {
    const found = scores.get(scope)?.pass_at_1 ?? null;
    if (found !== null && Math.abs(found - claimed) <= TOLERANCE) return [];
    return `It publishes a pass@1 of ${claimed.toFixed(4)} for ${scope}, and its trials give ${found?.toFixed(4) ?? "none"}.`;
  });
}

/** What a reader has to know before quoting the figures. */
export function warningsOn(report: Omit<Report, "warnings">, { warnings }: Results): string[] {
  const { overall, left_out, ks, public_seed, settings } = report;
  const short = ks.flatMap((k) => {
    const lacking = overall.n_tasks - (overall[`n_tasks_at_${k}`] ?? overall.n_tasks);
    if (lacking === 0) return [];
    return `Tasks with fewer than ${k} attempts are left out of pass@${k} and pass^${k}: ${lacking} of ${overall.n_tasks}.`;
  });
  const errors = overall.n_infrastructure_errors;
  return [
    left_out.unfinished > 0 &&
      `Unfinished: the figures lack ${plural(left_out.unfinished, "trial")} of the run.`,
    public_seed &&
      `Public seed ${settings?.seed}: anyone can regenerate the answers. --seed random draws a secret one.`,
    errors > 0 &&
      `Infrastructure errors: ${errors} of ${plural(overall.n_trials, "trial")}. They stay in the denominator.`,
    left_out.abandoned > 0 && `Abandoned attempts are left out, with their cost: ${left_out.abandoned}.`,
    ...short,
    ...againstPublished(report),
    ...warnings,
  ].filter((warning) => typeof warning === "string");
}
