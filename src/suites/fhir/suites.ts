import { InputError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import { AROUND_THREE } from "../../tasks/level.js";
import type { Choice } from "../../tasks/selection.js";
import { defineSuite } from "../../tasks/suite.js";
import { generateFhirTask } from "./generate.js";
import { fhirQuestion } from "./kind.js";
import { readTaskFile, recordsOf, tasksInFile } from "./task-file.js";

export const fhir = defineSuite({
  name: "fhir",
  kinds: [fhirQuestion],
  options: ["seeds", "grading"],
  size: 300,
  levels: AROUND_THREE,
  twins: true,
  task: generateFhirTask,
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
