import {
  compare,
  type RunComparison,
  type TiedDifference,
  type TrialComparison,
} from "../../analysis/compare.js";
import type { Json } from "../../events/json.js";
import type { TrialSummary } from "../../notes/listing.js";
import type { Common } from "../options.js";
import { indent, oneLine, plural, print, table } from "../terminal.js";
import { describeTwins } from "../twins.js";
import { withStoredTrials } from "../with-engine.js";
import { settling } from "./trials.js";

type Options = Common & { prose?: boolean };

export function diff(first: string, second: string, options: Options): Promise<void> {
  return withStoredTrials(options, async (engine) => {
    const compared = await compare(engine, first, second);
    print(options, compared, () =>
      ("tasks" in compared ? describeRuns(compared, first, second) : describeTrials(compared, options))
        .filter(Boolean)
        .join("\n\n"),
    );
  });
}

const result = ({ outcome }: TrialSummary) => outcome ?? "-";
const tally = ({ passed, trials, unjudged }: RunComparison["a"]) =>
  `${passed} of ${trials} passed${unjudged > 0 ? `, ${unjudged} unjudged` : ""}`;

function heading(side: string, trial: TrialComparison["a"]) {
  const calls = plural(trial.calls, "call");
  return [
    side,
    trial.agent ?? trial.id,
    trial.task,
    trial.at === null ? calls : `after ${calls}`,
    result(trial),
  ];
}

/** Of two lists, each shows what the other lacks. Of two long texts, each shows where they stop agreeing. */
function values({ a, b }: TiedDifference, width: number): [string, string] {
  if (Array.isArray(a) && Array.isArray(b)) {
    const only = (own: Json[], other: Json[]) => {
      const others = other.map((item) => JSON.stringify(item));
      const extra = own.filter((item) => !others.includes(JSON.stringify(item)));
      const items = extra.map((item) => oneLine(item, width)).join(", ");
      if (extra.length === own.length) return oneLine(items || "none", width);
      return oneLine(items ? `also ${items}` : plural(own.length, "item"), width);
    };
    return [only(a, b), only(b, a)];
  }
  const [x, y] = [oneLine(a ?? "-", Infinity), oneLine(b ?? "-", Infinity)];
  let same = 0;
  while (same < x.length && x[same] === y[same]) same++;
  const from = Math.max(x.length, y.length) > width && same > width / 2 ? same - Math.floor(width / 4) : 0;
  const cut = (text: string) => oneLine(from > 0 ? `…${text.slice(from)}` : text, width);
  return [cut(x), cut(y)];
}

/** With one case in play, its id on every line is noise. */
function shortener({ differences }: TrialComparison): (path: string) => string {
  const [only, ...others] = new Set(differences.flatMap((difference) => difference.case ?? []));
  return (path) => oneLine(only && others.length === 0 ? path.replace(`${only}.`, "") : path, 60);
}

function describeTrials(compared: TrialComparison, options: Options) {
  const { a, b, same_start, twins, parted, differences, flipped } = compared;
  const place = shortener(compared);
  const ofKind = (kind: TiedDifference["kind"]) => differences.filter((one) => one.kind === kind);
  const section = (title: string, found: TiedDifference[]) =>
    found.length > 0 &&
    table([
      [title, "A", "B", "POSITIONS"],
      ...found.map((row) => [
        `  ${place(row.path)}`,
        ...values(row, 32),
        `${row.positions.a ?? "-"}, ${row.positions.b ?? "-"}`,
      ]),
    ]);
  const parting =
    parted &&
    (["a", "b"] as const).map((side, index) => [
      side.toUpperCase(),
      `call ${parted.at[side].call}, position ${parted.at[side].position}`,
      parted.kind === "step" && parted[side] === null ? "not taken" : (values(parted, 80)[index] ?? ""),
    ]);
  const checks = flipped.map((flip) => [
    `  ${flip.check}`,
    flip.a ?? "-",
    flip.b ?? "-",
    oneLine(flip.paths.map(place).join(", ") || "-", 60),
  ]);
  const prose = ofKind("prose");
  const wording = options.prose
    ? prose
        .map((row) => {
          const [x, y] = values(row, 400);
          return `${place(row.path)}\n${indent(`A: ${x}\nB: ${y}`)}`;
        })
        .join("\n")
    : prose.length > 0 && `Wording differs in ${plural(prose.length, "place")}; --prose shows them.`;
  return [
    table([heading("A", a), heading("B", b)]),
    ...(twins ? describeTwins(twins, compared, options.prose) : []),
    !same_start && !twins && `These are trials of different ${a.task === b.task ? "worlds" : "tasks"}.`,
    parting && `They parted at ${place(parted.path)}\n${indent(table(parting))}`,
    checks.length > 0 && table([["Checks that flipped", "A", "B", "BECAUSE OF"], ...checks]),
    section("Decisions, in the order made", ofKind("decision")) || "No decision differs.",
    section("Steps that only one took", ofKind("step")),
    wording,
    settling([a, b]).join("\n"),
  ];
}

function describeRuns({ a, b, tasks, only_a, only_b }: RunComparison, first: string, second: string) {
  const differing = tasks.filter(({ parted, flipped }) => parted || flipped.length > 0);
  const rows = differing.map((pair) => [
    pair.a.attempt && pair.a.attempt > 1 ? `${pair.a.task} #${pair.a.attempt}` : pair.a.task,
    result(pair.a),
    result(pair.b),
    pair.flipped.length,
    pair.parted ? `${shortener(pair)(pair.parted.path)}: ${values(pair.parted, 24).join(" / ")}` : "-",
  ]);
  const unpaired = (side: string, trials: TrialSummary[]) =>
    trials.length > 0 &&
    `Only in ${side}: ${plural(trials.length, "trial")} (${oneLine([...new Set(trials.map(({ task }) => task))].join(", "), 80)}).`;
  const elsewhere = tasks.filter(({ same_start }) => !same_start).length;
  const [example] = differing;
  return [
    table([
      ["A", first, tally(a)],
      ["B", second, tally(b)],
    ]),
    elsewhere > 0 && `In ${plural(elsewhere, "pair")}, the task has one name and different worlds.`,
    rows.length > 0 && table([["TASK", "A", "B", "FLIPPED", "PARTED AT"], ...rows]),
    differing.length < tasks.length &&
      `No decision differs in ${plural(tasks.length - differing.length, "pair")}.`,
    unpaired("A", only_a),
    unpaired("B", only_b),
    settling(tasks.flatMap((pair) => [pair.a, pair.b])).join("\n"),
    example && `See one pair: caselog diff ${example.a.id} ${example.b.id}`,
  ];
}
