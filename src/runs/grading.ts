import type { Engine } from "../engine/engine.js";
import type { TrialLog } from "../engine/trial-log.js";
import { InputError } from "../events/errors.js";
import type { JsonObject } from "../events/json.js";
import { GRADER_VERSION, grade } from "../graders/grade.js";
import type { Model } from "../models/model.js";
import { type Grade, type Note, notesOn, readNotes } from "./notes.js";

export function gradeOf(log: TrialLog): Grade | undefined {
  const scorecard = grade(log);
  return scorecard && { graded_by: "caselog", grader_version: GRADER_VERSION, digest: log.digest, scorecard };
}

/** The notes that grade a trial which has just ended. */
export async function gradeFinished(
  log: TrialLog,
  judges: readonly Model[],
  signal?: AbortSignal,
): Promise<Note[]> {
  signal?.throwIfAborted();
  if (judges.length > 0) throw new InputError("No model can judge a trial yet.");
  const data = gradeOf(log);
  return data ? [{ type: "TrialGraded", data }] : [];
}

/**
 * Grades a stored trial and appends the grade, unless it stands already. An imported trial has no answer key,
 * so it gives the scorecard that was published, or undefined if there was none.
 */
export async function gradeTrial(engine: Engine, id: string): Promise<JsonObject | undefined> {
  const log = await engine.replay(id);
  const latest = (await readNotes(engine.store, id)).grades.at(-1);
  const fresh = gradeOf(log);
  if (fresh && (latest?.digest !== fresh.digest || latest.grader_version !== fresh.grader_version))
    await notesOn(engine.store, id).note({ type: "TrialGraded", data: fresh });
  const standing = fresh ?? latest;
  if (!standing) return undefined;
  const { scorecard, ...about } = standing;
  return { ...scorecard, trial: id, task: log.opening.task, ...about };
}
