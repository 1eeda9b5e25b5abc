// The parts that several kinds of seed file have.
import { z } from "zod";

/** Codes are text, though YAML reads 72148 as a number. */
export const text = z.preprocess(
  (value) => (typeof value === "number" ? String(value) : value),
  z.string().trim().min(1),
);
export const phrasings = z.array(text).min(1);
export const span = z
  .tuple([z.number(), z.number()])
  .refine(([low, high]) => low <= high, "give [lowest, highest]");
export const code = text.transform((written) => written.toUpperCase());
export const coded = z.strictObject({ code, name: text });
export const sex = z.enum(["female", "male", "any"]).default("any");
export const drug = z.strictObject({ name: text, dose: text, frequency: text });
export const step = z.number().positive().default(1);
export const measure = coded.extend({ unit: text, range: span, step });
