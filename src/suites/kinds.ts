import type { DomainEvent } from "../domain/events.js";
import { type AnyKind, type Keyed, keysAmong } from "../tasks/kind.js";
import { asSuite } from "../tasks/suite.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { builtInSuites } from "./built-in.js";

export const builtInKinds: readonly AnyKind[] = [...new Set(builtInSuites.flatMap(({ kinds }) => kinds))];

export const kindsWith = (suite: OwnSuite | undefined): readonly AnyKind[] =>
  suite ? [...new Set([...(asSuite(suite)?.kinds ?? []), ...builtInKinds])] : builtInKinds;

/** The answer keys in a task's set-up, each with its kind. `suite` is the user's own, if the task is of one. */
export const keysIn = (setup: readonly DomainEvent[], suite: OwnSuite | undefined): Keyed[] =>
  keysAmong(setup, kindsWith(suite));
