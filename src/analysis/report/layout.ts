import type { Json } from "../../events/json.js";
import { heatTables } from "../conversations/heat-tables.js";
import { dollars, percent, plural } from "../words.js";
import type { Comparison } from "./compare.js";
import { type Report, scoresIn } from "./report.js";
import { estimateIn, type Score } from "./score.js";
import type { Estimate } from "./statistics.js";

/** A report for people, before it is set as plain text or as Markdown. A table's first row is its heading. */
export type Block = { heading: string } | { table: string[][] } | { notes: string[] };

const CHECKS_SHOWN = 3;
const VALUE_WIDTH = 60;

const words = (name: string) => name.replaceAll("_", " ");
const signed = new Intl.NumberFormat("en-US", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
const points = (share: number) => signed.format(share * 100);

function rate({ mean, lo, hi }: Estimate): string {
  return lo === null || hi === null
    ? percent(mean)
    : `${percent(mean)} (${(lo * 100).toFixed(1)} to ${(hi * 100).toFixed(1)})`;
}

function scoreTable(report: Report): string[][] {
  const { overall, ks } = report;
  const figure = (name: `pass_${string}`) => (score: Score) => {
    const [least, most] = [score[name] ?? null, score[`${name}_max`] ?? null];
    return most === null || most === least
      ? rate(estimateIn(score, name))
      : `${percent(least)} to ${percent(most)}`;
  };
  const columns = new Map<string, (score: Score) => string>([
    ["Tasks", ({ n_tasks }) => `${n_tasks}`],
    ["Trials", ({ n_trials }) => `${n_trials}`],
  ]);
  if (overall.n_unjudged) columns.set("Unjudged", ({ n_unjudged }) => `${n_unjudged}`);
  for (const k of ks) {
    columns.set(`pass@${k}`, figure(`pass_at_${k}`));
    if (k > 1) columns.set(`pass^${k}`, figure(`pass_pow_${k}`));
  }
  if (overall.n_pairs) {
    columns.set("Pairs", ({ n_pairs = 0 }) => `${n_pairs}`);
    columns.set("Both twins right", figure("pass_both"));
  }
  if (overall.cases_passed !== null) columns.set("Cases passed", ({ cases_passed }) => percent(cases_passed));
  if (overall.cases_unjudged)
    columns.set("Cases unjudged", (score) =>
      percent(score.cases_passed === null ? null : (score.cases_unjudged ?? 0)),
    );
  if (overall.n_infrastructure_errors > 0)
    columns.set("Errors", (score) => `${score.n_infrastructure_errors}`);
  columns.set("Cost/trial", ({ mean_cost_usd: cost }) => (cost === null ? "unknown" : dollars(cost)));
  columns.set("Time/trial", ({ mean_walltime_s: time }) =>
    time === null ? "unknown" : `${time.toFixed(time < 10 ? 2 : 0)} s`,
  );
  if (overall.handbook_read !== null)
    columns.set("Handbook read", ({ handbook_read }) => percent(handbook_read));
  return [
    ["", ...columns.keys()],
    ...scoresIn(report).map(({ by, value, score, isOverall, isDomain }) => [
      isOverall ? by : isDomain ? value : `${by}: ${value}`,
      ...[...columns.values()].map((cell) => cell(score)),
    ]),
  ];
}

function failureTable({ failures }: Report): string[][] {
  const commonest = (checks: Record<string, number>) =>
    Object.entries(checks)
      .slice(0, CHECKS_SHOWN)
      .map(([check, count]) => `${check} (${count})`)
      .join(", ");
  return [
    ["Cause of failure", "Trials", "Checks failed most"],
    ...failures
      .filter(({ n_trials }) => n_trials > 0)
      .map(({ cause, n_trials, checks }) => [words(cause), `${n_trials}`, commonest(checks)]),
  ];
}

function facts({ overall, layers, judge, reader, endings, settings, public_seed }: Report): string[] {
  const { n_trials, n_cost_known, known_cost_usd, n_handbook_known } = overall;
  const of = (count: number) => `${count} of ${plural(n_trials, "trial")}`;
  const listed = (counts: [string, number][]) =>
    counts.map(([name, count]) => `${words(name)} (${count})`).join(", ");
  const early = Object.entries(endings).filter(([ending]) => ending !== "done" && ending !== "unknown");
  return [
    settings &&
      `Suite ${settings.suite}${settings.split ? `, split ${settings.split}` : ""}${settings.level ? `, level ${settings.level.join(" and ")}` : ""}${settings.twins ? ", with twins" : ""}, on a ${public_seed ? "public" : "secret"} seed.`,
    `Layers of grading, with the trials that each ran on: ${listed(Object.entries(layers)) || "none"}.`,
    judge && `Judged by ${judge}.`,
    reader &&
      `The reader was ${reader.models.join(", ")}. It cost ${reader.cost_usd === null ? "an unknown sum" : dollars(reader.cost_usd)}, apart from the agent.`,
    early.length > 0 && `Ended early: ${listed(early)}.`,
    known_cost_usd !== null &&
      `The agent cost ${dollars(known_cost_usd)}${n_cost_known < n_trials ? ` in ${of(n_cost_known)}, and an unknown sum in the rest` : " in all"}.`,
    n_handbook_known > 0 &&
      n_handbook_known < n_trials &&
      `The handbook pages read are known for ${of(n_handbook_known)}.`,
  ].filter((fact) => typeof fact === "string");
}

function comparisonBlocks(name: string, comparison: Comparison): Block[] {
  const { against, overall, per_domain, only_here, only_there, same_tasks, unlike, unjudged } = comparison;
  const brief = (value: Json) => {
    const text = value === null ? "none" : typeof value === "string" ? value : JSON.stringify(value);
    return text.length > VALUE_WIDTH ? `${text.slice(0, VALUE_WIDTH - 1)}…` : text;
  };
  const rows = Object.entries({ overall, ...per_domain }).flatMap(([scope, paired]) => {
    const { mean, lo, hi } = paired.difference;
    if (mean === null) return [];
    const interval = lo === null || hi === null ? "" : ` (${points(lo)} to ${points(hi)})`;
    const p = paired.p_value < 0.001 ? "<0.001" : paired.p_value.toFixed(3);
    return [
      [scope, `${paired.n_tasks}`, `${points(mean)}${interval}`, `${paired.better}`, `${paired.worse}`, p],
    ];
  });
  const unpaired = only_here.length + only_there.length;
  const notes = [
    overall.n_tasks === 0 && !unjudged && "They have no task in common.",
    unjudged &&
      `Unjudged trials leave ${plural(unjudged.length, "task")} out of this comparison. Have them read before you rely on it.`,
    !same_tasks &&
      "Unlike tasks: they were chosen under other settings, so one id need not name the same task in both.",
    unpaired > 0 &&
      `Unlike tasks: ${only_here.length} only in ${name} and ${only_there.length} only in ${against} are left out.`,
  ];
  return [
    { heading: `${name} against ${against}` },
    { table: [["", "Paired tasks", "pass@1, in points", "Better", "Worse", "Sign test p"], ...rows] },
    {
      table: [
        ["Unlike setting", name, against],
        ...unlike.map(({ setting, here, there }) => [setting, brief(here), brief(there)]),
      ],
    },
    { notes: notes.filter((note) => typeof note === "string") },
  ];
}

export function layOut(reports: readonly Report[]): Block[] {
  const blocks = reports.flatMap((report): Block[] => [
    { heading: report.agent === null ? report.name : `${report.name} (${report.agent})` },
    { table: scoreTable(report) },
    ...heatTables(report.heat_map),
    { table: failureTable(report) },
    { notes: [...report.warnings, ...facts(report)] },
  ]);
  const comparisons = reports.flatMap(({ name, comparison }) =>
    comparison ? comparisonBlocks(name, comparison) : [],
  );
  const gates = reports.flatMap(({ name, gates = [] }) =>
    gates.map(({ gate, passed, reason }) => [name, words(gate), passed ? "passed" : "FAILED", reason]),
  );
  return [...blocks, ...comparisons, { table: [["Run", "Gate", "Result", "Why"], ...gates] }].filter(
    (block) => ("table" in block ? block.table.length > 1 : !("notes" in block) || block.notes.length > 0),
  );
}
