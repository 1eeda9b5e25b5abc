import { expect, test } from "vitest";
import { fuzz, inScratch } from "./fuzz.js";
import { parsers, shareOf } from "./parsers.js";

test.each(Object.keys(parsers))("any %s gives a result or a clear error", async (name) => {
  const parser = parsers[name];
  const numRuns = shareOf(parser, 80);
  const { read, refused } = await fuzz(parser, { seed: 20260316, numRuns });
  expect(read + refused).toBe(numRuns);
});

const many = (piece, times = 20_000) => piece.repeat(times);

test.each([
  ["keys within keys", `member: { ${many("age: 58 ")}}`, /line 1: this nests more than 64 deep/],
  ["lists within lists", `side: payer\nmember: ${many("[")}`, /line 2: this nests more than 64 deep/],
  ["an alias within itself", "documents: &a [*a, *a]", /by way of an alias, this nests/],
  ["a placeholder with no quotes", "side: payer\nplan: { {name} }", /line 2: a key must be plain text/],
  ["a key twice", "side: payer\nSide: provider", /line 2: the key side is given twice/],
  ["two documents", "side: payer\n---\nside: provider", /line 2: a second document/],
  [
    "many faults",
    `side: payer\n${Array.from({ length: 300 }, (_, n) => `k${n}: 1`).join("\n")}`,
    /and 2\d\d more$/,
  ],
])("a seed file with %s is refused for that", async (_, text, cause) => {
  await expect(inScratch(async (folder) => parsers["task file"].read(text, folder))).rejects.toThrow(cause);
});
