import type { Coverage, Patient } from "../../domain/directory/events.js";
import type { DomainEvent } from "../../domain/events.js";
import { type Bucket, labelFor, rowFor } from "../../domain/fhir/buckets.js";
import { coverageEntry, patientEntry } from "../../domain/fhir/entries.js";
import { is, patientOf } from "../../domain/fhir/resource.js";
import { stamp, type World, worldOf } from "../../engine/world.js";
import type { JsonObject } from "../../events/json.js";

/** Characters of rows in one event, and so in one bucket. */
const EVENT_SIZE = 2 ** 19;

/** Splits items into runs of about `EVENT_SIZE`. */
function* runsOf<T>(items: Iterable<T>, sizeOf: (item: T) => number): Generator<T[]> {
  let run: T[] = [];
  let size = 0;
  for (const item of items) {
    run.push(item);
    size += sizeOf(item);
    if (size < EVENT_SIZE) continue;
    yield run;
    [run, size] = [[], 0];
  }
  if (run.length > 0) yield run;
}

/** Makes a world of R4 resources, in any order. */
export class RecordBuilder {
  readonly #buckets = new Map<string, Omit<Bucket, "rows"> & { rows: string[] }>();
  readonly #ids = new Map<string, Set<string>>();
  readonly #patients: Patient[] = [];
  readonly #coverage = new Map<string, Coverage>();
  count = 0;

  hasBucket(label: string): boolean {
    return this.#buckets.has(label);
  }

  /** False if another resource has its id. A repeat of the same one, as across Bundles, is passed over. */
  add(resource: JsonObject, label = labelFor(resource)): boolean {
    const [type, id, row] = [String(resource.resourceType), String(resource.id), rowFor(resource)];
    const key = type === "Patient" ? `${id} ${label}` : label;
    const bucket = this.#buckets.get(key) ?? { type, patient_id: patientOf(resource), label, rows: [] };
    const { patient_id } = bucket;
    const ids = this.#ids.get(type) ?? new Set();
    if (ids.has(id)) return bucket.rows.includes(row);
    this.#ids.set(type, ids.add(id));
    if (bucket.rows.push(row) === 1) this.#buckets.set(key, bucket);
    this.count++;
    if (is("Patient", resource)) this.#patients.push(patientEntry(resource));
    // A chart shows one cover: the last that is active, if any is.
    if (is("Coverage", resource) && (resource.status === "active" || !this.#coverage.has(patient_id)))
      this.#coverage.set(patient_id, coverageEntry(resource, { id, patient_id }));
    return true;
  }

  *#finished(): Generator<Bucket> {
    this.#ids.clear();
    for (const [key, { rows, ...bucket }] of this.#buckets) {
      // Let go of each as it is joined, or all would be in memory twice.
      this.#buckets.delete(key);
      for (const run of runsOf(rows, (row) => row.length)) yield { ...bucket, rows: run.join("\n") };
    }
  }

  /** It empties the builder. */
  build(time: string): World {
    const patients = this.#patients
      .splice(0)
      .map((patient) => ({ patient, coverage: this.#coverage.get(patient.id) ?? null }));
    const events: DomainEvent[] = [{ type: "PatientsLoaded", data: { patients } }];
    for (const shelves of runsOf(this.#finished(), ({ label, rows }) => label.length + rows.length))
      events.push({ type: "ResourcesLoaded", data: { shelves } });
    events.push({ type: "DayStarted", data: {} });
    return worldOf(events.map((event) => stamp(event, time)));
  }
}
