import { compareTrials } from "../../analysis/compare.js";
import type { Engine } from "../../engine/engine.js";
import type { Json } from "../../events/json.js";
import { shown, words } from "./screens/layouts.js";
import type { Diff } from "./shapes.js";

const orMissing = (value: Json) => (value === null ? null : shown(value));

export async function diffOf(engine: Engine, a: string, b: string): Promise<Diff> {
  const { same_start, twins, parted, differences, flipped } = await compareTrials(
    engine,
    { trial: a },
    { trial: b },
  );
  const oneCase = new Set(differences.flatMap((difference) => difference.case ?? [])).size === 1;
  return {
    same_start,
    twin: twins?.changed ?? null,
    parted: parted?.path ?? null,
    differences: differences.map(({ kind, path, case: id, a, b, positions, checks }) => ({
      kind,
      path,
      label: path
        .split(".")
        .filter((part) => !(oneCase && part === id))
        .map((part) => (part === id ? part : words(part)))
        .join(" › "),
      values: { a: orMissing(a), b: orMissing(b) },
      positions,
      checks,
    })),
    flipped: flipped.map(({ check, a, b, reasons }) => ({ check, verdicts: { a, b }, reasons })),
  };
}
