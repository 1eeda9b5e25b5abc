// A case at level 1: one question, shaped like MedAgentBench's.
import { DAY, dateTimeOf } from "../../domain/fhir/dates.js";
import type { Kind, Outcome, Question } from "../../domain/fhir/question.js";
import { labs, solve } from "../../domain/fhir/solve.js";
import type { Random } from "../../tasks/random.js";
import { fill } from "../../tasks/templates.js";
import { type Case, type Person, TESTS, type Ward } from "./charts.js";
import { background, historyFor, type Shape } from "./histories.js";

/** Others have the same name, or the same family name and birth date. The one who is sought may not be there. */
function seek(ward: Ward, random: Random, shape: Shape): Person {
  const sought = ward.stranger(random);
  const namesakes = shape === "buried" ? 3 : 1;
  const people = [
    ...Array.from({ length: namesakes }, () => ({ ...sought, birth_date: ward.stranger(random).birth_date })),
    { ...sought, given: ward.otherName(random, "given", sought) },
    ...(shape === "other" ? [] : [sought]),
  ];
  for (const person of random.shuffle(people)) ward.admit(random, person);
  return sought;
}

/** Born within days of this date, so that subtracting the years is not enough. */
function withBirthdayNear(person: Person, now: number, random: Random): Person {
  const day = dateTimeOf(now + random.int(-2, 4) * DAY).slice(4, 10);
  return { ...person, birth_date: `${person.birth_date.slice(0, 4)}${day === "-02-29" ? "-02-28" : day}` };
}

function stage(ward: Ward, random: Random, kind: Kind, shape: Shape, notes: readonly string[]): Question {
  const asked = { kind, now: dateTimeOf(ward.now), mrn: "", sought: null, dictated: "", spelled_out: true };
  if (kind === "find_patient") return { ...asked, sought: seek(ward, random, shape) };
  const person = ward.stranger(random);
  const mrn = ward.admit(
    random,
    kind === "age" && shape === "buried" ? withBirthdayNear(person, ward.now, random) : person,
  );
  for (const code of Object.keys(TESTS))
    ward.file(
      mrn,
      code,
      code === labs[kind]?.code ? historyFor(random, kind, code, shape) : background(random, code),
    );
  if (kind === "record_pressure")
    return { ...asked, mrn, dictated: `${random.int(96, 168)}/${random.int(54, 94)} mmHg` };
  const side = random.pick(["left", "right"]);
  return { ...asked, mrn, dictated: kind === "referral" ? fill(random.phrase(notes), { side }) : "" };
}

export function plainCase(
  ward: Ward,
  kind: Kind,
  shape: Shape,
  notes: readonly string[],
  random: Random,
): Case {
  // Someone else has results too, so a search that leaves out the patient goes wrong.
  const other = random.for("bystander");
  const bystander = ward.admit(other, ward.stranger(other));
  for (const code of Object.keys(TESTS)) ward.file(bystander, code, background(other, code));
  return { questions: [stage(ward, random, kind, shape, notes)], resources: ward.resources };
}

export const plainOutcomes = ({ questions, resources }: Case): Outcome[] =>
  questions.map((question) => {
    const patients = resources.filter((one) => one.resourceType === "Patient");
    const results = resources
      .filter((one) => one.resourceType === "Observation")
      .filter(
        ({ subject, code }) =>
          subject?.reference === `Patient/${question.mrn}` && code.text === labs[question.kind]?.code,
      );
    return solve(question, { patients, results }, "caselog");
  });
