import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import { z } from "zod";

/** Those that work in their own process and are about the rules. Leaving a test out can only lower the score. */
const TESTS =
  "^test/(domain/|graders/|payer/|provider/|care/|differences|tools/arguments|people/(member|counterpart)" +
  "|patient/(?!models)|fhir/(?!medagentbench)|engine/(engine|lifecycle|hidden-state)|scenarios/(arena|marathon|suites))";

const pattern = z.string().transform((text, { issues }) => {
  try {
    return new RegExp(text);
  } catch (error) {
    issues.push({ code: "custom", input: text, message: String(error) });
    return z.NEVER;
  }
});

const options = z.object({
  seed: z.string(),
  sample: z.coerce.number().int().positive(),
  seconds: z.coerce.number().positive(),
  files: pattern,
  tests: pattern,
  again: z.string().refine(existsSync, "There is no such file.").optional(),
  warm: z.boolean(),
  scratch: z.string().transform((path) => resolve(path)),
});

export function giveUp(message: string): never {
  console.error(message);
  process.exit(2);
}

export function readOptions() {
  const given = new Command("npm run mutate --")
    .option("--seed <text>", "chooses the sample", "1")
    .option("--sample <n>", "how many mutants to try", "300")
    .option("--seconds <n>", "the CPU time of tests that one mutant may take", "4")
    .option("--files <pattern>", "only the mutants of these source files", "")
    .option("--tests <pattern>", "the test files to run", TESTS)
    .option("--again <file>", "only the mutants that lived in an earlier run's results")
    .option("--warm", "start no new process: faster, and a mutant of code that runs once survives", false)
    .option("--scratch <folder>", "for Stryker, the instrumented code and the results", ".caselog/mutation")
    .parse()
    .opts();
  const parsed = options.safeParse(given);
  return parsed.success ? parsed.data : giveUp(z.prettifyError(parsed.error));
}
