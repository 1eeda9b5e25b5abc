import { parse as parseCsv } from "csv-parse/sync";
import { z } from "zod";
import { TOLERANCE } from "../../analysis/report/warnings.js";
import { messageOf } from "../../events/errors.js";
import { isJsonObject, tryParseJson } from "../../events/json.js";
import { describeIssues } from "../../events/schemas.js";
import { decompress } from "../../files/zstd.js";
import { domains } from "./trial-folders.js";

export const SCHEMA = "chi-bench/submission/v1";
export const SUBMISSION_ID = /^[a-z0-9][a-z0-9_-]{0,63}$/;
export const FOLDER_NAME = /^(\d{4}-\d\d-\d\d)-(.+)$/;
export const CSV_COLUMNS =
  `benchmark dataset_version submission_id team agent model domain pass_at_1 n_trials n_tasks
  mean_cost_usd mean_walltime_s submitted_at`.split(/\s+/);

const TOP_FILES = ["submission.json", "results.csv", "sub.yaml", "provenance.json", "README.md"];
const TRAJECTORY = "agent/trajectory.jsonl.zst";
const TRIAL_FILES = ["result.json", "verifier/scorecard.json", "verifier/reward.json", TRAJECTORY];
const [KiB, MiB] = [2 ** 10, 2 ** 20];

type Files = ReadonlyMap<string, Buffer>;

const text = z.string().min(1);
const score = z.object({
  pass_at_1: z.number().min(0).max(1),
  n_trials: z.int().min(0),
  n_tasks: z.int().min(0),
  mean_cost_usd: z.number().optional(),
  mean_walltime_s: z.number().optional(),
});
const provenance = z.object({
  chi_bench_git_sha: text.nullable(),
  image_digest: text.nullable(),
  judge_model: text,
  harness_version: text,
});
const manifestOf = (dataset: string) =>
  z.strictObject({
    schema: z.literal(SCHEMA),
    submission: z.object({
      id: z.string().regex(SUBMISSION_ID),
      team: text,
      contact: text,
      agent: text,
      model: text,
      submitted_at: text,
      notes: z.string().optional(),
    }),
    dataset: z.object({
      name: z.literal(dataset),
      version: z.string().regex(new RegExp(`^${dataset}-v\\d+\\.\\d+\\.\\d+$`)),
      domains: z.array(z.enum(domains)).min(1),
    }),
    results: z.object({ overall: score, per_domain: z.record(z.string(), score) }),
    provenance,
  });
type Manifest = z.output<ReturnType<typeof manifestOf>>;

function* folderFaults(folder: string, { submission }: Manifest) {
  const [, date = "", id] = FOLDER_NAME.exec(folder) ?? [];
  if (!z.iso.date().safeParse(date).success) yield `${folder} does not begin with a real date.`;
  else if (date > new Date().toISOString().slice(0, 10)) yield `${folder} is dated after today.`;
  if (id !== submission.id) yield `${folder} does not end in the id, ${submission.id}.`;
}

function* fileFaults(files: Files) {
  for (const file of TOP_FILES) if (!files.has(file)) yield `${file} is missing.`;
  for (const file of files.keys()) {
    if (/(^|\/)\.gitkeep$/.test(file)) continue;
    if (/(^|\/)\./.test(file)) yield `${file} is hidden.`;
    else if (!/\.(json|csv|ya?ml|md|txt|zst)$/.test(file))
      yield `${file} has an extension that is not allowed.`;
  }
}

