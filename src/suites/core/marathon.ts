import type { DomainEvent } from "../../domain/events.js";
import type { Task } from "../../engine/task.js";
import { extend, ownEvents } from "../../engine/world.js";
import { instruction } from "../../tasks/instructions.js";
import { allowanceAt } from "../../tasks/level.js";
import type { Generating, Suite } from "../../tasks/suite.js";
import type { TaskSpec } from "../../tasks/task-spec.js";

/** In the order of core's prefixes. */
const TEMPLATES = new Map([
  ["pa_provider", "referral"],
  ["pa_um", "payer"],
  ["cm", "care"],
]);

const PER_CASE = { turns: 150, seconds: 1440 };

/** One domain's tasks of one round of `core`, in their shuffled order. */
export async function casesFor(core: Suite, perRound: number, generating: Generating): Promise<Task[]> {
  const { index, twin, choice } = generating;
  const [round, role] = [Math.floor(index / TEMPLATES.size), index % TEMPLATES.size];
  const cases: Task[] = [];
  for (let nth = round * perRound; nth < (round + 1) * perRound; nth++)
    cases.push(...(await core.generate(choice, nth * TEMPLATES.size + role, twin)));
  return cases;
}

/** Cases of one domain and one base world, as one task. */
export function marathonOf(cases: readonly Task[]): TaskSpec {
  const [first] = cases;
  const base = first?.world.layer?.base;
  if (!first || !base) throw new Error("A marathon needs cases on a base world.");
  // The agent reads these ids, so a twin goes by its original's.
  const idOf = (task: Task) => task.twin?.of ?? task.id;
  const template = `marathon/${TEMPLATES.get(first.domain)}`;
  const list = cases
    .map((task) => instruction(`${template}-entry`, { ...task.particulars, id: idOf(task) }).trim())
    .join("\n\n");
  const allowance = cases.reduce((sum, { level }) => sum + allowanceAt(level), 0);
  return {
    version: first.version,
    domain: first.domain,
    side: first.side,
    level: cases.every(({ level }) => level === first.level) ? first.level : undefined,
    ...(first.twin && { changed: cases.map((task) => `${idOf(task)}: ${task.twin?.changed}`).join("\n") }),
    limits: { turns: PER_CASE.turns * allowance, seconds: PER_CASE.seconds * allowance },
    instruction: instruction(template, { count: cases.length, list }),
    world: extend(
      base,
      cases.flatMap(({ world }) => ownEvents(world)),
    ),
    setup: cases.flatMap((task): DomainEvent[] => [
      { type: "CaseAssigned", data: { task: idOf(task) } },
      ...task.setup,
    ]),
  };
}
