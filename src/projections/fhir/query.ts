import { type Held, LABELLED } from "../../domain/fhir/buckets.js";
import { patientOf, valuesAt } from "../../domain/fhir/resource.js";
import { Refusal, refuse } from "../../domain/refusal.js";
import { type Json, type JsonObject, lookup } from "../../events/json.js";
import { kinds, splitAt, type Test, targetOf } from "./matching.js";
import { isAboutPatient, type Parameter, parametersOf } from "./parameters.js";
import type { FhirRecord } from "./record.js";

const PAGE = 20;
/** MedAgentBench's grader asks for this many at once. */
const LARGEST_PAGE = 5000;
const MOST_VALUES = 200;
/** They ask for a form of reply, and the one form that is served meets them. */
const IGNORED = ["_format", "_pretty", "_total", "_elements"];

export type Pairs = readonly (readonly [name: string, value: string])[];

interface Criterion {
  admits(resource: JsonObject): boolean;
  /** It reads nothing but what a bucket's label has. */
  onLabel: boolean;
  /** Set when it admits no other patient's resources. */
  patients?: string[];
}

/** A search, understood. */
export interface Search {
  type: string;
  /** As given, without the paging. */
  pairs: Pairs;
  criteria: Criterion[];
  sort: { parameter: Parameter; descending: boolean }[];
  count: number;
  offset: number;
}

const bad = (message: string) => refuse("invalid_arguments", message);

export function valuesOf(resource: JsonObject, { paths }: Parameter): Json[] {
  const values: Json[] = [];
  for (const path of paths) for (const value of valuesAt(resource, path)) values.push(value);
  return values;
}

function parameterNamed(type: string, name: string): Parameter | Refusal {
  const known = parametersOf(type);
  return (
    lookup(known, name) ??
    bad(
      `${type} has no search parameter "${name.slice(0, 80)}". It has ${Object.keys(known).join(", ")}, and _sort, _count and _offset.`,
    )
  );
}

/** As in `patient.identifier=S123`. */
function chained(record: FhirRecord, name: string, value: string): Criterion | Refusal {
  const inner = parseSearch(record, "Patient", [[name, value]]);
  if (inner instanceof Refusal) return inner;
  const ids = new Set([...matchesOf(record, inner)].map(({ id }) => id));
  return { admits: (resource) => ids.has(patientOf(resource)), onLabel: true, patients: [...ids] };
}

function criterion(record: FhirRecord, type: string, key: string, value: string): Criterion | Refusal {
  const [, name = "", modifier, chain] = /^([^:.]*)(?::([^.]*))?(?:\.(.*))?$/s.exec(key) ?? [];
  const parameter = parameterNamed(type, chain !== undefined && type === "Patient" ? key : name);
  if (parameter instanceof Refusal) return parameter;
  const ofPatient = isAboutPatient(parameter);
  if (ofPatient && (chain !== undefined || modifier === "identifier"))
    return chained(record, chain ?? "identifier", value);
  const { modifiers, test } = kinds[parameter.type];
  if (chain !== undefined || (modifier !== undefined && ![...modifiers, "missing"].includes(modifier)))
    return bad(
      `"${key.slice(0, 80)}" is not supported. ${name} takes :${[...modifiers, "missing"].join(", :")}.`,
    );
  const onLabel = parameter.paths.every((path) => LABELLED.has(path));
  if (modifier === "missing")
    return {
      admits: (resource) => (valuesOf(resource, parameter).length === 0) === (value === "true"),
      onLabel,
    };

  // Two dates with a comma between are nearly always meant as a range, so they are refused, not taken as either.
  const options = parameter.type === "date" ? [value] : splitAt(",", value).filter(Boolean);
  const tests: Test[] = [];
  for (const option of options) {
    const one = test(option, modifier);
    if (one instanceof Refusal) return one;
    tests.push(one);
  }
  const found = (resource: JsonObject) =>
    valuesOf(resource, parameter).some((held) => tests.some((is) => is(held)));
  const narrows = ofPatient && options.every((option) => (targetOf(option).type ?? "Patient") === "Patient");
  return {
    admits: (resource) => found(resource) !== (modifier === "not"),
    onLabel,
    patients: narrows ? [...new Set(options.map((option) => targetOf(option).id))] : undefined,
  };
}

function take(record: FhirRecord, search: Search, name: string, value: string): Refusal | undefined {
  if (name === "_count" || name === "_offset") {
    if (!/^\d{1,15}$/.test(value)) return bad(`${name} must be a whole number of 0 or more.`);
    if (name === "_count") search.count = Math.min(Number(value), LARGEST_PAGE);
    else search.offset = Number(value);
  } else if (name === "_sort") {
    for (const key of value.split(",")) {
      const parameter = parameterNamed(search.type, key.replace(/^-/, ""));
      if (parameter instanceof Refusal) return parameter;
      search.sort.push({ parameter, descending: key.startsWith("-") });
    }
  } else if (name !== "_summary") {
    const added = criterion(record, search.type, name, value);
    if (added instanceof Refusal) return added;
    search.criteria.push(added);
  }
  return undefined;
}

export function parseSearch(record: FhirRecord, type: string, given: Pairs): Search | Refusal {
  const all = given
    .map(([name, value]) => [name, value.trim()] as const)
    .filter(([name, value]) => value !== "" && !IGNORED.includes(name));
  if (all.reduce((count, [, value]) => count + value.split(",").length, 0) > MOST_VALUES)
    return refuse("limit_exceeded", `A search takes at most ${MOST_VALUES} values.`);
  const pairs = all.filter(([name]) => name !== "_count" && name !== "_offset");
  const search: Search = { type, pairs, criteria: [], sort: [], count: PAGE, offset: 0 };
  for (const [name, value] of all) {
    const refusal = take(record, search, name, value);
    if (refusal) return refusal;
  }
  return all.some(([name, value]) => name === "_summary" && value === "count")
    ? { ...search, count: 0 }
    : search;
}

export const admits = ({ criteria }: Search, resource: JsonObject) =>
  criteria.every((one) => one.admits(resource));

/** In no order. */
export function* matchesOf(record: FhirRecord, { type, criteria }: Search): Generator<Held> {
  const early = criteria.filter(({ onLabel }) => onLabel);
  const late = criteria.filter(({ onLabel }) => !onLabel);
  const patients = criteria.find((one) => one.patients)?.patients;
  for (const held of record.scan(type, patients, (label) => early.every((one) => one.admits(label))))
    if (late.every((one) => one.admits(held.resource))) yield held;
}
