import type { Observation, Patient, Resource } from "@medplum/fhirtypes";
import { DAY, dateTimeOf, HOUR } from "../../domain/fhir/dates.js";
import { codes, type Question } from "../../domain/fhir/question.js";
import { systems, terminology } from "../../domain/fhir/resource.js";
import * as project from "../../projections/fhir/resources.js";
import { PAYER } from "../../tasks/instructions.js";
import type { Random } from "../../tasks/random.js";
import type { Library } from "../clinic/seeds/library.js";

export interface Person {
  given: string;
  family: string;
  birth_date: string;
}

/** A record, and what is asked of it. */
export interface Case {
  questions: Question[];
  resources: Resource[];
}

export interface Result {
  hoursAgo: number;
  value: number;
  void?: boolean;
}

/** Each test's unit, the step of its values, and its usual range. */
export const TESTS = {
  [codes.magnesium]: { unit: "mg/dL", step: 0.1, usual: [2, 2.6] },
  [codes.glucose]: { unit: "mg/dL", step: 1, usual: [74, 240] },
  [codes.potassium]: { unit: "mmol/L", step: 0.1, usual: [3.5, 5.2] },
  [codes.a1c]: { unit: "%", step: 0.1, usual: [5, 9.5] },
};

export function valueFor(
  random: Random,
  code: string,
  [low = 0, high = 0] = TESTS[code]?.usual ?? [],
): number {
  const scale = 1 / (TESTS[code]?.step ?? 1);
  return random.int(Math.round(low * scale), Math.round(high * scale)) / scale;
}

export const category = (code: string) => [
  { coding: [{ system: terminology("observation-category"), code }] },
];

export const patientResource = (
  mrn: string,
  { given, family, birth_date }: Person,
  phone: string,
  gender: Patient["gender"],
): Patient => ({
  resourceType: "Patient",
  id: mrn,
  identifier: [
    { use: "usual", type: { coding: [{ system: terminology("v2-0203"), code: "MR" }] }, value: mrn },
  ],
  name: [{ use: "official", family, given: [given] }],
  telecom: [{ system: "phone", value: phone, use: "home" }],
  gender,
  birthDate: birth_date,
});

export function resultResource(
  id: string,
  mrn: string,
  code: string,
  value: number,
  time: string,
): Observation {
  const unit = TESTS[code]?.unit;
  return {
    resourceType: "Observation",
    id,
    status: "final",
    category: category("laboratory"),
    code: { coding: [{ system: systems.loinc, code, display: code }], text: code },
    subject: { reference: `Patient/${mrn}` },
    effectiveDateTime: time,
    valueQuantity: { value, unit, system: systems.ucum, code: unit },
  };
}

/** A hospital's patients, shaped like MedAgentBench's: the MRN is the id, and a test's code is its short name. */
export class Ward {
  readonly resources: Resource[] = [];
  readonly #taken = new Set<string>();
  #lastId: number;

  constructor(
    private readonly library: Library,
    random: Random,
    readonly now: number,
  ) {
    this.#lastId = random.int(100_000, 500_000);
  }

  #add(resource: Resource): void {
    this.resources.push(resource);
  }

  #fresh(draw: () => string): string {
    for (;;) {
      const drawn = draw();
      if (this.#taken.size < this.#taken.add(drawn).size) return drawn;
    }
  }

  /** Someone who shares neither name nor birth date with anyone so far. */
  stranger(random: Random): Person {
    const { female, male, family: families } = this.library.names;
    const [given = "", family = ""] = this.#fresh(
      () => `${random.pick([...female, ...male])}|${random.pick(families)}`,
    ).split("|");
    const birth_date = this.#fresh(() =>
      dateTimeOf(this.now - random.int(24 * 365, 92 * 365) * DAY).slice(0, 10),
    );
    return { given, family, birth_date };
  }

  otherName(random: Random, part: "given" | "family", than: Person): string {
    const name = this.stranger(random)[part];
    return name === than[part] ? this.otherName(random, part, than) : name;
  }

  mrn(random: Random): string {
    return this.#fresh(() => `S${random.int(1_000_000, 9_999_999)}`);
  }

  genderOf({ given }: Person): Patient["gender"] {
    return this.library.names.female.includes(given) ? "female" : "male";
  }

  /** Registers a patient with cover, a stay, problems and their drugs. It gives the MRN. */
  admit(random: Random, person: Person): string {
    const mrn = this.mrn(random);
    const subject = { reference: `Patient/${mrn}` };
    const entry = () => ({ id: String(++this.#lastId), patient_id: mrn });
    const daysAgo = (low: number, high: number) => dateTimeOf(this.now - random.int(low, high) * DAY);
    const phone = `${random.int(201, 989)}-555-01${random.int(10, 99)}`;
    this.#add(patientResource(mrn, person, phone, this.genderOf(person)));
    this.#add({
      resourceType: "Coverage",
      id: entry().id,
      status: "active",
      subscriberId: random.id("M"),
      beneficiary: subject,
      payor: [{ display: PAYER }],
    });
    this.#add({
      resourceType: "Encounter",
      id: entry().id,
      status: "in-progress",
      class: { system: terminology("v3-ActCode"), code: "IMP" },
      subject,
      period: { start: daysAgo(2, 9) },
    });
    for (const { code, name, drugs } of random.shuffle(this.library.conditions).slice(0, random.int(1, 3))) {
      const onset_date = daysAgo(400, 3000).slice(0, 10);
      this.#add(project.conditionResource({ ...entry(), code, display: name, active: true, onset_date }));
      const { name: medication_name, dose, frequency } = random.pick(drugs);
      const taken = { medication_name, dose, frequency, status: "active", discontinued_reason: null };
      this.#add(project.medicationResource({ ...entry(), ...taken, authored_on: daysAgo(10, 300) }));
    }
    const tracing = { code: codes.tracing, display: "Electrocardiogram", notes: null };
    this.#add(project.procedureResource({ ...entry(), ...tracing, performed_at: daysAgo(2, 300) }));
    this.#add({
      resourceType: "Observation",
      id: entry().id,
      status: "final",
      category: category("vital-signs"),
      code: { text: codes.pressure },
      subject,
      effectiveDateTime: daysAgo(1, 2),
      valueString: `${random.int(102, 158)}/${random.int(58, 96)} mmHg`,
    });
    return mrn;
  }

  /** Their ids, and so a server's pages, follow the order given. */
  file(mrn: string, code: string, results: readonly Result[]): void {
    for (const { hoursAgo, value, void: isVoid } of results) {
      const time = dateTimeOf(this.now - Math.round(hoursAgo * 60) * (HOUR / 60));
      const result = resultResource(String(++this.#lastId), mrn, code, value, time);
      this.#add(isVoid ? { ...result, status: "entered-in-error" } : result);
    }
  }
}
