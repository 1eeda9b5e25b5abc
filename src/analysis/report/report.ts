import { InputError } from "../../events/errors.js";
import { lookup } from "../../events/json.js";
import type { RunSettings } from "../../notes/settings.js";
import { type HeatMap, heatMapOf } from "../conversations/heat-map.js";
import { type Cause, causes, nameOf } from "./causes.js";
import { type Comparison, compare } from "./compare.js";
import { type Gate, type GateOptions, withGates } from "./gates.js";
import { type Reading, readingOf } from "./reading.js";
import { groupBy, judgesOf, type LeftOut, type Result, type Results } from "./results.js";
import { type Score, scoreOf, tasksOf, withUnscored } from "./score.js";
import { warningsOn } from "./warnings.js";

export interface ReportOptions extends GateOptions {
  /** By default 1, 3 if a task has as many attempts, and the most that any task has. */
  k?: readonly number[];
  /** Compares each with the first. By default, only when there are two. */
  compare?: boolean;
}

export interface Report {
  name: string;
  agent: string | null;
  ks: number[];
  overall: Score;
  per_domain: Record<string, Score>;
  per_level: Record<string, Score>;
  per_difficulty: Record<string, Score>;
  /** By the name of a task's group, then by its value. */
  per_group: Record<string, Record<string, Score>>;
  /** For suite `patient`: each check and each of the jury's dimensions, by subgroup. */
  heat_map?: HeatMap;
  /** Every failed trial is under one cause. `checks` counts the trials that failed each, commonest first. */
  failures: { cause: Cause; n_trials: number; checks: Record<string, number> }[];
  endings: Record<string, number>;
  /** How many trials each layer of grading ran on. */
  layers: Record<string, number>;
  /** The models behind the `judge` layer. */
  judge: string | null;
  /** Absent if the run had no reader, and none has read it since. */
  reader?: Reading;
  tasks: { task: string; n_trials: number; n_passed: number; n_unjudged?: number }[];
  finished: boolean;
  left_out: LeftOut;
  /** Null for tasks that no seed of ours made. */
  public_seed: boolean | null;
  /** A secret seed is null. */
  settings: (Omit<RunSettings, "seed"> & { seed: string | null }) | null;
  /** The pass@1 that a packet claims, for `overall` and each domain. */
  published: Record<string, number> | null;
  warnings: string[];
  comparison?: Comparison;
  /** Only where one was asked for. */
  gates?: Gate[];
}

const DIFFICULTIES = ["easy", "medium", "hard"];

const tally = (names: readonly string[]) =>
  Object.fromEntries(
    groupBy(names, (name) => name)
      .map(([name, { length }]) => [name, length] as const)
      .sort(([, a], [, b]) => b - a),
  );

function ksFor(all: readonly Results[], given?: readonly number[]): number[] {
  if (given?.some((k) => !Number.isInteger(k) || k < 1))
    throw new InputError("k must be a whole number of 1 or more.");
  const most = all.flatMap(({ results }) => tasksOf(results)).reduce((n, task) => Math.max(n, task.n), 1);
  return [...new Set([1, ...(given ?? [Math.min(3, most), most])])].sort((a, b) => a - b);
}

export function reportOn(source: Results, ks = ksFor([source])): Report {
  const { name, results, settings, left_out, published } = source;
  const withUnjudged = results.some(({ unjudged }) => unjudged);
  const reader = readingOf(source);
  const scores = (groups: [string, Result[]][]) =>
    Object.fromEntries(groups.map(([key, members]) => [key, scoreOf(members, ks, withUnjudged)]));
  const groupNames = [...new Set(results.flatMap(({ groups }) => Object.keys(groups)))].sort();
  const report = {
    name,
    agent: results[0]?.agent ?? settings?.agent.name ?? null,
    ks,
    overall: withUnscored(scoreOf(results, ks), source.unscored),
    per_domain: scores(groupBy(results, ({ domain }) => domain)),
    per_level: scores(groupBy(results, ({ level }) => level?.toString())),
    per_difficulty: scores(
      groupBy(results, ({ difficulty }) => difficulty).sort(
        ([a], [b]) => DIFFICULTIES.indexOf(a) - DIFFICULTIES.indexOf(b),
      ),
    ),
    per_group: Object.fromEntries(
      groupNames.map((group) => [group, scores(groupBy(results, ({ groups }) => lookup(groups, group)))]),
    ),
    heat_map: heatMapOf(results),
    failures: causes.map((cause) => {
      const failed = results.filter((result) => result.cause === cause);
      const checks = failed.flatMap(({ failed_checks }) => [...new Set(failed_checks.map(nameOf))]);
      return { cause, n_trials: failed.length, checks: tally(checks) };
    }),
    endings: tally(results.map(({ ending }) => ending ?? "unknown")),
    layers: tally(results.flatMap(({ layers }) => layers)),
    judge: judgesOf(source),
    ...(reader && { reader }),
    tasks: tasksOf(results).map(({ task, n, c, u }) => ({
      task,
      n_trials: n,
      n_passed: c,
      ...(withUnjudged && { n_unjudged: u }),
    })),
    finished: left_out.unfinished === 0,
    left_out,
    public_seed: settings && !settings.secret_seed,
    settings: settings && { ...settings, seed: settings.secret_seed ? null : settings.seed },
    published,
  };
  return { ...report, warnings: warningsOn(report, source) };
}

export function reportsOn(all: readonly Results[], options: ReportOptions = {}): Report[] {
  const ks = ksFor(all, options.k);
  const [first] = all;
  if (options.compare && all.length < 2) throw new InputError("A comparison needs two runs or packets.");
  const against = (options.compare ?? all.length === 2) ? first : undefined;
  const reports = all.map((source, index) => ({
    ...reportOn(source, ks),
    ...(against && index > 0 && { comparison: compare(source, against) }),
  }));
  return withGates(reports, options);
}

/** Every score of a report, with what it is broken down by. */
export function scoresIn({ overall, per_domain, per_level, per_difficulty, per_group }: Report) {
  const breakdowns: [string, Record<string, Score>][] = [
    ["overall", { all: overall }],
    ["domain", per_domain],
    ["level", per_level],
    ["difficulty", per_difficulty],
    ...Object.entries(per_group),
  ];
  return breakdowns.flatMap(([by, scores], index) =>
    Object.entries(scores).map(([value, score]) => ({
      by,
      value,
      score,
      isOverall: index === 0,
      isDomain: index === 1,
    })),
  );
}
