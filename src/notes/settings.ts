import { z } from "zod";
import { levels } from "../domain/trial/events.js";
import { FOR_ONE_CASE, type Task } from "../engine/task.js";
import { anyJsonObject } from "../events/schemas.js";

const text = z.string();
const player = z.object({ name: text, settings: anyJsonObject });

/** All that could make two runs' scores unlike. A run is resumed only under the same. */
export const runSettings = z.object({
  agent: player,
  /** In suite `arena`, when another agent plays the payer. */
  payer_agent: player.nullable(),
  suite: text,
  seed: text,
  /** Drawn by `--seed random`. Anyone can regenerate the answers of any other seed. */
  secret_seed: z.boolean(),
  split: z.enum(["train", "test"]).nullable(),
  /** The levels that were asked for. Absent: the suite's own mix. */
  level: z.array(z.literal(levels)).optional(),
  /** Each task was run with its twin. */
  twins: z.literal(true).optional(),
  own_seeds: z.boolean(),
  /** A hash of the files in the folder of seeds. */
  seeds: text.optional(),
  /** For a user's own suite: its version, and the hash of its file if it was loaded from one. */
  own_suite: z.object({ version: z.int(), file: text.nullable() }).optional(),
  /** For FHIR tasks: the rules that count, and the hashes of a task file and of its records. */
  fhir: z.object({ grading: text, tasks: text.nullable(), records: text.nullable() }).optional(),
  /** For each trial. Null: the task's own default, which for cost is none. */
  limits: z.object({
    turns: z.int().nullable(),
    seconds: z.number().nullable(),
    cost_usd: z.number().nullable(),
  }),
  handbook: z.object({ ablation: text, mounted: z.boolean() }),
  /** The model that speaks for the simulated people. Null: their scripts. */
  people: player.nullable(),
  /** The model that reads the agent's prose. Null: the user wanted none. Absent: there was none to be had. */
  reader: player.nullable().optional(),
  judges: z.array(player),
  versions: z.object({ caselog: text, engine: z.int(), task: z.int(), grader: z.int(), handbook: text }),
});
export type RunSettings = z.output<typeof runSettings>;

/** What a fork of a trial inherits. */
export const conditions = runSettings
  .pick({ limits: true, people: true, reader: true, judges: true, payer_agent: true })
  .extend({
    /** `own`: it is from a folder or from the user's seeds, so the store keeps its pages. */
    handbook: z.object({ ablation: text, own: z.boolean(), version: text }),
    /** How the agent was told to work. */
    manner: z.object({
      prompt: text.optional(),
      protocol: z.enum(["tools", "text"]).optional(),
      tools: z.enum(["mcp", "shell"]).optional(),
      documents: z.enum(["markdown", "pdf"]).optional(),
    }),
    /** Its model, for a fork that names the same one. */
    model: player.optional(),
  });
export type Conditions = z.output<typeof conditions>;

/** What a suite may add. */
export const suiteSettings = runSettings.pick({ fhir: true }).strict();

/** Undefined for a run that was imported from recordings. */
export const settingsOf = (run: { settings: unknown }) => runSettings.safeParse(run.settings).data;

export interface Limits {
  turns: number;
  seconds: number;
  cost_usd: number | null;
}

export function limitsFor({ limits }: Task, given?: RunSettings["limits"]): Limits {
  return {
    turns: given?.turns ?? limits?.turns ?? FOR_ONE_CASE.turns,
    seconds: given?.seconds ?? limits?.seconds ?? FOR_ONE_CASE.seconds,
    cost_usd: given?.cost_usd ?? null,
  };
}
