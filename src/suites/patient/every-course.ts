import type { Task } from "../../engine/task.js";
import type { Random } from "../../tasks/random.js";
import { openClinic } from "./clinic.js";
import { plausibleMixes } from "./draw.js";
import { patientTask, patientWorld } from "./generate.js";
import { loadPatientLibrary } from "./library.js";

/** One scenario for each severity of each situation in a folder, or in the built-in seeds, whatever their weights. */
export function everyCourse(folder: string | undefined, random: Random): Task[] {
  // A distribution that leaves nothing to draw is a fault, though no situation has one.
  patientWorld(folder, random, 0);
  const library = loadPatientLibrary(folder);
  const practice = openClinic(library, random);
  const mixes = plausibleMixes({ ...library, distribution: loadPatientLibrary().distribution });
  const own = new Map(
    mixes.filter(({ id }) => library.added.includes(id)).map((mix) => [`${mix.id}, ${mix.severity}`, mix]),
  );
  return [...own].map(([name, mix]) => ({
    ...patientTask(library, practice, mix, name, random.for(name)),
    traps: [],
  }));
}
