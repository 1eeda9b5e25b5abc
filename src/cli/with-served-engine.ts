import { loadModel } from "../models/load.js";
import { ServedEngine } from "../runs/served-engine.js";
import { loadReader } from "./load-reader.js";
import type { Common } from "./options.js";
import { progress } from "./terminal.js";
import { withEngine } from "./with-engine.js";

export async function withServedEngine(
  options: Common & { people?: string; reader?: string | false },
  work: (engine: ServedEngine) => Promise<void>,
): Promise<void> {
  const people = options.people === undefined ? undefined : await loadModel(options.people);
  const named = { people, reader: await loadReader(options.reader) };
  return withEngine(options, ({ store, suites }) =>
    work(new ServedEngine(store, named, progress).use(...suites)),
  );
}
