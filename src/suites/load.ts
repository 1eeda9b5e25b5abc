import { importUserFile } from "../agents/user-file.js";
import { InputError } from "../events/errors.js";
import { hashOfModules } from "../files/imports.js";
import { whyNotRepeatable } from "../tasks/repeatable.js";
import { Suite } from "../tasks/suite.js";
import { ownSuiteOf } from "./select.js";

const CHECKING_MS = 250;

/** The file that each loaded suite came from, and the hash of it and of the user's modules that it loads. */
const sources = new WeakMap<Suite, { path: string; hash: string }>();
export const sourceOf = (suite: Suite) => sources.get(suite);

/** The suite that a TypeScript or JavaScript file exports by default. */
export async function loadSuite(path: string): Promise<Suite> {
  const { default: suite } = await importUserFile(path);
  if (!(suite instanceof Suite))
    throw new InputError(`${path} exports no suite. End it with: export default defineSuite({ … }).`);
  ownSuiteOf({ suite });
  const fault = suite.options.length === 0 && (await whyNotRepeatable(suite, CHECKING_MS));
  if (fault) throw new InputError(`${path}: in suite ${suite.name}: ${fault}`);
  sources.set(suite, { path, hash: hashOfModules(path).slice(0, 16) });
  return suite;
}
