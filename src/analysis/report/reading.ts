import { totalUsage, type Usage } from "../../models/model.js";
import type { Results } from "./results.js";

/** Who read the agent's prose, and what that used. It is no part of the agent's cost. */
export interface Reading extends Usage {
  models: string[];
}

/** A run can be read after it was made, so its settings need not name its readers. */
export function readingOf({ settings, results }: Results): Reading | undefined {
  const readings = results.flatMap((result) => result.readings);
  const models = new Set([settings?.reader?.name ?? [], readings.map(({ reader }) => reader)].flat());
  if (models.size === 0) return undefined;
  return { models: [...models].sort(), ...totalUsage(readings.map(({ usage }) => usage)) };
}
