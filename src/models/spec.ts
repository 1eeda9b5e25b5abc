import { z } from "zod";
import { InputError } from "../events/errors.js";
import type { ModelOptions } from "./model.js";

/** One model and how to ask it. */
export interface ModelSpec extends ModelOptions {
  model: string;
  /** The environment variable that holds its key. */
  keyVariable?: string;
  /** Which of OpenAI's two APIs to speak. */
  api?: "chat" | "responses";
  /** How many seconds its server may send nothing. */
  timeout?: number;
}

const amount = z
  .string()
  .regex(/^(\d+\.?\d*|\.\d+)$/)
  .transform(Number);

const settings = z.strictObject({
  // These endings are the ones whose values are blanked out of transcripts.
  key: z.string().regex(/^\w+_(KEY|TOKEN)$/),
  price: z
    .string()
    .transform((text) => text.split(","))
    .pipe(z.array(amount).min(2).max(3))
    .transform(([input = 0, output = 0, cached = input]) => ({ input, output, cached })),
  effort: z.string().min(1),
  temperature: amount,
  api: z.enum(["chat", "responses"]),
  timeout: amount.pipe(z.number().positive()),
  context: amount.pipe(z.int().min(1)),
  "max-tokens": amount.pipe(z.int().min(1)),
});

/** Reads `MODEL[@URL][#NAME=VALUE]…`. What it says outweighs the options, which several models may share. */
export function readSpec(text: string, options: ModelOptions): ModelSpec {
  const [head = "", ...pairs] = text.split("#");
  // A model's own name may hold an @, as on Vertex, so a URL is known by its scheme or its port.
  const at = head.search(/@(\w+:\/\/|[\w.-]+:\d+(\/|$))/);
  const model = (at < 0 ? head : head.slice(0, at)).trim();
  if (model === "" || model.includes("://"))
    throw new InputError("A model needs a name. Write VENDOR:MODEL or VENDOR:MODEL@URL.");
  const given = settings
    .partial()
    .safeParse(Object.fromEntries(pairs.map((pair) => [pair.split("=")[0], pair.replace(/^[^=]*=?/, "")])));
  // The setting is not quoted back, as it may be a key that was pasted in place of its variable's name.
  if (!given.success)
    throw new InputError(
      `A setting after ${model} is not understood. Write #key=VARIABLE (a name that ends in _KEY or _TOKEN), #price=INPUT,OUTPUT[,CACHED], #effort=LEVEL, #temperature=T, #max-tokens=N, #context=N, #timeout=SECONDS, #api=chat or #api=responses.`,
    );
  const { data } = given;
  return {
    model,
    baseUrl: at < 0 ? options.baseUrl : head.slice(at + 1),
    keyVariable: data.key,
    variables: options.variables,
    api: data.api,
    timeout: data.timeout,
    price: data.price ?? options.price,
    effort: data.effort ?? options.effort,
    temperature: data.temperature ?? options.temperature,
    context: data.context ?? options.context,
    maxTokens: data["max-tokens"] ?? options.maxTokens,
  };
}
