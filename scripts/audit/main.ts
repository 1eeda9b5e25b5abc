// `npm run audit`: the slow checks that the tasks are fair and hard. It exits 1 if one does not hold.

import { randomInt } from "node:crypto";
import { Argument, Command } from "commander";
import { idle, reference, streamTasks } from "../../src/index.js";
import { baselines } from "../../src/suites/built-in.js";
import { type Example, surfaceOf, train } from "./classifier.js";
import { auditShortcuts } from "./shortcuts.js";
import { playAll, report, tally } from "./trials.js";

const SEEDS = Array.from({ length: 21 }, (_, seed) => seed);
const DOMAINS = ["pa_provider", "pa_um", "cm"];

async function auditFairness(): Promise<void> {
  const splits = (["train", "test"] as const).map((split) => ({ split }));
  const everySuite = ["core", "extended"].flatMap((suite) =>
    [...SEEDS.map((seed) => ({ seed })), ...splits].map((rest) => ({ suite, ...rest })),
  );
  const played = await playAll(() => [reference, idle], everySuite);
  const [best, worst] = [tally(played, reference.name), tally(played, idle.name)];
  report(best.passed === best.of, `reference passes ${best.passed} of ${best.of}`);
  report(worst.passed === 0, `idle passes ${worst.passed} of ${worst.of}`);
}

async function auditBaselines(): Promise<void> {
  const played = await playAll(
    () => baselines,
    SEEDS.slice(0, 8).map((seed) => ({ seed })),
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
  for await (const task of streamTasks({ seed, count }))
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
    new Argument("[parts...]", "by default, all").choices(["fairness", "baselines", "shortcuts", "surfaces"]),
  )
  .option("--seed <seed>", "for the shortcuts; by default a new one")
  .option("--small", "give the shortcuts a quarter of the tasks")
  .parse();
const { seed = String(randomInt(10_000, 2 ** 31)), small } = command.opts<{ seed?: string; small?: true }>();
const wanted = (part: string) => command.args.length === 0 || command.args.includes(part);

if (wanted("fairness")) await auditFairness();
if (wanted("baselines")) await auditBaselines();
if (wanted("shortcuts")) {
  console.log(`Shortcuts, on seed ${seed}:`);
  await auditShortcuts(seed, small ? 1 / 4 : 1);
}
if (wanted("surfaces")) await auditSurfaces();
