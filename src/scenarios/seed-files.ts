import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import type { z } from "zod";
import { InputError, messageOf } from "../events/errors.js";
import { describeIssues } from "../events/schemas.js";

export const SEEDS = fileURLToPath(new URL("../../seeds", import.meta.url));

export function readSeedFile<T>(path: string, schema: z.ZodType<T>): T {
  let content: unknown;
  try {
    content = parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
  const parsed = schema.safeParse(content);
  if (!parsed.success) throw new InputError(`${path}: ${describeIssues(parsed.error).join("; ")}`);
  return parsed.data;
}

/** A folder's YAML files by name, in name order. */
export function readSeedFolder<T>(folder: string, schema: z.ZodType<T>): Map<string, T> {
  const files = readdirSync(folder).filter((file) => file.endsWith(".yaml"));
  return new Map(
    files.sort().map((file) => [basename(file, ".yaml"), readSeedFile(join(folder, file), schema)]),
  );
}

/** Fills each `{name}` in a seed file's text. */
export function fill(template: string, values: ReadonlyMap<string, unknown>): string {
  return template.trim().replace(/\{(\w+)\}/g, (_, name: string) => {
    if (!values.has(name)) throw new InputError(`A seed file uses {${name}}, which has no value there.`);
    return String(values.get(name));
  });
}
