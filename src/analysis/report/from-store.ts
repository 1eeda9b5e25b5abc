import { type DomainEvent, domainCatalog } from "../../domain/events.js";
import type { Opening } from "../../domain/trial/events.js";
import type { Engine } from "../../engine/engine.js";
import { trialStream } from "../../engine/trial-log.js";
import { Journal } from "../../events/journal.js";
import { lookup } from "../../events/json.js";
import { resolve } from "../../notes/listing.js";
import { type Notes, readNotes } from "../../notes/notes.js";
import { Run } from "../../notes/run-log.js";
import { settingsOf } from "../../notes/settings.js";
import { findTool } from "../../tools/toolbox.js";
import { plural } from "../words.js";
import { spentOutside } from "./abandoned.js";
import { type Activity, activityOf } from "./causes.js";
import { resultOf } from "./result-of.js";
import type { LeftOut, Results } from "./results.js";

export interface StoredTrial extends Notes {
  id: string;
}

/** The trials that are finished, the run that they all belong to, and what that leaves out. */
export async function finishedAmong(engine: Engine, ids: readonly string[], whole: Run | undefined) {
  const all: StoredTrial[] = [];
  for (const id of ids) all.push({ id, ...(await readNotes(engine.store, id)) });
  const standing = all.filter(({ abandoned }) => !abandoned);
  const trials = standing.filter(({ finished }) => finished);

  const attemptOf = ({ id, label }: StoredTrial) =>
    label?.run ? `${label.attempt} ${label.task} ${label.agent}` : id;
  const made = new Set(trials.map(attemptOf));
  const owed = new Set(all.map(attemptOf).filter((attempt) => !made.has(attempt)));
  const left_out: LeftOut = {
    abandoned: all.length - standing.length,
    unfinished: Math.max(owed.size, (whole?.planned ?? 0) - trials.length),
  };
  const [name, ...others] = new Set(all.map(({ label }) => label?.run));
  const run = whole ?? (name && others.length === 0 ? await Run.find(engine.store, name) : undefined);
  return {
    run,
    whole: whole !== undefined,
    trials,
    left_out,
    unscored: await spentOutside(engine.store, all, trials),
  };
}

export async function finishedTrials(engine: Engine, reference: string) {
  const { run, trials } = await resolve(engine, reference);
  return finishedAmong(engine, trials, run);
}

export function activityIn(events: readonly DomainEvent[]): Activity {
  const own = events.find((event) => event.type === "TrialOpened")?.data.suite?.tools ?? {};
  return activityOf(
    events
      .filter((event) => event.type === "ToolCalled")
      .map(({ data }) => ({
        // A call to a tool that does not exist was an attempt at something.
        writes: lookup(own, data.tool) ?? findTool(data.side, data.tool)?.writes ?? true,
        refused: data.refused !== null,
      })),
  );
}

const labelFrom = (opening: Opening) => ({ ...opening, twin_of: opening.twin?.of, agent: "unknown" });

export async function resultOfStored(engine: Engine, { id, label, finished, grades, readings }: StoredTrial) {
  const scorecard = grades.at(-1)?.scorecard;
  return resultOf({
    label: label ?? labelFrom((await engine.replay(id)).opening),
    effort: finished?.effort ?? {},
    passed: scorecard ? scorecard.binary_reward === 1 : null,
    scorecard,
    readings,
    // The trial's own stream has its calls. A replay would load its world too.
    activity: async () => activityIn(await new Journal(engine.store, domainCatalog, trialStream(id)).read()),
  });
}

/** From the notes. A trial's own log is read only when they leave the cause of its failure open. */
export async function resultsOfStored(
  engine: Engine,
  name: string,
  { run, trials, left_out, unscored }: Awaited<ReturnType<typeof finishedAmong>>,
): Promise<Results> {
  const results = [];
  for (const trial of trials) results.push(await resultOfStored(engine, trial));
  const graders = new Set(trials.flatMap(({ grades }) => grades.at(-1)?.grader_version ?? []));
  const [grader] = graders;
  const settings = run && settingsOf(run);
  return {
    name,
    stored: true,
    results,
    // Trials can be graded again, by a newer grader than the run began with.
    settings: settings
      ? { ...settings, versions: { ...settings.versions, grader: grader ?? settings.versions.grader } }
      : null,
    dataset: trials.some(({ grades }) => grades.at(-1)?.graded_by === "original") ? "chi-bench" : null,
    judge: null,
    published: null,
    left_out,
    unscored,
    warnings: [
      graders.size > 1 &&
        `Its trials were graded by grader versions ${[...graders].join(" and ")}. Grade the run again to make them alike.`,
      unscored.unknown > 0 &&
        results.some(({ cost_usd }) => cost_usd !== null) &&
        `The cost lacks that of ${plural(unscored.unknown, "abandoned or unfinished trial")} whose agent reported none.`,
    ].filter((warning) => typeof warning === "string"),
  };
}

export const resultsInStore = async (engine: Engine, reference: string) =>
  resultsOfStored(engine, reference, await finishedTrials(engine, reference));
