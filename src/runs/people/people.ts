import type { Model } from "../../models/model.js";
import { type People, scriptedPeople, simulatedPeople } from "../../people/people.js";
import { modelListener } from "./listener.js";
import { modelSpeaker } from "./speaker.js";

/** The simulated people: their scripts, unless a model is to listen and speak for them. */
export function peoplePlayedBy(model: Model | undefined, signal?: AbortSignal): People {
  if (!model) return scriptedPeople;
  return simulatedPeople({
    listener: modelListener(model, signal),
    speaker: modelSpeaker(model, signal),
  });
}
