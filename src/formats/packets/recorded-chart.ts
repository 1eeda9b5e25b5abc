import { z } from "zod";
import {
  allergy,
  chartDocument,
  condition,
  encounter,
  measurement,
  medication,
  procedure,
} from "../../domain/chart/events.js";
import { type Coverage, coverage, type Patient, patient } from "../../domain/directory/events.js";
import type { DomainEvent } from "../../domain/events.js";
import type { JsonObject } from "../../events/json.js";
import { textOf } from "./shown.js";

/** Each kind of chart entry, by a key that only it has. */
const ENTRIES: Record<string, z.ZodType<DomainEvent>> = {
  encounter_type: encounter.transform((data) => ({ type: "EncounterRecorded" as const, data })),
  onset_date: condition.transform((data) => ({ type: "ConditionRecorded" as const, data })),
  observed_at: measurement.transform((data) => ({ type: "ObservationRecorded" as const, data })),
  performed_at: procedure.transform((data) => ({ type: "ProcedureRecorded" as const, data })),
  medication_name: medication.transform((data) => ({ type: "MedicationRecorded" as const, data })),
  substance: allergy.transform((data) => ({ type: "AllergyRecorded" as const, data })),
  // A document with a case was made during the trial.
  content: chartDocument
    .extend({ case_id: z.null() })
    .transform((data) => ({ type: "DocumentFiled" as const, data })),
};

/** The charts, pooled from every result that shows part of one. No tool changes them, so any result will do. */
export class RecordedChart {
  readonly patients = new Map<string, Patient>();
  readonly coverages = new Map<string, Coverage>();
  readonly entries = new Map<string, DomainEvent>();
  readonly #owners = new Set<string>();

  see(shown: JsonObject): void {
    const id = textOf(shown.id);
    if (id === undefined || this.entries.has(id)) return;
    if ("first_name" in shown && ("marital_status" in shown || !this.patients.has(id))) {
      const seen = patient.safeParse(shown).data;
      if (seen) this.patients.set(id, seen);
    }
    const covered = "plan_name" in shown ? coverage.safeParse(shown).data : undefined;
    if (covered) this.coverages.set(covered.patient_id, covered);
    for (const [key, schema] of Object.entries(ENTRIES)) {
      const entry = key in shown ? schema.safeParse(shown).data : undefined;
      if (entry) this.entries.set(id, entry);
      if (entry) this.#owners.add(String(shown.patient_id));
    }
  }

  /** A patient who is known to exist, from a record or an accepted call that names them. */
  expect(patientId: string): void {
    this.#owners.add(patientId);
  }

  /** The patients who get a stand-in, because their own record was never seen. */
  get unseen(): string[] {
    return [...this.#owners].filter((id) => !this.patients.has(id));
  }

  events(): DomainEvent[] {
    const standIns = this.unseen.map((id) =>
      patient.parse({ id, member_id: "", first_name: "", last_name: "", dob: "1900-01-01", sex: "" }),
    );
    const registered = [...this.patients.values(), ...standIns].map((person): DomainEvent => {
      const unknown = {
        id: "",
        patient_id: person.id,
        payer_name: "",
        plan_name: "",
        member_number: "",
        active: true,
        network_status: "in_network",
      };
      return {
        type: "PatientRegistered",
        data: { patient: person, coverage: this.coverages.get(person.id) ?? coverage.parse(unknown) },
      };
    });
    return [...registered, ...this.entries.values()];
  }
}
