import type { TranscriptEntry } from "../agents/transcript.js";
import { sides } from "../domain/trial/events.js";
import type { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import type { TrialLog } from "../engine/trial-log.js";
import { type Attempt, labelFor, prepare, work } from "./attempt.js";
import { conversationUpTo } from "./conversation.js";
import { summarize, type TrialSummary } from "./listing.js";
import { type Label, notesOn, readNotes } from "./notes.js";
import { type Plan, planRun, type TrialSetup } from "./plan.js";
import { messagesIn } from "./recorder.js";
import { readTranscript } from "./transcript.js";

/** The task as the log has it, so a fork needs no seed and no generator. */
export function taskOf(log: TrialLog, label?: Label): Task {
  const { task: id, task_version: version, domain, side, instruction, limits } = log.opening;
  const setup = log.setup.all.filter(({ type }) => type !== "TrialOpened" && type !== "TrialForked");
  return { id, version, domain, side, instruction, limits, world: log.world, setup, groups: label?.groups };
}

export interface ForkOptions extends Partial<TrialSetup> {
  /** How many of the parent's calls the fork keeps. By default, all. */
  at?: number;
}

/** A new trial that keeps a parent's first calls, and the conversation that went with them. The parent is only read. */
export async function openFork(engine: Engine, plan: Plan, parent: string, calls?: number): Promise<Attempt> {
  const { store } = engine;
  const whole = await engine.replay(parent);
  const at = calls ?? whole.calls.length;
  const shared = whole.at(at);
  const { label } = await readNotes(store, parent);
  const task = taskOf(shared, label);

  const attempt = await prepare(engine, plan, task, (voiced) => engine.fork(parent, { ...voiced, at }));
  const data = { ...labelFor(plan, task, null, label?.attempt ?? 1), difficulty: label?.difficulty };
  await notesOn(store, attempt.trial.id).note({ type: "TrialLabelled", data });

  const transcript = await readTranscript(store, parent);
  await attempt.recorder.record(
    ...sides.flatMap((side) =>
      conversationUpTo(shared, side, messagesIn(transcript, side)).map(
        (message): TranscriptEntry => ({ type: "MessageLogged", data: { side, message } }),
      ),
    ),
  );
  return attempt;
}

/** With an agent the fork is worked to its end and graded. Without, it is left open. */
export async function forkTrial(
  engine: Engine,
  parent: string,
  options: ForkOptions = {},
): Promise<TrialSummary> {
  const { agent = { name: "by hand", work: async () => {} } } = options;
  const plan = await planRun({ ...options, agent, suite: options.payerAgent && "arena" });
  const attempt = await openFork(engine, plan, parent, options.at);
  return options.agent ? work(engine, plan, attempt) : summarize(engine, attempt.trial.id);
}
