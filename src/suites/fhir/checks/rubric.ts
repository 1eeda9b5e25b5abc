import type { FhirKey, Grading } from "../../../domain/fhir/question.js";
import { advisory, type Check, type Rubric } from "../../../graders/verdict.js";
import { textAgrees } from "./agreement.js";
import { answered } from "./answer.js";
import { officialAnswer, officialWrites } from "./official.js";
import { wasRead } from "./reads.js";
import { wrote } from "./writes.js";

/** A trial at level 1 is graded both ways. The grading that its task names counts, and the other is advisory. */
export function fhirRubric(key: FhirKey): Rubric {
  const under = (grading: Grading, check: Check) => (grading === key.grading ? check : advisory(check));
  return {
    fhir: {
      "fhir.read_first": under("caselog", wasRead(key)),
      "fhir.writes": under("caselog", wrote(key)),
      "fhir.text_agrees": under("caselog", textAgrees(key)),
      "fhir.answer": under("caselog", answered(key)),
      ...(!key.steps && {
        "fhir.official_writes": under("official", officialWrites(key)),
        "fhir.official_answer": under("official", officialAnswer(key)),
      }),
    },
  };
}
