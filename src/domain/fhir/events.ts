import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import type { JsonObject } from "../../events/json.js";
import { anyJsonObject } from "../../events/schemas.js";
import { coverage, patient } from "../directory/events.js";
import { text } from "../fields.js";
import { type Bucket, bucket } from "./buckets.js";
import { fhirKey } from "./question.js";

/** The domain of tasks that are worked through the record alone. */
export const FHIR_DOMAIN = "fhir";

/** What the clinic holds in FHIR's own form, beside its charts. */
export type FhirState = {
  loaded: Bucket[][];
  created: JsonObject[];
  /** The answer that ended the task, as it was written. */
  answer: string | null;
};

const registration = z.object({ patient, coverage: coverage.nullable() });

export const fhirEvents = [
  // In bulk: an event for each of a million resources would take minutes to fold and to store.
  eventType("PatientsLoaded", ["provider"], z.object({ patients: z.array(registration) })),
  eventType("ResourcesLoaded", ["provider"], z.object({ shelves: z.array(bucket) })),
  // In R4's form. The call keeps it as it was sent, and a chart event with the same id follows.
  eventType("ResourceCreated", ["provider"], z.object({ resource: anyJsonObject })),
  eventType("AnswerGiven", ["provider"], z.object({ answer: text })),
  eventType("FhirKeySet", ["grader"], fhirKey),
];
