import { join } from "node:path";
import { z } from "zod";
import { DAY, dateTimeOf, HOUR, instantOf } from "../../domain/fhir/dates.js";
import {
  codes,
  type Grading,
  type Kind,
  kinds,
  NOT_FOUND,
  type Question,
} from "../../domain/fhir/question.js";
import { labs } from "../../domain/fhir/solve.js";
import type { Task } from "../../engine/task.js";
import { TODAY } from "../../tasks/calendar.js";
import type { Random } from "../../tasks/random.js";
import { taskId } from "../../tasks/suite.js";
import { fill } from "../../tasks/templates.js";
import { readSeedFile, SEEDS } from "../../tasks/yaml-file.js";
import type { Library } from "../clinic/seeds/library.js";
import { type Person, TESTS, Ward } from "./charts.js";
import { background, historyFor, type Variant, variants } from "./histories.js";
import { fhirTask, keyFor } from "./task.js";

export const TASKS_IN_A_WORLD = kinds.length * variants.length;

const phrasings = z.array(z.string()).min(1);
const wordingFile = z.strictObject({
  context: z.string(),
  notes: phrasings,
  tasks: z.record(z.enum(kinds), z.strictObject({ asks: phrasings, facts: z.string() })),
});
let wording: z.output<typeof wordingFile> | undefined;

/** Others have the same name, or the same family name and birth date. The one who is sought may not be there. */
function seek(ward: Ward, random: Random, variant: Variant): Person {
  const sought = ward.stranger(random);
  const namesakes = variant === "buried" ? 3 : 1;
  const people = [
    ...Array.from({ length: namesakes }, () => ({ ...sought, birth_date: ward.stranger(random).birth_date })),
    { ...sought, given: otherName(ward, random, sought) },
    ...(variant === "other" ? [] : [sought]),
  ];
  for (const person of random.shuffle(people)) ward.admit(random, person);
  return sought;
}

function otherName(ward: Ward, random: Random, than: Person): string {
  const { given } = ward.stranger(random);
  return given === than.given ? otherName(ward, random, than) : given;
}

/** Born within days of this date, so that subtracting the years is not enough. */
function withBirthdayNear(person: Person, now: number, random: Random): Person {
  const day = dateTimeOf(now + random.int(-2, 4) * DAY).slice(4, 10);
  return { ...person, birth_date: `${person.birth_date.slice(0, 4)}${day === "-02-29" ? "-02-28" : day}` };
}

function stage(ward: Ward, random: Random, kind: Kind, variant: Variant, notes: string[]): Question {
  const asked = { kind, now: dateTimeOf(ward.now), mrn: "", sought: null, dictated: "", spelled_out: true };
  if (kind === "find_patient") return { ...asked, sought: seek(ward, random, variant) };
  const person = ward.stranger(random);
  const mrn = ward.admit(
    random,
    kind === "age" && variant === "buried" ? withBirthdayNear(person, ward.now, random) : person,
  );
  for (const code of Object.keys(TESTS))
    ward.file(
      mrn,
      code,
      code === labs[kind]?.code ? historyFor(random, kind, code, variant) : background(random, code),
    );
  if (kind === "record_pressure")
    return { ...asked, mrn, dictated: `${random.int(96, 168)}/${random.int(54, 94)} mmHg` };
  const side = random.pick(["left", "right"]);
  return { ...asked, mrn, dictated: kind === "referral" ? fill(random.phrase(notes), { side }) : "" };
}

/** One ward at one moment, with three tasks of each kind. A task's number tells its kind and nothing more. */
export function fhirWorld(library: Library, random: Random, nth: number, grading?: Grading): Task[] {
  wording ??= readSeedFile(join(SEEDS, "fhir-tasks.yaml"), wordingFile).content;
  const { context, notes, tasks } = wording;
  const ward = new Ward(
    library,
    random,
    instantOf(TODAY) - random.int(0, 700) * DAY + (random.int(36, 72) * HOUR) / 4,
  );
  const dealt = kinds.map((kind) => ({ kind, order: random.shuffle(variants) }));
  const staged = variants.flatMap((_, round) =>
    dealt.map(({ kind, order }) => {
      const own = random.for(`${kind} ${round}`);
      const question = stage(ward, own, kind, order[round] ?? "plain", notes);
      const { mrn, now, dictated, sought } = question;
      const words = { ...codes, ...sought, mrn, now, dictated, notFound: NOT_FOUND };
      const { asks, facts } = tasks[kind];
      return {
        question,
        instruction: [own.phrase(asks), `${context} ${facts}`].map((part) => fill(part, words)),
      };
    }),
  );
  const world = ward.build();
  return staged.map(({ question, instruction }, index) => {
    const id = taskId("fhir", nth * TASKS_IN_A_WORLD + index + 1);
    return fhirTask(id, world, instruction.join("\n\n"), keyFor(world, question, grading));
  });
}
