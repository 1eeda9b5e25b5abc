// The only module outside a suite's own folder that names it.

import type { Suite } from "../tasks/suite.js";
import { arena, core, custom, extended, marathon, starter } from "./core/suites.js";
import { fhir, medagentbench } from "./fhir/suites.js";
import { patient } from "./patient/suite.js";
import { shift } from "./shift/suite.js";

export const builtInSuites: readonly Suite[] = [
  core,
  extended,
  arena,
  fhir,
  marathon,
  shift,
  patient,
  starter,
  custom,
  medagentbench,
];

export { payerShortcuts } from "./authorization/payer/shortcuts.js";
export { providerShortcuts } from "./authorization/provider/shortcuts.js";
export { answerTo, seedCases } from "./authorization/seed-cases.js";
export { LINES, SAY } from "./care/call-script.js";
export { careShortcuts } from "./care/shortcuts.js";
// What some of them offer to commands and to the library, beyond what every suite has.
export { handbookPages } from "./clinic/handbook/handbook.js";
export { loadLibrary } from "./clinic/seeds/library.js";
export { baselines } from "./core/baselines.js";
export { replyFor } from "./fhir/checks/posts.js";
export { loadRecords, recordTask } from "./fhir/load.js";
export { fhirShortcuts } from "./fhir/shortcuts.js";
export { readTaskFile, recordsOf } from "./fhir/task-file.js";
export { everyCourse } from "./patient/every-course.js";
export { patientShortcuts } from "./patient/shortcuts.js";
