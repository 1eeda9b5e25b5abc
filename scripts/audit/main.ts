// `npm run audit`: the slow checks that the tasks are fair and hard. It exits 1 if one does not hold.

import {
  type Agent,
  Engine,
  grade,
  idle,
  type Oracle,
  openStore,
  play,
  reference,
  type Selection,
  streamTasks,
} from "../../src/index.js";
import { baselines } from "../../src/suites/core/baselines.js";
import { type Example, surfaceOf, train } from "./classifier.js";

const SEEDS = Array.from({ length: 21 }, (_, seed) => seed);
const DOMAINS = ["pa_provider", "pa_um", "cm"];

function report(holds: boolean, finding: string): void {
  console.log(`${holds ? "ok    " : "FAILED"} ${finding}`);
  if (!holds) process.exitCode = 1;
}

async function results(agents: (Agent | Oracle)[], selections: Selection[]) {
  const found: { agent: string; domain: string; passed: boolean }[] = [];
  for (const selection of selections) {
    const engine = new Engine(await openStore("memory"));
    for await (const task of streamTasks(selection))
      for (const agent of agents) {
        const trial = await engine.open(task);
        const error = await play(agent, trial, task);
        if (error) report(false, `${agent.name} on ${task.id} of ${JSON.stringify(selection)}: ${error}`);
        found.push({ agent: agent.name, domain: task.domain, passed: grade(trial.log)?.binary_reward === 1 });
      }
  }
  return (agent: string, domain?: string) => {
    const own = found.filter((trial) => trial.agent === agent && (domain ?? trial.domain) === trial.domain);
    return { passed: own.filter(({ passed }) => passed).length, of: own.length };
  };
}

const splits = (["train", "test"] as const).map((split) => ({ split }));
const everySuite = ["core", "extended"].flatMap((suite) =>
  [...SEEDS.map((seed) => ({ seed })), ...splits].map((rest) => ({ suite, ...rest })),
);
const fair = await results([reference, idle], everySuite);
report(
  fair("reference").passed === fair("reference").of,
  `reference passes ${fair("reference").passed} of ${fair("reference").of}`,
);
report(fair("idle").passed === 0, `idle passes ${fair("idle").passed} of ${fair("idle").of}`);

const hard = await results(
  baselines,
  SEEDS.slice(0, 8).map((seed) => ({ seed })),
);
for (const { name } of baselines) {
  const rates = DOMAINS.map((domain) => hard(name, domain));
  report(
    rates.every(({ passed, of }) => passed <= of / 4),
    `${name} passes ${rates.map(({ passed, of }, index) => `${passed} of ${of} ${DOMAINS[index]}`).join(", ")}`,
  );
}

async function surfaces(seed: number, count: number) {
  const examples: (Example & { domain: string })[] = [];
  for await (const task of streamTasks({ seed, count }))
    examples.push({ ...surfaceOf(task, examples.length), domain: task.domain });
  return examples;
}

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
