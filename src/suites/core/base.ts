import { layered, trusted, type World } from "../../engine/world.js";
import { deepFreeze } from "../../events/json.js";
import { PLAINEST } from "../../tasks/level.js";
import { Prebuilt } from "../../tasks/prebuilt.js";
import { Random } from "../../tasks/random.js";
import { publishPolicies } from "../authorization/cases/filing.js";
import { generateStory } from "../authorization/cases/generate.js";
import { pastApproval } from "../authorization/payer/tasks.js";
import { type Base, Clinic } from "../clinic/clinic.js";
import { populate } from "../clinic/finish.js";
import { hashOfBuiltInSeeds, type Library, loadLibrary } from "../clinic/seeds/library.js";
import { othersSlots } from "./slots.js";

/** The worlds that cases are added to. They depend on the seed files alone, and hold nothing of any task. */
export interface Bases {
  /** Staff, policies, patients who are in no task, and past approvals. Every queue is empty. */
  quiet: Base;
  /** The same, with other people's cases and referrals in the queues. */
  busy: Base;
}

const PAST_APPROVALS = ["2026-01-12", "2026-01-26"];

export async function makeBases(library: Library): Promise<Bases> {
  // Every split sees these, so they take nothing that is kept for testing.
  const random = new Random("base", "train");
  const clinic = new Clinic(library, random.for("staff"));
  publishPolicies(clinic);
  for (const today of PAST_APPROVALS) {
    const own = random.for(today);
    const story = generateStory(clinic, own, { finding: "met", difficulty: "easy", today, ...PLAINEST });
    await pastApproval(clinic, own, story);
  }
  populate(clinic, random.for("others"));
  const quiet = clinic.asBase();
  const queues = new Clinic(library, quiet);
  for (const [nth, slot] of othersSlots().entries()) await slot(queues, random.for(`queue ${nth}`), PLAINEST);
  return { quiet, busy: queues.asBase() };
}

export const prebuiltBases = new Prebuilt<Bases>("bases", hashOfBuiltInSeeds);

/** The build made it, and it is as much a part of the installed program as this code is. */
function restored({ quiet, busy }: Bases): Bases {
  const { hash, layer, state } = busy.world;
  const world: World = trusted(layered(hash, trusted(quiet.world), layer?.added ?? [], deepFreeze(state)));
  deepFreeze(quiet.world.state);
  return { quiet, busy: { ...busy, world } };
}

const made = new WeakMap<Library, Promise<Bases>>();

/** Made once for each library. */
export function basesOf(library: Library): Promise<Bases> {
  let bases = made.get(library);
  if (!bases) {
    const prebuilt = library === loadLibrary() ? prebuiltBases.read() : undefined;
    bases = prebuilt ? Promise.resolve(restored(prebuilt)) : makeBases(library);
    made.set(library, bases);
  }
  return bases;
}
