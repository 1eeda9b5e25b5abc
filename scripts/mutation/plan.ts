// Which tests to try on a mutant, and in what order.
import { dirname } from "node:path";
import type { Mutant } from "./mutants.js";
import type { Reply } from "./worker.js";

export type Batch = { file: string; tests: number[]; seconds: number };
type Covered = { index: number; seconds: number; reached: Set<number> };
type Measured = { file: string; seconds: number; reached: Set<number>; tests: Covered[] };

/** A file's quick tests run together. A slower one runs alone, so that it can wait its turn. */
const QUICK_SECONDS = 0.15;

function batchesOf({ file, seconds: setup }: Measured, tests: Covered[]): Batch[] {
  const slow = tests.filter(({ seconds }) => seconds > QUICK_SECONDS);
  return [tests.filter((test) => !slow.includes(test)), ...slow.map((test) => [test])]
    .filter((group) => group.length > 0)
    .map((group) => ({
      file,
      tests: group.map(({ index }) => index),
      seconds: group.reduce((sum, { seconds }) => sum + seconds, setup),
    }));
}

export class Plan {
  readonly #files: Measured[] = [];
  /** Kills so far, by source file and test file. */
  readonly #kills = new Map<string, number>();

  constructor(
    private readonly mutants: Mutant[],
    private readonly allowance: number,
  ) {}

  /** `first` is a run with no mutant, and `setup` the seconds that the file takes to start once it is warm. */
  add(file: string, first: Reply, setup: number): void {
    const tests = first.tests
      .filter(({ passed }) => passed)
      .map((test) => ({ ...test, reached: new Set(test.reached) }));
    this.#files.push({ file, seconds: setup, reached: new Set(first.setup.reached), tests });
  }

  reaches({ id }: Mutant): boolean {
    return this.#files.some((file) => [file, ...file.tests].some(({ reached }) => reached.has(id)));
  }

  /** The tests that ran the mutant's code. */
  covering(mutant: Mutant): Batch[] {
    const batches = this.#files.flatMap((file) =>
      batchesOf(
        file,
        file.reached.has(mutant.id) ? file.tests : file.tests.filter(({ reached }) => reached.has(mutant.id)),
      ),
    );
    return this.#affordable(mutant, batches, () => 1);
  }

  /** Code that runs once can break any test. Those that run most of the code around it come first. */
  nearby(mutant: Mutant): Batch[] {
    const around = this.mutants.filter(({ file }) => dirname(file) === dirname(mutant.file));
    const weight = ({ file }: Mutant) => (file === mutant.file ? 10 : 1);
    const whole = around.reduce((sum, other) => sum + weight(other), 0);
    const shares = new Map<Batch, number>();
    for (const file of this.#files)
      for (const batch of batchesOf(file, file.tests)) {
        const tests = file.tests.filter(({ index }) => batch.tests.includes(index));
        const run = around.filter(({ id }) => tests.some(({ reached }) => reached.has(id)));
        shares.set(batch, 0.1 + run.reduce((sum, other) => sum + weight(other), 0) / whole);
      }
    return this.#affordable(mutant, [...shares.keys()], (batch) => (shares.get(batch) ?? 0) ** 2);
  }

  noteKill(mutant: Mutant, file: string): void {
    this.#kills.set(mutant.file + file, (this.#kills.get(mutant.file + file) ?? 0) + 1);
  }

  /** The likeliest to kill for their cost, as many as the allowance pays for. */
  #affordable(mutant: Mutant, batches: Batch[], promise: (batch: Batch) => number): Batch[] {
    const price = (batch: Batch) =>
      (batch.seconds + 0.02) / promise(batch) / (1 + (this.#kills.get(mutant.file + batch.file) ?? 0));
    let left = this.allowance;
    return batches
      .sort((a, b) => price(a) - price(b))
      .filter(({ seconds }) => {
        if (seconds > left) return false;
        left -= seconds;
        return true;
      });
  }
}
