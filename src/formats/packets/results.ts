import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { z } from "zod";
import { resultOf } from "../../analysis/report/result-of.js";
import { byAgent, groupBy, type Results } from "../../analysis/report/results.js";
import { InputError, messageOf } from "../../events/errors.js";
import { canonicalJson } from "../../events/json.js";
import { readJson, readScorecardIn } from "./result-file.js";
import { describeFolder, findTrialFolders, type TrialFolder } from "./trial-folders.js";

const MANIFEST = "submission.json";
export const isPacket = (path: string) => existsSync(join(path, MANIFEST));

const claim = z.object({ pass_at_1: z.number(), n_trials: z.number() });
const manifest = z.object({
  dataset: z.object({ version: z.string() }),
  results: z.object({ overall: claim, per_domain: z.record(z.string(), claim) }),
  provenance: z.object({ judge_model: z.string().nullish() }).optional(),
});

/** A score that lacked a trial would be wrong, so one that cannot be read stops the report. */
function within<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

function resultIn(folder: TrialFolder) {
  const { path, origin, reward } = folder;
  const scorecard = within(path, () => readScorecardIn(path));
  const earned = reward ?? scorecard?.binary_reward;
  return resultOf({
    label: origin?.label ?? folder,
    effort: origin ? (origin.effort ?? {}) : folder.effort,
    passed: typeof earned === "number" ? earned >= 1 : null,
    scorecard,
    readings: origin?.readings,
    activity: async () =>
      origin?.activity ?? (await import("./recorded-activity.js")).recordedActivity(folder),
  });
}

async function resultsIn(root: string, paths: readonly string[]): Promise<Results> {
  const folders = paths.map((path) => within(path, () => describeFolder(path)));
  const results = [];
  for (const folder of folders) results.push(await resultIn(folder));
  const claims = isPacket(root) ? within(root, () => readJson(root, MANIFEST, manifest)) : undefined;
  const scores = claims && { overall: claims.results.overall, ...claims.results.per_domain };
  const origin = folders[0]?.origin;
  const mixed = new Set(folders.map((folder) => canonicalJson(folder.origin?.settings ?? null))).size > 1;
  return {
    name: basename(root),
    results,
    settings: origin && !mixed ? origin.settings : null,
    dataset: claims?.dataset.version ?? (origin ? null : "chi-bench"),
    judge: origin ? null : (claims?.provenance?.judge_model ?? null),
    published: scores
      ? Object.fromEntries(Object.entries(scores).map(([scope, score]) => [scope, score.pass_at_1]))
      : null,
    left_out: origin?.left_out ?? { abandoned: 0, unfinished: 0 },
    warnings: [
      mixed && "Its trials were made under different settings.",
      scores &&
        scores.overall.n_trials !== results.length &&
        `It claims ${scores.overall.n_trials} trials, and holds ${results.length}.`,
    ].filter((warning) => typeof warning === "string"),
  };
}

/** One for each packet at or below a folder, and one for each agent of the trials that are in no packet. */
export async function resultsInFolder(path: string): Promise<Results[]> {
  const top = resolve(path);
  const trials = within(path, () => findTrialFolders(top, new Set()));
  if (trials.length === 0)
    throw new InputError(`${path} holds no trial. A trial is a folder with a result.json.`);
  const rootOf = (trial: string) => {
    const packet = resolve(trial, "../../..");
    return packet.startsWith(top) && isPacket(packet) ? packet : top;
  };
  const all: Results[] = [];
  for (const [root, paths] of groupBy(trials, rootOf)) {
    const found = await resultsIn(root, paths);
    all.push(...(isPacket(root) ? [found] : byAgent(found)));
  }
  return all;
}
