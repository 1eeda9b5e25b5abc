import type { Json, JsonObject } from "../../events/json.js";

/** What a recording says became of a call. */
export type RecordedOutcome =
  /** `result` is set only when the recording holds all of it. A list is a bare array. */
  | { kind: "ok"; result?: Json }
  /** `model_fault`: the original's own language-model call failed, which no rule predicts. */
  | { kind: "refused"; cause: "schema" | "state" | "model_fault"; reason: string }
  | { kind: "unknown" };

/** One call that reached the original's simulator. */
export interface RecordedCall {
  /** The dotted name. Unset for an echoed result whose call the recording lost. */
  tool?: string;
  /** Unset when they cannot be read without running code. */
  args?: JsonObject;
  outcome: RecordedOutcome;
  /** The complete objects that survive in a result that was cut, or printed in part. */
  fragments: JsonObject[];
  /** For a lost call: the earlier call that it repeated word for word, when the recording shows which. */
  repeats?: { tool: string; args: JsonObject };
}

/** What one call's output shows. */
export type Reply = Pick<RecordedCall, "outcome" | "fragments">;

export interface Recording {
  /** The task prompt, as the agent got it. */
  instruction: string;
  calls: RecordedCall[];
}
