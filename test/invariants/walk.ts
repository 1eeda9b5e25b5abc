import assert from "node:assert/strict";
import fc from "fast-check";
import { FHIR_DOMAIN } from "../../src/domain/fhir/events.js";
import { caseSides, sides } from "../../src/domain/trial/events.js";
import { Engine } from "../../src/engine/engine.js";
import { MAX_NESTING } from "../../src/events/limits.js";
import { MemoryStore } from "../../src/events/stores/memory.js";
import { pathOf } from "../../src/projections/artifacts.js";
import { workspaceOf } from "../../src/projections/workspace.js";
import { callableBy, callsFrom, ID_ARGUMENTS } from "../../src/testing/calls.js";
import { argumentsFitting } from "../../src/testing/schema-calls.js";
import { argumentsOf, callsAround, caseIn, idsFor, solve, workOf } from "../../src/testing/sequences.js";
import { checkedCall, failedCall } from "./call-rules.js";
import { mayNotice } from "./secrecy.js";
import { holdChain, holdGrading, holdReplay, secondRuns } from "./trial-rules.js";
import { WatchedStore } from "./watched-store.js";
import { towards, Workflow } from "./workflow.js";

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight })));
const pick = fc.noShrink(fc.nat());

/** A step becomes a call only once the state is known. `pick` seeds all that is left to chance. */
const step = fc.record({
  kind: weighted({ onward: 48, stray: 26, read: 10, file: 5, repeat: 5, guess: 3, unstored: 2, oversize: 1 }),
  pick,
});
const steps = (maxLength) => fc.array(step, { maxLength, size: "max" });

export const walks = fc.noBias(
  fc.record({
    pick,
    /** Whether it begins by following the reference agent for some way. */
    led: fc.boolean(),
    leaning: fc.constantFrom(null, null, null, "deny", "deny", "deny", "partial_approve"),
    open: steps(100),
    second: fc.constantFrom(...Object.keys(secondRuns)),
    watched: steps(30),
  }),
);

const draw = (arbitrary, seed) => fc.sample(fc.noBias(arbitrary), { seed, numRuns: 1 })[0];
const among = (items, pick) => items[pick % items.length];
const nested = (depth) => (depth === 0 ? {} : { data: nested(depth - 1) });

const reads = Object.fromEntries(
  sides.map((side) => [
    side,
    callableBy(side)
      .filter(({ name, writes }) => !writes && !name.startsWith("fhir."))
      .map(({ name, inputSchema: { properties = {}, required = [] } }) => {
        const needed = {
          properties: Object.fromEntries(required.map((key) => [key, properties[key]])),
          required,
        };
        return [name, argumentsFitting(needed, ID_ARGUMENTS)];
      }),
  ]),
);

/** What a task's calls are drawn from. */
export async function stage(task) {
  const solved = await solve(task);
  const { side, domain } = task;
  const others = side === "assistant" || domain === FHIR_DOMAIN ? ["provider", "cm"] : caseSides;
  // A simulated payer works its cases alone.
  const cast = [...new Set([side, ...others])].filter(
    (it) => it !== "payer" || solved.state.person.cast.payer !== "simulated",
  );
  const work = Object.fromEntries(cast.map((it) => [it, workOf(it, solved)]));
  const parties = side === "provider" && domain !== FHIR_DOMAIN ? cast.filter((it) => it !== "cm") : [side];
  return {
    task,
    cast,
    /** The task's own sides call most. */
    callers: [...cast, ...Array(5).fill(parties).flat()],
    work,
    strays: Object.fromEntries(cast.map((it) => [it, callsFrom(it, work[it])])),
    lead: callsAround(solved, 2),
  };
}

/** One trial, taken through a walk under all the rules. */
export class Walker {
  made = [];
  store = new WatchedStore();

  constructor(
    readonly stage,
    readonly coverage,
  ) {
    this.task = stage.task;
  }

