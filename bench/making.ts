import { randomInt } from "node:crypto";
import { Engine, grade, type Level, loadTask, openStore, play, reference } from "../dist/index.js";
import { atMost, ms, type Row } from "./measure.js";

const EACH = 25;
const PREFIXES = { core: ["pa", "um", "cm"], extended: ["xpa", "xum"], patient: ["pt"], fhir: ["fhir"] };

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Mean CPU times in milliseconds. Each task is asked for by its id, on a seed that nothing has used. */
async function costs(prefixes: readonly string[], level: Level) {
  const total = { make: 0, play: 0 };
  for (const prefix of prefixes)
    for (let number = 1; number <= EACH; number++) {
      const id = `${prefix}-${String(number).padStart(3, "0")}`;
      const start = cpuTime();
      const task = await loadTask(id, { level, seed: randomInt(2 ** 40) });
      const made = cpuTime();
      const trial = await new Engine(await openStore("memory"), [task.world]).open(task);
      const error = await play(reference, trial, task);
      if (grade(trial.log)?.binary_reward !== 1) throw new Error(`reference failed ${id}. ${error ?? ""}`);
      total.make += made - start;
      total.play += cpuTime() - made;
    }
  const count = prefixes.length * EACH;
  return { make: total.make / count, play: total.play / count };
}

export async function* makingRows(): AsyncGenerator<Row> {
  for (const [suite, prefixes] of Object.entries(PREFIXES))
    for (const level of [1, 3, 5] as const) {
      // The first pass loads the base world and warms the code.
      await costs(prefixes, level);
      const { make, play } = await costs(prefixes, level);
      const work = `Make a task of \`${suite}\` at level ${level}, on a new seed`;
      yield atMost(work, make, 3 * play, "ms", `3 × the ${ms(play)} of playing it`);
    }
}
