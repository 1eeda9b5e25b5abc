import type { DomainEvent } from "../../domain/events.js";
import type { Task } from "../../engine/task.js";
import { instruction } from "../../tasks/instructions.js";
import { taskId } from "../../tasks/suite.js";

const ROLES = [
  { domain: "pa_provider", prefix: "mpa", template: "referral" },
  { domain: "pa_um", prefix: "mum", template: "payer" },
  { domain: "cm", prefix: "mcm", template: "care" },
];

const PER_CASE = { turns: 150, seconds: 1440 };

/** The nth world's core tasks as one task for each domain. They are listed in their shuffled order. */
export function marathons(core: readonly Task[], nth: number): Task[] {
  return ROLES.map(({ domain, prefix, template }) => {
    const cases = core.filter((task) => task.domain === domain);
    const [first] = cases;
    if (!first) throw new Error(`The world has no task in ${domain}.`);
    const list = cases
      .map(({ id, particulars }) => instruction(`marathon/${template}-entry`, { ...particulars, id }).trim())
      .join("\n\n");
    return {
      id: taskId(prefix, nth + 1),
      version: first.version,
      domain,
      side: first.side,
      limits: { turns: PER_CASE.turns * cases.length, seconds: PER_CASE.seconds * cases.length },
      instruction: instruction(`marathon/${template}`, { count: cases.length, list }),
      world: first.world,
      setup: cases.flatMap(({ id, setup }): DomainEvent[] => [
        { type: "CaseAssigned", data: { task: id } },
        ...setup,
      ]),
    };
  });
}
