import { sha256 } from "../../events/hash.js";
import type { RunSettings } from "../../notes/settings.js";
import { type Selection, suiteOf } from "../select.js";
import { readTaskFile, recordsOf, tasksInFile } from "./task-file.js";

/** What sets a run of FHIR tasks apart. Files go by their content, so that a resume notices a change. */
export async function fhirSettings(selection: Selection): Promise<Pick<RunSettings, "fhir">> {
  const { taskFile, fhir = [], grading = "caselog" } = selection;
  if (suiteOf(selection) === "fhir") return { fhir: { grading, tasks: null, records: null } };
  if (taskFile === undefined) return {};
  await tasksInFile(taskFile, selection);
  const tasks = sha256(JSON.stringify([...(await readTaskFile(taskFile)).values()]));
  return { fhir: { grading, tasks, records: (await recordsOf(fhir)).world.hash } };
}
