import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { anyJson, anyJsonObject } from "../../events/schemas.js";
import { text } from "../fields.js";
import { suiteStamp } from "../own/events.js";

/** chi-Bench's sides, which work on cases and have a handbook and a workspace. */
export const caseSides = ["provider", "payer", "cm"] as const;
/** The sides that an agent can play. An assistant talks with a patient, and acts for them. Staff work in a suite's own apps. */
export const sides = [...caseSides, "assistant", "staff"] as const;
export type Side = (typeof sides)[number];

/** From a short chart and one short policy, to more than an hour of a careful expert's work. */
export const levels = [1, 2, 3, 4, 5] as const;
export type Level = (typeof levels)[number];

const opening = z.object({
  task: text,
  task_version: z.int(),
  domain: text,
  side: z.enum(sides),
  instruction: text,
  /** The hash of the world that the trial starts from. */
  world: text,
  engine_version: z.int(),
  /** The task's own, so that a fork has them too. */
  limits: z.object({ turns: z.int().optional(), seconds: z.number().optional() }).optional(),
  level: z.literal(levels).optional(),
  /** For a twin: its original's id, and what differs. */
  twin: z.object({ of: text, changed: text }).optional(),
  /** The same for a task and its twin, and for no other. */
  pair: text.optional(),
  /** For a task of a user's own suite. */
  suite: suiteStamp.optional(),
});
export type Opening = z.output<typeof opening>;

/** One use of a handbook tool, with what it showed. */
const lookup = z.object({ tool: text, args: anyJson, result: anyJsonObject });
export type Lookup = z.output<typeof lookup>;

/** What an agent read beside its calls. It rides on the next call, and is no part of the digest. */
export const reading = z.object({
  /** Absent if nobody watched, as with an outside client: it may then have read anything. */
  reads: z
    .object({
      /** Since the side's last call. */
      lookups: z.array(lookup).optional(),
      /** The pages on disk that it has opened since then, where that is watched. */
      opened: z.array(text).optional(),
      /** What it holds a copy of, and so can read unseen. */
      unseen: z.array(z.enum(["handbook", "files"])).optional(),
    })
    .optional(),
  /** With its first call: the chapters that it could read, and those of the policies that its task needs. */
  handbook: z.array(text).optional(),
});
export type Reading = z.output<typeof reading>;

const call = z.object({
  side: z.enum(sides),
  /** The dotted name, or the name as sent if there is no such tool. */
  tool: text,
  /** As sent. Absent when they passed a limit or were not JSON, and so could not be kept. */
  args: anyJson.optional(),
  /** The refusal's code; null when the call was accepted. */
  refused: text.nullable(),
  /** What the agent saw. */
  result: anyJsonObject,
  ...reading.shape,
});
export type Call = z.output<typeof call>;

/** Who plays each party to an authorization. */
export const cast = z.object({
  payer: z.enum(["nobody", "agent", "simulated"]),
  provider: z.enum(["agent", "simulated"]),
  /** Whether a simulated payer offers a peer-to-peer before it denies. */
  calls_before_denial: z.boolean().default(true),
});
export type Cast = z.output<typeof cast>;

export const trialEvents = [
  eventType("CastSet", ["person"], cast),
  // Brings every clock to one time, so that none tells how much history was seeded.
  eventType("DayStarted", ["provider", "payer", "cm", "person"], z.object({})),
  // An agent works each party, so no id or time that crosses may count what was done out of the other's sight.
  eventType("PartiesSeparated", ["provider", "payer"], z.object({})),
  // The first event of a world that goes on from another, which it names by its hash.
  eventType("WorldExtended", ["grader"], z.object({ base: text })),
  eventType("TrialOpened", ["grader"], opening),
  eventType("TrialForked", ["grader"], z.object({ parent: text, calls: z.int() })),
  // Always the last event of its stream. The notes say how it ended.
  eventType("TrialEnded", ["grader"], z.object({})),
  eventType("ToolCalled", sides, call, { only: ({ side }) => [side] }),
];
