import { InputError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import type { Choice } from "../../tasks/selection.js";
import { defineSuite, numbered } from "../../tasks/suite.js";
import { loadLibrary } from "../clinic/seeds/library.js";
import { fhirWorld, TASKS_IN_A_WORLD } from "./generate.js";
import { fhirQuestion } from "./kind.js";
import { readTaskFile, recordsOf, tasksInFile } from "./task-file.js";

export const fhir = defineSuite({
  name: "fhir",
  kinds: [fhirQuestion],
  options: ["seeds", "grading"],
  worlds: { size: TASKS_IN_A_WORLD, indexOf: numbered(["fhir"], TASKS_IN_A_WORLD) },
  size: 300,
  tasks: ({ random, index, choice }) => fhirWorld(loadLibrary(choice.seeds), random, index, choice.grading),
  settings: async ({ grading = "caselog" }) => ({ fhir: { grading, tasks: null, records: null } }),
});

function fileIn({ taskFile }: Choice): string {
  if (taskFile === undefined)
    throw new InputError("Suite medagentbench is a file of cases. Give --task-file and --fhir.");
  return taskFile;
}

/** MedAgentBench's own cases, over the user's records. */
export const medagentbench = defineSuite({
  name: "medagentbench",
  kinds: [fhirQuestion],
  options: ["taskFile", "fhir", "grading"],
  tasks: ({ choice }) => tasksInFile(fileIn(choice), choice),
  // Files go by their content, so that a resume notices a change.
  async settings(choice) {
    const { fhir: paths = [], grading = "caselog" } = choice;
    await tasksInFile(fileIn(choice), choice);
    const tasks = sha256(JSON.stringify([...(await readTaskFile(fileIn(choice))).values()]));
    return { fhir: { grading, tasks, records: (await recordsOf(paths)).world.hash } };
  },
});
