import { endings } from "../../agents/agent.js";
import { domainCatalog } from "../../domain/events.js";
import { sides } from "../../domain/trial/events.js";
import type { Engine } from "../../engine/engine.js";
import { InputError } from "../../events/errors.js";
import { canonicalJson, isJsonObject, type Json, type JsonObject, lookup } from "../../events/json.js";
import { outcomes } from "../../graders/outcome.js";
import { verdictStates } from "../../graders/verdict.js";
import { COLUMNS, rowsOf, type Table, type View } from "./views.js";

export interface Question {
  from?: View;
  /** Tests such as `tool~triage` or `data.to=denied`. A row must pass them all. */
  where?: readonly string[];
  select?: readonly string[];
  /** Counts the rows for each value of these columns. With none, it counts them all. */
  countBy?: readonly string[];
  limit?: number;
}

function member(value: Json, key: string): Json {
  if (isJsonObject(value)) return lookup(value, key) ?? null;
  if (!Array.isArray(value)) return null;
  return /^\d+$/.test(key) ? (value[Number(key)] ?? null) : value.flatMap((item) => member(item, key));
}

/** Reads a column, or with dots a value inside it. */
function reader(view: View, path: string): (row: JsonObject) => Json {
  const [name = "", ...inner] = path.split(".");
  const columns: readonly string[] = COLUMNS[view];
  const column = name.toLowerCase();
  if (columns.includes(column)) return (row) => inner.reduce(member, row[column] ?? null);
  throw new InputError(`The view ${view} has no column "${name}". It has ${columns.join(", ")}.`);
}

const textOf = (value: Json) => (typeof value === "string" ? value : JSON.stringify(value));
const isNumber = (text: string) => text.trim() !== "" && Number.isFinite(Number(text));

function equals(value: Json, wanted: string): boolean {
  if (Array.isArray(value)) return value.some((item) => equals(item, wanted)) || textOf(value) === wanted;
  if (typeof value === "number") return isNumber(wanted) && value === Number(wanted);
  if (typeof value === "boolean" && wanted === String(Number(value))) return true;
  return textOf(value).toLowerCase() === wanted.toLowerCase();
}

/** Numbers by size, and text, such as times, by its letters. Anything else has no order. */
function order(value: Json, wanted: string): number {
  if (typeof value === "number") return value - Number(wanted);
  return typeof value === "string" ? Number(value > wanted) - Number(value < wanted) : Number.NaN;
}

const has = (value: Json, wanted: string) =>
  value !== null && textOf(value).toLowerCase().includes(wanted.toLowerCase());

const OPERATORS: Record<string, (value: Json, wanted: string) => boolean> = {
  "=": equals,
  "==": equals,
  "!=": (value, wanted) => !equals(value, wanted),
  "~": has,
  "!~": (value, wanted) => !has(value, wanted),
  "<": (value, wanted) => order(value, wanted) < 0,
  "<=": (value, wanted) => order(value, wanted) <= 0,
  ">": (value, wanted) => order(value, wanted) > 0,
  ">=": (value, wanted) => order(value, wanted) >= 0,
};

/** Columns with few values, where a misspelt one would otherwise look like an answer of none. */
const CHOICES: Record<string, readonly string[]> = {
  type: domainCatalog.types.map(({ type }) => type),
  verdict: verdictStates,
  passed: ["true", "false", "null", "1", "0"],
  outcome: [...outcomes, "null"],
  advisory: ["true", "false", "1", "0"],
  status: ["finished", "open", "abandoned"],
  ending: [...endings, "null"],
  side: sides,
};

const NUMERIC = new Set(["attempt", "seconds", "calls", "refusals", "score", "call", "position"]);

/** The event types that users' suites add to some trials. */
async function ownTypesIn(engine: Engine, trials: readonly string[]): Promise<string[]> {
  const types = new Set<string>();
  for (const id of trials)
    for (const type of (await engine.replay(id)).opening.suite?.events ?? []) types.add(type);
  return [...types];
}

function testOf(view: View, test: string, ownTypes: readonly string[]): (row: JsonObject) => boolean {
  const [, path = "", operator = "", rest = ""] =
    /^\s*([^\s=!~<>]+)\s*([=!<>]=|!~|[=~<>])(.*)$/s.exec(test) ?? [];
  const holds = lookup(OPERATORS, operator);
  if (!holds)
    throw new InputError(`Cannot read the test "${test}". Write COLUMN=VALUE, or use != ~ !~ < <= > or >=.`);
  const read = reader(view, path);
  const wanted = rest.trim().replace(/^(["'])(.*)\1$/s, "$2");
  const choices = /^[=!]?=$/.test(operator) ? lookup(CHOICES, path.toLowerCase()) : undefined;
  if (choices && !equals([...choices, ...ownTypes], wanted)) {
    const hint =
      choices.length < 9 ? `It is one of ${choices.join(", ")}.` : "--count-by type lists those in use.";
    throw new InputError(`${path} is never "${wanted}". ${hint}`);
  }
  const comparesNumbers = NUMERIC.has(path.toLowerCase()) && !operator.includes("~");
  if (comparesNumbers && !isNumber(wanted) && (wanted !== "null" || /[<>]/.test(operator)))
    throw new InputError(`${path} is a number, and "${wanted}" is not.`);
  return (row) => holds(read(row), wanted);
}

/** Filters and counts one view of some trials. Counts come largest first. */
export async function queryTrials(
  engine: Engine,
  trials: readonly string[],
  question: Question = {},
): Promise<Table> {
  const { from = "trials", where = [], countBy, limit = Infinity } = question;
  if (!Object.hasOwn(COLUMNS, from))
    throw new InputError(`There is no view ${from}. There are ${Object.keys(COLUMNS).join(", ")}.`);
  const ownTypes = where.some((test) => /^\s*type\W.*\./is.test(test))
    ? await ownTypesIn(engine, trials)
    : [];
  const tests = where.map((test) => testOf(from, test, ownTypes));
  const columns = [...(countBy ?? question.select ?? COLUMNS[from])];
  const readers = columns.map((column) => reader(from, column));
  const rows: Json[][] = [];
  const groups = new Map<string, { values: Json[]; count: number }>();
  if (countBy?.length === 0) groups.set("[]", { values: [], count: 0 });
  for (const id of trials) {
    if (!countBy && rows.length >= limit) break;
    for (const row of await rowsOf(engine, from, id)) {
      if (!tests.every((test) => test(row))) continue;
      const values = readers.map((read) => read(row));
      if (!countBy) rows.push(values);
      else {
        const key = canonicalJson(values);
        groups.set(key, { values, count: (groups.get(key)?.count ?? 0) + 1 });
      }
    }
  }
  if (!countBy) return { columns, rows: rows.slice(0, limit) };
  const counted = [...groups.values()].sort((p, q) => q.count - p.count).slice(0, limit);
  return { columns: [...columns, "count"], rows: counted.map(({ values, count }) => [...values, count]) };
}
