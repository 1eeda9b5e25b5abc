import { z } from "zod";
import { reading, sides } from "../../../domain/trial/events.js";
import type { Json } from "../../../events/json.js";
import { anyJsonObject } from "../../../events/schemas.js";
import { effort, label, readings } from "../../../notes/notes.js";
import { runSettings } from "../../../notes/settings.js";

/** Not `chi-bench`: our tasks are not the official ones, and a score on them must not pass as one. */
export const DATASET = "caselog";
export const PACKET_FORMAT = 1;
/** Begins what stands in for a secret seed that its owner kept back. */
export const WITHHELD = "withheld:";

/** Under `caselog` in a trial's result.json: all that regenerates its task and reports on it. */
export const origin = z.object({
  format: z.literal(PACKET_FORMAT),
  label: label.omit({ run: true, source: true }),
  settings: runSettings,
  left_out: z.object({ abandoned: z.int(), unfinished: z.int() }),
  task_version: z.int(),
  engine_version: z.int(),
  judged: z.boolean(),
  world: z.string(),
  digest: z.string(),
  error: z.string().nullable(),
  effort: effort.optional(),
  activity: z.object({ writes: z.int(), ended_on_refusal: z.boolean() }),
  /** What a model read of its words after it had ended. */
  readings: z.array(readings).optional(),
});
export type Origin = z.output<typeof origin>;

/** Under `extra.caselog` in a trajectory's step: one for each of its calls that reached the world. */
export const callMark = z.object({
  /** Its place among the step's `tool_calls`, and among the trial's calls. */
  at: z.int(),
  call: z.int(),
  side: z.enum(sides),
  tool: z.string(),
  refused: z.string().nullable(),
  /** Only where the step's `arguments` are not what was logged: ATIF allows nothing but an object there. */
  args: z.custom<Json>().optional(),
  /** The arguments passed a limit, so the log never had them. */
  unkept: z.literal(true).optional(),
  /** The step shows the result as a program put it, so it cannot be compared. */
  reworded: z.literal(true).optional(),
  /** What a model said for the simulated people. Scripts say the same again by themselves. */
  said: z.array(z.object({ type: z.string(), version: z.int(), data: anyJsonObject })).optional(),
  ...reading.shape,
});
export type CallMark = z.output<typeof callMark>;
