import type { Engine } from "../engine/engine.js";
import type { TrialLog } from "../engine/trial-log.js";
import { InputError } from "../events/errors.js";
import { resolve, summarize, summaryOf, type TrialSummary } from "../notes/listing.js";
import { readNotes } from "../notes/notes.js";
import { Run } from "../notes/run-log.js";
import { causesAmong } from "../projections/diff/causes.js";
import {
  type Both,
  byImportance,
  type Found,
  findDifferences,
  type TrialDifference,
} from "../projections/diff/diff.js";
import { pairUp } from "../projections/diff/pair-up.js";
import { gradeAtHand } from "../scoring/grading.js";
import { type FlippedCheck, flippedChecks } from "../scoring/verdicts.js";
import { compareTwins, type TwinComparison } from "./twins.js";

/** A trial as it stands, or as it stood after `at` calls. */
export type Moment = { trial: string; at?: number };

export type TiedDifference = TrialDifference & {
  /** The checks that it flipped. */
  checks: string[];
};

/** An event, and the call that it came of. Calls count from 1; 0 is the start. */
export type Place = { position: number; call: number };

export interface TrialComparison extends Both<TrialSummary & { at: number | null }> {
  /** False when the two began with different tasks or worlds. */
  same_start: boolean;
  /** Only when one's task is the twin of the other's: how their starts differ. */
  twins?: TwinComparison;
  /** The first decision at which they parted. In a trial that lacks the step, `at` is what it did instead. */
  parted: (TiedDifference & { at: Both<Place> }) | null;
  differences: TiedDifference[];
  /** `paths` are those of the differences behind the check. */
  flipped: (FlippedCheck & { paths: string[] })[];
}

async function load(engine: Engine, { trial, at }: Moment) {
  const whole = await engine.replay(trial);
  const log = at === undefined ? whole : whole.at(at);
  const notes = await readNotes(engine.store, trial);
  const { digest } = log;
  const grade = notes.grades.findLast((stored) => stored.digest === digest) ?? gradeAtHand(log);
  const summary = { ...summaryOf(log, { ...notes, grades: grade ? [grade] : [] }), at: at ?? null };
  return { log, summary, scorecard: grade?.scorecard };
}

function placeIn({ calls, events }: TrialLog, position: number | null, after: number): Place {
  const instead = calls.find(({ call, events }) => call.position > after && events.length > 0);
  const found = position ?? instead?.call.position ?? events.length - 1;
  return { position: found, call: calls.findLastIndex(({ call }) => call.position <= found) + 1 };
}

export async function compareTrials(engine: Engine, first: Moment, second: Moment): Promise<TrialComparison> {
  const [a, b] = [await load(engine, first), await load(engine, second)];
  const work = { a: a.log.work.all, b: b.log.work.all };
  const found = findDifferences(work.a, work.b);
  const causesOf = causesAmong(found, work);
  const flips = flippedChecks(a.scorecard, b.scorecard).map((flip) => ({ flip, causes: causesOf(flip) }));
  const tied = (one: Found): TiedDifference => {
    const checks = flips.filter(({ causes }) => causes.includes(one)).map(({ flip }) => flip.check);
    const { kind } = one.difference;
    return { ...one.difference, kind: kind === "prose" && checks.length > 0 ? "decision" : kind, checks };
  };
  const all = found.map((one) => ({ ...one, difference: tied(one) }));
  // A step that one skipped at no cost, such as a note, is where they parted only if no decision is.
  const parting =
    all.find(
      ({ step, difference: { kind, checks } }) =>
        step !== "status" && (kind === "decision" || checks.length > 0),
    ) ?? all.find(({ difference }) => difference.kind !== "prose");
  return {
    a: a.summary,
    b: b.summary,
    same_start: a.log.opening.task === b.log.opening.task && a.log.world.hash === b.log.world.hash,
    twins: compareTwins(a.log, b.log),
    parted: parting
      ? {
          ...parting.difference,
          at: {
            a: placeIn(a.log, parting.difference.positions.a, parting.after.a),
            b: placeIn(b.log, parting.difference.positions.b, parting.after.b),
          },
        }
      : null,
    differences: all.map(({ difference }) => difference).sort(byImportance),
    flipped: flips.map(({ flip, causes }) => ({
      ...flip,
      paths: causes.map(({ difference }) => difference.path),
    })),
  };
}

