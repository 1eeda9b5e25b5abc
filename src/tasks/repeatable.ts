import { digestOf } from "../engine/digest.js";
import type { Task } from "../engine/task.js";
import { stamp } from "../engine/world.js";
import { canonicalJson } from "../events/json.js";
import { START } from "./calendar.js";
import type { Suite } from "./suite.js";

const printOf = (tasks: readonly Task[]) =>
  canonicalJson(
    tasks.map(({ id, instruction, world, setup }) => [
      id,
      instruction,
      world.hash,
      digestOf(setup.map((event) => stamp(event, START))),
    ]),
  );

const WORLDS_TRIED = 40;

/**
 * Workers, resumes and comparisons all make a task again from its seed. This says why that would not work, if it
 * finds so within the time.
 */
export async function whyNotRepeatable(suite: Suite, milliseconds = Infinity): Promise<string | undefined> {
  const deadline = performance.now() + milliseconds;
  for (let tried = 0; tried < WORLDS_TRIED && performance.now() < deadline; tried++) {
    const made = async () => printOf(await suite.generate({}, suite.worlds ? tried : 0));
    if (new Set([await made(), await made()]).size > 1)
      return "one seed gave two different tasks. Draw from `random` alone, not from Math.random, the clock or a counter.";
  }
  return undefined;
}
