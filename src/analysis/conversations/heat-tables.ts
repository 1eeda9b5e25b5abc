import type { Cell, Column, HeatMap } from "./heat-map.js";

/** The darker, the worse. */
const SHADES = ["█", "▓", "▒", "░", "·"];
/** It has too many values to read as a table. JSON and CSV have it. */
const TOO_FINE = "task_type";

const figure = ({ kind }: Column, value: number) =>
  kind === "score" || kind === "turns" ? value.toFixed(2) : `${Math.round(value * 100)}%`;

function withInterval(column: Column | undefined, cell: Cell | undefined): string {
  if (!column || !cell || cell.mean === null) return "-";
  const { mean, lo, hi } = cell;
  return `${figure(column, mean)}${lo === null || hi === null ? "" : ` (${figure(column, lo)} to ${figure(column, hi)})`}`;
}

function shaded(column: Column, cell: Cell | undefined): string {
  // What code can decide with no reading is no fair sample.
  if (cell?.unjudged) return `? ${cell.unjudged} unjudged`;
  if (!cell || cell.mean === null) return "-";
  const share = column.kind === "score" ? (cell.mean - 1) / 4 : cell.mean;
  return `${SHADES[Math.min(SHADES.length - 1, Math.floor(share * SHADES.length))]} ${figure(column, cell.mean)}`;
}

/** For the checks and then for the jury: the whole run with intervals, and its subgroups shaded. */
export function heatTables(map: HeatMap | undefined): { table: string[][] }[] {
  const [overall] = map?.rows ?? [];
  if (!map || !overall) return [];
  const ofKind = (kind: Column["kind"]) => map.columns.filter((column) => column.kind === kind);
  const whole = (name: string) =>
    withInterval(
      map.columns.find((column) => column.name === name),
      overall.cells[name],
    );
  const tasks = (name: string) => `${overall.cells[name]?.n}`;
  const heat = (columns: Column[]) => [
    ["Darker is worse", "Trials", ...columns.map(({ heading }) => heading)],
    ...map.rows
      .filter(({ by }) => columns.length > 0 && by !== "overall" && by !== TOO_FINE)
      .map(({ by, value, n_trials, cells }) => [
        `${by}: ${value}`,
        `${n_trials}`,
        ...columns.map((column) => shaded(column, cells[column.name])),
      ]),
  ];
  const unjudged = (text: string) =>
    Object.values(overall.cells).some((cell) => cell.unjudged) ? [text] : [];
  return [
    [
      ["Check", "Tasks", "Passed", ...unjudged("Unjudged trials")],
      ...ofKind("check").map(({ name }) => [
        name,
        tasks(name),
        whole(name),
        ...unjudged(`${overall.cells[name]?.unjudged ?? 0}`),
      ]),
    ],
    heat(ofKind("check")),
    [
      ["Jury", "Tasks", "Score", "Passed by average", "Passed by majority vote"],
      ...ofKind("score").map(({ name }) => [
        name,
        tasks(name),
        whole(name),
        whole(`${name}.pass_by_average`),
        whole(`${name}.pass_by_majority_vote`),
      ]),
    ],
    heat(ofKind("score")),
  ].map((table) => ({ table }));
}
