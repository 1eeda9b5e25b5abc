import { isObject } from "../../../events/json.js";
import type { Block, Call, Chart, Field, Form, Letter, Queue, Turn, Value } from "../blocks.js";

type Fields = Readonly<Record<string, unknown>>;
/** A block, or nothing where the record that it would show does not exist yet. */
export type Part = Block | undefined;

const MAX_ROWS = 300;
const MAX_COLUMNS = 7;
/** Deeper than this, nested forms would leave no room for their values. */
const MAX_DEPTH = 4;

const ACRONYMS = /\b(id|npi|sla|dob|md|p2p|cpt|sdoh|bh|cm|pcp|mrn|fhir|phq9|gad7|url)(?=s?\b)/g;

/** `sla_deadline` and `SlaDeadline` both give "SLA deadline". A label that has spaces is kept. */
export function words(name: string): string {
  if (name.includes(" ") || !/[a-z]/.test(name)) return name;
  const plain = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .trim()
    .toLowerCase()
    .replace(ACRONYMS, (acronym) => acronym.toUpperCase());
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}

export const present = (parts: readonly Part[]) => parts.filter((part) => part !== undefined);

const isBlank = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === "" ||
  (typeof value === "object" && Object.keys(value).length === 0);
const isNested = (value: unknown) => isObject(value) || (Array.isArray(value) && value.some(isObject));

function inWords(value: unknown): string {
  if (isBlank(value)) return "";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (!isObject(value)) return String(value);
  return Object.entries(value)
    .filter(([, member]) => !isBlank(member))
    .map(([key, member]) => `${words(key)}: ${inWords(member)}`)
    .join("; ");
}

export const shown = (value: unknown): Value => (Array.isArray(value) ? value.map(inWords) : inWords(value));

export const fieldsOf = (record: Fields): Field[] =>
  Object.entries(record)
    .filter(([, value]) => !isBlank(value))
    .map(([key, value]) => ({ label: words(key), value: shown(value) }));

const without = (record: Fields, keys: readonly string[]): Fields =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

const columnsOf = (rows: readonly Fields[]) => [
  ...new Set(rows.flatMap((row) => Object.keys(row).filter((key) => !isBlank(row[key])))),
];

/** Rows that have keys open a record. A column that no row fills is left out. */
export function queue(title: string, rows: readonly Fields[], keys?: readonly string[]): Queue | undefined {
  if (rows.length === 0) return undefined;
  const kept = rows.slice(0, MAX_ROWS);
  const columns = columnsOf(kept);
  return {
    layout: "queue",
    title,
    columns: columns.map(words),
    rows: kept.map((row, index) => ({ key: keys?.[index], cells: columns.map((key) => shown(row[key])) })),
    more: rows.length - kept.length,
  };
}

/** Any record, whatever its shape: values become fields, flat lists queues, and the rest forms within the form. */
export function general(title: string, record: Fields, omit: readonly string[] = [], depth = 0): Form {
  const entries = Object.entries(without(record, omit));
  const nests = (value: unknown) => depth < MAX_DEPTH && isNested(value) && !isBlank(value);
  return {
    layout: "form",
    title,
    fields: fieldsOf(Object.fromEntries(entries.filter(([, value]) => !nests(value)))),
    blank: entries.filter(([, value]) => isBlank(value)).map(([key]) => words(key)),
    parts: entries.flatMap(([key, value]) =>
      nests(value) ? blocksOf(words(key), value, omit, depth + 1) : [],
    ),
  };
}

export function blocksOf(title: string, value: unknown, omit: readonly string[] = [], depth = 0): Block[] {
  if (isBlank(value)) return [];
  if (isObject(value)) return [general(title, value, omit, depth)];
  if (!Array.isArray(value) || !isNested(value)) return [general(title, { value })];
  const rows = value.map((item) => (isObject(item) ? without(item, omit) : { value: item }));
  const flat = rows.every((row) => !Object.values(row).some(isNested));
  if (rows.length > 12 || (flat && columnsOf(rows).length <= MAX_COLUMNS))
    return present([queue(title, rows)]);
  return rows.map((row, index) =>
    general(rows.length > 1 ? `${title}, ${index + 1} of ${rows.length}` : title, row, omit, depth),
  );
}

/** Links between records. Within an open record they say nothing new. */
const LINKS = ["case_id", "patient_id", "intake_case_id", "triage_record_id", "artifacts"];

export const form = (title: string, record: Fields | null | undefined): Form | undefined =>
  record ? general(title, record, LINKS) : undefined;

export function section(title: string, parts: readonly Part[], fields: Fields = {}): Form | undefined {
  const kept = present(parts);
  return kept.length > 0
    ? { layout: "form", title, fields: fieldsOf(fields), blank: [], parts: kept }
    : undefined;
}

export const chart = (title: string, fields: Fields, parts: readonly Part[]): Chart => ({
  layout: "chart",
  title,
  fields: fieldsOf(fields),
  parts: present(parts),
});

export const letter = (title: string, fields: Fields, body: string, folded = false): Letter => ({
  layout: "letter",
  title,
  fields: fieldsOf(fields),
  body,
  folded,
});

export const call = (title: string, fields: Fields, turns: Turn[]): Call => ({
  layout: "call",
  title,
  fields: fieldsOf(fields),
  turns,
});
