import { textProtocol } from "../agents/text-protocol.js";
import type { TranscriptEntry } from "../agents/transcript.js";
import { type Side, sides } from "../domain/trial/events.js";
import type { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import type { TrialLog } from "../engine/trial-log.js";
import { InputError } from "../events/errors.js";
import { type Message, totalUsage } from "../models/model.js";
import { summarize, type TrialSummary } from "../notes/listing.js";
import { type Label, type Note, notesOn, readNotes } from "../notes/notes.js";
import { messagesIn } from "../notes/recorder.js";
import { readTranscript } from "../notes/transcript.js";
import { COMMAND } from "../tools/fhir/tools.js";
import { type Attempt, labelFor, prepare, work } from "./attempt.js";
import { promptIn } from "./conditions.js";
import { conversationUpTo } from "./conversation.js";
import { type ForkOptions, planFork } from "./fork-plan.js";
import { keepHandbook } from "./kept-handbook.js";
import type { Plan } from "./plan.js";

/** The task as the log has it, so a fork needs no seed and no generator. */
export function taskOf(log: TrialLog, label?: Label): Task {
  const {
    task: id,
    task_version: version,
    domain,
    side,
    instruction,
    limits,
    level,
    twin,
    pair,
  } = log.opening;
  const setup = log.setup.all.filter(({ type }) => type !== "TrialOpened" && type !== "TrialForked");
  const { world, suite } = log;
  const about = { level, twin, pair, groups: label?.groups };
  return { id, version, domain, side, instruction, limits, world, suite, setup, ...about };
}

/** The conversation that a fork's agent takes up. A model has it under its own prompt. */
function historyFor(plan: Plan, log: TrialLog, side: Side, said: readonly Message[]): Message[] {
  const { agent, payer_agent } = plan.settings;
  const used = promptIn(((side === "payer" && payer_agent) || agent).settings, side);
  const wasText = log.work.calls(COMMAND).count() > 0;
  const isText = used ? used.protocol === textProtocol : wasText;
  const history = conversationUpTo(log, side, isText === wasText ? said : []);
  if (!used || history.length === 0) return history;
  if (isText && history.some(({ role }) => role === "tool"))
    throw new InputError(
      "The text protocol cannot take up calls that were made with tools. Give --at 0, or --protocol tools.",
    );
  const rest = history.filter(({ role }) => role !== "system");
  return used.prompt === "" ? rest : [{ role: "system", text: used.prompt }, ...rest];
}

/** A new trial that keeps a parent's first calls, and the conversation that went with them. The parent is only read. */
export async function openFork(engine: Engine, plan: Plan, parent: string, calls?: number): Promise<Attempt> {
  const { store } = engine;
  const whole = await engine.replay(parent);
  const at = calls ?? whole.calls.length;
  const shared = whole.at(at);
  const { label, readings } = await readNotes(store, parent);
  const task = taskOf(shared, label);

  const transcript = await readTranscript(store, parent);
  // First, so that a fork which cannot be had leaves no trial behind.
  const history = sides.flatMap((side) =>
    historyFor(plan, shared, side, messagesIn(transcript, side)).map(
      (message): TranscriptEntry => ({ type: "MessageLogged", data: { side, message } }),
    ),
  );

  const attempt = await prepare(engine, plan, task, (opening) => engine.fork(parent, { ...opening, at }));
  const data = { ...labelFor(plan, task, null, label?.attempt ?? 1), difficulty: label?.difficulty };
  await notesOn(store, attempt.trial.id).note({ type: "TrialLabelled", data });
  await attempt.recorder.inherit(history);
  // What was read of the shared calls is not read again. The parent paid for it.
  const inherited = readings.flatMap(({ reader, readings: all }): Note[] => {
    const kept = all.filter(({ position }) => position < shared.events.length);
    const data = { reader, readings: kept, usage: totalUsage([]), error: null };
    return kept.length > 0 ? [{ type: "WordsRead", data }] : [];
  });
  if (inherited.length > 0) await notesOn(store, attempt.trial.id).note(...inherited);
  return {
    ...attempt,
    readings: [...whole.readings].filter(([position]) => position < shared.events.length),
  };
}

/** With an agent the fork is worked to its end and graded. Without, it is left open. */
export async function forkTrial(
  engine: Engine,
  parent: string,
  options: ForkOptions = {},
): Promise<TrialSummary> {
  const plan = await planFork(engine, parent, options);
  await keepHandbook(engine.store, plan);
  const attempt = await openFork(engine, plan, parent, options.at);
  return options.agent ? work(engine, plan, attempt) : summarize(engine, attempt.trial.id);
}
