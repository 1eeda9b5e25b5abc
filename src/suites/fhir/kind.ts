import { isAction } from "../../domain/fhir/question.js";
import { defineTaskKind, keyEvent } from "../../tasks/kind.js";
import { writesToRead } from "./checks/agreement.js";
import { fhirRubric } from "./checks/rubric.js";
import { fhirFlaws } from "./flawed.js";
import { playFhirTask } from "./reference.js";

export const fhirQuestion = defineTaskKind({
  name: "fhir-question",
  key: keyEvent("FhirKeySet"),
  checks: fhirRubric,
  toRead: writesToRead,
  reference: playFhirTask,
  flawed: fhirFlaws,
  // Each check holds the answer or the order itself, or what makes it more than a guess.
  decisive: ["fhir."],
  groups: ({ question: { kind } }) => ({ type: kind, category: isAction(kind) ? "action" : "query" }),
});
