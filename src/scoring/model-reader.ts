import { InputError, reworded } from "../events/errors.js";
import { ask } from "../models/ask.js";
import { ContextOverflow, InfrastructureError, type Model } from "../models/model.js";
import type { Reader } from "../people/reader.js";

/** So many mean that the reader is down or not up to it, and each further message would only wait out its retries. */
const FAILURES_IN_A_ROW = 3;

/** The reader gave no usable answer. That is no fault of the agent's: the words stay unread. */
export class ReadingFailed extends Error {
  override name = "ReadingFailed";
}

/** A model as the reader of one trial. A wrong key, name or URL is an `InputError`, which stops a run. */
export function modelReader(model: Model, signal?: AbortSignal): Reader {
  let failures: ReadingFailed[] = [];
  return async (request) => {
    if (failures.length >= FAILURES_IN_A_ROW) throw failures.at(-1);
    try {
      const reading = await ask(model, request, signal);
      failures = [];
      return reading;
    } catch (error) {
      if (error instanceof InputError)
        throw reworded(error, `${error.message}\nThat model is the reader. --reader MODEL chooses another.`);
      if (!(error instanceof InfrastructureError || error instanceof ContextOverflow)) throw error;
      const failure = new ReadingFailed(error.message, { cause: error });
      failures.push(failure);
      throw failure;
    }
  };
}
