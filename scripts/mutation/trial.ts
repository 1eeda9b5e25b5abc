// Decides a mutant's fate. A failure kills it only if the same tests pass without it.
import type { Mutant } from "./mutants.js";
import type { Batch, Plan } from "./plan.js";
import type { TestProcess } from "./test-process.js";

export type Fate = { fate: "killed" | "survived" | "uncovered"; by?: string; cold?: boolean };

export class Trials {
  #warm: TestProcess;

  constructor(
    private readonly plan: Plan,
    private readonly start: () => TestProcess,
    private readonly warmOnly: boolean,
  ) {
    this.#warm = start();
  }

  /** Runs a file with no mutant, for its coverage and costs. Gives the reason if any of its tests fails. */
  async measure(file: string): Promise<string | undefined> {
    const first = await this.#process().run({ file });
    const again = await this.#process().run({ file, tests: [] });
    this.plan.add(file, first, again.setup.seconds);
    return first.failure;
  }

  async fateOf(mutant: Mutant): Promise<Fate> {
    if (!this.plan.reaches(mutant)) return { fate: "uncovered" };
    const covering = this.plan.covering(mutant);
    // Constants, schemas and cached worlds are made once, so a warm process never meets their mutants.
    let madeOnce = false;
    for (const batch of covering) {
      const { failure, hit } = await this.#process().run({ ...batch, mutant: mutant.id });
      if (failure && (await this.#passes(batch))) return this.#killed(mutant, batch, failure);
      madeOnce ||= !hit || failure !== undefined;
    }
    if (covering.length > 0 && !madeOnce) return { fate: "survived" };
    return { ...(this.warmOnly ? { fate: "survived" } : await this.#coldFate(mutant)), cold: true };
  }

  stop(): void {
    this.#warm.stop();
  }

  /** In a new process, with the mutant on from the first import. */
  async #coldFate(mutant: Mutant): Promise<Fate> {
    let cold = this.start();
    try {
      for (const batch of this.plan.nearby(mutant)) {
        if (!cold.alive) cold = this.start();
        const { failure } = await cold.run({ ...batch, mutant: mutant.id });
        if (failure && (await this.#passes(batch))) return this.#killed(mutant, batch, failure);
      }
      return { fate: "survived" };
    } finally {
      cold.stop();
    }
  }

  /** If not, a mutant may have spoilt something that the process keeps, so it is replaced. */
  async #passes(batch: Batch): Promise<boolean> {
    const { failure } = await this.#process().run(batch);
    if (!failure) return true;
    console.error(`Starting afresh: with no mutant, ${batch.file} failed. ${failure.slice(0, 200)}`);
    this.#warm.stop();
    return false;
  }

  #process(): TestProcess {
    if (!this.#warm.alive) this.#warm = this.start();
    return this.#warm;
  }

  #killed(mutant: Mutant, { file }: Batch, failure: string): Fate {
    this.plan.noteKill(mutant, file);
    return { fate: "killed", by: `${file}: ${failure.slice(0, 200)}` };
  }
}
