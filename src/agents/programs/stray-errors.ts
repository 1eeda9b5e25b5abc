import { AsyncLocalStorage } from "node:async_hooks";

/** Set in all that a user's agent starts, so an error that nothing awaits can be traced to its trial. */
const owner = new AsyncLocalStorage<(error: unknown) => void>();

/** Does the work, which also fails if `blameAgent` traces an error to it. */
export const owningStrays = (work: () => Promise<void> | void): Promise<void> =>
  new Promise((resolve, reject) => owner.run(reject, async () => work()).then(resolve, reject));

/** For a handler of uncaught errors. False if the error is no agent's. */
export function blameAgent(error: unknown): boolean {
  const fail = owner.getStore();
  fail?.(error);
  return fail !== undefined;
}
