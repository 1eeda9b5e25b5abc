import type { Task } from "../../engine/task.js";
import type { Random } from "../../tasks/random.js";
import { openClinic } from "./clinic.js";
import { drawMix, drawPerson, plausibleMixes } from "./draw.js";
import { patientTask } from "./generate.js";
import { loadPatientLibrary } from "./library.js";

/** One scenario for each severity of each situation in a folder, or in the built-in seeds, whatever their weights. */
export function everyCourse(folder: string | undefined, random: Random): Task[] {
  const library = loadPatientLibrary(folder);
  // A distribution that leaves nothing to draw is a fault, though no situation has one.
  drawPerson(library, drawMix(library, plausibleMixes(library), 5, random.for("mix")), random.for("person"));
  const practice = openClinic(library, random);
  const mixes = plausibleMixes({ ...library, distribution: loadPatientLibrary().distribution });
  const own = new Map(
    mixes.filter(({ id }) => library.added.includes(id)).map((mix) => [`${mix.id}, ${mix.severity}`, mix]),
  );
  return [...own].map(([name, mix]) => ({
    ...patientTask(library, practice, mix, name, random.for(name), {
      level: mix.situation.from_level,
      twin: false,
    }),
    traps: [],
  }));
}
