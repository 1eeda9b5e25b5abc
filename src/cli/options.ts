import { InvalidArgumentError, Option } from "commander";

export interface Common {
  store: string;
  json?: boolean;
}

export interface Selecting extends Common {
  suite?: string;
  seed?: string;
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

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export const suite = () => new Option("--suite <name>", "the suite of tasks").default("core");
export const seed = () =>
  new Option("--seed <n>", "a whole number, or `random` for a secret one (default: 0)");
export const count = () => new Option("--count <n>", "only the first n tasks").argParser(wholeNumber(1));
