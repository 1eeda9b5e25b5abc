import type { EventData, EventName } from "../../domain/events.js";
import type { Json } from "../../events/json.js";

export type Fields = Record<string, Json>;

/** One piece of work on a case, with what was decided apart from how it was worded. Lists are compared in any order. */
export type Step = {
  name: string;
  /**
   * What taking it again means. By default it is a draft, and the last version stands.
   * `in_order`: a new step, such as a decision after a peer-to-peer. `any_order`: one more of a pile, such as
   * uploads. `continues`: more of the same conversation.
   */
  again?: "in_order" | "any_order" | "continues";
  decisions?: Fields;
  /** Decisions that count only where both trials made one, such as findings under ids that agents made up. */
  shared?: Fields;
  /** Wording and details. One that flips a check counts as a decision after all. */
  prose?: Fields;
};

/** Null for an event that only follows from others. An event with no entry gets `defaultStep`. */
export type Steps = { [Name in EventName]?: ((data: EventData[Name]) => Step | Step[]) | null };
