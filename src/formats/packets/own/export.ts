import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { finishedTrials, resultsOfStored } from "../../../analysis/report/from-store.js";
import { type Report, reportOn } from "../../../analysis/report/report.js";
import { howToSettle, plural } from "../../../analysis/words.js";
import type { Engine } from "../../../engine/engine.js";
import { InputError } from "../../../events/errors.js";
import { sha256 } from "../../../events/hash.js";
import { type Replacing, writeWholeFolder } from "../../../files/output.js";
import type { RunSettings } from "../../../notes/settings.js";
import { countTasks } from "../../../suites/select.js";
import { checkPacket, FOLDER_NAME, SUBMISSION_ID } from "../rules.js";
import { domains } from "../trial-folders.js";
import { DATASET, WITHHELD } from "./format.js";

export interface PacketOptions extends Replacing {
  /** The folder to put the packet in, or the packet's own if it is named `YYYY-MM-DD-id`. */
  out: string;
  /** By default, made from the run's name. */
  id?: string;
  team?: string;
  contact?: string;
  notes?: string;
  /** Only this attempt at each task. By default, all. */
  attempt?: number;
  /** Keeps a secret seed out of the packet, so that nobody can import it. That is the default. */
  withholdSeed?: boolean;
}

const NOT_GIVEN = "not given";
const USE_JSONL = "--format jsonl takes any trial.";

function placeOf({ out, id: given }: PacketOptions, run: string, today: string) {
  const named = FOLDER_NAME.exec(basename(resolve(out)))?.[2];
  const slug = run
    .toLowerCase()
    .replace(/[^a-z0-9_-]+/g, "-")
    .replace(/^[_-]+/, "")
    .slice(0, 64);
  const id = given ?? named ?? (slug || "run");
  if (!SUBMISSION_ID.test(id))
    throw new InputError(
      `"${id}" cannot be a packet's id. Use up to 64 of a-z, 0-9, _ and -, beginning with a letter or digit.`,
    );
  return { id, path: named === undefined ? resolve(out, `${today}-${id}`) : resolve(out) };
}

async function whyPartial({ overall, left_out }: Report, settings: RunSettings, whole: boolean) {
  const { suite, own_seeds, level, twins } = settings;
  if (left_out.unfinished > 0)
    return `the run is unfinished, and lacks ${plural(left_out.unfinished, "trial")}.`;
  if (overall.n_unjudged)
    return `${overall.n_unjudged} of its ${plural(overall.n_trials, "trial")} are unjudged, so its pass@1 is only a floor.`;
  // Without the user's seed files there is no telling how many tasks they make.
  const size = suite === "custom" && own_seeds ? 0 : await countTasks({ suite, twins });
  if (overall.n_tasks < size) return `it holds ${overall.n_tasks} of the ${size} tasks of suite ${suite}.`;
  if (level) return `it holds level ${level.join(", ")}, and not the usual mix of suite ${suite}.`;
  return whole ? undefined : "it holds only some of the run's trials.";
}

type Files = ReadonlyMap<string, Buffer>;

/** Whether the folder holds this very packet, but for the time of its export. */
function holds(path: string, files: Files, submittedAt: string): boolean {
  const textOf = (file: string) =>
    existsSync(join(path, file)) ? readFileSync(join(path, file), "latin1") : undefined;
  const earlier = /"submitted_at": ?"([^"]+)"/.exec(textOf("submission.json") ?? "")?.[1];
  if (earlier === undefined) return false;
  return [...files].every(([file, bytes]) => {
    const text = bytes.toString("latin1");
    return textOf(file) === (file.includes("/") ? text : text.replaceAll(submittedAt, earlier));
  });
}

function writePacket(path: string, files: Files, { replace }: Replacing): Promise<void> {
  const top = new Set([...files.keys()].map((file) => file.split("/")[0]));
  async function write(draft: string): Promise<void> {
    for (const [file, bytes] of files) {
      mkdirSync(dirname(join(draft, file)), { recursive: true });
      writeFileSync(join(draft, file), bytes);
    }
  }
  const isOwn = (name: string) => top.has(name) && existsSync(join(path, "submission.json"));
  return writeWholeFolder(path, write, { replace, isOwn });
}

