import { allergy, chartDocument, encounter, measurement, medication } from "../../domain/chart/events.js";
import { type SubmittedClaim, submittedClaim } from "../../domain/claims/events.js";
import type { Practitioner } from "../../domain/directory/events.js";
import type { DomainEvent } from "../../domain/events.js";
import { LONG_AGO } from "../../tasks/calendar.js";
import type { Random } from "../../tasks/random.js";
import type { Clinic, Member } from "./clinic.js";
import type { Condition } from "./seeds/library.js";
import { type Background, fits, ordinaryCare } from "./timeline/ordinary-care.js";
import type { Entry, Timeline } from "./timeline/timeline.js";

/** Up to `count` conditions that suit a member and each other, and that say nothing on the matter in hand. */
export function conditionsFor(
  clinic: Clinic,
  random: Random,
  member: Member,
  count: number,
  { given = [], avoid }: { given?: Condition[]; avoid?: Background["avoid"] } = {},
): Condition[] {
  const chosen = [...given];
  for (const condition of random.shuffle(clinic.library.conditions)) {
    const clashes = chosen.some(
      ({ id, not_with }) =>
        id === condition.id || not_with.includes(condition.id) || condition.not_with.includes(id),
    );
    if (chosen.length < count && !clashes && !avoid?.has(condition) && fits(condition, member))
      chosen.push(condition);
  }
  return chosen;
}

/** Writes one member's chart and claims. Nothing enters the world until `file`. */
export class ChartWriter {
  readonly #events: DomainEvent[] = [];

  constructor(
    private readonly clinic: Clinic,
    private random: Random,
    private readonly member: Member,
  ) {}

  #entry(prefix: string) {
    return { id: this.random.id(prefix), patient_id: this.member.patient.id };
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
    id = this.random.id("ENC"),
  ): string {
    const code = { office: "99214", emergency: "99284", inpatient: "99223" }[setting];
    const encounter_type = setting === "office" ? "office_visit" : setting;
    const data = encounter.parse({
      id,
      patient_id: this.member.patient.id,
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
    this.enter(ordinaryCare(this.clinic, this.random, this.member, { conditions }));
  }

  /** The chart entries and claims that a timeline leads to. */
  enter(timeline: Timeline): void {
    const { random } = this;
    const each = random.for(random.hex(8));
    const seen = new Map<string, number>();
    for (const entry of timeline.entries) {
      // Choices of its own, so that an entry more or less in a twin shifts no other's id or price.
      const key =
        "id" in entry ? entry.id : `${entry.type} ${entry.date} ${"name" in entry ? entry.name : ""}`;
      seen.set(key, (seen.get(key) ?? 0) + 1);
      this.random = each.for(`${key} ${seen.get(key)}`);
      this.#enter(entry);
    }
    this.random = random;
  }

  #enter(entry: Entry): unknown {
    const { date } = entry;
    switch (entry.type) {
      case "diagnosis": {
        const onset_date = entry.undated ? null : ([this.member.patient.dob, date].sort()[1] ?? null);
        const { code, name: display, resolved } = entry;
        const data = { ...this.#entry("COND"), code, display, active: !resolved, onset_date };
        return this.#events.push({ type: "ConditionRecorded", data });
      }
      case "prescription": {
        const { name: medication_name, dose, frequency, until } = entry;
        const taken = { status: until ? "completed" : "active", authored_on: `${date}T00:00:00` };
        const data = medication.parse({
          ...this.#entry("MEDRQ"),
          medication_name,
          dose,
          frequency,
          ...taken,
        });
        return this.#events.push({ type: "MedicationRecorded", data });
      }
      case "allergy": {
        const recorded = {
          category: "environment",
          status: "active",
          severity: "mild",
          recorded_at: `${date}T00:00:00`,
        };
        const data = allergy.parse({ ...this.#entry("ALG"), ...entry, ...recorded });
        return this.#events.push({ type: "AllergyRecorded", data });
      }
      case "visit":
        return this.visit("office", date, entry.clinician, entry.summary, entry.reason, entry.id);
      case "result":
        return this.measure(entry.code, entry.name, entry.value, entry.unit, date);
      case "fill": {
        const { id, drug, dose, days_supply, dispensed } = entry;
        const code = `RX-${drug.toUpperCase().replace(/\W+/g, "-")}`;
        const description = `${drug} ${dose}`;
        return (
          dispensed &&
          this.claim({ id, setting: "pharmacy", service_date: date, code, description, days_supply })
        );
      }
      case "treatment": {
        const { id, code, name: description, days_supply } = entry;
        const setting = code.startsWith("RX") ? "pharmacy" : "outpatient";
        return this.claim({ id, setting, service_date: date, code, description, days_supply });
      }
    }
  }

  /** Claims are adjudicated as they enter. */
  file(): void {
    this.clinic.records += this.#events.length;
    this.clinic.builder.record(LONG_AGO, this.#events.splice(0));
  }
}
