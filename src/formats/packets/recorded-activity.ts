import { type Activity, activityOf } from "../../analysis/report/causes.js";
import { InputError } from "../../events/errors.js";
import { listTools } from "../../tools/toolbox.js";
import { readTrajectory } from "../recordings/trajectory.js";
import { readTrajectoryIn, type TrialFolder } from "./trial-folders.js";

const writes = new Map(listTools().map((tool) => [tool.name, tool.writes]));

/** From a chi-Bench trajectory. Null without one that can be read, which changes no score. */
export async function recordedActivity({ path }: TrialFolder): Promise<Activity | null> {
  try {
    const { calls } = readTrajectory(readTrajectoryIn(path), [...writes.keys()]);
    return activityOf(
      calls.map(({ tool = "", outcome }) => ({
        writes: writes.get(tool) ?? false,
        refused: outcome.kind === "refused",
      })),
    );
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
