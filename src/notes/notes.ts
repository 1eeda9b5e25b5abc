import { z } from "zod";
import { endings } from "../agents/agent.js";
import { domainCatalog } from "../domain/events.js";
import { levels } from "../domain/trial/events.js";
import { digestOf } from "../engine/digest.js";
import { notesStream } from "../engine/end.js";
import { laterReadings, WORDS_READ } from "../engine/readings.js";
import { trialStream } from "../engine/trial-log.js";
import { Catalog, type EventOf, eventType } from "../events/catalog.js";
import { Journal } from "../events/journal.js";
import { anyJsonObject } from "../events/schemas.js";
import type { EventStore } from "../events/store.js";
import { usage } from "../models/model.js";
import { judgement, outageIn } from "../tasks/judge/votes.js";
import { conditions } from "./settings.js";

const text = z.string();

export const label = z.object({
  run: text.nullable(),
  agent: text,
  task: text,
  domain: text,
  attempt: z.int(),
  /** The folder that an imported trial came from. */
  source: text.nullable(),
  difficulty: text.optional(),
  level: z.literal(levels).optional(),
  /** For a twin: its original's id. */
  twin_of: text.optional(),
  /** The handbook pages that the task cannot be done without. */
  needed_pages: z.array(text).optional(),
  /** The subgroups that reports can break a score down by, such as a patient's age band. */
  groups: z.record(text, text).optional(),
  /** The trials that this one takes the place of, and the time that it goes on from. Its cost includes theirs. */
  earlier: z.object({ trials: z.array(text), seconds: z.number() }).optional(),
  conditions: conditions.optional(),
});
export type Label = z.output<typeof label>;

const grade = z.object({
  /** `original`: the scorecard that chi-Bench published, whose answer key we do not have. */
  graded_by: z.enum(["caselog", "original"]),
  grader_version: z.int().nullable(),
  /** The digest of the trial as it was graded. */
  digest: text,
  scorecard: anyJsonObject,
});
export type Grade = z.output<typeof grade>;

/** A user's own grader's, kept beside the official grades and never in their place. */
const ownGrade = z.object({ grader: text, grader_hash: text, digest: text, scorecard: anyJsonObject });
export type OwnGrade = z.output<typeof ownGrade>;

export const comparedCall = z.object({
  tool: text,
  recorded: z.enum(["ok", "refused", "unknown"]),
  engine: z.enum(["ok", "refused", "skipped"]),
  verdict: z.enum(["agree", "differ", "intended", "unjudged"]),
  /** The listed difference behind an `intended`. */
  rule: text.optional(),
  /** Why the original refused. */
  cause: z.enum(["schema", "state", "model_fault"]).optional(),
  /** What each simulator said, where they part. */
  detail: text.optional(),
  /** For a result recorded whole: the values in which ours differs, and the listed difference behind them. */
  values: z.object({ differ: z.array(text), missing_keys: z.array(text), rule: text.optional() }).optional(),
});
export type ComparedCall = z.output<typeof comparedCall>;

const comparison = z.object({
  calls: z.array(comparedCall),
  /** What the recordings never showed of the starting world. */
  unrecovered: z.array(text),
  final_status: z.object({ recorded: text, engine: text }).nullable(),
});
export type Comparison = z.output<typeof comparison>;

export const effort = z.object({
  ending: z.enum(endings),
  seconds: z.number(),
  /** The agent's, with that of the trials which this one took the place of. Null when it reported none. */
  usage: usage.nullable(),
  /** Null when the agent could read the handbook unseen. */
  pages_read: z.array(text).nullable(),
  /** The model that read the agent's messages as they were sent, if it was asked, and what that used. */
  reading: z.object({ reader: text, usage }).optional(),
});
export type Effort = z.output<typeof effort>;

/** What a model made of words that none had read as they were written. `error` says why some are still unread. */
export const readings = laterReadings.extend({ reader: text, usage, error: text.nullable() });
export type Readings = z.output<typeof readings>;

const finish = z.object({ length: z.int(), hash: text, error: text.nullable(), effort: effort.optional() });

const types = [
  eventType("TrialLabelled", ["grader"], label),
  // The chain cannot show that its own end was cut off; this second record of the end can.
  eventType("TrialFinished", ["grader"], finish),
  // `fault`: the set-up was found to be wrong.
  eventType("TrialAbandoned", ["grader"], z.object({ fault: z.boolean().optional() })),
  eventType(WORDS_READ, ["grader"], readings),
  eventType("TrialJudged", ["grader"], judgement),
  eventType("TrialGraded", ["grader"], grade),
  eventType("OwnGraderApplied", ["grader"], ownGrade),
  eventType("RecordingCompared", ["grader"], comparison),
];
export type Note = EventOf<(typeof types)[number]>;
export const notesCatalog = new Catalog<Note>(types);

export { notesStream };

/** The side stream of a trial: what is known about it, and is no part of its world or its digest. */
export const notesOn = (store: EventStore, trial: string) =>
  new Journal(store, notesCatalog, notesStream(trial));

export type Notes = Awaited<ReturnType<typeof readNotes>>;

/** While its jury has not been able to answer, a trial counts as an infrastructure error, however its agent ended. */
const withOutage = (finished: z.output<typeof finish> | undefined, error: string | null): typeof finished =>
  finished?.effort && error !== null
    ? { ...finished, error, effort: { ...finished.effort, ending: "infrastructure_error" } }
    : finished;

/** A trial of format 1 could take calls after its finish. What was graded with those in it does not count. */
async function standingNotes(store: EventStore, trial: string) {
  const notes = await notesOn(store, trial).read();
  const length = notes.find((note) => note.type === "TrialFinished")?.data.length;
  const stream = trialStream(trial);
  if (length === undefined || (await store.read(stream, length)).length === 0) return notes;
  const digest = digestOf((await new Journal(store, domainCatalog, stream).read()).slice(0, length));
  return notes.filter(({ data }) => !("digest" in data) || data.digest === digest);
}

export async function readNotes(store: EventStore, trial: string) {
  const notes = await standingNotes(store, trial);
  const judgements = notes.filter((note) => note.type === "TrialJudged").map((note) => note.data);
  const finished = notes.findLast((note) => note.type === "TrialFinished")?.data;
  return {
    label: notes.findLast((note) => note.type === "TrialLabelled")?.data,
    finished: withOutage(finished, outageIn(judgements.at(-1))),
    judgements,
    readings: notes.filter((note) => note.type === WORDS_READ).map((note) => note.data),
    abandoned: notes.some((note) => note.type === "TrialAbandoned"),
    fault: notes.some((note) => note.type === "TrialAbandoned" && note.data.fault),
    grades: notes.filter((note) => note.type === "TrialGraded").map((note) => note.data),
    comparison: notes.findLast((note) => note.type === "RecordingCompared")?.data,
  };
}

export function finishing(
  events: readonly { hash: string }[],
  error: string | null = null,
  effort?: Effort,
): Note {
  return {
    type: "TrialFinished",
    data: { length: events.length, hash: events.at(-1)?.hash ?? "", error, effort },
  };
}
