import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Task } from "../engine/task.js";
import { CLINIC, PAYER, TODAY } from "../suites/clinic/clinic.js";
import { SEEDS } from "../suites/clinic/seeds/library.js";
import { fill, type Words } from "./templates.js";

/** A task before its world is finished and it has its id. */
export type Draft = Omit<Task, "id" | "version" | "world">;

const templates = new Map<string, string>();

export function instruction(name: string, words: Words): string {
  const template = templates.get(name) ?? readFileSync(join(SEEDS, "instructions", `${name}.md`), "utf8");
  templates.set(name, template);
  return fill(template, { payer: PAYER, clinic: CLINIC, today: TODAY, ...words });
}
