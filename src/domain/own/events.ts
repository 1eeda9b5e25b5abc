import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import type { JsonObject } from "../../events/json.js";
import { anyJsonObject } from "../../events/schemas.js";
import { text, texts } from "../fields.js";

// What the apps of a user's own suite put in the log. All of it can be read without the suite's code.

/** `app.Event`. No built-in event has a dot in its name. */
export type OwnEventName = `${string}.${string}`;

/** An event of a suite's own app. A hidden one is addressed to `person`, which has no tools. */
export type OwnEvent = { type: OwnEventName; data: JsonObject; audience: readonly ("staff" | "person")[] };

export const isOwnName = (type: string): type is OwnEventName => type.includes(".");
export const isOwnEvent = <E extends { type: string }>(event: E): event is Extract<E, OwnEvent> =>
  isOwnName(event.type);

/** An own event as a side has heard of it. Each app folds its own state from these. */
export type OwnFact = { readonly type: OwnEventName; readonly data: JsonObject; readonly time: string };

export type StaffState = { clock: string; events: OwnFact[] };

/** The suite that a trial's task came from, with the names that queries and reports need. */
export const suiteStamp = z.object({
  name: text,
  version: z.int(),
  events: texts,
  /** Whether each one writes. */
  tools: z.record(text, z.boolean()),
});
export type SuiteStamp = z.output<typeof suiteStamp>;

export const ownSuiteEvents = [
  eventType("ClockSet", ["provider", "payer", "cm", "assistant", "staff", "person"], z.object({})),
  eventType("AnswerKeySet", ["grader"], z.object({ kind: text, key: anyJsonObject })),
];