function* csvFaults(files: Files, { submission, results, dataset }: Manifest) {
  let rows: Record<string, string>[];
  try {
    rows = parseCsv(files.get("results.csv") ?? "", { columns: true, bom: true });
  } catch (error) {
    yield `results.csv: ${messageOf(error)}`;
    return;
  }
  if (!CSV_COLUMNS.every((column) => column in (rows[0] ?? {}))) yield "results.csv lacks a column.";
  const scores = new Map(Object.entries({ ...results.per_domain, overall: results.overall }));
  const scopes = ["overall", ...dataset.domains];
  if (rows.length !== scopes.length) yield `results.csv has ${rows.length} rows, not ${scopes.length}.`;
  for (const scope of scopes) {
    const [row, claimed] = [rows.find(({ domain }) => domain === scope), scores.get(scope)];
    const agrees =
      row?.submission_id === submission.id &&
      Number(row.n_trials) === claimed?.n_trials &&
      Number(row.n_tasks) === claimed.n_tasks &&
      Math.abs(Number(row.pass_at_1) - claimed.pass_at_1) <= TOLERANCE;
    if (!agrees) yield `results.csv does not match submission.json for ${scope}.`;
  }
}

function holdsJsonLines(bytes: Buffer): boolean {
  try {
    const lines = decompress(bytes)
      .toString()
      .split("\n")
      .filter((line) => line.trim() !== "");
    return lines.length > 0 && lines.every((line) => isJsonObject(tryParseJson(line)));
  } catch {
    return false;
  }
}

function* trialFaults(files: Files, { results, dataset }: Manifest) {
  const folders = new Set<string>();
  for (const [file, bytes] of files) {
    const [, folder, inside = ""] = /^(trials\/[^/]+\/[^/]+)\/(.+)$/.exec(file) ?? [];
    if (!folder) continue;
    folders.add(folder);
    if (!TRIAL_FILES.includes(inside)) yield `${file} is not one of a trial's four files.`;
    if (inside === TRAJECTORY && !holdsJsonLines(bytes)) yield `${file} does not decompress to JSON lines.`;
  }
  for (const folder of folders)
    for (const inside of TRIAL_FILES)
      if (!files.has(`${folder}/${inside}`)) yield `${folder}/${inside} is missing.`;
  const held = [...folders].map((folder) => folder.split("/")[1] ?? "");
  for (const domain of new Set([...dataset.domains, ...held])) {
    const [count, claimed] = [
      held.filter((name) => name === domain).length,
      results.per_domain[domain]?.n_trials ?? 0,
    ];
    if (count !== claimed) yield `trials/${domain} holds ${count} trials, not ${claimed}.`;
  }
}

/** The size in bytes at which a file draws a warning, and that at which it fails. */
function boundsOf(file: string): [number, number] {
  if (file.endsWith(".zst")) return [10 * MiB, 50 * MiB];
  return file.startsWith("trials/") ? [200 * KiB, 2 * MiB] : [100 * KiB, MiB];
}

function tooLarge(files: Files, level: 0 | 1): string[] {
  const sizes = [...files].map(([what, { length }]) => ({ what, length, most: boundsOf(what)[level] }));
  const length = sizes.reduce((total, size) => total + size.length, 0);
  return [...sizes, { what: "The packet", length, most: (level === 0 ? 100 : 500) * MiB }]
    .filter(({ length, most }) => length > most)
    .map(({ what, length, most }) => `${what} is ${Math.ceil(length / KiB)} KiB, over ${most / KiB} KiB.`);
}

/** The rules of chi-Bench's leaderboard, for a packet of the named dataset. `files` are by path within `folder`. */
export function checkPacket(folder: string, files: Files, dataset: string) {
  const failures = [...fileFaults(files), ...tooLarge(files, 1)];
  const read = <T>(file: string, schema: z.ZodType<T>) => {
    const parsed = schema.safeParse(tryParseJson(files.get(file)?.toString() ?? ""));
    if (!parsed.success) failures.push(...describeIssues(parsed.error).map((issue) => `${file}: ${issue}`));
    return parsed.data;
  };
  read("provenance.json", provenance);
  const manifest = read("submission.json", manifestOf(dataset));
  if (manifest)
    failures.push(
      ...folderFaults(folder, manifest),
      ...csvFaults(files, manifest),
      ...trialFaults(files, manifest),
    );
  return { failures, warnings: tooLarge(files, 0) };
}
