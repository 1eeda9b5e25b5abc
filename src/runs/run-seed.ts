import { InputError } from "../events/errors.js";
import type { EventStore } from "../events/store.js";
import { Run } from "../notes/run-log.js";
import { type RunSettings, settingsOf } from "../notes/settings.js";
import { chooseSeed } from "../tasks/random.js";

export type RunSeed = Pick<RunSettings, "seed" | "secret_seed">;

export interface SeedOptions {
  seed?: string | number;
  /** Takes the seed of this stored run, so that two agents meet the same tasks and a secret seed stays secret. */
  seedOf?: string;
}

export async function borrowedSeed(
  store: EventStore,
  { seed, seedOf }: SeedOptions,
): Promise<RunSeed | undefined> {
  if (seedOf === undefined) return undefined;
  if (seed !== undefined) throw new InputError("Give --seed or --seed-of, not both.");
  const run = await Run.find(store, seedOf);
  if (!run)
    throw new InputError(`There is no run ${seedOf} to take a seed from. \`caselog trials\` lists the runs.`);
  const settings = settingsOf(run);
  if (!settings) throw new InputError(`Run ${seedOf} was imported from recordings, so it has no seed.`);
  return { seed: settings.seed, secret_seed: settings.secret_seed };
}

/** A run that is resumed keeps the seed that it had `before`, unless another is asked for. */
export function seedFor({ seed: given }: SeedOptions, before?: RunSeed): RunSeed {
  const secret = String(given).trim().toLowerCase() === "random";
  const keeps = before && (given === undefined || (secret && before.secret_seed));
  const seed = keeps ? before.seed : chooseSeed(given);
  return { seed, secret_seed: seed === before?.seed ? before.secret_seed : secret };
}
