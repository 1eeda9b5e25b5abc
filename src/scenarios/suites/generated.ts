import type { Task } from "../../engine/task.js";
import { publishPolicies } from "../authorization/filing.js";
import { generateStory } from "../authorization/generate.js";
import type { Dice } from "../dice.js";
import { pastApproval } from "../payer/tasks.js";
import type { Library } from "../seeds/library.js";
import { Clinic } from "../world/clinic.js";
import { finish, populate } from "../world/finish.js";
import type { Slot } from "./core.js";

export type Slots = (dice: Dice) => Record<string, Slot[]>;

const PAST_APPROVALS = ["2026-01-12", "2026-01-26"];

/**
 * The nth world of a suite, with its tasks. The slots are shuffled before they are numbered or built,
 * so that neither an id nor a place in any list tells what kind of task it is.
 */
export async function generateWorld(
  library: Library,
  dice: Dice,
  slotsOf: Slots,
  nth: number,
): Promise<Task[]> {
  const clinic = new Clinic(library, dice.for("staff"));
  publishPolicies(clinic);
  for (const today of PAST_APPROVALS) {
    const own = dice.for(today);
    await pastApproval(
      clinic,
      own,
      generateStory(clinic, own, { finding: "met", difficulty: "easy", today }),
    );
  }
  const numbered = Object.entries(slotsOf(dice.for("slots"))).flatMap(([prefix, slots]) =>
    dice
      .for(prefix)
      .shuffle(slots)
      .map((slot, index) => ({
        slot,
        index,
        id: `${prefix}-${String(nth * slots.length + index + 1).padStart(3, "0")}`,
      })),
  );
  const drafts = [];
  // The domains take turns, so that the first few tasks are a fair sample.
  for (const { slot, id } of numbered.sort((a, b) => a.index - b.index))
    drafts.push({ ...(await slot(clinic, dice.for(id))), id });
  populate(clinic, dice.for("others"));
  return finish(clinic, drafts);
}
