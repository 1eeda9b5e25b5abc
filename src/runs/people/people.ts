import type { Model } from "../../models/model.js";
import type { Recorder } from "../../notes/recorder.js";
import { type People, scriptedPeople, simulatedPeople } from "../../people/people.js";
import { modelReader, ReadingFailed } from "../../scoring/model-reader.js";
import { modelSpeaker } from "./speaker.js";

export interface PeopleModels {
  people?: Model | undefined;
  reader?: Model | null | undefined;
  signal?: AbortSignal | undefined;
}

/** The simulated people of one trial: their scripts, but for a model that reads for them and one that speaks. */
export function peoplePlayedBy({ people, reader, signal }: PeopleModels, recorder: Recorder): People {
  const speaker = people && modelSpeaker(recorder.metered(people, "people"), signal);
  const byRules = speaker ? simulatedPeople({ speaker }) : scriptedPeople;
  if (!reader) return byRules;
  const read = modelReader(recorder.metered(reader, "reader"), signal);
  const byReader = simulatedPeople({
    speaker,
    reader: (request) => recorder.whileReading(() => read(request)),
  });
  return {
    async answer(cue, state) {
      try {
        return await byReader.answer(cue, state);
      } catch (error) {
        if (!(error instanceof ReadingFailed)) throw error;
        // The conversation goes on, and the message can be read later.
        return byRules.answer(cue, state);
      }
    },
  };
}
