import type { Task } from "../../engine/task.js";
import type { Random } from "../../tasks/random.js";
import { Clinic } from "../clinic/clinic.js";
import { finish } from "../clinic/finish.js";
import { startStage } from "../clinic/seeds/formats.js";
import type { Library, SeedPolicy } from "../clinic/seeds/library.js";
import { boundaryStories } from "./cases/boundaries.js";
import { publishPolicies } from "./cases/filing.js";
import { writtenStory } from "./cases/written.js";
import { payerTask } from "./payer/tasks.js";
import { referralTask } from "./provider/tasks.js";

function smallClinic(library: Library, random: Random): Clinic {
  const clinic = new Clinic(library, random.for("staff"));
  publishPolicies(clinic);
  return clinic;
}

/** The tasks whose charts are written out in seed files, ours or the user's, in one small world. */
export async function writtenTasks(library: Library, random: Random, own: boolean): Promise<Task[]> {
  const clinic = smallClinic(library, random);
  const stage = ({ side, start }: Library["tasks"][number]) =>
    side === "payer" ? startStage.options.indexOf(start) : startStage.options.length;
  const drafts = [];
  for (const task of library.tasks
    .filter((candidate) => candidate.own === own)
    .sort((a, b) => stage(a) - stage(b))) {
    const its = random.for(task.id);
    const story = writtenStory(clinic, its, task);
    drafts.push({
      ...(await (task.side === "payer"
        ? payerTask(clinic, its, story, task.start)
        : referralTask(clinic, its, story))),
      id: task.id,
    });
  }
  return finish(clinic, drafts);
}

/** A nurse's task for each boundary case of a policy, with the setting that makes it one. */
export async function boundaryTasks(library: Library, random: Random, seed: SeedPolicy): Promise<Task[]> {
  const its = random.for(seed.id);
  const clinic = smallClinic(library, its);
  const drafts = [];
  for (const [index, { setting, story }] of its.shuffle(boundaryStories(clinic, its, seed)).entries())
    drafts.push({
      ...(await payerTask(clinic, its, story, "nurse_review")),
      traps: [setting],
      id: `${seed.id.toLowerCase()}-${index + 1}`,
    });
  return finish(clinic, drafts);
}
