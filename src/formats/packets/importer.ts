import type { Difference } from "../../domain/differences.js";
import type { DomainEvent } from "../../domain/events.js";
import type { WorldState } from "../../domain/state.js";
import type { Side } from "../../domain/trial/events.js";
import type { CallOutcome } from "../../engine/trial.js";
import type { World } from "../../engine/world.js";
import type { JsonObject } from "../../events/json.js";
import type { RecordedCall } from "../recordings/recorded-call.js";
import type { RecordedTrial } from "./trial-folders.js";

export interface RecoveredWorld {
  world: World;
  /** What belongs to one task and not to the world. */
  setup: DomainEvent[];
  /** By case or task: what no recording showed, and what stands in for it. */
  unrecovered: ReadonlyMap<string, string[]>;
}

/** One recorded call beside our execution of it. */
export interface Rerun {
  recorded: RecordedCall;
  tool: string;
  /** With our ids. */
  args: JsonObject;
  outcome: CallOutcome;
  /** Our state before the call. */
  before: WorldState;
}

/** What importing needs to know of one of chi-Bench's domains. */
export interface Importer {
  side: Side;
  /** The starting world of each task, from what the agents of all these trials saw. */
  recover(trials: readonly RecordedTrial[]): (task: string) => RecoveredWorld;
  /** What the simulated person said in answer to the call at an index. */
  answer(calls: readonly RecordedCall[], index: number): { message: string; hangs_up: boolean };
  /** The case that a call is about. */
  caseOf(args: JsonObject, state: WorldState): string | undefined;
  /** The listed difference by which we accepted a call that the original refused, or gave it another effect. */
  mend(rerun: Rerun): Difference | undefined;
  /** The apps in the order that work flows through them. A call depends on its own app and those before. */
  flow: readonly (readonly string[])[];
  statusOf(state: WorldState, caseId: string): string | undefined;
  /** The case and status that an object in a recorded result shows, if it shows one. */
  statusIn(shown: JsonObject): { caseId: string; status: string } | undefined;
}
