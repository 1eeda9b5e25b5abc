import { z } from "zod";
import { text } from "../domain/fields.js";
import type { Criteria } from "../domain/policy/criteria.js";

export const factValue = z.union([z.number(), z.boolean(), text]);

const criterion = z
  .strictObject({
    id: text,
    text,
    fact: text,
    is: factValue.optional(),
    at_least: z.number().optional(),
    at_most: z.number().optional(),
  })
  .refine(
    ({ is, at_least, at_most }) => (is === undefined) !== ((at_least ?? at_most) === undefined),
    "give either `is`, or `at_least` and/or `at_most`",
  );

const criteria: z.ZodType<Criteria> = z.lazy(() =>
  z.union([
    criterion,
    z.strictObject({ all: z.array(criteria).min(1) }),
    z.strictObject({ any: z.array(criteria).min(1) }),
  ]),
);

export const policyFile = z.strictObject({
  id: text,
  title: text,
  version: text,
  service: z.strictObject({ code: text, name: text, type: text, site: text, units: z.int().default(1) }),
  criteria,
});
export type Policy = z.output<typeof policyFile>;

export function renderPolicy({ id, title, version, service, criteria }: Policy): string {
  const heading = `### ${title} (${id}, edition ${version})`;
  return [
    heading,
    "",
    `${service.name} (${service.code}) is medically necessary with:`,
    "",
    ...outline(criteria, ""),
  ].join("\n");
}

function outline(criteria: Criteria, indent: string): string[] {
  if ("id" in criteria) return [`${indent}- \`${criteria.id}\`: ${criteria.text}`];
  const [label, children] = "all" in criteria ? ["All of", criteria.all] : ["At least one of", criteria.any];
  return [`${indent}- ${label}:`, ...children.flatMap((child) => outline(child, `${indent}  `))];
}
