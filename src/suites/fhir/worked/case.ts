// A case from level 2: a patient among namesakes, their record, and the steps to take on it.
import type * as R4 from "@medplum/fhirtypes";
import { dateTimeOf } from "../../../domain/fhir/dates.js";
import { type Kind, kinds, type Question, type Step } from "../../../domain/fhir/question.js";
import type { Level } from "../../../tasks/level.js";
import type { Random } from "../../../tasks/random.js";
import { fill } from "../../../tasks/templates.js";
import { type Case, type Person, patientResource, type Ward } from "../charts.js";
import { ChartWriter } from "./chart.js";
import { writeHistories } from "./histories.js";
import { type Filed, mrnAmong, recordsOf, workOut } from "./solve.js";

const STEPS: Record<Level, number> = { 1: 1, 2: 1, 3: 4, 4: 6, 5: 8 };
const MAGNESIUM: Kind[] = ["latest_magnesium", "replace_magnesium"];

/** The first is the task's own type. Of the others, one calls for a dose. */
function stepsFor(first: Kind, level: Level, random: Random): Kind[] {
  const dosed: Kind = MAGNESIUM.includes(first)
    ? "replace_potassium"
    : random.pick(["replace_magnesium", "replace_potassium"] as const);
  const all = [
    ...new Set([first, dosed, ...random.shuffle(kinds).filter((kind) => kind !== "find_patient")]),
  ];
  const magnesium = all.find((kind) => MAGNESIUM.includes(kind));
  const others = all.filter((kind) => kind === magnesium || !MAGNESIUM.includes(kind)).slice(1, STEPS[level]);
  return [first, ...random.shuffle(others)];
}

/** The record that was registered under the name, and the one that it may have been merged into. */
function register(ward: Ward, person: Person, phone: string, merged: boolean, random: Random): R4.Patient[] {
  const own = (who: Person) => patientResource(ward.mrn(random), who, phone, ward.genderOf(who));
  const first = own(person);
  if (!merged) return [first];
  const kept = own({ ...person, family: ward.otherName(random, "family", person) });
  const link = (type: "replaced-by" | "replaces", { id }: R4.Patient) => [
    { other: { reference: `Patient/${id}` }, type },
  ];
  return [
    { ...first, active: false, link: link("replaced-by", kept) },
    { ...kept, link: link("replaces", first) },
  ];
}

function dictatedFor(kind: Kind, notes: readonly string[], random: Random): string {
  if (kind === "referral") return fill(random.phrase(notes), { side: random.pick(["left", "right"]) });
  if (kind !== "record_pressure") return "";
  // The last two are as far on either side of their mean, which is therefore whole.
  const [systolic, diastolic, up, down] = [
    random.int(112, 160),
    random.int(62, 92),
    random.int(1, 5),
    random.int(-3, 3),
  ];
  const readings = [
    [systolic + random.int(7, 16), diastolic + random.int(2, 7)],
    [systolic + up, diastolic + down],
    [systolic - up, diastolic - down],
  ];
  return `${readings.map((reading) => reading.join("/")).join(", ")} mmHg`;
}

function drawCase(ward: Ward, first: Kind, level: Level, notes: readonly string[], random: Random): Case {
  const steps = stepsFor(first, level, random);
  const byName = level > 2 || first === "find_patient";
  const person = ward.stranger(random);
  const [phone = "", otherPhone = "", thirdPhone = ""] = [10, 40, 70].map(
    (from) => `${random.int(201, 989)}-555-01${from + random.int(0, 29)}`,
  );
  const [ours = phone, theirs = otherPhone] = random.shuffle([phone, otherPhone]);
  const own = register(ward, person, ours, byName && random.chance(65), random);
  const namesakes = [
    register(ward, person, theirs, byName && random.chance(65), random),
    register(ward, { ...person, birth_date: ward.stranger(random).birth_date }, thirdPhone, false, random),
  ];
  const chartOf = (records: R4.Patient[], wanted: Kind[], size: Level) => {
    const ids = records.map(({ id = "" }) => id);
    const chart = new ChartWriter(random.for(ids.join()), ward.now, [...ids, ...ids.slice(-1)]);
    for (const patient of records.slice(-1)) writeHistories(chart, wanted, size, patient);
    return chart.entries;
  };
  // A namesake has a short record of the same tests, so that an empty one does not show the mistake.
  const entries = [...chartOf(own, steps, level), ...chartOf(namesakes[0] ?? [], steps.slice(0, 1), 1)];
  const firstId = random.int(100_000, 500_000);
  const mrn = own.at(-1)?.id ?? "";
  const sought = byName ? { ...person, phone: ours.slice(-4) } : null;
  const asked = { now: dateTimeOf(ward.now), mrn, sought, spelled_out: true };
  return {
    questions: steps.map((kind) => ({ ...asked, kind, dictated: dictatedFor(kind, notes, random) })),
    resources: [
      ...random.shuffle([...own, ...namesakes.flat()]),
      ...random.shuffle(entries).map((entry, place) => ({ ...entry, id: String(firstId + place) })),
    ],
  };
}

function filedIn(resources: readonly R4.Resource[], { mrn, sought }: Question): Filed | undefined {
  const patients = resources.filter((one) => one.resourceType === "Patient");
  const wanted = sought ? mrnAmong(patients, sought) : mrn;
  const patient = patients.find(({ id }) => id === wanted);
  if (!patient) return undefined;
  const records = recordsOf(patient).map((id) => `Patient/${id}`);
  const isTheirs = ({ subject }: { subject?: { reference?: string } }) =>
    records.includes(subject?.reference ?? "");
  return {
    patient,
    results: resources.filter((one) => one.resourceType === "Observation").filter(isTheirs),
    orders: resources.filter((one) => one.resourceType === "MedicationRequest").filter(isTheirs),
    procedures: resources.filter((one) => one.resourceType === "Procedure").filter(isTheirs),
    conditions: resources.filter((one) => one.resourceType === "Condition").filter(isTheirs),
  };
}

/** Undefined unless every step has one clear outcome. */
export function stepsOf({ questions, resources }: Case): Step[] | undefined {
  const filed = questions[0] && filedIn(resources, questions[0]);
  if (!filed) return undefined;
  const steps = questions.flatMap((question) => {
    const outcome = workOut(question, filed);
    return outcome ? [{ question: { ...question, mrn: filed.patient.id ?? "" }, outcome }] : [];
  });
  return steps.length === questions.length ? steps : undefined;
}

export function workedCase(
  ward: Ward,
  first: Kind,
  level: Level,
  notes: readonly string[],
  random: Random,
): Case {
  for (let tries = 0; ; tries++) {
    const drawn = drawCase(ward, first, level, notes, random.for(`try ${tries}`));
    if (stepsOf(drawn)) return drawn;
  }
}
