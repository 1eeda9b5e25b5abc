import type { FhirKey } from "../../domain/fhir/question.js";
import { valuesAt } from "../../domain/fhir/resource.js";
import { isJsonObject } from "../../events/json.js";
import type { Flaw } from "../../tasks/kind.js";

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
};
