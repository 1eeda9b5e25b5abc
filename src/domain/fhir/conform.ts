import { isJsonObject, type Json, type JsonObject, tryParseJson } from "../../events/json.js";
import { MAX_NESTING } from "../../events/limits.js";
import { spanOf } from "./dates.js";
import { ID } from "./primitives.js";
import { type Element, type Shape, shapeOf } from "./r4.js";
import { systems } from "./resource.js";

const FAULTS_SHOWN = 20;
const TYPE_ALONE: ReadonlySet<string> = new Set(["resourceType"]);

/** Where bare text goes, in the types that writers often flatten to it. */
const TEXT_OF = new Map([
  ["CodeableConcept", "text"],
  ["Annotation", "text"],
  ["Reference", "reference"],
]);

const isEmpty = (value: Json) => value === null || (typeof value === "string" && value.trim() === "");
const shown = (value: Json) => (typeof value === "object" ? "this" : JSON.stringify(value).slice(0, 60));

/**
 * Brings a resource into R4's form, in place, and lists what is still wrong. It mends only what has one reading:
 * one value for a list, text for a concept, a quoted number, a time with no zone, an empty element.
 * It walks FHIR.js's definitions, as that library's validator mends nothing and is too slow for a whole export.
 * `passed` names the elements that are known to be right already.
 */
export function conform(resource: JsonObject, passed?: ReadonlySet<string>): string[] {
  const walk = new Walk();
  walk.resource(resource, passed);
  return walk.faults;
}

class Walk {
  readonly faults: string[] = [];
  readonly #path: (string | number)[] = [];

  resource(resource: JsonObject, passed = TYPE_ALONE): void {
    const { resourceType: type, id } = resource;
    const shape = typeof type === "string" ? shapeOf(type) : undefined;
    if (!shape) {
      this.#fault(type === undefined ? "missing" : `${shown(type)} is no R4 resource type`, "resourceType");
      return;
    }
    if (id !== undefined && (typeof id === "object" || !ID.test(String(id))))
      this.#fault("expected up to 64 letters, digits, dots and hyphens", "id");
    this.#members(resource, shape, passed);
    if (type === "Observation" && resource.dataAbsentReason && Object.keys(resource).some(isValue))
      this.#fault("not allowed beside a value", "dataAbsentReason");
  }

  #members(node: JsonObject, { elements, required }: Shape, passed?: ReadonlySet<string>): void {
    const faults = this.faults.length;
    let chosen = "";
    for (const name in node) {
      if (passed?.has(name)) continue;
      const element = elements.get(name);
      if (!element) {
        this.#fault("R4 has no such element", name.slice(0, 60));
        continue;
      }
      const given = node[name] ?? null;
      this.#path.push(name);
      const value = this.#element(given, element, node, name);
      this.#path.pop();
      if (value === undefined) delete node[name];
      else if (value !== given) node[name] = value;
      if (value === undefined || !element.choice) continue;
      if (chosen.includes(element.choice)) this.#fault("give only one", element.choice);
      chosen += element.choice;
    }
    for (const names of required) {
      if (names.some((name) => name in node || `_${name}` in node)) continue;
      const [first = ""] = names;
      const reported = this.faults.slice(faults).some((fault) => fault.startsWith(this.#place(first)));
      if (!reported) this.#fault("missing", names.length > 1 ? elements.get(first)?.choice : first);
    }
  }

  #element(given: Json, element: Element, parent: JsonObject, name: string): Json | undefined {
    // Some clients send an object or a list as its JSON text.
    const quoted = !element.primitive && typeof given === "string" && /^\s*[[{]/.test(given);
    const value = quoted ? (tryParseJson(given) ?? given) : given;
    if (!Array.isArray(value)) {
      const one = this.#value(value, element);
      return element.multiple && one !== undefined ? [one] : one;
    }
    if (!element.multiple && value.length > 1) return this.#fault("expected one value, not a list");
    for (let index = 0; index < value.length; index++) {
      this.#path.push(index);
      value[index] = this.#value(value[index] ?? null, element) ?? null;
      this.#path.pop();
    }
    if (value.every((item) => item === null)) return undefined;
    if (!element.multiple) return value[0];
    // A list of primitives lines up with the list of their extensions, gaps included.
    const asItIs = !value.includes(null) || name.startsWith("_") || `_${name}` in parent;
    return asItIs ? value : value.filter((item) => item !== null);
  }

  #value(value: Json, element: Element): Json | undefined {
    const { type, codes, primitive } = element;
    if (isEmpty(value)) return undefined;
    if (codes && !(typeof value === "string" && codes.has(value)))
      return this.#fault(`${shown(value)} is not one of ${[...codes].slice(0, 12).join(", ")}`);
    if (primitive)
      return primitive.read(value) ?? this.#fault(`${shown(value)} is not ${primitive.expected}`);
    if (this.#path.length > MAX_NESTING) return this.#fault("nested too deep");
    const key = typeof value === "string" && TEXT_OF.get(type);
    const node = key ? { [key]: value } : value;
    if (!isJsonObject(node)) return this.#fault(`expected an object (${type})`);
    const shape = element.shape();
    if (shape) this.#members(node, shape);
    else this.resource(node);
    this.#invariants(node, type);
    for (const _ in node) return node;
    return undefined;
  }

  #invariants(node: JsonObject, type: string): void {
    if ((type === "Quantity" || type === "Duration") && node.code) node.system ??= systems.ucum;
    if (type === "Extension" && "extension" in node === Object.keys(node).some(isValue))
      this.#fault("expected either a value or extensions");
    if (type !== "Period") return;
    const [from, to] = [spanOf(String(node.start)), spanOf(String(node.end))];
    if (from && to && from.start >= to.end) this.#fault("it ends before it starts");
  }

  #place(last?: string): string {
    const steps = last === undefined ? this.#path : [...this.#path, last];
    return steps
      .map((step, at) => (typeof step === "number" ? `[${step}]` : at ? `.${step}` : step))
      .join("");
  }

  #fault(message: string, name?: string): undefined {
    if (this.faults.length < FAULTS_SHOWN) this.faults.push(`${this.#place(name)}: ${message}`);
    return undefined;
  }
}

const isValue = (name: string) => /^_?value/.test(name);
