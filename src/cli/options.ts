import { type Command, InvalidArgumentError, Option } from "commander";
import type { FileSelection } from "../suites/fhir/task-file.js";

export interface Common {
  store: string;
  json?: boolean;
}

export interface Selecting extends Common, FileSelection {
  suite?: string;
  seed?: string;
  split?: "train" | "test";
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

/** The options that choose a suite and its worlds. */
export function selecting(command: Command): Command {
  return command
    .option(
      "--suite <name>",
      "core (default), arena, marathon, extended, fhir, patient, starter, or custom for your own seeds",
    )
    .option("--seed <n>", "a whole number, or `random` for a secret one (default: 0)")
    .addOption(
      new Option("--split <side>", "keep policy families and phrasings apart").choices(["train", "test"]),
    )
    .addOption(seeds());
}

export const count = () =>
  new Option("--count <n>", "how many tasks; core and extended have no end").argParser(wholeNumber(1));
