import { tryParseJson } from "../../events/json.js";
import { stepFrom } from "./default-step.js";
import type { Steps } from "./step.js";

export const fhirSteps: Steps = {
  ResourceCreated: ({ resource: { resourceType, ...resource } }) =>
    stepFrom(`created.${resourceType}`, resource),
  AnswerGiven({ answer }) {
    // An answer is a list whose order counts, so it is compared as text, without its spacing.
    const parsed = tryParseJson(answer);
    return { name: "answer", decisions: { value: parsed === undefined ? answer : JSON.stringify(parsed) } };
  },
};
