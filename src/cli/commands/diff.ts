import { diffEvents, type TrialDifference } from "../../projections/diff/diff.js";
import { resolveOne, summarize, type TrialSummary } from "../../runs/listing.js";
import type { Common } from "../options.js";
import { indent, oneLine, plural, print, table } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

type Options = Common & { prose?: boolean };

export function diff(first: string, second: string, options: Options): Promise<void> {
  return withStoredTrials(options, async (engine) => {
    const [left, right] = [await resolveOne(engine, first), await resolveOne(engine, second)];
    const differences = diffEvents(
      (await engine.replay(left)).work.all,
      (await engine.replay(right)).work.all,
    );
    const [a, b] = [await summarize(engine, left), await summarize(engine, right)];
    print(options, { a, b, differences }, () => describe(a, b, differences, options));
  });
}

function heading(side: string, { id, task, agent, calls, passed }: TrialSummary) {
  return [
    side,
    agent ?? id,
    task,
    plural(calls, "call"),
    passed === null ? "" : passed ? "passed" : "failed",
  ];
}

function describe(
  a: TrialSummary,
  b: TrialSummary,
  differences: TrialDifference[],
  options: Options,
): string {
  const cases = new Set(differences.map(({ path }) => path.slice(0, path.indexOf(".") + 1)));
  // With one case in play, its id on every line is noise.
  const place = (path: string) => oneLine(cases.size === 1 ? path.slice(path.indexOf(".") + 1) : path, 60);
  const ofKind = (kind: TrialDifference["kind"]) =>
    differences.filter((difference) => difference.kind === kind);
  const section = (title: string, found: TrialDifference[]) =>
    found.length > 0 &&
    table([
      [title, "A", "B"],
      ...found.map((row) => [`  ${place(row.path)}`, oneLine(row.a ?? "-", 32), oneLine(row.b ?? "-", 32)]),
    ]);
  const prose = ofKind("prose");
  const wording = options.prose
    ? prose
        .map((row) => `${place(row.path)}\n${indent(`A: ${oneLine(row.a, 400)}\nB: ${oneLine(row.b, 400)}`)}`)
        .join("\n")
    : prose.length > 0 && `Wording differs in ${plural(prose.length, "place")}; --prose shows them.`;
  return [
    table([heading("A", a), heading("B", b)]),
    a.task !== b.task && "These are trials of different tasks.",
    section("Decisions, in the order made", ofKind("decision")) || "No decision differs.",
    section("Steps that only one took", ofKind("step")),
    wording,
  ]
    .filter(Boolean)
    .join("\n\n");
}
