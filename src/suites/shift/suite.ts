import { dateOf } from "../../domain/time.js";
import { extend, stamp } from "../../engine/world.js";
import { instruction } from "../../tasks/instructions.js";
import { AROUND_THREE } from "../../tasks/level.js";
import { defineSuite, type Generating } from "../../tasks/suite.js";
import type { TaskSpec } from "../../tasks/task-spec.js";
import { TASK_VERSION } from "../../tasks/version.js";
import { Clinic } from "../clinic/clinic.js";
import { addNamesake } from "../clinic/finish.js";
import { keptLibrary } from "../clinic/kept-library.js";
import { basesOf } from "../core/base.js";
import { payerCase, providerCase } from "./authorizations.js";
import type { ShiftCase } from "./case.js";
import { shiftItem } from "./kind.js";
import { caseKinds } from "./reference.js";
import { careCase } from "./referrals.js";
import { ENDS, MINUTES, STARTS } from "./terms.js";
import { RUSH_SIZE, timetable } from "./timetable.js";
import { Week } from "./week.js";

const ROLES = [
  { prefix: "spa", side: "provider", domain: "pa_provider", make: providerCase },
  { prefix: "sum", side: "payer", domain: "pa_um", make: payerCase },
  { prefix: "scm", side: "cm", domain: "cm", make: careCase },
] as const;

/** The same for every week, so that the limit on replies does not tell how many cases are to come. */
const LIMITS = { turns: 3000, seconds: 28_800 };

async function shiftTask({ random, index, level, twin, choice }: Generating): Promise<TaskSpec> {
  const { side, domain, make } = ROLES[index % ROLES.length] ?? ROLES[0];
  const library = keptLibrary(choice.seeds);
  const { quiet } = await basesOf(library);
  const entries = timetable(random.for("timetable"), side, level);
  const [twinned, decoy] = random.for("chosen").shuffle(entries.filter(({ course }) => course === "plain"));

  const week = new Week(side);
  const cases: ShiftCase[] = [];
  const namesakes = new Clinic(library, quiet, { nth: entries.length, of: entries.length + 1 });
  for (const [nth, entry] of entries.entries()) {
    const own = random.for(`case ${nth}`);
    const made = await make({
      newClinic: () => new Clinic(library, quiet, { nth, of: entries.length + 1 }),
      random: own,
      variant: { level, twin: twin && entry === twinned },
      twinned: entry === twinned,
      entry,
      mayRefuse: nth >= RUSH_SIZE,
    });
    cases.push(made);
    week.add(own.for("week"), made, entry);
    if (level > 1 && entry === decoy) week.endCoverageHarmlessly(own.for("decoy"), made, entry);
    addNamesake(namesakes, own.for("namesake"), made.member.patient);
  }
  if (level > 1 && side !== "cm") week.announceEdition(random.for("edition"));

  const history = [...cases.flatMap((made) => made.history), ...namesakes.builder.events];
  const changed = cases.find((made) => made.changed !== undefined);
  return {
    version: TASK_VERSION,
    domain,
    side,
    ...(changed && { changed: `${changed.about}: ${changed.changed}` }),
    limits: LIMITS,
    instruction: instruction(`shift/${side}`, { ends: dateOf(ENDS) }),
    world: extend(quiet.world, [...history, stamp({ type: "DayStarted", data: {} }, STARTS)]),
    setup: [
      { type: "ShiftStarted", data: { side, ends_at: ENDS, minutes: MINUTES[side] } },
      ...week.events,
      ...week.setup,
    ],
  };
}

/** One role's queue over five working days. */
export const shift = defineSuite({
  name: "shift",
  kinds: [...caseKinds, shiftItem],
  options: ["seeds"],
  levels: AROUND_THREE,
  twins: true,
  prefixes: ROLES.map(({ prefix }) => prefix),
  size: ROLES.length,
  task: shiftTask,
});
