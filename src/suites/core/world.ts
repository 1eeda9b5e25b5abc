import type { Task } from "../../engine/task.js";
import type { Variant } from "../../tasks/level.js";
import type { Random } from "../../tasks/random.js";
import { taskId } from "../../tasks/suite.js";
import { publishPolicies } from "../authorization/cases/filing.js";
import { generateStory } from "../authorization/cases/generate.js";
import { pastApproval } from "../authorization/payer/tasks.js";
import { Clinic } from "../clinic/clinic.js";
import { finish, populate } from "../clinic/finish.js";
import type { Library } from "../clinic/seeds/library.js";
import type { Slot } from "./slots.js";

export type Slots = (random: Random) => Record<string, Slot[]>;

const PAST_APPROVALS = ["2026-01-12", "2026-01-26"];

/**
 * The nth world of a suite, with its tasks. The slots are shuffled before they are numbered or built,
 * so that neither an id nor a place in any list tells what kind of task it is.
 */
export async function generateWorld(
  library: Library,
  random: Random,
  slotsOf: Slots,
  nth: number,
  variant: Variant,
): Promise<Task[]> {
  const clinic = new Clinic(library, random.for("staff"));
  publishPolicies(clinic);
  for (const today of PAST_APPROVALS) {
    const own = random.for(today);
    await pastApproval(
      clinic,
      own,
      generateStory(clinic, own, { finding: "met", difficulty: "easy", today }),
    );
  }
  const numbered = Object.entries(slotsOf(random.for("slots"))).flatMap(([prefix, slots]) =>
    random
      .for(prefix)
      .shuffle(slots)
      .map((slot, index) => ({
        slot,
        index,
        id: taskId(prefix, nth * slots.length + index + 1),
      })),
  );
  const drafts = [];
  // The domains take turns, so that the first few tasks are a fair sample.
  for (const { slot, id } of numbered.sort((a, b) => a.index - b.index))
    drafts.push({ ...(await slot(clinic, random.for(id), variant)), id });
  populate(clinic, random.for("others"));
  return finish(clinic, drafts);
}
