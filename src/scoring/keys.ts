import { suiteNeeded } from "../engine/own-suite.js";
import { InputError } from "../events/errors.js";
import type { GradedLog } from "../graders/query.js";
import { keysIn } from "../suites/kinds.js";
import type { Keyed } from "../tasks/kind.js";

/** A trial's answer keys, each with its kind. It throws if one is of a kind that is not at hand. */
export function keysOf({ setup, suite }: GradedLog): Keyed[] {
  const stamp = setup.ofType("TrialOpened").first()?.data.suite;
  if (stamp && !suite) throw suiteNeeded(stamp);
  for (const event of setup.ofType("AnswerKeySet").all)
    if (keysIn([event], suite).length === 0)
      throw new InputError(`The trial's task is of kind ${event.data.kind}, which its suite no longer has.`);
  return keysIn(setup.all, suite);
}
