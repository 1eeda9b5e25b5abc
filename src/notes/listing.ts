import type { Engine } from "../engine/engine.js";
import type { TrialLog } from "../engine/trial-log.js";
import { InputError } from "../events/errors.js";
import { namesIn, outcomeOf, passedIf } from "../graders/outcome.js";
import { type Notes, readNotes } from "./notes.js";
import { Run } from "./run-log.js";

export type TrialSummary = ReturnType<typeof summaryOf>;

export function summaryOf(
  log: TrialLog,
  { label, finished, abandoned, grades }: Omit<Notes, "comparison" | "judgements" | "fault" | "readings">,
) {
  const { digest } = log;
  // A grade of an earlier moment says nothing of a trial that has gone on since.
  const grade = grades.findLast((candidate) => candidate.digest === digest);
  const outcome = grade ? outcomeOf(grade.scorecard) : null;
  return {
    id: log.id,
    run: label?.run ?? null,
    task: log.opening.task,
    domain: log.opening.domain,
    agent: label?.agent ?? null,
    attempt: label?.attempt ?? null,
    source: label?.source ?? null,
    status: abandoned ? "abandoned" : finished || log.ended ? "finished" : "open",
    error: finished?.error ?? null,
    ending: finished?.effort?.ending ?? null,
    difficulty: label?.difficulty ?? null,
    level: log.opening.level ?? null,
    twin_of: log.opening.twin?.of ?? null,
    seconds: finished?.effort?.seconds ?? null,
    usage: finished?.effort?.usage ?? null,
    calls: log.calls.length,
    outcome,
    passed: passedIf(outcome),
    failed_checks: namesIn(grade?.scorecard.failed_checks),
    unjudged_checks: namesIn(grade?.scorecard.unjudged_checks),
    graded_by: grade?.graded_by ?? null,
    digest,
  };
}

export async function summarize(engine: Engine, id: string): Promise<TrialSummary> {
  return summaryOf(await engine.replay(id), await readNotes(engine.store, id));
}

/**
 * The trials that a reference names: a trial's id, a run's name, an imported trial's folder name,
 * or `RUN/TEXT/…` for that run's trials whose task, agent or folder has each text.
 */
export async function resolve(engine: Engine, reference: string): Promise<{ run?: Run; trials: string[] }> {
  const all = await engine.trials();
  if (all.includes(reference.toUpperCase())) return { trials: [reference.toUpperCase()] };
  const [name = "", ...filters] = reference.split("/").filter(Boolean);
  const run = await Run.find(engine.store, name);
  if (run && filters.length === 0) return { run, trials: run.trials };

  const exact: string[] = [];
  const partial: string[] = [];
  for (const id of run?.trials ?? all) {
    const { label, abandoned } = await readNotes(engine.store, id);
    const fields = label && !abandoned ? [label.task, label.agent, label.source ?? ""] : [];
    if (run ? filters.every((text) => fields.includes(text)) : label?.source === reference) exact.push(id);
    else if (run && filters.every((text) => fields.some((field) => field.includes(text)))) partial.push(id);
  }
  const trials = exact.length > 0 ? exact : partial;
  if (trials.length > 0) return { trials };
  const runs = (await Run.names(engine.store)).slice(-10).join(", ") || "none";
  throw new InputError(
    `No trial or run matches "${reference}". \`caselog trials\` lists them. Latest runs: ${runs}.`,
  );
}

export async function resolveOne(engine: Engine, reference: string): Promise<string> {
  const { trials } = await resolve(engine, reference);
  const [only] = trials;
  if (only && trials.length === 1) return only;
  throw new InputError(
    `"${reference}" names ${trials.length} trials, and one is needed. Give its id, or narrow it down as RUN/TASK/AGENT.`,
  );
}
