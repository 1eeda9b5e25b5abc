import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../events/errors.js";
import type { JsonObject } from "../../events/json.js";
import { MAX_FILE_BYTES } from "../../events/limits.js";
import { readBytes } from "../../files/text.js";
import { cannotRead } from "../../files/unreadable.js";
import type { Recording } from "../recordings/recorded-call.js";
import { fileIn } from "./file-in.js";
import { type ResultFile, readResultFile } from "./result-file.js";

const TRAJECTORIES = ["agent/trajectory.jsonl.zst", "agent/trajectory.jsonl", "agent/trajectory.json"];

/** How each of chi-Bench's domains names its tasks. */
const DOMAINS = { pa_um: /_payer$/, pa_provider: /_provider$/, cm: /^cm_/ };

export type Domain = keyof typeof DOMAINS;
export const domains = ["pa_um", "pa_provider", "cm"] as const satisfies Domain[];

export interface TrialFolder extends ResultFile {
  path: string;
  /** The folder's name. */
  source: string;
  domain: Domain;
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

export function describeFolder(path: string): TrialFolder {
  const result = readResultFile(path);
  const { task, origin } = result;
  const parent = origin?.label.domain ?? basename(dirname(path));
  const domain = domains.find((name) => name === parent) ?? domains.find((name) => DOMAINS[name].test(task));
  if (!domain)
    throw new InputError(
      `Cannot tell the domain of task ${task}. Put it in a folder named one of ${domains.join(", ")}.`,
    );
  return { ...result, path, source: basename(path), domain };
}

export function readTrajectoryIn(folder: string): Buffer {
  const trajectory = TRAJECTORIES.find((file) => existsSync(join(folder, file)));
  if (!trajectory) throw new InputError(`It has no ${TRAJECTORIES[0]}, so there are no calls to execute.`);
  try {
    return readBytes(fileIn(folder, trajectory), MAX_FILE_BYTES);
  } catch (error) {
    throw cannotRead(trajectory, error);
  }
}
