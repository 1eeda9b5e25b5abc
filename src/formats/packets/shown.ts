import { type Json, type JsonObject, objectsIn } from "../../events/json.js";
import type { RecordedCall } from "../recordings/recorded-call.js";

export const resultOf = ({ outcome }: RecordedCall): Json | undefined =>
  outcome.kind === "ok" ? outcome.result : undefined;

/** Every object that a call's output showed the agent, whole or in fragments. */
export const shownBy = (call: RecordedCall): JsonObject[] => [...objectsIn(resultOf(call) ?? call.fragments)];

export const reasonOf = ({ outcome }: RecordedCall) => (outcome.kind === "refused" ? outcome.reason : "");

export const textOf = (value: Json | undefined) =>
  typeof value === "string" && value !== "" ? value : undefined;

/** Said by a simulated person where the recording does not have their words. */
export const NOT_RECORDED = "(The recording does not have these words.)";

/** The original's frozen clock, for recordings that do not show it. */
export const USUAL_START = "2026-03-15T09:00:00";

/** The form of the ids that the original makes at run time. */
export const isMinted = (id: unknown) => /^[A-Z-]+-[0-9a-f]{8}$/.test(String(id));
