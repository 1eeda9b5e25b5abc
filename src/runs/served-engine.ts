import { Engine, type TrialOptions } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import type { Trial } from "../engine/trial.js";
import { InputError } from "../events/errors.js";
import type { EventStore } from "../events/store.js";
import type { Model } from "../models/model.js";
import { Recorder } from "../notes/recorder.js";
import type { Conditions } from "../notes/settings.js";
import { transcriptOf } from "../notes/transcript.js";
import type { People } from "../people/people.js";
import { conditionsOf } from "./conditions.js";
import { modelAsBefore } from "./inherit.js";
import { type PeopleModels, peoplePlayedBy } from "./people/people.js";

/**
 * An engine for outside agents, whose prose the `named` reader reads. A stored trial goes on with the reader that it
 * had, and with the model that spoke for its people, unless others are named.
 */
export class ServedEngine extends Engine {
  constructor(
    store: EventStore,
    private readonly named: Pick<PeopleModels, "people" | "reader"> = {},
    private readonly onNotice?: (text: string) => void,
  ) {
    super(store);
  }

  /** Undefined if the user said nothing of it. */
  get reader(): Model | null | undefined {
    const { people, reader = people } = this.named;
    return reader;
  }

  override open(task: Task, options?: TrialOptions): Promise<Trial> {
    return this.#playedBy({ reader: this.reader }, (people) => super.open(task, { people, ...options }));
  }

  override fork(parent: string | Trial, options?: TrialOptions & { at?: number }): Promise<Trial> {
    return this.#playedBy({ reader: this.reader }, (people) => super.fork(parent, { people, ...options }));
  }

  override async attach(id: string, options?: TrialOptions): Promise<Trial> {
    const trial = await super.attach(id, options);
    if (trial.ended || options?.people) return trial;
    const found = await conditionsOf(this, id);
    const before = found === "lost" ? undefined : found;
    const voice = before?.people
      ? (this.named.people ?? (await modelAsBefore(before.people, "--people")))
      : undefined;
    const reader = this.reader === undefined ? await this.#readerAsBefore(before) : this.reader;
    if (!voice && !reader) return trial;
    return this.#playedBy({ people: voice, reader }, (people) => super.attach(id, { people }));
  }

  /** The trial can go on without it, and be read later. */
  async #readerAsBefore(before: Conditions | undefined): Promise<Model | undefined> {
    if (!before?.reader) return undefined;
    return modelAsBefore(before.reader, "--reader").catch((error) => {
      if (!(error instanceof InputError)) throw error;
      this.onNotice?.(`${error.message} It goes on with no reader.`);
      return undefined;
    });
  }

  async #playedBy(models: PeopleModels, start: (people: People) => Promise<Trial>): Promise<Trial> {
    const recorder = new Recorder((entries) => transcriptOf(this.store, trial.id).note(...entries));
    const trial: Trial = await start(peoplePlayedBy(models, recorder));
    return trial;
  }
}
