import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { LABELLED, labelFor } from "../../domain/fhir/buckets.js";
import { conform } from "../../domain/fhir/conform.js";
import { FHIR_DOMAIN } from "../../domain/fhir/events.js";
import { ID } from "../../domain/fhir/primitives.js";
import type { Task } from "../../engine/task.js";
import type { World } from "../../engine/world.js";
import { InputError, messageOf } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import { isJsonObject, type Json, type JsonObject, objectsIn } from "../../events/json.js";
import { faultAt, readDocuments } from "./documents.js";
import { PatientIndex } from "./patient-index.js";
import { RecordBuilder } from "./record-builder.js";

/** MedAgentBench's fixed moment. A loaded world's clock starts there. */
export const OFFICIAL_NOW = "2023-11-13T10:15:00+00:00";

const RECORD_FILE = /^[^.].*\.(json|ndjson|jsonl)(\.(gz|zst))?$/i;

type Fault = (message: string) => InputError;

function filesIn(path: string): string[] {
  let files: string[];
  try {
    if (!statSync(path).isDirectory()) return [path];
    files = readdirSync(path).filter((name) => RECORD_FILE.test(name));
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${messageOf(error)}.`);
  }
  if (files.length === 0) throw new InputError(`${path} has no .json, .ndjson or .jsonl file.`);
  return files.sort().map((name) => join(path, name));
}

class Loader {
  readonly builder = new RecordBuilder();
  /** A Bundle's entries may refer to each other by `urn:` names. */
  readonly #named = new Map<string, string>();
  readonly #patients = new PatientIndex();
  readonly #waiting: [JsonObject, Fault][] = [];
  #unnamed = 0;

  take(value: Json, fault: Fault, fullUrl?: string): void {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) this.#within(item, fault, `item ${index + 1}`, undefined);
      return;
    }
    if (!isJsonObject(value)) throw fault("expected a resource, which is a JSON object.");
    if (value.resourceType === "Bundle") this.#bundle(value.entry ?? [], fault);
    else this.#resource(value, fault, fullUrl);
  }

  #within(value: Json, fault: Fault, place: string | undefined, fullUrl: string | undefined): void {
    this.take(value, place ? (message) => fault(`${place}: ${message}`) : fault, fullUrl);
  }

  #bundle(entries: Json, fault: Fault): void {
    if (!Array.isArray(entries)) throw fault("a Bundle's entry must be a list.");
    for (const [index, entry] of entries.entries()) {
      const { resource = null, fullUrl = "" } = isJsonObject(entry) ? entry : {};
      const place = entries.length > 1 ? `entry ${index + 1}` : undefined;
      this.#within(resource, fault, place, typeof fullUrl === "string" ? fullUrl : "");
    }
  }

  #resource(resource: JsonObject, fault: Fault, fullUrl: string | undefined): void {
    // Half of a resource is its label, and a label that a bucket has has been checked. A name may have been resolved since.
    const written = labelFor(resource);
    const label =
      this.builder.hasBucket(written) && !(fullUrl !== undefined && written.includes('"urn:'))
        ? written
        : undefined;
    const faults = conform(resource, label === undefined ? undefined : LABELLED);
    if (resource.resourceType === "Patient" && !resource.id && !fullUrl) faults.push("id: missing");
    if (faults.length > 0) throw fault(`this is not valid R4.\n- ${faults.join("\n- ")}\n`);
    if (resource.id === undefined) {
      const last = fullUrl?.split(/[/:]/).at(-1) ?? "";
      resource.id = ID.test(last) ? last : sha256(`resource ${this.#unnamed++}`).slice(0, 16);
    }
    if (fullUrl?.startsWith("urn:")) this.#named.set(fullUrl, `${resource.resourceType}/${resource.id}`);
    if (resource.resourceType === "Patient") this.#patients.add(resource);
    const link = this.#patients.link(resource);
    if (link !== "unknown" && (fullUrl === undefined || this.#resolves(resource)))
      this.#add(resource, fault, link === "linked" ? undefined : label);
    else this.#waiting.push([resource, fault]);
  }

  /** Rewrites the `urn:` references that are known by now. False if any is left. */
  #resolves(resource: JsonObject): boolean {
    let all = true;
    for (const node of objectsIn(resource)) {
      if (typeof node.reference !== "string" || !node.reference.startsWith("urn:")) continue;
      const target = this.#named.get(node.reference);
      if (target) node.reference = target;
      else all = false;
    }
    return all;
  }

  #add(resource: JsonObject, fault: Fault, label?: string): void {
    if (!this.builder.add(resource, label))
      throw fault(
        `an earlier ${resource.resourceType} has the id ${resource.id}, and differs from this one.`,
      );
  }

  /** Adds those that referred ahead. */
  settle(): void {
    for (const [resource, fault] of this.#waiting.splice(0)) {
      this.#resolves(resource);
      this.#patients.link(resource);
      this.#add(resource, fault);
    }
    const { name, ids } = this.#patients.ambiguity() ?? {};
    if (ids)
      throw new InputError(
        `A resource names its patient as ${name}, which fits each of ${ids.join(", ")}. Refer to Patient/ID. Nothing was loaded.`,
      );
  }
}

/** A world of the resources in files and folders. It stores nothing, so a bad resource leaves nothing behind. */
export async function loadRecords(paths: readonly string[]): Promise<{ world: World; resources: number }> {
  const loader = new Loader();
  for (const file of paths.flatMap(filesIn))
    await readDocuments(file, (value, line) =>
      loader.take(value, (message) =>
        faultAt(file, line, `${message}${/\n$/.test(message) ? "" : " "}Nothing was loaded.`),
      ),
    );
  loader.settle();
  const resources = loader.builder.count;
  if (resources === 0) throw new InputError(`There is no resource in ${paths.join(", ")}.`);
  return { world: loader.builder.build(OFFICIAL_NOW.slice(0, 19)), resources };
}

/** For serving records with nothing to grade. */
export const recordTask = (world: World): Task => ({
  id: "fhir-record",
  version: 1,
  domain: FHIR_DOMAIN,
  side: "provider",
  instruction: "This is a clinic's FHIR R4 record. Search it, and add observations and orders to it.",
  world,
  setup: [],
});
