import type { Difference } from "./differences.js";
import { Refusal } from "./refusal.js";

export class Sealed extends Refusal {
  declare readonly code: "sealed";
}

/** The refusal of a call that would change what is final. */
export const sealed = (message: string, difference?: Difference): Sealed =>
  new Sealed("sealed", message, difference);

/** For a step that nothing makes final, such as one that only ever adds a record. */
export const neverSealed = (): undefined => undefined;

const DECLARED = Symbol("step");

/** A decider behind its seal. Only `step` makes one, and a tool that writes takes nothing else. */
export type Step<Decider> = Decider & { readonly [DECLARED]: true };

/** `Args` are the decider's: the subject, the command, and if it needs them the time and the side's state. */
type Guard<Args extends unknown[], R> = (subject: Args[0], command: Args[1], state: Args[3]) => R | undefined;

interface StepDeclaration<Args extends unknown[], Outcome> {
  /** A fault in the call itself, which is reported even where the step is sealed. */
  check?: Guard<Args, Refusal>;
  /** What makes the step final. `decide` is not reached then. */
  sealed: Guard<Args, Sealed>;
  /** Write it as an arrow function: the guards' types are inferred from it, and cannot be from a method. */
  decide: (...args: Args) => Outcome;
}

export function step<Args extends unknown[], Outcome>({
  check,
  sealed,
  decide,
}: StepDeclaration<Args, Outcome>): Step<(...args: Args) => Outcome | Refusal> {
  const take = (...args: Args) =>
    check?.(args[0], args[1], args[3]) ?? sealed(args[0], args[1], args[3]) ?? decide(...args);
  return Object.assign(take, { [DECLARED]: true } as const);
}

/** The same step, for a tool that finds more than the step is about. */
export function onPart<Key extends string, Subject, Args extends unknown[], Outcome>(
  key: Key,
  whole: Step<(subject: Subject, ...args: Args) => Outcome>,
): Step<(found: Record<Key, Subject>, ...args: Args) => Outcome> {
  const take = (found: Record<Key, Subject>, ...args: Args) => whole(found[key], ...args);
  return Object.assign(take, { [DECLARED]: true } as const);
}
