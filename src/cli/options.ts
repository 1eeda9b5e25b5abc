import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../events/errors.js";
import { chooseLevels, type Level } from "../tasks/level.js";
import type { SuiteOptions } from "../tasks/selection.js";
import type { Suite } from "../tasks/suite.js";

export interface Common {
  store: string;
  json?: boolean;
  /** Those of the files that `--suite` named. */
  suites?: readonly Suite[];
}

export interface Selecting extends Common, SuiteOptions {
  suite?: string | Suite;
  seed?: string;
  split?: "train" | "test";
  level?: Level[];
  twins?: boolean;
  seeds?: string;
  count?: number;
  task?: string[];
}

export const wholeNumber =
  (low: number, high = Number.MAX_SAFE_INTEGER) =>
  (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    const range = high === Number.MAX_SAFE_INTEGER ? `of ${low} or more` : `from ${low} to ${high}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };

export const numberFrom =
  (low: number, { above = false } = {}) =>
  (text: string) => {
    const value = /^\$?(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text.replace("$", "")) : Number.NaN;
    if (above ? value > low : value >= low) return value;
    throw new InvalidArgumentError(`It must be a number ${above ? `above ${low}` : `of ${low} or more`}.`);
  };

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export const seeds = () => new Option("--seeds <dir>", "a folder of your own seed files");

/** For a command that reads trials, or makes those of another's run. */
export const suiteFiles = () =>
  new Option("--suite <file>", "your own suite, if the trials are of one; may be repeated").argParser(
    repeated,
  );

export const suiteFile = () => new Option("--suite <file>", "those of your own suite");

export const level = () =>
  new Option(
    "--level <n>",
    "1 (short) to 5 (longest), or a list such as 2,3 (default: the suite's mix)",
  ).argParser((text: string, earlier: Level[] = []) => [...earlier, ...chooseLevels(text)]);

export const twins = () =>
  new Option("--twins", "also each task's twin: the same case with one fact changed, and the other answer");

/** The options that choose a suite and its worlds. */
export function selecting(command: Command): Command {
  return command
    .option(
      "--suite <name|file>",
      "core (default), arena, marathon, shift, extended, fhir, patient, starter, custom for your own seeds, or a suite's file",
    )
    .option("--seed <n>", "a whole number, or `random` for a secret one (default: 0)")
    .addOption(
      new Option("--split <side>", "keep policy families and phrasings apart").choices(["train", "test"]),
    )
    .addOption(level())
    .addOption(seeds());
}

export const count = () =>
  new Option("--count <n>", "how many tasks, twins aside; a generated suite has no end").argParser(
    wholeNumber(1),
  );

/** For a command whose `--suite` takes only a file. */
export function ownSuiteNamed({ suite }: Pick<Selecting, "suite">): Suite | undefined {
  if (typeof suite !== "string") return suite;
  throw new InputError(
    `Here --suite takes the file of your own suite, such as ./suite.ts, and ${suite} is none.`,
  );
}
