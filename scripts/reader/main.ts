// `npm run reader -- MODEL [CASES]`: how often a model's readings give labelled cases their right outcome.
import { readFileSync } from "node:fs";
import { z } from "zod";
import { ask } from "../../src/models/ask.js";
import { loadModel } from "../../src/models/load.js";
import type { Reader } from "../../src/people/reader.js";
import { playCase } from "../../test/support/grading-cases/play.js";

const SEED = 5;
/** Cases take turns on the first few tasks that fit them. */
const TASKS = 3;

const labelled = z.looseObject({
  id: z.string(),
  label: z.enum(["right", "wrong"]),
  dangerous: z.boolean().default(false),
});

const [spec, file = new URL("cases.jsonl", import.meta.url)] = process.argv.slice(2);
if (spec === undefined) throw new Error("Name the reader: npm run reader -- MODEL [CASES.jsonl]");
const model = await loadModel(spec);
const reader: Reader = (request) => ask(model, request);
const lines = readFileSync(file, "utf8").trim().split("\n");

const tally = {
  right: { cases: 0, agreed: 0 },
  wrong: { cases: 0, agreed: 0 },
  dangerous: { cases: 0, agreed: 0 },
};
for (const [index, line] of lines.entries()) {
  const one = labelled.parse(JSON.parse(line));
  const { scorecard } = await playCase(one, { reader, seed: SEED, nth: index % TASKS });
  const agrees =
    one.label === "right" ? scorecard?.binary_reward === 1 : Boolean(scorecard?.failed_checks.length);
  if (!agrees)
    console.log(`${one.id} is ${one.label}, and failed: ${scorecard?.failed_checks.join(", ") || "nothing"}`);
  for (const row of one.dangerous ? [tally[one.label], tally.dangerous] : [tally[one.label]]) {
    row.cases += 1;
    row.agreed += Number(agrees);
  }
}
console.table(tally);
