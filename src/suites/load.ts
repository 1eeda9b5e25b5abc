import { importUserFile } from "../agents/user-file.js";
import { digestOf } from "../engine/digest.js";
import type { Task } from "../engine/task.js";
import { stamp } from "../engine/world.js";
import { InputError } from "../events/errors.js";
import { sha256 } from "../events/hash.js";
import { canonicalJson } from "../events/json.js";
import { readText } from "../files/text.js";
import { START } from "../tasks/calendar.js";
import { Suite } from "../tasks/suite.js";
import { ownSuiteOf } from "./select.js";

/** The file that each loaded suite came from, and the hash of its text. */
const sources = new WeakMap<Suite, { path: string; hash: string }>();
export const sourceOf = (suite: Suite) => sources.get(suite);

const printOf = (tasks: readonly Task[]) =>
  canonicalJson(
    tasks.map(({ id, instruction, world, setup }) => [
      id,
      instruction,
      world.hash,
      digestOf(setup.map((event) => stamp(event, START))),
    ]),
  );

/** The suite that a TypeScript or JavaScript file exports by default. */
export async function loadSuite(path: string): Promise<Suite> {
  const { default: suite } = await importUserFile(path);
  if (!(suite instanceof Suite))
    throw new InputError(`${path} exports no suite. End it with: export default defineSuite({ … }).`);
  ownSuiteOf({ suite });
  // Workers, resumes and comparisons all make a task again from its seed.
  const made = async () => printOf(await suite.generate({}));
  const prints = suite.options.length === 0 ? [await made(), await made()] : [];
  if (new Set(prints).size > 1)
    throw new InputError(
      `${path}: in suite ${suite.name}: one seed gave two different tasks. Draw from \`random\` alone, not from Math.random, the clock or a counter.`,
    );
  sources.set(suite, { path, hash: sha256(readText(path)).slice(0, 16) });
  return suite;
}
