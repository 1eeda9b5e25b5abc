import { z } from "zod";
import { parseDate } from "./time.js";

export const text = z.string();
export const texts = z.array(z.string());
export const maybeText = z.string().nullable().default(null);
export const maybeFlag = z.boolean().nullable().default(null);
export const maybeInt = z.int().nullable().default(null);

/** Every event about a case has `case_id` at the top of its data, so queries can select by case. */
export const ofCase = z.object({ case_id: text });
export const caseRecord = ofCase.extend({ id: text });

export const isBlank = (value: string | null | undefined) => (value ?? "").trim() === "";

export function firstFilled(...values: (string | null | undefined)[]): string {
  return values.find((value) => !isBlank(value)) ?? "";
}

const realDate = text.refine(
  (given) => parseDate(given) !== undefined,
  "expected a real date, as YYYY-MM-DD",
);
export const maybeDate = realDate
  .overwrite((given) => parseDate(given) ?? given)
  .nullable()
  .default(null)
  .describe("YYYY-MM-DD.");

/** Where a message's recorded meaning came from. The rules only keep a conversation going, and checks do not trust them. */
export const readBy = z.enum(["acts", "model", "rules"]).default("rules");
export type ReadBy = z.output<typeof readBy>;
