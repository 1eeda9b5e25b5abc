import type { Oracle } from "../../agents/agent.js";
import { valuesAt } from "../../domain/fhir/resource.js";
import { isJsonObject } from "../../events/json.js";
import type { CallTool } from "../../tasks/call-tool.js";
import { callsAt, followKeys } from "../reference-agent.js";

const flaws: Record<string, (callTool: CallTool) => CallTool> = {
  // Takes the server's first page for the whole result.
  "first-page":
    (callTool) =>
    async (tool, { _count, ...args }) => {
      const { link: _, ...result } = await callTool(tool, args);
      return result;
    },
  "wrong-dose": (callTool) => (tool, args) => {
    for (const dose of valuesAt(args, "dosageInstruction.doseAndRate.doseQuantity").filter(isJsonObject))
      dose.value = Number(dose.value) * 2;
    return callTool(tool, args);
  },
};

/** `reference`, each with one fault that the graders of FHIR tasks must catch. */
export const flawedFhirAgents: Oracle[] = Object.entries(flaws).map(([name, flaw]) => ({
  name: `flawed:${name}`,
  workKnowing: (seat, task) => followKeys(flaw(callsAt(seat)), task.setup),
}));
