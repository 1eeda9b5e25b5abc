import type { Engine } from "../engine/engine.js";
import { loadModel } from "../models/load.js";
import { ServedEngine } from "../runs/served-engine.js";
import type { Common } from "./options.js";
import { withEngine } from "./with-engine.js";

export async function withServedEngine(
  options: Common & { people?: string },
  work: (engine: Engine) => Promise<void>,
): Promise<void> {
  const people = options.people === undefined ? undefined : await loadModel(options.people);
  return withEngine(options, ({ store, suites }) => work(new ServedEngine(store, people).use(...suites)));
}
