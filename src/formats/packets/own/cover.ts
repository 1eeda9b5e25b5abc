import { stringify as toYaml } from "yaml";
import { csvOf } from "../../../analysis/report/csv.js";
import { escapeMarkdown, markdownOf } from "../../../analysis/report/markdown.js";
import type { Report } from "../../../analysis/report/report.js";
import type { Score } from "../../../analysis/report/score.js";
import { VERSION } from "../../../gateway/version.js";
import type { RunSettings } from "../../../notes/settings.js";
import { CSV_COLUMNS, SCHEMA } from "../rules.js";
import { DATASET } from "./format.js";
import { jsonFile, modelOf } from "./trial-files.js";

export interface Cover {
  id: string;
  team: string;
  contact: string;
  notes: string | undefined;
  submitted_at: string;
  settings: RunSettings;
  /** Why the packet is not a whole suite, if it is not. */
  partial: string | undefined;
  report: Report;
}

const NOT_OFFICIAL =
  "These are caselog's generated tasks. The scores are not chi-Bench scores, and cannot be compared with them.";

/** An unknown cost or time is left out, as the schema allows. */
const figures = ({ n_trials, n_tasks, pass_at_1, mean_cost_usd, mean_walltime_s }: Score) => ({
  n_trials,
  n_tasks,
  pass_at_1,
  mean_cost_usd: mean_cost_usd ?? undefined,
  mean_walltime_s: mean_walltime_s ?? undefined,
});

/** The five files at the top of a packet. */
export function coverFiles({
  id,
  team,
  contact,
  notes,
  submitted_at,
  settings,
  partial,
  report,
}: Cover): [string, Buffer][] {
  const { suite, seed, split, level, twins, versions } = settings;
  const caveats = [partial && `PARTIAL: ${partial}`, NOT_OFFICIAL].filter(
    (caveat) => typeof caveat === "string",
  );
  const who = { team, agent: report.agent, model: modelOf(settings) ?? "not recorded" };
  const submission = { id, ...who, contact, notes: [...caveats, notes].filter(Boolean).join("\n") };
  const dataset = {
    name: DATASET,
    version: `${DATASET}-v${versions.task}.${versions.grader}.${versions.engine}`,
    domains: Object.keys(report.per_domain),
  };
  const per_domain = Object.fromEntries(
    Object.entries(report.per_domain).map(([domain, score]) => [domain, figures(score)]),
  );
  const overall = figures(report.overall);
  const provenance = {
    chi_bench_git_sha: null,
    image_digest: null,
    judge_model: report.judge ?? "none",
    reader_model: report.reader?.models.join(", "),
    n_unjudged: report.overall.n_unjudged,
    harness_version: `caselog ${VERSION}`,
    partial: partial !== undefined,
    suite,
    seed,
    split,
    level,
    twins,
    versions,
  };
  const rows = Object.entries({ overall, ...per_domain }).map(([domain, score]) => ({
    benchmark: dataset.name,
    dataset_version: dataset.version,
    submission_id: id,
    ...who,
    domain,
    ...score,
    submitted_at,
  }));
  const n_attempts = report.tasks.reduce((most, { n_trials }) => Math.max(most, n_trials), 0);
  const readme = [
    markdownOf([{ ...report, name: id, warnings: [...caveats, ...report.warnings] }]),
    `Submitted by: ${escapeMarkdown(team)}. Contact: ${escapeMarkdown(contact)}.`,
    "`caselog import` on this folder regenerates each task, makes its calls again and grades it.\n",
  ];
  return [
    [
      "submission.json",
      jsonFile({
        schema: SCHEMA,
        submission: { ...submission, submitted_at },
        dataset,
        results: { overall, per_domain },
        provenance,
      }),
    ],
    ["provenance.json", jsonFile(provenance)],
    ["results.csv", Buffer.from(csvOf(CSV_COLUMNS, rows))],
    [
      "sub.yaml",
      Buffer.from(toYaml({ schema: SCHEMA, submission, run: { n_attempts, ...settings }, dataset })),
    ],
    ["README.md", Buffer.from(readme.join("\n\n"))],
  ];
}
