import type { SuiteStamp } from "../domain/own/events.js";
import { InputError } from "../events/errors.js";
import type { Offer } from "../tools/toolbox.js";
import type { TrialLog } from "./trial-log.js";

/** A trial of a user's suite can be listed, exported and read without it, but not worked, graded or executed again. */
export const suiteNeeded = ({ name, version }: SuiteStamp) =>
  new InputError(
    `This needs version ${version} of suite ${name}, which made the trial. Give its file with --suite FILE, or in the library call engine.use(suite).`,
  );

/** It throws for a trial whose suite is not at hand. */
export function offerOf({ opening, suite, events }: Pick<TrialLog, "opening" | "suite" | "events">): Offer {
  if (opening.suite && !suite) throw suiteNeeded(opening.suite);
  return { domain: opening.domain, suite, shift: events.some(({ type }) => type === "ShiftStarted") };
}
