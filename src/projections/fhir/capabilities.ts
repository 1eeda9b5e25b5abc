import type { CapabilityStatementRestResource as Offered } from "@medplum/fhirtypes";
import { zoned } from "../../domain/fhir/dates.js";
import { BASE, creatable, toJson } from "../../domain/fhir/resource.js";
import type { JsonObject } from "../../events/json.js";
import { parametersOf, servedTypes } from "./parameters.js";

/** What `metadata` answers. */
export function capabilities(clock: string, creates: boolean): JsonObject {
  const resource = servedTypes.map(
    (type): Offered => ({
      type,
      interaction: [
        { code: "read" },
        { code: "search-type" },
        ...(creates && creatable.some((each) => each === type) ? [{ code: "create" as const }] : []),
      ],
      searchParam: Object.entries(parametersOf(type)).map(([name, { type }]) => ({ name, type })),
    }),
  );
  return toJson({
    resourceType: "CapabilityStatement",
    status: "active",
    date: zoned(clock),
    kind: "instance",
    software: { name: "caselog" },
    implementation: { description: "One trial's record", url: BASE.slice(0, -1) },
    fhirVersion: "4.0.1",
    format: ["application/fhir+json", "json"],
    rest: [{ mode: "server", resource }],
  });
}
