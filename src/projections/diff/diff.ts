import { canonicalJson, type Json, lookup } from "../../events/json.js";
import { namesFor, type Work } from "./names.js";
import { outline, type Taken } from "./outline.js";
import { type Pair, pairUp } from "./pair-up.js";

export type Both<T> = { a: T; b: T };

export type TrialDifference = {
  kind: "decision" | "step" | "prose";
  /** The case, the step and the field. */
  path: string;
  case: string | null;
  /** Null where that trial lacks the step. */
  a: Json;
  b: Json;
  /** The event in each log, or null where that trial lacks the step. */
  positions: Both<number | null>;
};

/** A difference, with what it takes to tie it to checks and to find it in a log that lacks the step. */
export interface Found {
  difference: TrialDifference;
  /** The step's name, and the field's. */
  step: string;
  field: string;
  /** Every event of the step. */
  events: Both<number[]>;
  /** The last step before it on the same case that both took, or -1. */
  after: Both<number>;
}

const content = ({ decisions, shared, prose }: Taken) => canonicalJson([decisions, shared, prose]);

/** Both trials' steps, side by side in A's order. One that only B took sits where B took it. */
function weave(a: Taken[], b: Taken[]): Pair<Taken>[] {
  const ofPile = (key: (step: Taken) => string) => (step: Taken) =>
    `${step.path} ${step.again === "any_order" ? key(step) : ""}`;
  const pairs = pairUp(
    a,
    b,
    ofPile(content),
    ofPile(({ decisions }) => canonicalJson(decisions)),
    ({ path }) => path,
  );
  const woven = pairs.filter(([x]) => x);
  const pairOf = new Map(pairs.map((pair) => [pair[1], pair]));
  const next = new Map<string | null, number>();
  let last = 0;
  for (const step of b) {
    const pair = pairOf.get(step);
    if (!pair) continue;
    // Cases may be worked in any order, so a step is placed among those of its own case.
    const from = next.get(step.case);
    if (pair[0]) last = Math.max(from ?? 0, woven.indexOf(pair) + 1);
    else {
      const first = woven.findIndex(([x]) => x?.case === step.case);
      const at = from ?? (first < 0 ? last : first);
      woven.splice(at, 0, pair);
      for (const [other, place] of next) if (place > at) next.set(other, place + 1);
      last = at + 1;
    }
    next.set(step.case, last);
  }
  return woven;
}

function headline(step: Taken | undefined): Json {
  if (!step) return null;
  const [first] = Object.values(step.decisions);
  return typeof first === "string" ? first : "done";
}

const positionOf = (step: Taken | undefined) =>
  step?.positions.at(step.again === "continues" ? 0 : -1) ?? null;

type Row = [kind: TrialDifference["kind"], field: string, a: Json | undefined, b: Json | undefined];

function rows(name: string, [x, y]: Pair<Taken>): Row[] {
  if (name === "status")
    return [["decision", "", x?.decisions.to ?? "unchanged", y?.decisions.to ?? "unchanged"]];
  if (!x || !y) return [["step", "", headline(x), headline(y)]];
  const fields = (kind: Row[0], part: "decisions" | "shared" | "prose") =>
    Object.keys({ ...x[part], ...y[part] }).map(
      (key): Row => [kind, key, lookup(x[part], key), lookup(y[part], key)],
    );
  return [
    ...fields("decision", "decisions"),
    ...fields("decision", "shared").filter(([, , p, q]) => p !== undefined && q !== undefined),
    ...fields("prose", "prose"),
  ];
}

/** Every difference, in the order of the work. Final statuses come last, since they only follow from the rest. */
export function findDifferences(a: Work, b: Work): Found[] {
  const names = namesFor(a, b);
  const found: Found[] = [];
  const seen = new Map<string, number>();
  const together = new Map<string | null, Both<number>>();
  for (const pair of weave(outline(a, names[0]), outline(b, names[1]))) {
    const [x, y] = pair;
    const { path, case: owner } = x ?? y;
    const step = owner ? path.slice(owner.length + 1) : path;
    const nth = (seen.get(path) ?? 0) + 1;
    seen.set(path, nth);
    for (const [kind, field, p = null, q = null] of rows(step, pair)) {
      if (canonicalJson(p) === canonicalJson(q)) continue;
      const place = `${path}${nth > 1 ? `_${nth}` : ""}${field && `.${field}`}`;
      const positions = { a: positionOf(x), b: positionOf(y) };
      found.push({
        difference: { kind, path: place, case: owner, a: p, b: q, positions },
        step,
        field,
        events: { a: x?.positions ?? [], b: y?.positions ?? [] },
        after: together.get(owner) ?? { a: -1, b: -1 },
      });
    }
    if (x && y && step !== "status")
      together.set(owner, { a: x.positions[0] ?? -1, b: y.positions[0] ?? -1 });
  }
  return found.sort((p, q) => Number(p.step === "status") - Number(q.step === "status"));
}

const RANK = { decision: 0, step: 1, prose: 2 };
export const byImportance = (p: TrialDifference, q: TrialDifference) => RANK[p.kind] - RANK[q.kind];

/** What two trials did differently: decisions in the order made, then steps that one skipped, then wording. */
export function diffEvents(a: Work, b: Work): TrialDifference[] {
  return findDifferences(a, b)
    .map(({ difference }) => difference)
    .sort(byImportance);
}
