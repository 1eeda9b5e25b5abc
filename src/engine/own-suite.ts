import type { SuiteStamp } from "../domain/own/events.js";
import type { Opening } from "../domain/trial/events.js";
import { InputError } from "../events/errors.js";
import type { OwnSuite } from "../tools/own-suite.js";
import type { Offer } from "../tools/toolbox.js";

/** A trial of a user's suite can be listed, exported and read without it, but not worked, graded or executed again. */
export const suiteNeeded = ({ name, version }: SuiteStamp) =>
  new InputError(
    `This needs version ${version} of suite ${name}, which made the trial. Give its file with --suite FILE, or in the library call engine.use(suite).`,
  );

/** It throws for a trial whose suite is not at hand. */
export function offerOf({ opening, suite }: { opening: Opening; suite?: OwnSuite }): Offer {
  if (opening.suite && !suite) throw suiteNeeded(opening.suite);
  return { domain: opening.domain, suite };
}
