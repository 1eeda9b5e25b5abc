// `npm run audit`: the slow checks that the tasks are fair and hard. It exits 1 if one does not hold.

import { randomInt } from "node:crypto";
import { Argument, Command } from "commander";
import { level as levelOption, repeated } from "../../src/cli/options.js";
import { idle, reference, streamTasks } from "../../src/index.js";
import { baselines, builtInSuites } from "../../src/suites/built-in.js";
import { suiteOf } from "../../src/suites/select.js";
import { type Level, levels } from "../../src/tasks/level.js";
import { type Example, surfaceOf, train } from "./classifier.js";
import { auditDepth } from "./depth.js";
import { auditShortcuts } from "./shortcuts.js";
import { playAll, report, tally } from "./trials.js";

const SEEDS = Array.from({ length: 21 }, (_, seed) => seed);
/** A marathon has core's cases. */
const FAIR_SUITES = builtInSuites.flatMap(({ name, hasLevels }) =>
  hasLevels && name !== "marathon" ? name : [],
);
const FAULTS_SHOWN = 5;
const DOMAINS = ["pa_provider", "pa_um", "cm"];

async function auditFairness(): Promise<void> {
  const splits = (["train", "test"] as const).map((split) => ({ split }));
  const sources = [...SEEDS.map((seed) => ({ seed })), ...splits].filter((_, nth) => !small || nth % 4 === 0);
  for (const suite of suites ?? FAIR_SUITES)
    for (const one of level ?? levels) {
      const twins = options.twins && suiteOf({ suite }).hasTwins;
      const selections = sources.map((source) => ({ suite, level: one, twins, ...source }));
      const played = await playAll(() => [reference, idle], selections);
      const [best, worst] = [tally(played, reference.name), tally(played, idle.name)];
      const failed = played.filter(({ agent, passed }) => passed !== (agent === reference.name));
      report(
        failed.length === 0,
        `${suite} at level ${one}: reference passes ${best.passed} of ${best.of}, and idle ${worst.passed}`,
      );
      for (const { agent, task, failed_checks } of failed.slice(0, FAULTS_SHOWN))
        console.log(`       ${agent} on ${task}: ${failed_checks.join(", ") || "no check failed"}`);
    }
}

async function auditBaselines(): Promise<void> {
  const played = await playAll(
    () => baselines,
    SEEDS.slice(0, 8).map((seed) => ({ seed, level })),
  );
  for (const { name } of baselines) {
    const rates = DOMAINS.map((domain) => tally(played, name, (trial) => trial.domain === domain));
    report(
      rates.every(({ passed, of }) => passed <= of / 4),
      `${name} passes ${rates.map(({ passed, of, reward }, index) => `${passed} of ${of} ${DOMAINS[index]} (mean reward ${reward.toFixed(3)})`).join(", ")}`,
    );
  }
}

async function surfaces(seed: number, count: number) {
  const examples: (Example & { domain: string })[] = [];
  for await (const task of streamTasks({ seed, count, level }))
    examples.push({ ...surfaceOf(task, examples.length), domain: task.domain });
  return examples;
}

async function auditSurfaces(): Promise<void> {
  const [training, heldOut] = [await surfaces(1001, 3000), await surfaces(1002, 1000)];
  const byDomain = DOMAINS.map((domain) => {
    const predict = train(training.filter((example) => example.domain === domain));
    const tests = heldOut.filter((example) => example.domain === domain);
    const commonest = Math.max(
      ...tests.map(({ ending }) => tests.filter((other) => other.ending === ending).length),
    );
    return {
      domain,
      of: tests.length,
      commonest,
      right: tests.filter(({ features, ending }) => predict(features) === ending).length,
    };
  });
  const total = (key: "of" | "commonest" | "right") => byDomain.reduce((sum, row) => sum + row[key], 0);
  for (const { domain, of, commonest, right } of [
    ...byDomain,
    { domain: "all", of: total("of"), commonest: total("commonest"), right: total("right") },
  ]) {
    const percent = (count: number) => `${((100 * count) / of).toFixed(1)}%`;
    report(
      right - commonest <= 0.05 * of,
      `${domain}: a classifier on surfaces gets ${percent(right)} of ${of} endings; the base rate is ${percent(commonest)}`,
    );
  }
}

const command = new Command("npm run audit --")
  .addArgument(
    new Argument("[parts...]", "by default, all").choices([
      "fairness",
      "depth",
      "baselines",
      "shortcuts",
      "surfaces",
    ]),
  )
  .option("--seed <seed>", "for depth and the shortcuts; by default a new one")
  .addOption(levelOption())
  .option("--suite <name>", "for fairness; may be repeated. By default, all that have levels", repeated)
  .option("--no-twins", "for fairness, the originals alone")
  .option("--small", "give fairness and the shortcuts a quarter of the tasks")
  .parse();
const options = command.opts<{
  seed?: string;
  small?: true;
  level?: Level[];
  suite?: string[];
  twins: boolean;
}>();
const { seed = String(randomInt(10_000, 2 ** 31)), small, level, suite: suites } = options;
const wanted = (part: string) => command.args.length === 0 || command.args.includes(part);

if (wanted("fairness")) await auditFairness();
if (wanted("depth")) await auditDepth(seed);
if (wanted("baselines")) await auditBaselines();
if (wanted("shortcuts")) {
  console.log(`Shortcuts, on seed ${seed}:`);
  await auditShortcuts(seed, small ? 1 / 4 : 1, level);
}
if (wanted("surfaces")) await auditSurfaces();
