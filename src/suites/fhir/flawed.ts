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
