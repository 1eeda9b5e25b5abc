import { defineTaskKind, keyEvent } from "../../tasks/kind.js";
import { defineSuite, numbered } from "../../tasks/suite.js";
import { patientRubric } from "./checks/rubric.js";
import { patientFlaws } from "./flawed.js";
import { PATIENTS_PER_WORLD, patientWorld } from "./generate.js";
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
  decisive: ["patient.care_level", "patient.advice_grounded", "patient.request_met"],
  details: conversationScores,
});

export const patient = defineSuite({
  name: "patient",
  kinds: [patientChat],
  options: ["seeds"],
  worlds: { size: PATIENTS_PER_WORLD, indexOf: numbered(["pt"], PATIENTS_PER_WORLD) },
  tasks: ({ random, index, choice }) => patientWorld(choice.seeds, random, index),
});
