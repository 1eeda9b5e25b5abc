import type { Agent, Oracle } from "../agents/agent.js";
import type { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import type { Trial } from "../engine/trial.js";
import { InputError, messageOf } from "../events/errors.js";
import { canonicalJson } from "../events/json.js";
import { chooseSeed } from "../scenarios/dice.js";
import { type Selection, streamTasks, suiteOf } from "../scenarios/suites.js";
import { listTools } from "../tools/toolbox.js";
import { gradeOf } from "./grading.js";
import { summarize, summaryOf, type TrialSummary } from "./listing.js";
import { finishing, type Label, notesOn, readNotes } from "./notes.js";
import { freshRunName, Run } from "./run-log.js";

export interface RunOptions extends Selection {
  agent: Agent | Oracle;
  attempts?: number;
  name?: string;
  /** Carries on with the named run, or starts it if it is new. A finished trial is never repeated. */
  resume?: boolean;
  onTrial?(trial: TrialSummary): void;
}

/** Lets an agent work a trial. An agent that throws has still made its calls, so they are graded all the same. */
export async function play(agent: Agent | Oracle, trial: Trial, task: Task): Promise<string | null> {
  const seat = {
    instruction: task.instruction,
    tools: listTools(task.side),
    call: (tool: string, args?: unknown) => trial.call(tool, args),
  };
  try {
    await ("work" in agent ? agent.work(seat) : agent.workKnowing(seat, task));
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

export async function runSuite(
  engine: Engine,
  options: RunOptions,
): Promise<{ run: string; trials: TrialSummary[] }> {
  const { agent, attempts = 1, resume = false, split, seeds } = options;
  if (!Number.isInteger(attempts) || attempts < 1)
    throw new InputError("There must be at least one attempt.");
  if (resume && options.name === undefined) throw new InputError("--resume needs the --name of the run.");
  const name = options.name ?? freshRunName(agent.name);
  const earlier = await Run.find(engine.store, name);
  if (earlier && !resume)
    throw new InputError(`Run ${name} already exists. Add --resume, or choose another --name.`);

  const drawn = earlier?.settings.seed;
  const keepsSeed = typeof drawn === "string" && (options.seed === undefined || options.seed === "random");
  const seed = keepsSeed ? drawn : chooseSeed(options.seed);
  const settings = {
    agent: agent.name,
    suite: suiteOf(options),
    seed,
    split: split ?? null,
    own_seeds: seeds !== undefined,
  };
  if (earlier && canonicalJson(earlier.settings) !== canonicalJson(settings))
    throw new InputError(
      `Run ${name} was made with another agent, suite, seed or split. Resume it with the same ones.`,
    );
  let run = earlier;
  const trials = earlier ? await finishedTrials(engine, earlier) : [];
  for await (const task of streamTasks({ ...options, seed }))
    for (let attempt = 1; attempt <= attempts; attempt++) {
      // Started only once there is a task, so that a mistyped option leaves no empty run behind.
      run ??= await Run.start(engine.store, name, settings);
      if (trials.some((done) => done.task === task.id && done.attempt === attempt)) continue;
      const summary = await attemptTask(engine, run, agent, task, attempt);
      trials.push(summary);
      options.onTrial?.(summary);
    }
  return { run: name, trials };
}

/** An attempt that was cut short stays in the log, marked as abandoned, and is made again. */
async function finishedTrials(engine: Engine, run: Run): Promise<TrialSummary[]> {
  const finished: TrialSummary[] = [];
  for (const id of run.trials) {
    const notes = await readNotes(engine.store, id);
    if (notes.finished) finished.push(await summarize(engine, id));
    else if (!notes.abandoned) await notesOn(engine.store, id).note({ type: "TrialAbandoned", data: {} });
  }
  return finished;
}

async function attemptTask(engine: Engine, run: Run, agent: Agent | Oracle, task: Task, attempt: number) {
  const trial = await engine.open(task);
  const label: Label = {
    run: run.name,
    agent: agent.name,
    task: task.id,
    domain: task.domain,
    attempt,
    source: null,
  };
  const notes = notesOn(engine.store, trial.id);
  await notes.note({ type: "TrialLabelled", data: label });
  await run.add(trial.id);
  const error = await play(agent, trial, task);
  const { log } = trial;
  const grade = gradeOf(log);
  await notes.note(
    finishing(log.events, error),
    ...(grade ? [{ type: "TrialGraded", data: grade } as const] : []),
  );
  return summaryOf(log, await readNotes(engine.store, trial.id));
}
