import type { TrialSummary } from "../notes/listing.js";
import type { Run } from "../notes/run-log.js";

/** One attempt at one task, whose turn has come. */
export interface Due {
  /** Its `attemptKey`. */
  key: string;
  /** Leaves it finished in the store, as a trial of the run. */
  make(run: Run): Promise<TrialSummary>;
}
