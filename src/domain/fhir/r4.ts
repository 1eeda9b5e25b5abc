import { createRequire } from "node:module";
import type { Fhir } from "fhir";
import type { ParsedProperty } from "fhir/model/parsed-property.js";
import { type JsonObject, lookup } from "../../events/json.js";
import { type Primitive, primitive } from "./primitives.js";

let loaded: Fhir | undefined;

/** FHIR.js takes a tenth of a second to load, and only loading and creating resources need it. */
function library(): Fhir {
  if (!loaded) {
    const module: typeof import("fhir") = createRequire(import.meta.url)("fhir");
    loaded = new module.Fhir();
  }
  return loaded;
}

const structure = (type: string) => lookup(library().parser.parsedStructureDefinitions, type);

export const isResourceType = (type: string) =>
  structure(type)?._kind === "resource" && !/^(Domain)?Resource$/.test(type);

/** What FHIR.js's validator finds wrong with a resource. */
export function libraryFaults(resource: JsonObject): string[] {
  // It throws on the gaps that a list of primitives may have.
  const gapless = JSON.stringify(resource, (_, value) =>
    Array.isArray(value) ? value.filter((item) => item !== null) : value,
  );
  const { messages } = library().validate(gapless, { errorOnUnexpected: true });
  return messages
    .filter(({ severity }) => severity === "error" || severity === "fatal")
    .map(({ location, message }) => `${location}: ${message}`);
}

/** What R4 says of one element. */
export interface Element {
  type: string;
  multiple: boolean;
  /** The name that its alternatives share, such as `value[x]`. */
  choice: string | undefined;
  /** Set where R4 allows no others. */
  codes: ReadonlySet<string> | undefined;
  primitive: Primitive | undefined;
  /** Undefined for a primitive or a whole resource. It is found when asked for, as types contain themselves. */
  shape(): Shape | undefined;
}

export interface Shape {
  elements: ReadonlyMap<string, Element>;
  /** One of each list must be present. */
  required: string[][];
}

const shapes = new WeakMap<ParsedProperty[], Shape>();

const resourceShapes = new Map<string, Shape | undefined>();

/** Undefined for what is no resource type. */
export function shapeOf(type: string): Shape | undefined {
  if (!resourceShapes.has(type) && isResourceType(type))
    resourceShapes.set(type, shapeFrom(propertiesOf(type)));
  return resourceShapes.get(type);
}

function propertiesOf(type: string): ParsedProperty[] | undefined {
  const [name = "", ...path] = type.replace("#", "").split(".");
  const found = structure(name);
  if (found?._kind === "primitive-type" || name === "Resource") return undefined;
  return path.reduce(
    (within, step) => within?.find(({ _name }) => _name === step)?._properties,
    found?._properties,
  );
}

function shapeFrom(properties: ParsedProperty[] | undefined): Shape | undefined {
  if (!properties) return undefined;
  const known = shapes.get(properties);
  if (known) return known;
  const required = new Map<string, string[]>();
  for (const { _name, _choice = _name } of properties.filter(({ _required }) => _required))
    required.set(_choice, [...(required.get(_choice) ?? []), _name]);
  const shape = {
    elements: new Map(properties.map((property) => [property._name, elementOf(property)])),
    required: [...required.values()],
  };
  shapes.set(properties, shape);
  return shape;
}

function elementOf(property: ParsedProperty): Element {
  const {
    _name,
    _type,
    _multiple = false,
    _choice,
    _properties,
    _valueSet = "",
    _valueSetStrength,
  } = property;
  const bound = _type === "code" && _valueSetStrength === "required";
  const valueSet = bound
    ? lookup(library().parser.parsedValueSets, _valueSet.replace(/\|.*/, ""))
    : undefined;
  const codes = valueSet?.systems.flatMap((system) => system.codes.map(({ code }) => code)) ?? [];
  const within = _properties?.length ? _properties : propertiesOf(_type);
  // Only a resource's own id has the narrow form, and that is checked apart.
  const type = _name === "id" ? "string" : _type;
  let shape: Shape | undefined;
  return {
    type,
    multiple: _multiple,
    choice: _choice && `${_choice.replace("[x]", "")}[x]`,
    codes: codes.length > 0 ? new Set(codes) : undefined,
    primitive: within || _type === "Resource" ? undefined : primitive(type),
    shape() {
      shape ??= shapeFrom(within);
      return shape;
    },
  };
}
