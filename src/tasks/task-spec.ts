import { z } from "zod";
import type { DomainEvent } from "../domain/events.js";
import { isOwnName } from "../domain/own/events.js";
import { levels, sides } from "../domain/trial/events.js";
import type { Task } from "../engine/task.js";
import { stamp, type World, worldOf } from "../engine/world.js";
import { isObject } from "../events/json.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { START } from "./calendar.js";
import { type AnyKind, keysAmong } from "./kind.js";
import { causeOf } from "./mistakes.js";

/** A task as its generator gives it. By default it is on side `staff`, in an empty world, and numbered. */
export interface TaskSpec extends Partial<Omit<Task, "suite" | "twin" | "pair">> {
  /** For a twin: one sentence on what differs from the original. No agent sees it. */
  readonly changed?: string;
  readonly instruction: string;
  /** What has happened before the agent starts, and the answer key. */
  readonly setup: readonly DomainEvent[];
  /** When the agent starts, as `2026-03-16T13:00:00`, for a task with no `world`. */
  readonly now?: string;
}

const anEvent = z.custom(
  (event) => isObject(event) && typeof event.type === "string" && isObject(event.data),
  "expected what app.event(…) or kind.key(…) returns",
);
const specShape = z.strictObject({
  id: z
    .string()
    .regex(/^\w[\w.-]*$/, "expected letters, digits, _ . and -")
    .optional(),
  version: z.int().optional(),
  domain: z.string().min(1).optional(),
  side: z.enum(sides).optional(),
  level: z.literal(levels).optional(),
  // As in a built-in task that a generator passes on. The suite sets its own.
  pair: z.string().optional(),
  changed: z.string().min(1).optional(),
  difficulty: z.enum(["easy", "medium", "hard"]).optional(),
  traps: z.array(z.string()).optional(),
  groups: z.record(z.string(), z.string()).optional(),
  limits: z
    .strictObject({ turns: z.int().min(1).optional(), seconds: z.number().positive().optional() })
    .optional(),
  instruction: z.string().min(1),
  particulars: z.unknown().optional(),
  world: z.custom((world) => isObject(world) && "hash" in world, "expected another task's world").optional(),
  now: z.iso.datetime({ local: true, precision: 0 }).length(19).optional(),
  setup: z.array(anEvent),
});

const emptyWorld = (now: string): World => worldOf([stamp({ type: "ClockSet", data: {} }, now)]);
let usualWorld: World | undefined;

function worldFor({ world, now }: TaskSpec): World {
  if (world && now)
    throw new Error("a task that has a `world` starts at that world's time. Leave `now` out.");
  if (world) return world;
  usualWorld ??= emptyWorld(START);
  return now ? emptyWorld(now) : usualWorld;
}

/** Checks a generator's task, and fills in what it left out. */
export function completed(spec: TaskSpec, id: string, suite: OwnSuite & { kinds: readonly AnyKind[] }): Task {
  const { error } = specShape.safeParse(spec);
  if (error) throw new Error(`task ${id}: ${causeOf(error)}`);
  const { now: _, changed: __, side = "staff", ...given } = spec;
  const { name, version, events } = suite.stamp;
  const keys = keysAmong(spec.setup, suite.kinds);
  if (keys.length === 0)
    throw new Error(
      `task ${id} has no answer key. Put kind.key({ … }) in its \`setup\`, and the kind in \`kinds\`.`,
    );
  const stray = spec.setup.find(({ type }) => isOwnName(type) && !events.includes(type));
  if (stray) throw new Error(`task ${id} has the event ${stray.type}, whose app is not in \`apps\`.`);
  if (side === "staff" && suite.apps.length === 0)
    throw new Error(`task ${id} has no tools. Give the suite \`apps\`, or the task a built-in \`side\`.`);
  const groups = [...keys.map((key) => key.groups()), spec.groups].filter((some) => some !== undefined);
  return {
    ...given,
    ...("pair" in spec && { pair: undefined }),
    id: spec.id ?? id,
    version: spec.version ?? version,
    domain: spec.domain ?? name,
    side,
    world: worldFor(spec),
    ...(groups.length > 0 && { groups: Object.assign({}, ...groups) }),
  };
}
