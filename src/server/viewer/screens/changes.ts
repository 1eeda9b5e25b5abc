import type { Block } from "../blocks.js";

type Markable = { changed?: boolean };

/** Everything in some blocks that can be marked, each with a text that changes when it does. */
function* marks(blocks: readonly Block[], within = ""): Generator<[string, Markable]> {
  for (const block of blocks) {
    // "1 of 2" becomes "1 of 3" without the first having changed.
    const place = `${within}/${block.title.replace(/, 1 of \d+$| of \d+$/, "")}`;
    const print = (...values: unknown[]) => JSON.stringify([place, values]);
    if (block.layout === "queue") {
      // Columns come and go as they are filled.
      for (const row of block.rows) yield [print(row.cells.filter((cell) => cell.length > 0)), row];
      continue;
    }
    for (const field of block.fields) yield [print(field.label, field.value), field];
    if (block.layout === "letter") yield [print(block.fields[0]?.value, block.body), block];
    else if (block.layout === "call")
      for (const [index, turn] of block.turns.entries()) yield [print(index, turn.text), turn];
    else yield* marks(block.parts, place);
  }
}

/** Marks whatever `after` shows and `before` did not, and says whether there was any. */
export function markChanges(before: readonly Block[], after: Block[]): boolean {
  const known = new Set(Array.from(marks(before), ([print]) => print));
  const fresh = [...marks(after)].filter(([print]) => !known.has(print));
  for (const [, part] of fresh) part.changed = true;
  return fresh.length > 0;
}
