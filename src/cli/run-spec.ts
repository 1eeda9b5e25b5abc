import { z } from "zod";
import { InputError } from "../events/errors.js";
import type { JsonObject } from "../events/json.js";
import { anyJsonObject } from "../events/schemas.js";
import { namesModel } from "../models/load.js";
import { Secrets } from "../notes/secrets.js";
import type { RunOptions } from "../runs/plan.js";
import type { SuiteOptions } from "../tasks/selection.js";
import type { Suite } from "../tasks/suite.js";
import { loadSetup, type SetupFlags } from "./trial-setup.js";

const [text, number] = [z.string(), z.number()];

/** The flags of `run` that a worker needs. The rest it finds in the run's settings. */
const flags = z
  .object({
    payerAgent: text,
    people: text,
    reader: z.union([text, z.literal(false)]),
    judge: z.array(text),
    baseUrl: text,
    temperature: number,
    maxTokens: number,
    context: number,
    effort: text,
    price: z.object({ input: number, cached: number, output: number }),
    prompt: text,
    protocol: z.enum(["tools", "text"]),
    tools: z.enum(["mcp", "shell"]),
    documents: z.enum(["markdown", "pdf"]),
    unconfined: z.boolean(),
    allowRead: z.array(text),
    allowWrite: z.array(text),
    allowEnv: z.array(text),
    maxTurns: number,
    maxSeconds: number,
    maxCost: number,
    ablation: text,
    handbook: text,
    seeds: text,
    taskFile: text,
    fhir: z.array(text),
    grading: z.enum(["caselog", "official"]),
  } satisfies Record<
    Exclude<keyof SetupFlags, "environment" | "variables" | "suite"> | keyof SuiteOptions | "seeds",
    z.ZodType
  >)
  .partial()
  .extend({ agent: text });

/** A login or a query in a URL, either of which a model's server may take for a key. */
const CREDENTIALS = /https?:\/\/[^#]*[@?]/i;

export function specOf(given: SetupFlags & { agent: string }): JsonObject {
  const chosen = flags.parse(given);
  const { agent, payerAgent = "", people = "", reader, judge = [], baseUrl = "" } = chosen;
  if (
    [baseUrl, ...[agent, payerAgent, people, reader || "", ...judge].filter(namesModel)].some((url) =>
      CREDENTIALS.test(url),
    )
  )
    throw new InputError(
      "A model's URL has a login or a query, and a queued job may hold no key. Set OPENAI_BASE_URL or ANTHROPIC_BASE_URL to it, here and on each worker.",
    );
  const written = JSON.stringify(chosen);
  if (new Secrets().holdsKey(written))
    throw new InputError("An option holds a key from the environment, and a queued job may hold none.");
  return anyJsonObject.parse(JSON.parse(written));
}

export async function loadSpec(spec: JsonObject, suite: string | Suite): Promise<RunOptions> {
  const given = flags.strict().safeParse(spec).data;
  if (!given) throw new InputError("The run has options that this version of caselog does not know.");
  const { seeds, taskFile, fhir, grading } = given;
  return { seeds, taskFile, fhir, grading, ...(await loadSetup(given.agent, { ...given, suite })) };
}
