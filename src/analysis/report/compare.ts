import { canonicalJson, type Json, leaves } from "../../events/json.js";
import { groupBy, judgesOf, type Result, type Results } from "./results.js";
import { tasksOf } from "./score.js";
import { type Estimate, estimate, signTest } from "./statistics.js";

export interface Paired {
  /** Those that both have. */
  n_tasks: number;
  /** This one's pass@1 less the other's. */
  difference: Estimate;
  better: number;
  worse: number;
  /** Of the sign test. */
  p_value: number;
}

export interface Comparison {
  against: string;
  overall: Paired;
  per_domain: Record<string, Paired>;
  only_here: string[];
  only_there: string[];
  /** The tasks of both that are left out, as one of them has an unjudged trial. Absent if there are none. */
  unjudged?: string[];
  /** False when one id may name different tasks in the two. */
  same_tasks: boolean;
  /** Each setting that differs, but for the agent's name. */
  unlike: { setting: string; here: Json; there: Json }[];
}

const ratesOf = (results: readonly Result[]) =>
  new Map(tasksOf(results).map(({ task, c, n }) => [task, c / n]));

function pair(results: readonly Result[], there: ReadonlyMap<string, number>): Paired {
  const differences = [...ratesOf(results)].flatMap(([task, rate]) => {
    const other = there.get(task);
    return other === undefined ? [] : [rate - other];
  });
  const better = differences.filter((difference) => difference > 0).length;
  const worse = differences.filter((difference) => difference < 0).length;
  return {
    n_tasks: differences.length,
    difference: estimate(differences, -1),
    better,
    worse,
    p_value: signTest(better, worse),
  };
}

const CHOOSES_TASKS = [
  "seeds",
  "dataset",
  "suite",
  "seed",
  "split",
  "level",
  "own_seeds",
  "versions.task",
  "fhir.tasks",
  "fhir.records",
];

/** A run imported from a packet knows its dataset's name, and not its version. */
function conditionsOf(source: Results, { dataset: other }: Results) {
  const { settings, dataset, results } = source;
  const judge = judgesOf(source);
  const attempts = [...new Set(tasksOf(results).map(({ n }) => n))].sort((a, b) => a - b).join(", ");
  const layers = [...new Set(results.flatMap((result) => result.layers))].sort().join(", ");
  const named = other && dataset?.startsWith(`${other}-v`) ? other : dataset;
  const all = { ...settings, dataset: settings ? "caselog" : named, judge, attempts, layers };
  return new Map(leaves(all).filter(([setting]) => setting !== "agent.name" && setting !== "secret_seed"));
}

/** Pairs two sets of results task by task. */
export function compare(here: Results, there: Results): Comparison {
  const [ours, theirs] = [conditionsOf(here, there), conditionsOf(there, here)];
  const shown = ({ settings }: Results, setting: string, value: Json = null) =>
    setting === "seed" && settings?.secret_seed ? "secret" : value;
  // Where only one has settings, the dataset says it all.
  const comparable = (setting: string) =>
    !here.settings === !there.settings || (ours.has(setting) && theirs.has(setting));
  const unlike = [...new Set([...ours.keys(), ...theirs.keys()])]
    .filter(comparable)
    .filter(
      (setting) => canonicalJson(ours.get(setting) ?? null) !== canonicalJson(theirs.get(setting) ?? null),
    )
    .map((setting) => ({
      setting,
      here: shown(here, setting, ours.get(setting)),
      there: shown(there, setting, theirs.get(setting)),
    }));
  const [rates, otherRates] = [ratesOf(here.results), ratesOf(there.results)];
  const waiting = new Set(
    [...here.results, ...there.results].flatMap(({ task, unjudged }) => (unjudged ? task : [])),
  );
  const unjudged = [...rates.keys()].filter((task) => otherRates.has(task) && waiting.has(task));
  const settled = new Map([...otherRates].filter(([task]) => !waiting.has(task)));
  return {
    against: there.name,
    overall: pair(here.results, settled),
    per_domain: Object.fromEntries(
      groupBy(here.results, ({ domain }) => domain).map(([domain, results]) => [
        domain,
        pair(results, settled),
      ]),
    ),
    only_here: [...rates.keys()].filter((task) => !otherRates.has(task)),
    only_there: [...otherRates.keys()].filter((task) => !rates.has(task)),
    ...(unjudged.length > 0 && { unjudged }),
    same_tasks: !unlike.some(({ setting }) => CHOOSES_TASKS.includes(setting)),
    unlike,
  };
}
