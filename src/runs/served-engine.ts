import { Engine, type TrialOptions } from "../engine/engine.js";
import type { Trial } from "../engine/trial.js";
import type { EventStore } from "../events/store.js";
import type { Model } from "../models/model.js";
import { Recorder } from "../notes/recorder.js";
import { transcriptOf } from "../notes/transcript.js";
import { conditionsOf } from "./conditions.js";
import { modelAsBefore } from "./inherit.js";
import { peoplePlayedBy } from "./people/people.js";

/** An engine for outside agents. A stored trial whose people a model played goes on with that model, or the `named` one. */
export class ServedEngine extends Engine {
  constructor(
    store: EventStore,
    private readonly named?: Model,
  ) {
    super(store);
  }

  override async attach(id: string, options?: TrialOptions): Promise<Trial> {
    const trial = await super.attach(id, options);
    if (trial.ended || options?.people) return trial;
    const before = await conditionsOf(this, id);
    if (before === "lost" || !before?.people) return trial;
    const model = this.named ?? (await modelAsBefore(before.people, "--people"));
    const recorder = new Recorder((entries) => transcriptOf(this.store, id).note(...entries));
    return super.attach(id, { people: peoplePlayedBy(recorder.metered(model, "people")) });
  }
}
