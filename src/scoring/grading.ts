import type { Engine } from "../engine/engine.js";
import type { TrialLog } from "../engine/trial-log.js";
import { canonicalJson, type JsonObject } from "../events/json.js";
import { outcomeOf } from "../graders/outcome.js";
import type { Model, Usage } from "../models/model.js";
import { type Grade, type Note, notesOn, readNotes } from "../notes/notes.js";
import { Recorder } from "../notes/recorder.js";
import { transcriptOf } from "../notes/transcript.js";
import type { Judgement } from "../tasks/judge/votes.js";
import { GRADER_VERSION, grade } from "./grade.js";
import { judge, judgedChecks } from "./jury.js";
import { keysOf } from "./keys.js";
import { readUnread } from "./reading.js";

/** The checks, and a jury's stored verdicts if there are any. It asks no model. */
export function gradeOf(log: TrialLog, judged?: Judgement): Grade | undefined {
  const card = grade(log, judged && judgedChecks(judged));
  if (!card) return undefined;
  const layers: JsonObject = judged
    ? { layers: ["checks", "judge"], judges: judged.jurors.map(({ name }) => name) }
    : { layers: ["checks"] };
  const scorecard = { ...card, ...layers, ...keysOf(log).at(-1)?.details(log, judged) };
  return { graded_by: "caselog", grader_version: GRADER_VERSION, digest: log.digest, scorecard };
}

/** For those who only look: a trial of a user's suite that is not at hand has no fresh grade. */
export const gradeAtHand = (log: TrialLog): Grade | undefined =>
  log.opening.suite && !log.suite ? undefined : gradeOf(log);

/** The notes that grade a trial which has just ended. */
export async function gradeFinished(
  log: TrialLog,
  judges: readonly Model[],
  signal?: AbortSignal,
): Promise<Note[]> {
  signal?.throwIfAborted();
  const judged = judges.length > 0 ? await judge(log, { judges, signal }) : undefined;
  const data = gradeOf(log, judged);
  if (!data) return [];
  const graded: Note = { type: "TrialGraded", data };
  return judged ? [{ type: "TrialJudged", data: judged }, graded] : [graded];
}

export interface Grading {
  judges?: readonly Model[];
  /** Reads the words that no model has. By default, the first judge does. */
  reader?: Model | null;
  signal?: AbortSignal;
  onUsage?(usage: Usage): void;
}

/**
 * Grades a stored trial and appends the grade, unless it stands already. With `judges`, each is asked what it has
 * not yet answered; without, the latest jury's verdicts still count. An imported trial has no answer key,
 * so it gives the scorecard that was published, or undefined if there was none.
 */
export async function gradeTrial(
  engine: Engine,
  id: string,
  { judges = [], reader: named, signal, onUsage }: Grading = {},
): Promise<JsonObject | undefined> {
  const stored = await engine.replay(id);
  const { grades, judgements: earlier } = await readNotes(engine.store, id);
  const recorder = new Recorder((entries) => transcriptOf(engine.store, id).note(...entries));
  if (onUsage) recorder.watch(onUsage);
  const reader = named ?? judges[0];
  // With no key there is no check to read for.
  const log =
    reader && keysOf(stored).length > 0
      ? await readUnread(engine.store, stored, { reader, recorder, signal })
      : stored;
  const stood = earlier.findLast(({ digest }) => digest === log.digest);
  const judged =
    judges.length > 0
      ? await judge(log, { judges: judges.map((model) => recorder.metered(model, "judge")), signal, earlier })
      : stood;
  const latest = grades.at(-1);
  const fresh = gradeOf(log, judged);
  const differ = (one: unknown, other: unknown) => canonicalJson(one) !== canonicalJson(other);
  const notes: Note[] = [];
  if (fresh && judged && differ(judged, stood)) notes.push({ type: "TrialJudged", data: judged });
  if (fresh && differ(fresh, latest)) notes.push({ type: "TrialGraded", data: fresh });
  if (notes.length > 0) await notesOn(engine.store, id).note(...notes);
  const standing = fresh ?? latest;
  if (!standing) return undefined;
  const { scorecard, ...about } = standing;
  return { ...scorecard, outcome: outcomeOf(scorecard), trial: id, task: log.opening.task, ...about };
}
