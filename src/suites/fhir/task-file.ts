import { z } from "zod";
import { hasZone, isTime, respelled } from "../../domain/fhir/dates.js";
import { type Grading, kinds, NOT_FOUND, type Question, question } from "../../domain/fhir/question.js";
import { parseDate } from "../../domain/time.js";
import type { Task } from "../../engine/task.js";
import type { World } from "../../engine/world.js";
import { InputError } from "../../events/errors.js";
import { lookup } from "../../events/json.js";
import { describeIssues } from "../../events/schemas.js";
import type { Choice } from "../../tasks/selection.js";
import { faultAt, readDocuments } from "./documents.js";
import { loadRecords, OFFICIAL_NOW } from "./load.js";
import { fhirTask, keyFor } from "./task.js";

const text = z.string();
const officialCase = z.object({
  id: text.regex(/^task([1-9]|10)_[\w-]+$/, "expected task<type>_<n>, with a type from 1 to 10"),
  instruction: text,
  context: text.nullish(),
  eval_MRN: text.nullish(),
  sol: z.array(text).nullish(),
});
type Case = z.output<typeof officialCase>;

/** The cases in the file's order, by id. */
export async function readTaskFile(path: string): Promise<Map<string, Case>> {
  const cases = new Map<string, Case>();
  await readDocuments(path, (value, line) => {
    for (const item of Array.isArray(value) ? value : [value]) {
      const { data, error } = officialCase.safeParse(item);
      if (error) throw faultAt(path, line, `case ${cases.size + 1}: ${describeIssues(error).join("; ")}.`);
      if (cases.has(data.id)) throw faultAt(path, line, `two cases have the id ${data.id}.`);
      cases.set(data.id, data);
    }
  });
  if (cases.size === 0) throw new InputError(`There is no case in ${path}.`);
  return cases;
}

/** A time in ISO 8601, or whatever stands in its place in "It's … now", so that no spelling is silently passed over. */
const STATED_TIME =
  /(?<=\bit(?:['’]s| is)\s)\S{0,12}\s?\d.{0,40}?(?=\snow\b)|\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?/i;

/** With its seconds and its zone, which is UTC if none is given. */
function timeIn(stated: string): string | undefined {
  const time = respelled(stated.toUpperCase());
  if (!isTime(time) || !time.includes("T")) return undefined;
  return (hasZone(time) ? time : `${time}+00:00`).replace(/(T\d\d:\d\d)(?=[Z+-])/, "$1:00");
}

/** A case holds its facts only in its prose. */
function questionIn({ id, instruction, context, eval_MRN }: Case, world: World): Question {
  const lacks = (what: string) => new InputError(`Case ${id} cannot be graded: ${what}.`);
  const kind = kinds[Number.parseInt(id.slice("task".length), 10) - 1];
  const stated = STATED_TIME.exec(context ?? "")?.[0];
  const now = stated === undefined ? OFFICIAL_NOW : timeIn(stated);
  if (!now) throw lacks(`its context says "${stated}". Write the time as ${OFFICIAL_NOW}`);
  const asked = { kind, now, mrn: "", spelled_out: false };
  if (kind === "find_patient") {
    const [, given, family, born = ""] =
      /name (\S.{0,200}) (\S+) and DOB of (\S{10})/.exec(instruction) ?? [];
    const birth_date = parseDate(born);
    if (!birth_date) throw lacks('its instruction has no "name GIVEN FAMILY and DOB of YYYY-MM-DD"');
    return question.parse({ ...asked, sought: { given, family, birth_date } });
  }
  if (!eval_MRN) throw lacks("it has no eval_MRN");
  if (!lookup(world.state.provider.charts, eval_MRN)) throw lacks(`the records have no Patient/${eval_MRN}`);
  const dictated = /["“]([^"“”]+)["”]/.exec(instruction)?.[1];
  const quotes = kind === "record_pressure" || kind === "referral";
  if (quotes && !dictated) throw lacks("its instruction quotes nothing to record");
  return question.parse({ ...asked, mrn: eval_MRN, dictated: quotes ? dictated : "" });
}

function taskOf(given: Case, world: World, grading?: Grading): Task {
  const key = keyFor(world, questionIn(given, world), grading);
  const { id, sol, context, instruction } = given;
  // The file's own answer stands, even where the records that were brought do not bear it out.
  const stated = key.question.sought &&
    sol && { answer: sol, sources: sol.filter((mrn) => mrn !== NOT_FOUND), writes: [] };
  const asked = `${context ? `Context: ${context.trim()}\n` : ""}Question: ${instruction.trim()}`;
  return fhirTask(id, world, asked, stated ? { ...key, caselog: stated, official: stated } : key);
}

/** A run asks for its tasks more than once, with the same list, and an export takes long to load. */
const opened = new WeakMap<readonly string[], ReturnType<typeof loadRecords>>();

export function recordsOf(paths: readonly string[]): ReturnType<typeof loadRecords> {
  const records = opened.get(paths) ?? loadRecords(paths);
  opened.set(paths, records);
  return records;
}

/** Every case is checked before any is given, so a run does not stop halfway for a fault in the file. */
export async function tasksInFile(
  path: string,
  { fhir, grading, count, tasks: ids = [] }: Choice,
): Promise<Task[]> {
  if (!fhir?.length)
    throw new InputError("A task file needs the records that it asks about. Give --fhir FILE.");
  const cases = await readTaskFile(path);
  const stray = ids.find((id) => !cases.has(id));
  if (stray !== undefined) throw new InputError(`There is no task ${stray} in ${path}.`);
  if (count !== undefined && count > cases.size)
    throw new InputError(`${path} has only ${cases.size} tasks.`);
  const { world } = await recordsOf(fhir);
  const all = [...cases.values()];
  return (ids.length > 0 ? all.filter(({ id }) => ids.includes(id)) : all.slice(0, count)).map((given) =>
    taskOf(given, world, grading),
  );
}