export interface RunComparison extends Both<{ trials: number; passed: number; unjudged: number }> {
  /** Those in which one passed and the other failed come first. */
  tasks: TrialComparison[];
  only_a: TrialSummary[];
  only_b: TrialSummary[];
  differences: (TiedDifference & { task: string })[];
}

/** Compares trials of the same task: the same agent and attempt where there is one, and otherwise in order. */
export async function compareRuns(engine: Engine, first: string[], second: string[]): Promise<RunComparison> {
  const listed = async (ids: string[]) => {
    const trials: TrialSummary[] = [];
    for (const id of ids) trials.push(await summarize(engine, id));
    return trials.filter(({ status }) => status !== "abandoned");
  };
  const [a, b] = [await listed(first), await listed(second)];
  const pairs = pairUp(
    a,
    b,
    ({ task, agent, attempt }) => JSON.stringify([task, agent, attempt]),
    ({ task, attempt }) => JSON.stringify([task, attempt]),
    ({ task }) => task,
  );
  const tasks: TrialComparison[] = [];
  for (const [x, y] of pairs)
    if (x && y) tasks.push(await compareTrials(engine, { trial: x.id }, { trial: y.id }));
  const agree = ({ a, b }: TrialComparison) => Number(a.passed === null || b.passed !== !a.passed);
  tasks.sort((p, q) => agree(p) - agree(q));
  const tally = (side: "a" | "b") => ({
    trials: tasks.length,
    passed: tasks.filter((pair) => pair[side].passed).length,
    unjudged: tasks.filter((pair) => pair[side].outcome === "unjudged").length,
  });
  return {
    a: tally("a"),
    b: tally("b"),
    tasks,
    only_a: pairs.flatMap(([x, y]) => (y ? [] : [x])),
    only_b: pairs.flatMap(([x, y]) => (x ? [] : [y])),
    differences: tasks
      .flatMap(({ a: { task }, differences }) => differences.map((one) => ({ task, ...one })))
      .sort(byImportance),
  };
}

async function resolveMoment(engine: Engine, reference: string) {
  const [, name, at] = /^(.+)@(-?[\d.]+)$/.exec(reference) ?? [];
  // A run's name may end so too.
  if (!name || (await Run.find(engine.store, reference)))
    return { ...(await resolve(engine, reference)), at: undefined };
  const { trials } = await resolve(engine, name);
  if (trials.length === 1) return { trials, at: Number(at) };
  throw new InputError(`"${name}" names ${trials.length} trials, and @${at} is a moment of one.`);
}

/** Compares two trials, two moments (`TRIAL@N`), or two runs or parts of runs task by task. */
export async function compare(
  engine: Engine,
  first: string,
  second: string,
): Promise<TrialComparison | RunComparison> {
  const [a, b] = [await resolveMoment(engine, first), await resolveMoment(engine, second)];
  const [[x], [y]] = [a.trials, b.trials];
  if (x && y && a.trials.length === 1 && b.trials.length === 1)
    return compareTrials(engine, { trial: x, at: a.at }, { trial: y, at: b.at });
  if (a.at !== undefined || b.at !== undefined)
    throw new InputError("A moment can be compared with one trial or moment, and not with a run.");
  const compared = await compareRuns(engine, a.trials, b.trials);
  if (compared.tasks.length > 0) return compared;
  throw new InputError(`"${first}" and "${second}" have no task in common.`);
}
