import type { FhirState } from "../../../domain/fhir/events.js";
import { isJsonObject, type Json, type JsonObject } from "../../../events/json.js";
import type { Apps } from "./app.js";
import { blocksOf, form, queue } from "./layouts.js";

/** A concept by its name, a quantity with its unit, a reference by its target. The Step panel has them whole. */
function plain(value: Json): Json {
  if (Array.isArray(value)) return value.length === 1 ? plain(value[0] ?? null) : value.map(plain);
  if (!isJsonObject(value)) return value;
  const { text, coding, display, code, reference, value: amount, unit } = value;
  if (amount !== undefined) return unit === undefined ? amount : `${amount} ${unit}`;
  if (coding !== undefined) return text ?? plain(coding);
  return reference ?? ("system" in value ? (display ?? code) : undefined) ?? plainFields(value);
}

const plainFields = ({ meta: _, resourceType: _type, ...fields }: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, plain(value)]));

function found({ entry }: JsonObject) {
  const entries = Array.isArray(entry) ? entry.filter(isJsonObject) : [];
  return entries.map(({ resource }) => resource).filter(isJsonObject);
}

export const fhirScreens: Apps<FhirState> = {
  fhir: {
    title: "FHIR record",
    read: ({ tool, args, result }) => [
      ...blocksOf(`Call to ${tool}`, args),
      queue("Found", found(result).map(plainFields)) ?? form("Result", result),
    ],
    items: ({ answer, created }) => [
      {
        key: "work",
        title: "The agent's work",
        row: () => ({ created: created.length, answer }),
        open: () => [
          answer === null ? undefined : form("Answer", { answer }),
          ...created.map((resource) => form(`Created ${resource.resourceType}`, plainFields(resource))),
        ],
      },
    ],
  },
};
