import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { JsonObject } from "../../events/json.js";
import { text } from "../fields.js";

/**
 * Loaded resources of one patient and one kind, such as her potassium results. They stay text until they are asked
 * for, so a world of a million is a few thousand strings, and a search opens only the buckets that can match.
 */
export const bucket = z.object({
  type: text,
  /** Empty for resources that are about no patient. */
  patient_id: text,
  /** JSON: the elements that all of them have alike. */
  label: text,
  /** NDJSON: the rest of each, its id first. */
  rows: text,
});
export type Bucket = z.output<typeof bucket>;

/** The elements that go on the label. */
export const LABELLED: ReadonlySet<string> = new Set([
  ...["resourceType", "subject", "patient", "beneficiary", "code", "medicationCodeableConcept"],
  ...["category", "status", "intent", "clinicalStatus", "verificationStatus"],
]);

/** The label of the bucket that a resource belongs in. */
export function labelFor(resource: JsonObject): string {
  const label: JsonObject = {};
  for (const name in resource) if (LABELLED.has(name)) label[name] = resource[name] ?? null;
  return JSON.stringify(label);
}

export function rowFor(resource: JsonObject): string {
  const row: JsonObject = { id: resource.id ?? null };
  for (const name in resource) if (!LABELLED.has(name)) row[name] = resource[name] ?? null;
  return JSON.stringify(row);
}

const CACHED_CHARACTERS = 32 * 1024 * 1024;
const labels = new WeakMap<Bucket, JsonObject>();
const opened = new LRUCache<Bucket, readonly Held[]>({
  maxSize: CACHED_CHARACTERS,
  sizeCalculation: (_, { rows, label }) => rows.length + label.length,
});

export function labelOf(of: Bucket): JsonObject {
  const label: JsonObject = labels.get(of) ?? JSON.parse(of.label);
  labels.set(of, label);
  return label;
}

/** A resource that need not be parsed to be counted or put in order. */
export interface Held {
  readonly id: string;
  readonly resource: JsonObject;
}

const ID_AT = '{"id":"'.length;
const idIn = (row: string) => row.slice(ID_AT, row.indexOf('"', ID_AT));

class Row implements Held {
  readonly id: string;
  #resource: JsonObject | undefined;

  constructor(
    private readonly from: Bucket,
    private readonly text: string,
  ) {
    this.id = idIn(text);
  }

  get resource(): JsonObject {
    const rest = (): JsonObject => JSON.parse(this.text);
    this.#resource ??= Object.assign(
      { resourceType: this.from.type, id: this.id },
      labelOf(this.from),
      rest(),
    );
    return this.#resource;
  }
}

export function heldIn(from: Bucket): readonly Held[] {
  const cached = opened.get(from);
  if (cached) return cached;
  const rows = from.rows.split("\n").map((text) => new Row(from, text));
  opened.set(from, rows);
  return rows;
}

/** Finds the buckets of one resource type. */
class BucketIndex {
  readonly all: Bucket[] = [];
  readonly byPatient = new Map<string, Bucket[]>();
  #byId: Map<string, Bucket> | undefined;

  add(added: Bucket): void {
    this.all.push(added);
    const others = this.byPatient.get(added.patient_id);
    if (others) others.push(added);
    else this.byPatient.set(added.patient_id, [added]);
  }

  /** Indexed on first use, as most work never reads by id. */
  read(id: string): JsonObject | undefined {
    if (!this.#byId) {
      this.#byId = new Map();
      for (const each of this.all) for (const row of each.rows.split("\n")) this.#byId.set(idIn(row), each);
    }
    const holder = this.#byId.get(id);
    return holder && heldIn(holder).find((held) => held.id === id)?.resource;
  }
}

export type Loaded = readonly (readonly Bucket[])[];

const indexes = new WeakMap<Loaded, ReadonlyMap<string, BucketIndex>>();

/** By resource type. What was loaded is frozen and shared, so every trial of a world uses one index. */
export function indexesOf(loaded: Loaded): ReadonlyMap<string, BucketIndex> {
  const known = indexes.get(loaded);
  if (known) return known;
  const bucketIndexes = new Map<string, BucketIndex>();
  for (const each of loaded.flat()) {
    const bucketIndex = bucketIndexes.get(each.type) ?? new BucketIndex();
    bucketIndexes.set(each.type, bucketIndex);
    bucketIndex.add(each);
  }
  indexes.set(loaded, bucketIndexes);
  return bucketIndexes;
}

export const loadedFor = (loaded: Loaded, type: string, patientId: string): JsonObject[] =>
  (indexesOf(loaded).get(type)?.byPatient.get(patientId) ?? [])
    .flatMap(heldIn)
    .map(({ resource }) => resource);
