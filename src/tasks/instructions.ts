import { readFileSync } from "node:fs";
import { join } from "node:path";

import { TODAY } from "./calendar.js";
import { fill, type Words } from "./templates.js";
import { SEEDS } from "./yaml-file.js";

export const PAYER = "Larkspur Health Plan";
export const CLINIC = "Tamarack Medical Group";

const templates = new Map<string, string>();

export function instruction(name: string, words: Words): string {
  const template = templates.get(name) ?? readFileSync(join(SEEDS, "instructions", `${name}.md`), "utf8");
  templates.set(name, template);
  return fill(template, { payer: PAYER, clinic: CLINIC, today: TODAY, ...words });
}
