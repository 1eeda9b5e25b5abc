// Writes one patient's resources, in the zones, units and records that several sites would leave them in.
import type * as R4 from "@medplum/fhirtypes";
import { DAY, dateTimeOf, HOUR } from "../../../domain/fhir/dates.js";
import { systems, terminology } from "../../../domain/fhir/resource.js";
import { MINUTE } from "../../../domain/time.js";
import type { Random } from "../../../tasks/random.js";
import { category } from "../charts.js";
import { rounded, type TestName, testNamed } from "./results.js";

const ZONES = [-10, -8, -7, -5, -4, 0, 1, 2];

export interface Drawn {
  hoursAgo: number;
  /** In the test's usual unit. Of a blood pressure, the systolic. */
  value: number;
  status?: R4.Observation["status"];
  note?: string;
  /** Hours east of UTC. */
  zone?: number;
}

export type Entry = R4.Observation | R4.MedicationRequest | R4.Procedure | R4.Condition;

export class ChartWriter {
  readonly entries: Entry[] = [];

  /** `records` are the ids that entries are filed under, each as likely as it is often listed. */
  constructor(
    readonly random: Random,
    readonly now: number,
    private readonly records: readonly string[],
  ) {}

  #subject() {
    return { reference: `Patient/${this.random.pick(this.records)}` };
  }

  #time(hoursAgo: number, zone = this.random.pick(ZONES)): string {
    const local = dateTimeOf(this.now - Math.round(hoursAgo * 60) * MINUTE + zone * HOUR).slice(0, 19);
    return `${local}${zone < 0 ? "-" : "+"}${String(Math.abs(zone)).padStart(2, "0")}:00`;
  }

  #value(name: TestName, value: number): Pick<R4.Observation, "valueQuantity" | "valueString"> {
    if (name === "pressure")
      return { valueString: `${value}/${Math.round(value * 0.55) + this.random.int(0, 12)} mmHg` };
    const { unit: usual, decimals: places, others } = testNamed(name);
    const other = others.length > 0 && this.random.chance(45) ? this.random.pick(others) : undefined;
    const { unit = usual, times = 1, plus = 0, decimals = places } = other ?? {};
    const given = rounded((value - plus) / times, decimals);
    // A value that converts to a half could be rounded either way.
    const isClear = Math.abs((((given * times + plus) * 10 ** places) % 1) - 0.5) > 0.06;
    return {
      valueQuantity: isClear ? { value: given, unit } : { value: rounded(value, places), unit: usual },
    };
  }

  /** With `first`, that value was reported first and then corrected. */
  result(name: TestName, { hoursAgo, value, status = "final", note, zone }: Drawn, first?: number): void {
    const { codes, vital } = testNamed(name);
    const code = this.random.pick(codes);
    const specimen = {
      resourceType: "Observation" as const,
      category: category(vital ? "vital-signs" : "laboratory"),
      code: { coding: [{ system: systems.loinc, code }], text: code },
      subject: this.#subject(),
      effectiveDateTime: this.#time(hoursAgo, zone),
      note: note ? [{ text: note }] : undefined,
    };
    if (first !== undefined) this.entries.push({ ...specimen, status, ...this.#value(name, first) });
    this.entries.push({
      ...specimen,
      status: first === undefined ? status : "corrected",
      ...this.#value(name, value),
    });
  }

  order(
    drug: { name: string; ndc?: string; dose: number; unit: string; route: string },
    status: R4.MedicationRequest["status"],
    hoursAgo: number,
  ): void {
    const { name, ndc, dose, unit, route } = drug;
    this.entries.push({
      resourceType: "MedicationRequest",
      status,
      intent: "order",
      category: [{ coding: [{ system: terminology("medicationrequest-category"), code: "inpatient" }] }],
      medicationCodeableConcept: {
        coding: ndc ? [{ system: systems.ndc, code: ndc }] : undefined,
        text: name,
      },
      subject: this.#subject(),
      authoredOn: this.#time(hoursAgo),
      dosageInstruction: [{ route: { text: route }, doseAndRate: [{ doseQuantity: { value: dose, unit } }] }],
    });
  }

  /** It is done at midday, so that its date is the same in every zone. */
  procedure(code: string, text: string, status: R4.Procedure["status"], daysAgo: number): void {
    this.entries.push({
      resourceType: "Procedure",
      status,
      code: { coding: [{ system: systems.cpt, code }], text },
      subject: this.#subject(),
      performedDateTime: `${dateTimeOf(this.now - daysAgo * DAY).slice(0, 10)}T12:00:00+00:00`,
    });
  }

  condition(code: string, text: string, clinical = "active", verification = "confirmed"): void {
    this.entries.push({
      resourceType: "Condition",
      clinicalStatus: { coding: [{ system: terminology("condition-clinical"), code: clinical }] },
      verificationStatus: verified(verification),
      category: [{ coding: [{ system: terminology("condition-category"), code: "problem-list-item" }] }],
      code: { coding: [{ system: systems.icd10, code }], text },
      subject: this.#subject(),
      recordedDate: dateTimeOf(this.now - this.random.int(400, 2500) * DAY).slice(0, 10),
    });
  }
}

export const verified = (code: string): R4.CodeableConcept => ({
  coding: [{ system: terminology("condition-ver-status"), code }],
});