  async walk({ pick, led, leaning, open, second, watched }, onDisk) {
    const engine = new Engine(this.store, [this.task.world]);
    this.trial = await engine.open(this.task);
    this.leaning = leaning;
    this.start = this.trial.log.state;
    this.workflow = new Workflow(this.start);
    for (const call of led ? draw(this.stage.lead, pick) : []) await this.#make(this.#filled(call));
    for (const step of open) {
      const call = this.#callFor(step, among(this.stage.callers, step.pick >> 8));
      if (step.kind === "unstored") await failedCall(this, call);
      await this.#make(call);
    }
    const replayed = await holdReplay(this);
    holdGrading(this, replayed);
    await holdChain(this, pick);
    // Every append to a disk waits for it, so most second runs are in memory.
    const otherStore = pick % 8 === 0 ? onDisk : new MemoryStore();
    await secondRuns[second](this, { replayed, otherStore, pick });
    await this.#watch(await engine.fork(this.trial), among(this.stage.callers, pick >> 8), watched);
    this.coverage.trials++;
  }

  /** From here on the other sides do only what is hidden from `observer`, and not in the fork. It must see no difference. */
  async #watch(fork, observer, steps) {
    for (const step of steps) {
      const call = this.#callFor(
        step,
        step.pick % 3 === 0 ? observer : among(this.stage.cast, step.pick >> 8),
      );
      if (call.side !== observer && mayNotice(observer, call)) continue;
      const { result } = await this.#make(call);
      if (call.side !== observer) continue;
      const quiet = await fork.call(call.tool, call.args, observer);
      assert.equal(
        JSON.stringify(result),
        JSON.stringify(quiet.result),
        `Rule 3: hidden work changed what the ${observer} saw`,
      );
    }
  }

  async #make(call) {
    const entry = { ...call };
    this.made.push(entry);
    const done = await checkedCall(this, call);
    this.coverage.note(call, done);
    entry.outcome = done.outcome;
    return done.outcome;
  }

  #filled(call, idsOf = call.side) {
    return {
      side: call.side,
      tool: call.tool,
      args: argumentsOf(call, idsFor(idsOf, this.trial.log, this.trial.calls)),
    };
  }

  #callFor({ kind, pick }, caller) {
    const { work, strays, cast } = this.stage;
    const { log } = this.trial;
    const plausible = (side, tool, args = work[side][tool]) => ({
      side,
      tool,
      args: args ? draw(args, pick) : {},
    });
    if (kind === "onward" || kind === "unstored") {
      const id = caller === "provider" ? caseIn(log) : idsFor(caller, log, 1).case_id;
      // These have no case to take further.
      const free = caller === "assistant" || this.task.domain === FHIR_DOMAIN;
      const ways = free
        ? Object.keys(work[caller]).map((tool) => [caller, tool])
        : this.workflow.waysOn(caller, id, log.state);
      const [side, tool] =
        among(
          ways.filter(([side]) => cast.includes(side)),
          pick,
        ) ?? [];
      if (tool) {
        const { args } = plausible(side, tool);
        return this.#filled({
          side,
          tool,
          args: {
            ...args,
            ...(this.leaning && towards(this.leaning, tool, this.workflow.statusOf(id), pick >> 16)),
          },
        });
      }
    }
    if (kind === "file" && work[caller]["workspace.write_file"]) {
      // Now and then a file that only another side has.
      const file = among(
        workspaceOf(log.state, pick % 4 === 0 ? among(cast, pick >> 16) : caller).files,
        pick >> 2,
      );
      if (file && pick % 2 === 0)
        return { side: caller, tool: "workspace.read_file", args: { path: pathOf(file) } };
      return this.#filled(plausible(caller, "workspace.write_file"));
    }
    if (kind === "repeat" && this.made.length > 0) {
      const { side, tool, args } = among(this.made, pick);
      return { side, tool, args };
    }
    if (kind === "oversize")
      return { side: caller, tool: among(reads[caller], pick)[0], args: nested(MAX_NESTING) };
    if (kind !== "read" && kind !== "guess") return this.#filled(draw(strays[caller], pick));
    const [tool, args] = among(reads[caller], pick);
    // A guess names the ids of another side's records.
    return this.#filled(
      plausible(caller, tool, work[caller][tool] ?? args),
      kind === "guess" ? among(cast, pick >> 16) : caller,
    );
  }
}
