import type { Agent } from "../../agents/agent.js";
import { NOT_FOUND } from "../../domain/fhir/question.js";
import { InputError } from "../../events/errors.js";

export const fhirShortcuts: readonly Agent[] = [
  {
    // "There is none" is the one answer that is often right, and it calls for no order.
    name: "shortcut:finds-nothing",
    async work({ call, tools, instruction }) {
      if (!tools.some(({ name }) => name === "fhir.finish"))
        throw new InputError("shortcut:finds-nothing works only FHIR tasks.");
      await call("fhir.finish", {
        answer: JSON.stringify([instruction.includes(NOT_FOUND) ? NOT_FOUND : -1]),
      });
    },
  },
];
