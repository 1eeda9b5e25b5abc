import { InputError } from "../events/errors.js";
import type { Model } from "../models/model.js";
import { type People, scriptedPeople } from "../people/people.js";

/** The simulated people: their scripts, unless a model is to listen and speak for them. */
export async function peopleVoicedBy(model: Model | undefined): Promise<People> {
  if (model) throw new InputError("No model can speak for the simulated people yet.");
  return scriptedPeople;
}
