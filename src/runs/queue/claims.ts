import pLimit from "p-limit";
import { ConflictError } from "../../events/errors.js";
import { Journal } from "../../events/journal.js";
import type { EventStore } from "../../events/store.js";
import { abandonIfOpen } from "../../notes/ending.js";
import { readNotes } from "../../notes/notes.js";
import { runCatalog, runStream } from "../../notes/run-log.js";

/**
 * Decides which trial stands for each attempt of a run, whatever the queue delivers twice. A trial joins the run only
 * in an append that has seen every earlier trial of its attempt abandoned, and an abandoned trial cannot finish.
 */
export class Claims {
  readonly #journal;
  /** Trials by `attemptKey`. */
  readonly #trials = new Map<string, string[]>();
  /** A journal keeps one place in its stream. */
  readonly #turn = pLimit(1);

  constructor(
    private readonly store: EventStore,
    run: string,
  ) {
    this.#journal = new Journal(store, runCatalog, runStream(run));
  }

  /** Whether a finished trial stands for the attempt. Any that is not finished is abandoned. */
  settle(key: string): Promise<boolean> {
    return this.#turn(() => this.#settle(key));
  }

  /** The attempt's trials, as of the last `settle`. */
  trialsOf(key: string): readonly string[] {
    return this.#trials.get(key) ?? [];
  }

  /** Adds the trial to the run, unless a finished one stands for the attempt. */
  claim(key: string, trial: string): Promise<boolean> {
    const added = { ...runCatalog.address({ type: "TrialAdded", data: { trial, key } }), time: null };
    return this.#turn(async () => {
      while (!(await this.#settle(key))) {
        try {
          await this.#journal.append([added]);
          this.#add(key, trial);
          return true;
        } catch (error) {
          if (!(error instanceof ConflictError)) throw error;
        }
      }
      return false;
    });
  }

  #add(key: string, trial: string): void {
    this.#trials.set(key, [...(this.#trials.get(key) ?? []), trial]);
  }

  async #settle(key: string): Promise<boolean> {
    for (const { type, data } of await this.#journal.read())
      if (type === "TrialAdded" && data.key !== undefined) this.#add(data.key, data.trial);
    for (const trial of this.#trials.get(key) ?? []) {
      if (await abandonIfOpen(this.store, trial)) continue;
      if (!(await readNotes(this.store, trial)).abandoned) return true;
    }
    return false;
  }
}
