import { type Level, levels } from "../domain/trial/events.js";
import { InputError } from "../events/errors.js";

export { type Level, levels };

/** Which form of a case is wanted. */
export interface Variant {
  level: Level;
  /** The same case, drawn from the same random choices, with one deciding fact changed so that the answer flips. */
  twin: boolean;
}

export const PLAINEST: Variant = { level: 1, twin: false };

/** How many tasks are of each level, in each run of as many tasks as the numbers add up to. */
export type LevelMix = Readonly<Partial<Record<Level, number>>>;

export const AROUND_THREE: LevelMix = { 2: 4, 3: 11, 4: 4, 5: 1 };

/** How many times the usual turns and time a case has, so that length alone fails no agent. */
export const allowanceAt = (level: Level = 1): number => (level >= 4 ? 2 : 1);

/** One level or several, as a number, a list or text such as `2,3`. They come back in order, each once. */
export function chooseLevels(given: unknown): Level[] {
  const named = [given].flat().flatMap((part) =>
    String(part)
      .split(",")
      .map((one) => one.trim()),
  );
  const chosen = levels.filter((level) => named.includes(String(level)));
  if (chosen.length === 0 || chosen.length < new Set(named).size)
    throw new InputError(`The level must be 1 to 5, or a list such as 2,3, not ${JSON.stringify(given)}.`);
  return chosen;
}
