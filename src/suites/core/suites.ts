import { InputError } from "../../events/errors.js";
import { AROUND_THREE } from "../../tasks/level.js";
import { defineSuite, type Suite } from "../../tasks/suite.js";
import { authorizationKinds } from "../authorization/kinds.js";
import { boundaryTasks, writtenTasks } from "../authorization/written-tasks.js";
import { careCase } from "../care/kind.js";
import { loadLibrary } from "../clinic/seeds/library.js";
import { arenaSlots } from "./arena-slots.js";
import { makeCase, type Slots } from "./case.js";
import { extendedSlots } from "./extended-slots.js";
import { casesFor, marathonOf } from "./marathon.js";
import { coreSlots } from "./slots.js";

// The suites of chi-Bench's three domains, which share their base world and their kinds of task.
const common = { kinds: [...authorizationKinds, careCase], options: ["seeds"] } as const;
const generated = { ...common, levels: AROUND_THREE, twins: true };

/** By default it has one round: `perRound` tasks under each prefix. */
const inRounds = (name: string, prefixes: string[], perRound: number, slots: Slots): Suite =>
  defineSuite({
    ...generated,
    name,
    prefixes,
    size: prefixes.length * perRound,
    task: (generating) => makeCase(slots, perRound, generating),
  });

const CORE_ROUND = 25;

export const core = inRounds("core", ["pa", "um", "cm"], CORE_ROUND, coreSlots);
export const extended = inRounds("extended", ["xpa", "xum"], 10, extendedSlots);
export const arena = inRounds("arena", ["e2e"], 23, arenaSlots);

export const marathon = defineSuite({
  ...generated,
  name: "marathon",
  prefixes: ["mpa", "mum", "mcm"],
  size: 3,
  task: async (generating) => marathonOf(await casesFor(core, CORE_ROUND, generating)),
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
