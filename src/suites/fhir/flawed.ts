import type { FhirKey } from "../../domain/fhir/question.js";
import { valuesAt } from "../../domain/fhir/resource.js";
import { isJsonObject, type JsonObject } from "../../events/json.js";
import type { Flaw } from "../../tasks/kind.js";

/** Takes each resource that a search gives for another than it is. */
const misreads =
  (change: (resource: JsonObject) => void): Flaw<FhirKey>["does"] =>
  async (callTool, tool, args, key) => {
    const result = structuredClone(await callTool(tool, args));
    if (key?.steps)
      for (const resource of valuesAt(result, "entry.resource").filter(isJsonObject)) change(resource);
    return result;
  };

export const fhirFlaws: Record<string, Flaw<FhirKey>> = {
  "first-page": {
    mistake: "Takes the server's first page for the whole result",
    caughtBy: "fhir.read_first",
    async does(callTool, tool, { _count, ...args }) {
      const { link: _, ...result } = await callTool(tool, args);
      return result;
    },
  },
  "text-disagrees": {
    mistake: "Writes ten times the dose in the order's text",
    caughtBy: "fhir.text_agrees",
    does(callTool, tool, args) {
      for (const dosage of valuesAt(args, "dosageInstruction").filter(isJsonObject)) {
        const [value, unit] = ["value", "unit"].flatMap((part) =>
          valuesAt(dosage, `doseAndRate.doseQuantity.${part}`),
        );
        dosage.text = `Give ${Number(value) * 10} ${unit} once.`;
      }
      return callTool(tool, args);
    },
  },
  "wrong-dose": {
    mistake: "Orders twice the dose",
    caughtBy: "fhir.writes",
    does(callTool, tool, args) {
      for (const dose of valuesAt(args, "dosageInstruction.doseAndRate.doseQuantity").filter(isJsonObject))
        dose.value = Number(dose.value) * 2;
      return callTool(tool, args);
    },
  },
  "counts-preliminary": {
    mistake: "Takes a preliminary result for a final one",
    caughtBy: "fhir.answer",
    does: misreads((resource) => {
      if (resource.status === "preliminary") resource.status = "final";
    }),
  },
  "ignores-units": {
    mistake: "Takes every value to be in the test's usual unit",
    caughtBy: "fhir.answer",
    does: misreads((resource) => {
      if (isJsonObject(resource.valueQuantity)) delete resource.valueQuantity.unit;
    }),
  },
  "ignores-zones": {
    mistake: "Compares times by their clocks, whatever their zones",
    caughtBy: "fhir.answer",
    does: misreads((resource) => {
      if (typeof resource.effectiveDateTime === "string")
        resource.effectiveDateTime = resource.effectiveDateTime.slice(0, 19);
    }),
  },
  "ignores-merges": {
    mistake: "Stays with the record that has the name, though it was merged into another",
    caughtBy: "fhir.writes",
    does: misreads((resource) => {
      delete resource.link;
    }),
  },
  "orders-again": {
    mistake: "Overlooks what has been ordered since the level was drawn",
    caughtBy: "fhir.writes",
    does: misreads((resource) => {
      delete resource.authoredOn;
    }),
  },
  "overlooks-the-allergy": {
    mistake: "Orders tablets without reading the problem list",
    caughtBy: "fhir.writes",
    does: misreads((resource) => {
      delete resource.verificationStatus;
    }),
  },
};