async function chooseTrials(engine: Engine, reference: string, { attempt }: PacketOptions) {
  const found = await finishedTrials(engine, reference);
  const trials = found.trials
    .flatMap(({ label, ...notes }) => (label ? { ...notes, label } : []))
    .filter(({ label }) => attempt === undefined || label.attempt === attempt);
  if (trials.length === 0)
    throw new InputError(
      `${reference} has no finished ${attempt ? `attempt ${attempt}` : "trial"} to put in a packet.`,
    );
  const strays = new Set(
    trials.map(({ label }) => label.domain).filter((domain) => !domains.some((known) => known === domain)),
  );
  if (strays.size > 0)
    throw new InputError(
      `A packet has room for the domains ${domains.join(", ")}, and not for ${[...strays].join(", ")}. ${USE_JSONL}`,
    );
  return { ...found, trials };
}

/** Writes a run as a packet in the layout of chi-Bench's leaderboard, once it has passed the leaderboard's rules. */
export async function exportPacket(engine: Engine, reference: string, options: PacketOptions) {
  const chosen = await chooseTrials(engine, reference, options);
  const results = await resultsOfStored(engine, reference, chosen);
  const { run, trials, left_out, whole } = chosen;
  if (results.settings?.own_suite)
    throw new InputError(
      `A packet holds tasks of the built-in suites, and ${reference} is of your own. ${USE_JSONL}`,
    );
  if (!run || !results.settings)
    throw new InputError(
      `A packet carries its tasks' seed, and ${reference} has none: it was forked, served, or imported from other tasks. ${USE_JSONL}`,
    );
  const { seed, secret_seed } = results.settings;
  if (options.withholdSeed && !secret_seed)
    throw new InputError(`The seed of ${reference} is public, so it cannot be withheld.`);
  const withholdSeed = options.withholdSeed ?? secret_seed;
  const settings = {
    ...results.settings,
    seed: withholdSeed ? `${WITHHELD}${sha256(seed).slice(0, 12)}` : seed,
  };

  const submitted_at = new Date().toISOString().replace(/\.\d+/, "");
  const { id, path } = placeOf(options, run.name, submitted_at.slice(0, 10));
  const report = reportOn({ ...results, stored: undefined });
  const partial = await whyPartial(report, settings, whole);
  const [team, contact] = [options.team?.trim() || NOT_GIVEN, options.contact?.trim() || NOT_GIVEN];
  // The library exports this function, and should not load a compressor for that.
  const [{ coverFiles }, { trialFiles }] = await Promise.all([
    import("./cover.js"),
    import("./trial-files.js"),
  ]);
  const files = new Map(
    coverFiles({ id, team, contact, notes: options.notes, submitted_at, settings, partial, report }),
  );
  for (const trial of trials)
    for (const [file, bytes] of await trialFiles(engine, trial, { settings, left_out }))
      files.set(file, bytes);

  const { failures, warnings } = checkPacket(basename(path), files, DATASET);
  if (failures.length > 0)
    throw new InputError(
      `The packet would break the leaderboard's rules, so none was written:\n${failures.join("\n")}`,
    );
  if (!holds(path, files, submitted_at)) await writePacket(path, files, options);
  const remarks = [
    settings.handbook.mounted &&
      "Its trajectories quote whatever the agent read of the mounted handbook. Check that you may publish that.",
    partial && `The packet is marked as partial: ${partial}`,
    report.overall.n_unjudged !== undefined && howToSettle(reference),
    [team, contact].includes(NOT_GIVEN) && "Give --team and --contact to say whose packet it is.",
    trials.length > report.overall.n_tasks &&
      "It holds several attempts at a task. A leaderboard takes one: see --attempt.",
    secret_seed &&
      (withholdSeed
        ? "The run's secret seed is left out, so nobody can import the packet. --reveal-seed puts it in."
        : "It holds the run's secret seed, which is spent once you publish it."),
  ];
  return {
    path,
    trials: trials.length,
    warnings: [...remarks.filter((remark) => typeof remark === "string"), ...warnings],
  };
}
