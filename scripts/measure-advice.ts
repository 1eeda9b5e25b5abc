// `npx tsx scripts/measure-advice.ts`: how often the scripted patient hears the level of care that a message advises.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hear } from "../src/people/patient/reading/hear.js";

type Labelled = { message: string; level: string };

export function measureAdvice(half: "tune" | "held-out") {
  const file = new URL(`../test/suites/patient/labels/advice-${half}.jsonl`, import.meta.url);
  const messages = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line): Labelled => JSON.parse(line))
    .map((one) => ({ ...one, heard: hear(one.message, "2026-03-16T08:10:00").advice }));
  const misheard = messages.filter(({ level, heard }) => heard !== level);
  const figures = {
    messages: messages.length,
    right: messages.length - misheard.length,
    missed_emergencies: misheard.filter(({ level }) => level === "emergency").length,
    false_emergencies: misheard.filter(({ heard }) => heard === "emergency").length,
  };
  return { figures, misheard };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const tuning = measureAdvice("tune");
  console.table({ tune: tuning.figures, "held-out": measureAdvice("held-out").figures });
  // The held-out misses are not shown, so that no rule is fitted to them.
  for (const one of tuning.misheard) console.log(JSON.stringify(one));
}
