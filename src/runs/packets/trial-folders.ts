import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import { InputError, messageOf } from "../../events/errors.js";
import type { JsonObject } from "../../events/json.js";
import { anyJsonObject, describeIssues } from "../../events/schemas.js";
import type { Recording } from "../recordings/recorded-call.js";
import { readTrajectory } from "../recordings/trajectory.js";

const TRAJECTORIES = ["agent/trajectory.jsonl.zst", "agent/trajectory.jsonl", "agent/trajectory.json"];

/** How each of chi-Bench's domains names its tasks. */
const DOMAINS = { pa_um: /_payer$/, pa_provider: /_provider$/, cm: /^cm_/ };

export type Domain = keyof typeof DOMAINS;
const domains: Domain[] = ["pa_um", "pa_provider", "cm"];

const resultFile = z.object({
  task_name: z.string(),
  agent_info: z.object({ name: z.string(), model_info: z.object({ name: z.string() }).nullish() }).nullish(),
});

export interface TrialFolder {
  path: string;
  /** The folder's name. */
  source: string;
  task: string;
  domain: Domain;
  agent: string;
}

export interface RecordedTrial extends TrialFolder {
  recording: Recording;
  scorecard: JsonObject | undefined;
}

const isTrialFolder = (path: string) =>
  // A Harbor job's own folder has a result.json too, but no verifier or agent beside it.
  ["agent", "verifier"].some((part) => existsSync(join(path, part))) ||
  (existsSync(join(path, "result.json")) && subfolders(path).length === 0);

function subfolders(path: string): string[] {
  return readdirSync(path)
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => join(path, name))
    .filter((child) => statSync(child, { throwIfNoEntry: false })?.isDirectory());
}

/** The trial folders at or below a path. `seen` keeps out repeats and loops of links. */
export function findTrialFolders(path: string, seen: Set<string>): string[] {
  const real = realpathSync(path);
  if (seen.has(real)) return [];
  seen.add(real);
  return isTrialFolder(path)
    ? [resolve(path)]
    : subfolders(path).flatMap((child) => findTrialFolders(child, seen));
}

function readJson<T>(folder: string, file: string, schema: z.ZodType<T>): T {
  try {
    // Trimming drops a byte-order mark.
    const parsed = schema.safeParse(JSON.parse(readFileSync(join(folder, file), "utf8").trim()));
    if (parsed.success) return parsed.data;
    throw new Error(describeIssues(parsed.error).join("; "));
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
}

export function describeFolder(path: string): TrialFolder {
  const { task_name, agent_info } = readJson(path, "result.json", resultFile);
  const task = task_name.slice(task_name.lastIndexOf("/") + 1);
  const parent = basename(dirname(path));
  const domain = domains.find((name) => name === parent) ?? domains.find((name) => DOMAINS[name].test(task));
  if (!domain)
    throw new InputError(
      `Cannot tell the domain of task ${task}. Put it in a folder named one of ${domains.join(", ")}.`,
    );
  const agent = [agent_info?.name ?? "unknown", agent_info?.model_info?.name].filter(Boolean).join(":");
  return { path, source: basename(path), task, domain, agent };
}

export function readRecordedTrial(folder: TrialFolder, toolNames: readonly string[]): RecordedTrial {
  const trajectory = TRAJECTORIES.map((file) => join(folder.path, file)).find((file) => existsSync(file));
  if (!trajectory) throw new InputError(`It has no ${TRAJECTORIES[0]}, so there are no calls to execute.`);
  const scorecardFile = "verifier/scorecard.json";
  return {
    ...folder,
    recording: readTrajectory(readFileSync(trajectory), toolNames),
    scorecard: existsSync(join(folder.path, scorecardFile))
      ? readJson(folder.path, scorecardFile, anyJsonObject)
      : undefined,
  };
}
