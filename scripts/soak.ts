// `npm run soak`: the invariants' model and the parsers' fuzzing, on fresh seeds and for much longer than in `npm test`.
import { randomInt } from "node:crypto";
import { Command, InvalidArgumentError, Option } from "commander";
import { fuzz, stretch } from "../test/fuzz/fuzz.js";
import { parsers, shareOf } from "../test/fuzz/parsers.js";
import { Coverage, GOALS, UNREACHABLE } from "../test/invariants/coverage.js";
import { holdRules, tasksOf } from "../test/invariants/model.js";
import { holdWorldsReplay } from "../test/invariants/trial-rules.js";

/** A round has worlds of its own. Making them takes as long as 200 walks. */
const WALKS_PER_ROUND = 1500;
const MOST_FAILURES = 5;
const INPUTS = 5000;
const LONG_INPUTS = 300;
const SELECTIONS = [
  { suite: "starter", weight: 3 },
  { suite: "core", weight: 6 },
  { suite: "extended", weight: 3 },
  { suite: "arena", weight: 5 },
  { suite: "patient", weight: 2 },
  { suite: "fhir", count: 30, weight: 1 },
];

function whole(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Give a whole number of up to nine digits.");
  return Number(text);
}

const options = new Command("npm run soak --")
  .option("--seed <n>", "the first round's seed; by default a fresh one", whole)
  .option("--calls <n>", "walk until this many calls are made", whole, 1_000_000)
  .addOption(
    new Option("--only <part>", "the walks, the parsers, or one of them").choices([
      "walks",
      "parsers",
      ...Object.keys(parsers),
    ]),
  )
  .option("--long", "with --path: the failure was on a long input")
  .option("--path <path>", "with --seed: only the case that a failure named")
  .parse()
  .opts<{ seed?: number; calls: number; path?: string; only?: string; long?: boolean }>();
if (options.path && (options.seed === undefined || !options.only))
  throw new Error("--path needs --seed and --only.");
const { seed: first = randomInt(9e8), path, only } = options;

const count = (n: number) => n.toLocaleString("en-US");
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return Math.round((user + system) / 1e6);
}

let failures = 0;

function fail(error: unknown, again: string): void {
  console.error(error);
  const at = error instanceof Error && "path" in error ? ` --path ${error.path}` : "";
  console.error(`\nTo reproduce: npm run soak -- ${again}${at}`);
  process.exitCode = 1;
  if (++failures === MOST_FAILURES || path) process.exit();
}

const runs = (seed: number, numRuns: number) =>
  path ? { seed, path, numRuns: 1, endOnFailure: true } : { seed, numRuns };

async function walk(): Promise<void> {
  const coverage = new Coverage();
  for (let seed = first; coverage.calls < options.calls; seed++) {
    try {
      const groups = await tasksOf(SELECTIONS, seed);
      await holdWorldsReplay(groups.flatMap(({ tasks }) => tasks));
      await holdRules(groups, coverage, runs(seed, WALKS_PER_ROUND));
    } catch (error) {
      fail(error, `--only walks --seed ${seed}`);
      continue;
    }
    const { calls, accepted, trials } = coverage;
    console.log(
      `Seed ${seed} holds. So far: ${count(calls)} calls, ${count(accepted)} accepted, ${count(trials)} trials, ${cpuSeconds()} s of CPU.`,
    );
    if (path) return;
  }
  const missed = coverage.missed.filter((goal) => !UNREACHABLE.includes(goal));
  if (missed.length > 0)
    fail(`Never reached: ${missed.join(", ")}.`, `--only walks --seed ${first} --calls ${options.calls}`);
  const rarest = [...coverage.counts].sort(([, a], [, b]) => a - b).slice(0, 5);
  console.log(
    `Reached ${GOALS.length - coverage.missed.length} of ${GOALS.length} statuses, refusals and tools; no tool leads to ${UNREACHABLE}.`,
  );
  console.log(`Rarest: ${rarest.map(([goal, times]) => `${goal} (${times})`).join(", ")}.`);
}

async function read(name: string, parser: (typeof parsers)[keyof typeof parsers]): Promise<void> {
  const again = `--only "${name}" --seed ${first}`;
  if (!options.long)
    await fuzz(parser, runs(first, shareOf(parser, INPUTS))).then(
      (counts) =>
        console.log(`${name}: read ${count(counts.read)} inputs, and refused ${count(counts.refused)}.`),
      (error) => fail(error, again),
    );
  if (options.long || !path)
    await stretch(parser, runs(first, shareOf(parser, LONG_INPUTS))).then(
      () => console.log(`${name}: no long input stalled it.`),
      (error) => fail(error, `${again} --long`),
    );
}

console.log(`Seed ${first}.`);
if (!only || only === "walks") await walk();
for (const [name, parser] of Object.entries(parsers))
  if (!only || [name, "parsers"].includes(only)) await read(name, parser);
console.log(`${failures === 0 ? "All held" : `${failures} failed`}, in ${cpuSeconds()} s of CPU.`);
