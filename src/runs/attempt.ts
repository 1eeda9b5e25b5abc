import type { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import type { Trial } from "../engine/trial.js";
import { InputError } from "../events/errors.js";
import type { Json } from "../events/json.js";
import type { EventStore } from "../events/store.js";
import { isUncounted, totalUsage } from "../models/model.js";
import { abandon, abandonIfOpen, noteEnd } from "../notes/ending.js";
import { summaryOf, type TrialSummary } from "../notes/listing.js";
import { type Effort, finishing, type Label, notesOn, readNotes } from "../notes/notes.js";
import { Recorder } from "../notes/recorder.js";
import { attemptKey, type Run } from "../notes/run-log.js";
import { limitsFor } from "../notes/settings.js";
import { transcriptOf } from "../notes/transcript.js";
import { gradeFinished } from "../scoring/grading.js";
import { readUnread } from "../scoring/reading.js";
import { unreadIn } from "../scoring/unread.js";
import { toolsFor } from "../tools/toolbox.js";
import { conditionsIn } from "./conditions.js";
import { conduct } from "./conduct.js";
import { neededPages } from "./handbook.js";
import { peoplePlayedBy } from "./people/people.js";
import type { Plan } from "./plan.js";
import { TrialRunner } from "./trial-runner.js";
import { readTries, type Tries } from "./tries.js";

/** Adds a trial to a run, or abandons it if the run will not have it. */
export async function enter(store: EventStore, run: Pick<Run, "add">, trial: string, key: string) {
  try {
    await run.add(trial, key);
  } catch (error) {
    // The store may be what failed.
    await abandon(store, trial).catch(() => {});
    throw error;
  }
}

/** A trial that is ready to be worked, with the recorder that its people already report to. */
export interface Attempt {
  trial: Trial;
  task: Task;
  recorder: Recorder;
  tries?: Tries;
  /** For a fork: what a model had read, after the event, of the calls that it shares. */
  readings?: [position: number, reading: Json][];
}

/** Opens or forks a trial whose simulated people and transcript are those of the plan. */
export async function prepare(
  { store }: Engine,
  plan: Plan,
  task: Task,
  open: (options: Parameters<Engine["open"]>[1]) => Promise<Trial>,
  tries?: Tries,
): Promise<Attempt> {
  const known = () => [
    JSON.stringify([
      trial.log.events.map(({ data }) => data),
      toolsFor(trial.offer, task.side),
      plan.settings.agent,
    ]),
    ...[...plan.book.pages].flat(),
  ];
  const recorder = new Recorder(
    (entries) => transcript.note(...entries),
    (plan.maxCost ?? plan.budget) !== undefined,
    known,
  );
  const people = peoplePlayedBy(plan, recorder);
  const cutShort = tries?.cutShort;
  if (cutShort) recorder.continueFrom(cutShort);
  const trial: Trial = await open({
    people: (plan.people ?? plan.reader) && cutShort ? cutShort.people(people, () => trial) : people,
  });
  const transcript = transcriptOf(store, trial.id);
  return { trial, task, recorder, tries };
}

export function labelFor(plan: Plan, task: Task, run: string | null, attempt: number): Label {
  const { agent, payerAgent } = plan;
  return {
    run,
    agent: payerAgent ? `${agent.name} + ${payerAgent.name}` : agent.name,
    task: task.id,
    domain: task.domain,
    attempt,
    source: null,
    difficulty: task.difficulty,
    level: task.level,
    twin_of: task.twin?.of,
    needed_pages: neededPages(task, plan.book),
    groups: task.groups,
    conditions: plan.conditions ?? conditionsIn(plan.settings, task.side),
  };
}

function withEarlierCost(effort: Effort, { recorder, tries }: Attempt): Effort {
  if (!tries || tries.usage.every(isUncounted)) return effort;
  const usage = totalUsage([...tries.usage, ...recorder.paid("agent")]);
  return { ...effort, usage: effort.usage?.cost_usd === null ? { ...usage, cost_usd: null } : usage };
}

function withReading(effort: Effort, { reader }: Plan, { recorder, tries }: Attempt): Effort {
  const used = [...(tries?.reading ?? []), ...recorder.paid("reader")];
  return reader && used.length > 0
    ? { ...effort, reading: { reader: reader.name, usage: totalUsage(used) } }
    : effort;
}

/**
 * Has the plan's agents work a trial, then grades it. The end is stored before any judge or reader is asked, so that
 * nothing which stops one undoes the agent's work. `gradedAtEnd` stores both in one append, for a trial whose end
 * another awaits.
 */
export async function work(
  { store }: Engine,
  plan: Plan,
  attempt: Attempt,
  { gradedAtEnd = false } = {},
): Promise<TrialSummary> {
  const { trial, task, recorder } = attempt;
  const { signal } = plan;
  const runner = new TrialRunner(trial, task, {
    limits: limitsFor(task, plan.settings.limits),
    handbook: () => plan.book.pages,
    recorder,
    signal,
  });
  const judges = (plan.judges ?? []).map((judge) => recorder.metered(judge, "judge"));
  const reader = plan.reader ?? plan.judges?.[0];
  const log = () => trial.log.withReadings(attempt.readings ?? []);
  const graded = async () =>
    gradeFinished(
      reader ? await readUnread(store, log(), { reader, recorder, signal }) : log(),
      judges,
      signal,
    );
  let asksLater: boolean;
  try {
    const { error, effort } = await runner.hold(() => conduct(runner, plan));
    await trial.finish();
    const spent = withReading(withEarlierCost(effort, attempt), plan, attempt);
    asksLater = !gradedAtEnd && reader !== undefined && (judges.length > 0 || unreadIn(log()).length > 0);
    // A resume asks a jury that has not answered. With none, the checks' grade stands until the words are read.
    const forNow = async () => (judges.length > 0 ? [] : gradeFinished(log(), [], signal));
    const notes = await (asksLater ? forNow() : graded());
    await noteEnd(store, trial.id, finishing(trial.log.events, error, spent), ...notes);
  } catch (error) {
    // If the store is what failed, a resume marks the trial.
    await abandonIfOpen(store, trial.id, error instanceof InputError ? { fault: true } : {}).catch(() => {});
    throw error;
  }
  const later = asksLater ? await graded() : [];
  if (later.length > 0) await notesOn(store, trial.id).note(...later);
  return summaryOf(trial.log, await readNotes(store, trial.id));
}

/** Opens one attempt at a task, as a trial of a run or of none. `earlier` are the trials whose place it takes. */
export async function openAttempt(
  engine: Engine,
  plan: Plan,
  run: Pick<Run, "name" | "add"> | null,
  task: Task,
  attempt: number,
  earlier: readonly string[] = [],
) {
  const tries = earlier.length > 0 ? await readTries(engine, earlier) : undefined;
  const opened = await prepare(engine, plan, task, (options) => engine.open(task, options), tries);
  const { id } = opened.trial;
  await notesOn(engine.store, id).note({
    type: "TrialLabelled",
    data: {
      ...labelFor(plan, task, run?.name ?? null, attempt),
      ...(tries && { earlier: { trials: [...earlier], seconds: tries.cutShort?.seconds ?? 0 } }),
    },
  });
  if (run) await enter(engine.store, run, id, attemptKey(task.id, attempt));
  return opened;
}
