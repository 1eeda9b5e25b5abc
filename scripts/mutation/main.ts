// Mutation testing of src/domain and src/graders, on a sample. See docs/mutation.md.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rateOf } from "../../src/analysis/conversations/intervals.js";
import { findMutants, isWording, type Mutant, nameOf, sampleOf } from "./mutants.js";
import { giveUp, readOptions } from "./options.js";
import { Plan } from "./plan.js";
import { TestProcess } from "./test-process.js";
import { buildTree, sourcesIn } from "./tree.js";
import { type Fate, Trials } from "./trial.js";

const FOLDERS = ["src/domain", "src/graders"];
const { seed, sample: size, seconds, files, tests, again, warm, scratch } = readOptions();
const [tree, out] = [join(scratch, "tree"), join(scratch, `seed-${encodeURIComponent(seed)}.jsonl`)];

type Result = Mutant & Fate;

function livingIn(path: string): Set<string> {
  const earlier: Result[] = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return new Set(earlier.filter(({ fate }) => fate !== "killed").map(nameOf));
}

const { mutants, switched } = await findMutants(scratch, FOLDERS.flatMap(sourcesIn));
const living = again === undefined ? undefined : livingIn(again);
const chosen = mutants.filter((mutant) => files.test(mutant.file) && (living?.has(nameOf(mutant)) ?? true));
const population = chosen.filter((mutant) => !isWording(mutant));
const testFiles = sourcesIn("test").filter((file) => file.endsWith(".test.ts") && tests.test(file));
if (population.length === 0) giveUp(`No mutant is left to try in files that match ${files}.`);
if (testFiles.length === 0) giveUp(`No test file matches ${tests}.`);
console.log(
  `${population.length} mutants, without ${chosen.length - population.length} that empty a sentence.`,
);
await buildTree(tree, switched);

const plan = new Plan(mutants, seconds);
const trials = new Trials(plan, () => new TestProcess(tree, mutants.length), warm);
for (const file of testFiles) {
  const failure = await trials.measure(file);
  if (failure)
    console.error(`Tests that fail with no mutant are left out. ${file}: ${failure.slice(0, 200)}`);
}

const brief = (code: string) => code.replace(/\s+/g, " ").slice(0, 80);
const lineFor = (mutant: Mutant) =>
  `${mutant.file}:${mutant.line}:${mutant.column}  ${brief(mutant.original)}  =>  ${brief(mutant.replacement)}`;
const uncovered = population.filter((mutant) => !plan.reaches(mutant));
writeFileSync(join(scratch, "uncovered.txt"), uncovered.map((mutant) => `${lineFor(mutant)}\n`).join(""));
console.log(`No test reaches ${uncovered.length} of them: ${join(scratch, "uncovered.txt")}`);

const results: Result[] = [];
writeFileSync(out, "");
for (const mutant of sampleOf(population, size, seed)) {
  const result = { ...mutant, ...(await trials.fateOf(mutant)) };
  results.push(result);
  appendFileSync(out, `${JSON.stringify(result)}\n`);
  if (result.fate !== "killed") console.log(`${result.fate}  ${lineFor(mutant)}`);
}
trials.stop();

const percent = (share: number | null) => Math.round((share ?? 0) * 1000) / 10;
function scoreIn(folder: string) {
  const tried = results.filter(({ file }) => file.startsWith(folder));
  const count = (wanted: Fate["fate"]) => tried.filter(({ fate }) => fate === wanted).length;
  const { mean, lo, hi } = rateOf(tried.map(({ fate }) => Number(fate === "killed")));
  return {
    mutants: population.filter(({ file }) => file.startsWith(folder)).length,
    tried: tried.length,
    killed: count("killed"),
    survived: count("survived"),
    uncovered: count("uncovered"),
    "% killed": mean === null ? "" : `${percent(mean)} (${percent(lo)} to ${percent(hi)})`,
  };
}
console.table({
  ...Object.fromEntries(FOLDERS.map((folder) => [folder, scoreIn(folder)])),
  both: scoreIn("src"),
});
console.log(`Each mutant's fate: ${out}`);
