import type { Decision } from "../../domain/decision.js";
import { createResource } from "../../domain/fhir/decide.js";
import type { ProviderState } from "../../domain/provider.js";
import { Refusal } from "../../domain/refusal.js";
import type { Json, JsonObject } from "../../events/json.js";
import { type FhirRecord, providerRecord } from "../../projections/fhir/record.js";
import type { Accepted } from "../tool.js";

/** How one side reaches the record. */
export interface Access<State> {
  record(state: State): FhirRecord;
  /** Left out for a side that only reads. */
  create?(state: State, type: string, sent: Json, now: string): Accepted<State> | Refusal;
  /** What a write is told, if not that only the clinic writes. */
  readOnly?: string;
}

export const showing = <State>(result: JsonObject): Accepted<State> => ({ events: [], answer: () => result });

export const deciding = <State>(decision: Decision<"provider">, answer: (after: State) => JsonObject) =>
  decision instanceof Refusal ? decision : { events: decision, answer };

/** The clinic keeps the chart, so it alone writes. */
export const clinic = {
  record: providerRecord,
  create: (state, type, sent, now) =>
    deciding(
      createResource(state, { type, sent }, now),
      ({ fhir }: ProviderState) => fhir.created.at(-1) ?? {},
    ),
} satisfies Access<ProviderState>;
