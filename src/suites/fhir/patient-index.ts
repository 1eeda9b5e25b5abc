import { aboutOf, patientOf, textAt, valuesAt } from "../../domain/fhir/resource.js";
import type { Json, JsonObject } from "../../events/json.js";

const spellings = (identifier: Json) => {
  const value = textAt(identifier, "value");
  return value === undefined ? [] : [value, `${textAt(identifier, "system") ?? ""}|${value}`];
};

/** The id or identifier by which a resource names its patient, where that is not `Patient/ID`. */
function nameIn(about: JsonObject): string | undefined {
  const { reference, identifier, type = "Patient" } = about;
  if (type !== "Patient") return undefined;
  if (typeof reference !== "string") {
    const [value, withSystem] = spellings(identifier ?? null);
    return textAt(about, "identifier.system") === undefined ? value : withSystem;
  }
  const query = /^patient\?(.*)/i.exec(reference)?.[1];
  if (query === undefined) return /^(?:patient\/)?([^/:#]+)$/i.exec(reference)?.[1];
  const search = new URLSearchParams(query);
  return search.get("identifier") ?? search.get("_id") ?? undefined;
}

/** Links a resource to its patient's chart when it names them by an identifier, a search or a bare id. */
export class PatientIndex {
  readonly #ids = new Map<string, Set<string>>();
  readonly #used = new Set<string>();

  add(patient: JsonObject): void {
    const id = String(patient.id);
    for (const name of [id, ...valuesAt(patient, "identifier").flatMap(spellings)])
      this.#ids.set(name, (this.#ids.get(name) ?? new Set<string>()).add(id));
  }

  /** Rewrites the reference as `Patient/ID`, if that patient is known by now. */
  link(resource: JsonObject): "linked" | "unknown" | "needless" {
    const about = aboutOf(resource);
    const name = about && patientOf(resource) === "" ? nameIn(about) : undefined;
    if (!about || name === undefined) return "needless";
    const [id] = this.#ids.get(name) ?? [];
    if (id === undefined) return "unknown";
    this.#used.add(name);
    about.reference = `Patient/${id}`;
    return "linked";
  }

  /** A name that was used and fits several patients, with their ids. */
  ambiguity(): { name: string; ids: string[] } | undefined {
    return [...this.#used]
      .map((name) => ({ name, ids: [...(this.#ids.get(name) ?? [])] }))
      .find(({ ids }) => ids.length > 1);
  }
}
