import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { nameOf } from "../../analysis/report/causes.js";
import { resultOfStored } from "../../analysis/report/from-store.js";
import type { Result } from "../../analysis/report/results.js";
import type { Engine } from "../../engine/engine.js";
import { CorruptionError, InputError, UnreachableError } from "../../events/errors.js";
import { outcomeOf, passedIf } from "../../graders/outcome.js";
import { summarize } from "../../notes/listing.js";
import { readNotes } from "../../notes/notes.js";
import type { ListedTrial } from "./shapes.js";

/** A trial in a list, and what a report counts of it once it has finished. */
export type Listed = { row: ListedTrial; result: Result | null };

const TRIALS_KEPT = 100_000;
/** A trial that has ended changes only by being graded again. */
const FRESH_MS = { open: 500, ended: 30_000 };

async function read(engine: Engine, id: string): Promise<Listed> {
  const notes = await readNotes(engine.store, id);
  const { label, finished, abandoned } = notes;
  const result = finished && !abandoned ? await resultOfStored(engine, { id, ...notes }) : null;
  if (!label || !result) {
    const row = await summarize(engine, id);
    return { row: { ...row, cause: result?.cause ?? null, kinds: [] }, result };
  }
  // The notes say all that a list shows of a finished trial, so its log is not read.
  const { run, task, domain, agent, attempt } = label;
  const { ending, difficulty, cause, failed_checks } = result;
  const scorecard = notes.grades.at(-1)?.scorecard;
  const outcome = scorecard ? outcomeOf(scorecard) : null;
  const row = { id, run, task, domain, agent, attempt, ending, difficulty, cause, failed_checks };
  return {
    row: {
      ...row,
      status: "finished",
      error: finished?.error ?? null,
      outcome,
      passed: passedIf(outcome),
      kinds: [...new Set(failed_checks.map(nameOf))],
    },
    result,
  };
}

/** One trial that cannot be read hides no other. */
function unreadable(id: string, error: unknown): Listed {
  if (error instanceof UnreachableError) throw error;
  if (!(error instanceof CorruptionError || error instanceof InputError)) throw error;
  const unknown = {
    run: null,
    agent: null,
    attempt: null,
    ending: null,
    difficulty: null,
    outcome: null,
    passed: null,
    cause: null,
  };
  const row = { ...unknown, id, task: id, domain: "", failed_checks: [], kinds: [] };
  return { row: { ...row, status: "unreadable", error: error.message }, result: null };
}

export type TrialList = (ids: readonly string[]) => Promise<Listed[]>;

/** Lists trials, reading again only those that may have changed. */
export function trialListOf(engine: Engine): TrialList {
  const kept = new LRUCache<string, Listed>({
    max: TRIALS_KEPT,
    ttl: FRESH_MS.ended,
    ignoreFetchAbort: true,
    async fetchMethod(id, _, { options }) {
      // The embedded store never waits, and agents may be calling this same server.
      await setImmediate();
      const listed = await read(engine, id).catch((error) => unreadable(id, error));
      options.ttl = ["open", "unreadable"].includes(listed.row.status) ? FRESH_MS.open : FRESH_MS.ended;
      return listed;
    },
  });
  return async (ids) => {
    const listed: Listed[] = [];
    for (const id of ids) listed.push(await kept.forceFetch(id));
    return listed;
  };
}
