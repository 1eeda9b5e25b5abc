import { FOR_ONE_CASE } from "../../engine/task.js";
import { allowanceAt } from "../../tasks/level.js";
import type { Random } from "../../tasks/random.js";
import type { Generating } from "../../tasks/suite.js";
import type { TaskSpec } from "../../tasks/task-spec.js";
import { TASK_VERSION } from "../../tasks/version.js";
import { Clinic } from "../clinic/clinic.js";
import { addNamesake, startDay } from "../clinic/finish.js";
import { keptLibrary } from "../clinic/kept-library.js";
import { basesOf } from "./base.js";
import type { Slot } from "./slots.js";

/** One round's tasks by id prefix. A round has each ending and each trap a fixed number of times. */
export type Slots = (random: Random) => Record<string, Slot[]>;

/**
 * One task, made without the others of its round. The slots are shuffled before they are numbered, so that an id
 * does not tell what kind of task it is.
 */
export async function makeCase(slotsOf: Slots, perRound: number, generating: Generating): Promise<TaskSpec> {
  const { shared, id, level, twin, choice } = generating;
  const [prefix = "", number] = id.split("-");
  const nth = (Number(number) - 1) % perRound;
  const round = shared.for(`world ${Math.floor((Number(number) - 1) / perRound)}`);
  const slot = round.for(prefix).shuffle(slotsOf(round.for("slots"))[prefix] ?? [])[nth];
  if (!slot) throw new Error(`A round has no slot for ${id}.`);

  const library = keptLibrary(choice.seeds);
  const clinic = new Clinic(library, (await basesOf(library)).busy, { nth, of: perRound });
  const draft = await slot(clinic, round.for(id), { level, twin });
  const [member] = clinic.members;
  if (member) addNamesake(clinic, round.for(`namesake of ${id}`), member.patient);
  const { turns, seconds } = { ...FOR_ONE_CASE, ...draft.limits };
  const times = allowanceAt(level);
  const limits = times > 1 ? { turns: times * turns, seconds: times * seconds } : draft.limits;
  return { ...draft, limits, version: TASK_VERSION, world: startDay(clinic) };
}
