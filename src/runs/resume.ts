import type { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import type { EventStore } from "../events/store.js";
import type { Usage } from "../models/model.js";
import { abandon } from "./attempt.js";
import { summarize, type TrialSummary } from "./listing.js";
import { readNotes } from "./notes.js";
import type { RunOptions } from "./plan.js";
import { attemptKey, Run } from "./run-log.js";
import { readTranscript } from "./transcript.js";

/** The run that the options carry on with, if there is one. */
export async function runToResume(store: EventStore, { name, resume, retryErrors }: RunOptions) {
  if (resume && name === undefined) throw new InputError("--resume needs the --name of the run.");
  if (retryErrors && !resume) throw new InputError("--retry-errors needs --resume.");
  const earlier = name === undefined ? undefined : await Run.find(store, name);
  if (earlier && !resume)
    throw new InputError(`Run ${name} already exists. Add --resume, or choose another --name.`);
  return earlier;
}

/** A run's trials that stand, by `attemptKey`, and those that are to be made again. */
export async function standingOf(engine: Engine, run: Run | undefined, { retryErrors }: RunOptions) {
  const finished = new Map<string, TrialSummary>();
  const cutShort: string[] = [];
  for (const id of run?.trials ?? []) {
    const notes = await readNotes(engine.store, id);
    if (notes.abandoned) continue;
    const retried = retryErrors && notes.finished?.effort?.ending === "infrastructure_error";
    if (!notes.finished || retried) cutShort.push(id);
    else {
      const summary = await summarize(engine, id);
      finished.set(attemptKey(summary.task, summary.attempt), summary);
    }
  }
  return { finished, cutShort };
}

/** An attempt that was cut short stays in the log, marked as abandoned, and is made again. */
export async function takeUp(engine: Engine, run: Run | undefined, options: RunOptions) {
  const { finished, cutShort } = await standingOf(engine, run, options);
  for (const id of cutShort) await abandon(engine.store, id);
  return finished;
}

export async function* spentOn(store: EventStore, run: Run | undefined): AsyncGenerator<Usage> {
  for (const id of run?.trials ?? [])
    for (const { type, data } of await readTranscript(store, id)) if (type === "TokensUsed") yield data.usage;
}
