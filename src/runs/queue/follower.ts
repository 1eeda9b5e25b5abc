import type { Engine } from "../../engine/engine.js";
import { Journal } from "../../events/journal.js";
import type { Usage } from "../../models/model.js";
import { summaryOf, type TrialSummary } from "../../notes/listing.js";
import { type Notes, readNotes } from "../../notes/notes.js";
import { runCatalog, runStream } from "../../notes/run-log.js";
import { readTranscript } from "../../notes/transcript.js";
import { usageIn } from "../tries.js";

/** Follows a run that others work, from the store alone. */
export class Follower {
  /** The run's trials that had not ended when last seen. */
  readonly open = new Set<string>();
  readonly #journal;

  constructor(
    private readonly engine: Engine,
    run: string,
  ) {
    this.#journal = new Journal(engine.store, runCatalog, runStream(run));
  }

  /** The trials that have ended since it last looked, and what each spent. An abandoned one has no summary. */
  async *ended(): AsyncGenerator<{ summary?: TrialSummary; notes: Notes; spent: Usage[] }> {
    const { store } = this.engine;
    for (const { type, data } of await this.#journal.read())
      if (type === "TrialAdded") this.open.add(data.trial);
    for (const id of this.open) {
      const notes = await readNotes(store, id);
      if (!notes.finished && !notes.abandoned) continue;
      const spent = usageIn(await readTranscript(store, id));
      const summary = notes.abandoned ? undefined : summaryOf(await this.engine.replay(id), notes);
      this.open.delete(id);
      yield { summary, notes, spent };
    }
  }
}
