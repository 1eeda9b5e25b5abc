import { UNCONFINED } from "../../agents/programs/unconfined.js";
import { howToSettle, plural } from "../words.js";
import type { Results } from "./results.js";
import type { Score } from "./score.js";

interface Figures {
  ks: number[];
  overall: Score;
  per_domain: Record<string, Score>;
}

/** As the leaderboard's validator has it. */
export const TOLERANCE = 1e-9;

function againstPublished({ overall, per_domain }: Figures, { published }: Results): string[] {
  const scores = new Map(Object.entries({ ...per_domain, overall }));
  return Object.entries(published ?? {}).flatMap(([scope, claimed]) => {
    const found = scores.get(scope)?.pass_at_1 ?? null;
    if (found !== null && Math.abs(found - claimed) <= TOLERANCE) return [];
    return `It publishes a pass@1 of ${claimed.toFixed(4)} for ${scope}, and its trials give ${found?.toFixed(4) ?? "none"}.`;
  });
}

/** A run from before there was a sandbox has a program's settings, and no `confined` among them. */
function ranUnconfined({ settings, results }: Results): boolean {
  const players = [settings?.agent.settings, settings?.payer_agent?.settings];
  return (
    players.some((player) => player?.program && player.documents && player.confined !== true) ||
    results.some(({ agent }) => agent.includes(UNCONFINED))
  );
}

/** What one has to know before quoting the figures. */
export function warningsOn(figures: Figures, source: Results): string[] {
  const { overall, ks } = figures;
  const { name, stored, left_out, settings, warnings } = source;
  const short = ks.flatMap((k) => {
    const lacking = overall.n_tasks - (overall[`n_tasks_at_${k}`] ?? overall.n_tasks);
    if (lacking === 0) return [];
    return `Tasks with fewer than ${k} attempts are left out of pass@${k} and pass^${k}: ${lacking} of ${overall.n_tasks}.`;
  });
  const unpaired = overall.n_pairs ? overall.n_tasks - 2 * overall.n_pairs : 0;
  const errors = overall.n_infrastructure_errors;
  const unjudged = overall.n_unjudged ?? 0;
  const settle = stored ? howToSettle(name) : `Import the packet first. ${howToSettle("RUN")}`;
  return [
    unjudged > 0 &&
      `Unjudged: ${unjudged} of ${plural(overall.n_trials, "trial")} failed no check. Their outcome rests on words that no model has read. Each figure runs from none of them passing to all. ${settle}`,
    unjudged === 0 &&
      overall.cases_unjudged !== undefined &&
      `Some cases rest on words that no model has read. ${settle}`,
    ranUnconfined(source) &&
      "Unconfined: the agent program ran with no sandbox, and could have read the answers.",
    left_out.unfinished > 0 &&
      `Unfinished: the figures lack ${plural(left_out.unfinished, "trial")} of the run.`,
    settings?.secret_seed === false &&
      `Public seed ${settings.seed}: anyone can regenerate the answers. --seed random draws a secret one.`,
    errors > 0 &&
      `Infrastructure errors: ${errors} of ${plural(overall.n_trials, "trial")}. They stay in the denominator.`,
    left_out.abandoned > 0 &&
      `Abandoned attempts are left out of the scores, and count in the cost: ${left_out.abandoned}.`,
    unpaired > 0 &&
      `Tasks without a trial of their twin are left out of the share of pairs: ${unpaired} of ${overall.n_tasks}.`,
    ...short,
    ...againstPublished(figures, source),
    ...warnings,
  ].filter((warning) => typeof warning === "string");
}
