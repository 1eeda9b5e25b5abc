import type { Task } from "../../engine/task.js";
import { trusted } from "../../engine/world.js";
import { InputError } from "../../events/errors.js";
import { deepFreeze } from "../../events/json.js";
import { Prebuilt } from "../../tasks/prebuilt.js";
import { DEFAULT_SEED } from "../../tasks/random.js";
import { defineSuite, type Generating, numbered } from "../../tasks/suite.js";
import { authorizationKinds } from "../authorization/kinds.js";
import { boundaryTasks, writtenTasks } from "../authorization/written-tasks.js";
import { careCase } from "../care/kind.js";
import { hashOfBuiltInSeeds, loadLibrary } from "../clinic/seeds/library.js";
import { arenaSlots } from "./arena-slots.js";
import { extendedSlots } from "./extended-slots.js";
import { marathons } from "./marathon.js";
import { coreSlots } from "./slots.js";
import { generateWorld, type Slots } from "./world.js";

// The suites of chi-Bench's three domains, which share their worlds and their kinds of task.
const common = { kinds: [...authorizationKinds, careCase], options: ["seeds"] } as const;

const filling =
  (slots: Slots) =>
  ({ random, index, choice, level, twin }: Generating) =>
    generateWorld(loadLibrary(choice.seeds), random, slots, index, { level, twin });

const worldsOf = (prefixes: string[], each: number) => ({
  size: prefixes.length * each,
  indexOf: numbered(prefixes, each),
});

/** The first world of suite core, with the default seed and the built-in seed files. */
export const prebuiltCore = new Prebuilt<Task[]>("core", hashOfBuiltInSeeds);

async function coreTasks(generating: Generating): Promise<Task[]> {
  const { index, split, choice } = generating;
  const isDefault =
    index === 0 &&
    choice.seed === DEFAULT_SEED &&
    !split &&
    generating.level === 1 &&
    !generating.twin &&
    choice.seeds === undefined;
  const prebuilt = isDefault ? prebuiltCore.read() : undefined;
  const world = prebuilt?.[0]?.world;
  // The build made it, and it is as much a part of the installed program as this code is.
  if (world) deepFreeze(trusted(world).state);
  return prebuilt ?? filling(coreSlots)(generating);
}

export const core = defineSuite({
  ...common,
  name: "core",
  levels: { 1: 1 },
  twins: true,
  worlds: worldsOf(["pa", "um", "cm"], 25),
  tasks: coreTasks,
});

export const extended = defineSuite({
  ...common,
  name: "extended",
  levels: { 1: 1 },
  twins: true,
  worlds: worldsOf(["xpa", "xum"], 10),
  tasks: filling(extendedSlots),
});

export const arena = defineSuite({
  ...common,
  name: "arena",
  levels: { 1: 1 },
  twins: true,
  worlds: worldsOf(["e2e"], 23),
  tasks: filling(arenaSlots),
});

export const marathon = defineSuite({
  ...common,
  name: "marathon",
  worlds: { ...worldsOf(["mpa", "mum", "mcm"], 1), of: "core" },
  tasks: async (generating) => marathons(await coreTasks(generating), generating.index),
});

export const starter = defineSuite({
  ...common,
  name: "starter",
  tasks: ({ random, choice }) => writtenTasks(loadLibrary(choice.seeds), random, false),
});

export const custom = defineSuite({
  ...common,
  name: "custom",
  async tasks({ random, choice: { seeds } }) {
    if (seeds === undefined)
      throw new InputError("Suite custom is made from your own seed files. Give --seeds DIR.");
    const library = loadLibrary(seeds);
    const tasks = await writtenTasks(library, random, true);
    for (const seed of library.policies.filter(({ own }) => own))
      tasks.push(...(await boundaryTasks(library, random, seed)));
    return tasks;
  },
});
