import { valuesAt } from "../../domain/fhir/resource.js";
import { isJsonObject } from "../../events/json.js";
import type { Desk } from "../../scenarios/desk.js";
import type { Oracle } from "../agent.js";
import { deskAt, followKeys } from "../reference.js";

const flaws: Record<string, (desk: Desk) => Desk> = {
  // Takes the server's first page for the whole result.
  "first-page":
    (desk) =>
    async (tool, { _count, ...args }) => {
      const { link: _, ...result } = await desk(tool, args);
      return result;
    },
  "wrong-dose": (desk) => (tool, args) => {
    for (const dose of valuesAt(args, "dosageInstruction.doseAndRate.doseQuantity").filter(isJsonObject))
      dose.value = Number(dose.value) * 2;
    return desk(tool, args);
  },
};

/** `reference`, each with one fault that the graders of FHIR tasks must catch. */
export const flawedFhirAgents: Oracle[] = Object.entries(flaws).map(([name, flaw]) => ({
  name: `flawed:${name}`,
  workKnowing: (seat, task) => followKeys(flaw(deskAt(seat)), task.setup),
}));
