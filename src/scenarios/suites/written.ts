import type { Task } from "../../engine/task.js";
import { boundaryStories } from "../authorization/boundaries.js";
import { publishPolicies } from "../authorization/filing.js";
import { writtenStory } from "../authorization/written.js";
import type { Dice } from "../dice.js";
import { payerTask } from "../payer/tasks.js";
import { referralTask } from "../provider/tasks.js";
import { startStage } from "../seeds/formats.js";
import type { Library, SeedPolicy } from "../seeds/library.js";
import { Clinic } from "../world/clinic.js";
import { finish } from "../world/finish.js";

function smallClinic(library: Library, dice: Dice): Clinic {
  const clinic = new Clinic(library, dice.for("staff"));
  publishPolicies(clinic);
  return clinic;
}

/** The tasks whose charts are written out in seed files, ours or the user's, in one small world. */
export async function writtenTasks(library: Library, dice: Dice, own: boolean): Promise<Task[]> {
  const clinic = smallClinic(library, dice);
  const stage = ({ side, start }: Library["tasks"][number]) =>
    side === "payer" ? startStage.options.indexOf(start) : startStage.options.length;
  const drafts = [];
  for (const task of library.tasks
    .filter((candidate) => candidate.own === own)
    .sort((a, b) => stage(a) - stage(b))) {
    const its = dice.for(task.id);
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
export async function boundaryTasks(library: Library, dice: Dice, seed: SeedPolicy): Promise<Task[]> {
  const its = dice.for(seed.id);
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
