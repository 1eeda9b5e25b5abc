import { isAction } from "../../domain/fhir/question.js";
import { defineTaskKind, keyEvent } from "../../tasks/kind.js";
import { fhirRubric } from "./checks/rubric.js";
import { fhirFlaws } from "./flawed.js";
import { playFhirTask } from "./reference.js";

export const fhirQuestion = defineTaskKind({
  name: "fhir-question",
  key: keyEvent("FhirKeySet"),
  checks: fhirRubric,
  reference: playFhirTask,
  flawed: fhirFlaws,
  groups: ({ question: { kind } }) => ({ type: kind, category: isAction(kind) ? "action" : "query" }),
});
