import { existsSync } from "node:fs";
import { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import { withoutPassword } from "../events/stores/location.js";
import { isFile, openStore } from "../events/stores/open.js";
import type { Common } from "./options.js";

export async function withEngine(options: Common, work: (engine: Engine) => Promise<void>): Promise<void> {
  const store = await openStore(options.store);
  try {
    await work(new Engine(store).use(...(options.suites ?? [])));
  } finally {
    await store.close();
  }
}

export const storeIsAbsent = ({ store }: Common) => isFile(store) && !existsSync(store);

/** For commands that only read: a mistyped path is an error, and leaves no empty store behind. */
export function withStoredTrials(options: Common, work: (engine: Engine) => Promise<void>): Promise<void> {
  if (storeIsAbsent(options))
    throw new InputError(
      `There is no store at ${withoutPassword(options.store)}. Run or import something first, or give --store.`,
    );
  return withEngine(options, work);
}
