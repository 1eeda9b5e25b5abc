import { allergy, chartDocument, encounter, measurement, medication } from "../../domain/chart/events.js";
import { type SubmittedClaim, submittedClaim } from "../../domain/claims/events.js";
import { fullName, type Patient, type Practitioner } from "../../domain/directory/events.js";
import type { DomainEvent } from "../../domain/events.js";
import { daysFrom, LONG_AGO, TODAY } from "../../tasks/calendar.js";
import type { Random } from "../../tasks/random.js";
import { phrased } from "../../tasks/templates.js";
import type { Clinic, Member } from "./clinic.js";
import { stepsIn } from "./seeds/facts.js";
import type { Condition } from "./seeds/library.js";

export const fits = ({ age: [low, high], sex }: Pick<Condition, "age" | "sex">, member: Member) =>
  member.age >= low && member.age <= high && (sex === "any" || sex === member.patient.sex);

/** Up to `count` conditions that suit a member and each other, and that say nothing on the matter in hand. */
export function conditionsFor(
  clinic: Clinic,
  random: Random,
  member: Member,
  count: number,
  { given = [], avoid = "" }: { given?: Condition[]; avoid?: string } = {},
): Condition[] {
  const chosen = [...given];
  const text = avoid.toLowerCase().replace(/[^a-z0-9]+/g, " ");
  for (const condition of random.shuffle(clinic.library.conditions)) {
    const clashes = chosen.some(
      ({ id, not_with }) =>
        id === condition.id || not_with.includes(condition.id) || condition.not_with.includes(id),
    );
    const mentioned = condition.mentions.some((word) =>
      text.includes(` ${word.toLowerCase().replace(/[^a-z0-9]+/g, " ")}`),
    );
    if (chosen.length < count && !clashes && !mentioned && fits(condition, member)) chosen.push(condition);
  }
  return chosen;
}

export function heading(title: string, about: Patient, date: string, author: string): string {
  return `# ${title}\n\nPatient: ${fullName(about)} | Born: ${about.dob} | Member: ${about.member_id}\nDate: ${date} | Author: ${author}`;
}

/** Writes one member's chart and claims. Nothing enters the world until `file`. */
export class ChartWriter {
  readonly #events: DomainEvent[] = [];

  constructor(
    private readonly clinic: Clinic,
    private readonly random: Random,
    private readonly member: Member,
  ) {}

  #entry(prefix: string) {
    return { id: this.random.id(prefix), patient_id: this.member.patient.id };
  }

  diagnosis({ code, name }: { code: string; name: string }, daysAgo: number): void {
    const onset_date = [this.member.patient.dob, daysFrom(TODAY, -daysAgo)].sort()[1] ?? null;
    this.#events.push({
      type: "ConditionRecorded",
      data: { ...this.#entry("COND"), code, display: name, active: true, onset_date },
    });
  }

  drug({ name, dose, frequency }: { name: string; dose: string; frequency: string }, daysAgo: number): void {
    const authored_on = `${daysFrom(TODAY, -daysAgo)}T00:00:00`;
    this.#events.push({
      type: "MedicationRecorded",
      data: medication.parse({
        ...this.#entry("MEDRQ"),
        medication_name: name,
        status: "active",
        authored_on,
        dose,
        frequency,
      }),
    });
  }

  measure(code: string, display: string, value_quantity: number, value_unit: string, date: string): void {
    const data = measurement.parse({
      ...this.#entry("OBS"),
      code,
      display,
      value_quantity,
      value_unit,
      observed_at: `${date}T09:00:00`,
    });
    this.#events.push({ type: "ObservationRecorded", data });
  }

  claim(
    claim: Pick<SubmittedClaim, "setting" | "service_date" | "code" | "description"> &
      Partial<SubmittedClaim>,
  ): void {
    const billed = { office: 180, outpatient: 420, emergency: 2100, inpatient: 16_000, pharmacy: 60 }[
      claim.setting
    ];
    const data = submittedClaim.parse({
      ...this.#entry("CLM"),
      billed: billed + this.random.int(0, billed),
      ...claim,
    });
    this.#events.push({ type: "ClaimSubmitted", data });
  }

  /** An encounter with the claim that it led to. Gives the encounter's id. */
  visit(
    setting: "office" | "emergency" | "inpatient",
    date: string,
    clinician: Practitioner,
    summary: string,
    reason: string,
  ): string {
    const code = { office: "99214", emergency: "99284", inpatient: "99223" }[setting];
    const encounter_type = setting === "office" ? "office_visit" : setting;
    const data = encounter.parse({
      ...this.#entry("ENC"),
      occurred_at: `${date}T09:00:00`,
      encounter_type,
      practitioner_id: clinician.id,
      summary,
      encounter_cpt_code: code,
    });
    this.#events.push({ type: "EncounterRecorded", data });
    this.claim({ setting, service_date: date, code, description: reason, encounter_id: data.id });
    return data.id;
  }

  document(written: {
    id: string;
    kind: string;
    title: string;
    date: string;
    content: string;
    author: string;
    encounter_id?: string;
  }): void {
    const data = chartDocument.parse({
      ...written,
      patient_id: this.member.patient.id,
      created_at: `${written.date}T17:00:00`,
      author_name: written.author,
    });
    this.#events.push({ type: "DocumentFiled", data });
  }

  /** Two years of ordinary care for each condition. */
  background(conditions: readonly Condition[]): void {
    const { random, clinic, member } = this;
    for (const condition of conditions) {
      const clinician = clinic.specialist(random, condition.specialty);
      this.diagnosis(condition, random.int(800, 2000));
      for (const drug of condition.drugs) {
        this.drug(drug, random.int(740, 790));
        for (let daysAgo = random.int(5, 85); daysAgo < 365; daysAgo += 90) {
          const code = `RX-${drug.name.toUpperCase().replace(/\W+/g, "-")}`;
          this.claim({
            setting: "pharmacy",
            service_date: daysFrom(TODAY, -daysAgo),
            code,
            description: `${drug.name} ${drug.dose}`,
            days_supply: 90,
          });
        }
      }
      for (let daysAgo = random.int(640, 730); daysAgo > 40; daysAgo -= random.int(90, 150)) {
        const date = daysFrom(TODAY, -daysAgo);
        this.visit(
          "office",
          date,
          clinician,
          phrased(random, condition.visit_notes, member.words),
          condition.name,
        );
        for (const { code, name, unit, range, step } of condition.measures)
          this.measure(code, name, random.pick(stepsIn(range, step)), unit, date);
      }
    }
    if (!random.chance(30)) return;
    const recorded = {
      ...this.#entry("ALG"),
      category: "environment",
      status: "active",
      severity: "mild",
      recorded_at: `${daysFrom(TODAY, -200)}T00:00:00`,
    };
    this.#events.push({
      type: "AllergyRecorded",
      data: allergy.parse({ ...recorded, ...random.pick(clinic.library.chartProse.allergies) }),
    });
  }

  /** Claims are adjudicated as they enter. */
  file(): void {
    this.clinic.records += this.#events.length;
    this.clinic.builder.record(LONG_AGO, this.#events.splice(0));
  }
}
