import { REPLIES_PER_CHAT } from "../../domain/patient/portal.js";
import { lookup } from "../../events/json.js";
import { mean } from "../../graders/arithmetic.js";
import { type ConversationCard, checkHeadings, dimensionNames } from "../../graders/conversation-card.js";
import { groupBy, type Result } from "../report/results.js";
import type { Estimate } from "../report/statistics.js";
import { averageOf, rateOf } from "./intervals.js";

export interface Column {
  name: string;
  heading: string;
  /** A `check` or a `jury_pass` is a rate, and a `score` runs from 1 to 5. */
  kind: "check" | "score" | "jury_pass" | "turns";
}

/** `n` counts the tasks to which the column applies. `unjudged` counts trials, which are in no rate. */
export type Cell = Estimate & { n: number; unjudged?: number };

/** Conversations by subgroup, against each code grader and each of the jury's dimensions. The first row is `overall`. */
export interface HeatMap {
  columns: Column[];
  rows: { by: string; value: string; n_trials: number; cells: Record<string, Cell> }[];
}

type Measure = Column & { read(card: ConversationCard): number | boolean | null | undefined };

const OUTCOMES: Record<string, boolean> = { pass: true, fail: false, error: false };
const headed = (name: string) =>
  name
    .replace(/^clinical_|_(?:accuracy|quality)$/g, "")
    .replace("conversational", "conversation")
    .replace("task_", "");

const MEASURES: Measure[] = [
  ...Object.entries(checkHeadings).map(
    ([name, heading]): Measure => ({
      name,
      heading,
      kind: "check",
      read: ({ verdicts }) => lookup(OUTCOMES, verdicts[`patient.${name}`] ?? ""),
    }),
  ),
  { name: "aggregate_score", heading: "aggregate", kind: "score", read: ({ jury }) => jury?.aggregate_score },
  ...dimensionNames.flatMap((name): Measure[] => [
    { name, heading: headed(name), kind: "score", read: ({ jury }) => jury?.dimensions[name]?.score },
    ...(["pass_by_average", "pass_by_majority_vote"] as const).map(
      (way): Measure => ({
        name: `${name}.${way}`,
        heading: `${headed(name)}, ${way.replaceAll("_", " ")}`,
        kind: "jury_pass",
        read: ({ jury }) => jury?.dimensions[name]?.[way],
      }),
    ),
  ]),
  { name: "turns", heading: "Turns", kind: "turns", read: ({ turns }) => turns },
];

/** Attempts at one task are not independent, so each task counts once, by its mean. */
function cellOf({ name, kind, read }: Measure, results: readonly Result[]): Cell {
  const perTask = groupBy(results, ({ task }) => task).flatMap(
    ([, attempts]) =>
      mean(attempts.flatMap(({ conversation }) => (conversation && read(conversation)) ?? []).map(Number)) ??
      [],
  );
  const estimate =
    kind === "score"
      ? averageOf(perTask, [1, 5])
      : kind === "turns"
        ? averageOf(perTask, [0, REPLIES_PER_CHAT])
        : rateOf(perTask);
  const unjudged = results.filter(
    ({ conversation }) => conversation?.verdicts[`patient.${name}`] === "unjudged",
  ).length;
  return { n: perTask.length, ...estimate, ...(unjudged > 0 && { unjudged }) };
}

/** Undefined when none of the results is a conversation with a patient. */
export function heatMapOf(all: readonly Result[]): HeatMap | undefined {
  const results = all.filter(({ conversation }) => conversation);
  if (results.length === 0) return undefined;
  // An older grader had fewer checks.
  const wasGraded = ({ name }: Measure) =>
    results.some(({ conversation }) => conversation?.verdicts[`patient.${name}`] !== undefined);
  const measures = MEASURES.filter((measure) => wasGraded(measure) || cellOf(measure, results).n > 0);
  const row = (by: string, value: string, members: readonly Result[]) => ({
    by,
    value,
    n_trials: members.length,
    cells: Object.fromEntries(measures.map((measure) => [measure.name, cellOf(measure, members)])),
  });
  const names = [...new Set(results.flatMap(({ groups }) => Object.keys(groups)))].sort();
  return {
    columns: measures.map(({ name, heading, kind }) => ({ name, heading, kind })),
    rows: [
      row("overall", "all", results),
      ...names.flatMap((by) =>
        groupBy(results, ({ groups }) => lookup(groups, by)).map(([value, members]) =>
          row(by, value, members),
        ),
      ),
    ],
  };
}

/** A row's cells as columns of a CSV file. */
export function cellsFor(map: HeatMap | undefined, by: string, value: string) {
  const { cells = {} } = map?.rows.find((row) => row.by === by && row.value === value) ?? {};
  return Object.fromEntries(
    Object.entries(cells).flatMap(([name, cell]) => [
      [name, cell.mean],
      [`${name}_lo`, cell.lo],
      [`${name}_hi`, cell.hi],
      [`${name}_n`, cell.n],
      ...(cell.unjudged ? [[`${name}_unjudged`, cell.unjudged]] : []),
    ]),
  );
}
