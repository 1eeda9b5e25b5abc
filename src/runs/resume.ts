import type { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import type { EventStore } from "../events/store.js";
import type { Usage } from "../models/model.js";
import { abandon } from "../notes/ending.js";
import { summarize, type TrialSummary } from "../notes/listing.js";
import { type Notes, readNotes } from "../notes/notes.js";
import { attemptKey, Run } from "../notes/run-log.js";
import { readTranscript } from "../notes/transcript.js";
import { gradeTrial } from "../scoring/grading.js";
import { outageIn } from "../tasks/judge/votes.js";
import type { RunOptions } from "./plan.js";
import { usageIn } from "./tries.js";

/** The run that the options carry on with, if there is one. */
export async function runToResume(store: EventStore, { name, resume, retryErrors }: RunOptions) {
  if (resume && name === undefined) throw new InputError("--resume needs the --name of the run.");
  if (retryErrors && !resume) throw new InputError("--retry-errors needs --resume.");
  const earlier = name === undefined ? undefined : await Run.find(store, name);
  if (earlier && !resume)
    throw new InputError(`Run ${name} already exists. Add --resume, or choose another --name.`);
  return earlier;
}

/** What a finished trial still needs: the verdicts that its jury did not give, or a new attempt in its place. */
type Owed = "verdicts" | "attempt";

export function owedOn(
  { finished, judgements }: Notes,
  { judges = [], retryErrors }: RunOptions,
): Owed | undefined {
  const retried = retryErrors && finished?.effort?.ending === "infrastructure_error";
  if (judges.length > 0 && (judgements.length === 0 || (retried && outageIn(judgements.at(-1)))))
    return "verdicts";
  return retried ? "attempt" : undefined;
}

export async function judgeAgain(
  engine: Engine,
  id: string,
  { judges, reader, signal }: Pick<RunOptions, "judges" | "reader" | "signal">,
  onUsage: (usage: Usage) => void,
): Promise<TrialSummary> {
  await gradeTrial(engine, id, { judges, reader, signal, onUsage });
  return summarize(engine, id);
}

/** A run's finished trials and what they still need, and all its trials, each by `attemptKey`, and the ids of those that were cut short. */
export async function progressOf(engine: Engine, run: Run | undefined, options: RunOptions) {
  const finished = new Map<string, TrialSummary>();
  const owed = new Map<string, Owed | undefined>();
  const cutShort: string[] = [];
  const tried = new Map<string, string[]>();
  for (const id of run?.trials ?? []) {
    const notes = await readNotes(engine.store, id);
    if (notes.label) {
      const key = attemptKey(notes.label.task, notes.label.attempt);
      tried.set(key, [...(tried.get(key) ?? []), id]);
    }
    if (notes.abandoned) continue;
    if (!notes.finished) cutShort.push(id);
    else {
      const summary = await summarize(engine, id);
      const key = attemptKey(summary.task, summary.attempt);
      finished.set(key, summary);
      owed.set(key, owedOn(notes, options));
    }
  }
  return { finished, owed, cutShort, tried };
}

/** An attempt that was cut short stays in the log, marked as abandoned, and a new trial takes its place. */
export async function takeUp(engine: Engine, run: Run | undefined, options: RunOptions) {
  const { cutShort, ...standing } = await progressOf(engine, run, options);
  for (const id of cutShort) await abandon(engine.store, id);
  return standing;
}

export async function* spentOn(store: EventStore, run: Run | undefined): AsyncGenerator<Usage> {
  for (const id of run?.trials ?? []) yield* usageIn(await readTranscript(store, id));
}
