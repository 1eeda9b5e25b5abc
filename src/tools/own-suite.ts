import type { OwnEvent, OwnFact, StaffState, SuiteStamp } from "../domain/own/events.js";
import type { WorldState } from "../domain/state.js";
import type { Json } from "../events/json.js";
import type { Tool } from "./tool.js";

/** What the engine needs of an app that a suite brings. Its tools are on side `staff`. */
export interface OwnApp {
  readonly name: string;
  readonly tools: readonly Tool<StaffState>[];
  view(state: StaffState): Json;
  /** What follows from one of its events, given the hidden facts too. */
  react(state: WorldState, event: OwnFact): OwnEvent[];
}

/** What the engine needs of a user's suite. A store holds only the stamp, and never causes code to be loaded. */
export interface OwnSuite {
  readonly stamp: SuiteStamp;
  readonly apps: readonly OwnApp[];
}
