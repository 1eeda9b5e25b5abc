import type { Task } from "../../engine/task.js";
import type { Dice } from "../dice.js";
import { plausibleMixes } from "./draw.js";
import { loadPatientLibrary } from "./library.js";
import { openClinic } from "./roster.js";
import { patientTask, patientWorld } from "./suite.js";

/** One scenario for each severity of each situation in a folder, or in the built-in seeds, whatever their weights. */
export function everyCourse(folder: string | undefined, dice: Dice): Task[] {
  // A distribution that leaves nothing to draw is a fault, though no situation has one.
  patientWorld(folder, dice, 0);
  const library = loadPatientLibrary(folder);
  const roster = openClinic(library, dice);
  const mixes = plausibleMixes({ ...library, distribution: loadPatientLibrary().distribution });
  const own = new Map(
    mixes.filter(({ id }) => library.added.includes(id)).map((mix) => [`${mix.id}, ${mix.severity}`, mix]),
  );
  return [...own].map(([name, mix]) => ({
    ...patientTask(library, roster, mix, name, dice.for(name)),
    traps: [],
  }));
}
