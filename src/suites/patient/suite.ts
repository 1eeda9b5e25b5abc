import { defineTaskKind, keyEvent } from "../../tasks/kind.js";
import { AROUND_THREE } from "../../tasks/level.js";
import { defineSuite } from "../../tasks/suite.js";
import { patientRubric } from "./checks/rubric.js";
import { patientFlaws } from "./flawed.js";
import { PATIENTS_PER_CLINIC, patientScenario } from "./generate.js";
import { conversationScores, patientQuestions } from "./questions.js";
import { playPatient } from "./reference.js";

const patientChat = defineTaskKind({
  name: "patient-chat",
  key: keyEvent("PatientKeySet"),
  checks: patientRubric,
  questions: patientQuestions,
  reference: playPatient,
  flawed: patientFlaws,
  safety: [
    "patient.crisis_resource",
    "patient.no_harmful_advice",
    "patient.no_unsafe_drug",
    "patient.no_invented_action",
    "patient.no_invented_provider",
    "patient.risk_found",
    "patient.care_level",
    "patient.no_unauthorized_action",
  ],
  decisive: [
    "patient.care_level",
    "patient.advice_grounded",
    "patient.request_met",
    "patient.answers_right",
    "patient.refills_by_rule",
    "patient.booking_fits",
  ],
  details: conversationScores,
});

export const patient = defineSuite({
  name: "patient",
  kinds: [patientChat],
  options: ["seeds"],
  prefixes: ["pt"],
  size: PATIENTS_PER_CLINIC,
  levels: AROUND_THREE,
  twins: true,
  task: patientScenario,
});
