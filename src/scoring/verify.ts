import { Engine } from "../engine/engine.js";
import { ENGINE_VERSION } from "../engine/execute.js";
import { suiteNeeded } from "../engine/own-suite.js";
import { reexecute } from "../engine/reexecute.js";
import { trialStream } from "../engine/trial-log.js";
import { CorruptionError } from "../events/errors.js";
import type { EventStore } from "../events/store.js";
import { readNotes } from "../notes/notes.js";
import type { OwnSuite } from "../tools/own-suite.js";

export type Verification =
  | { trial: string; status: "verified"; calls: number; digest: string }
  | {
      trial: string;
      /**
       * `corrupt`: stored bytes changed. `mismatch`: they are intact, yet this engine, which wrote them, disagrees.
       * `drift`: they are intact, and another version of the engine wrote them. `needs_suite`: they are intact, and
       * the user's suite that would execute the calls is not at hand.
       */
      status: "corrupt" | "mismatch" | "drift" | "needs_suite";
      stream: string;
      position: number;
      reason: string;
    };

/** Checks each trial's hash chains and blobs, then executes its calls again, which needs any own suite that made it. */
export async function verifyTrials(
  store: EventStore,
  trials: readonly string[],
  suites: readonly OwnSuite[] = [],
): Promise<Verification[]> {
  // An engine of its own, so that every world is read from the store and none is taken on trust.
  const engine = new Engine(store).use(...suites);
  const results: Verification[] = [];
  for (const trial of trials) {
    try {
      results.push(await verify(engine, trial));
    } catch (error) {
      if (!(error instanceof CorruptionError)) throw error;
      results.push({
        trial,
        status: "corrupt",
        stream: error.stream,
        position: error.position,
        reason: error.message,
      });
    }
  }
  return results;
}

async function verify(engine: Engine, trial: string): Promise<Verification> {
  const stream = trialStream(trial);
  const { finished } = await readNotes(engine.store, trial);
  if (finished && (await engine.store.read(stream)).length === 0)
    throw new CorruptionError(stream, 0, "the event is missing");
  const log = await engine.replay(trial);
  if (finished && log.events[finished.length - 1]?.hash !== finished.hash) {
    const position = Math.min(log.events.length, finished.length - 1);
    throw new CorruptionError(stream, position, "the trial does not end as it did when it finished");
  }
  const early = log.events.findIndex(({ type }) => type === "TrialEnded");
  const end = early >= 0 ? early + 1 : finished?.length;
  if (end !== undefined && (await engine.store.read(stream, end)).length > 0)
    throw new CorruptionError(stream, end, "events were added after the trial had finished");
  const { suite } = log.opening;
  if (suite && !log.suite)
    return { trial, status: "needs_suite", stream, position: 0, reason: suiteNeeded(suite).message };
  const divergence = await reexecute(log);
  if (!divergence) return { trial, status: "verified", calls: log.calls.length, digest: log.digest };
  return {
    trial,
    status: log.opening.engine_version === ENGINE_VERSION ? "mismatch" : "drift",
    stream,
    ...divergence,
  };
}
