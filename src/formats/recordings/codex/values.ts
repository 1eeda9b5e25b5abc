import type { Json, JsonObject } from "../../../events/json.js";
import type { Reply } from "../recorded-call.js";

/** What can be said about a value in a cell without running the cell. */
export type Value = Primitive | List | Dict | Routine | Tools | Part | Text | Either | Unknown;

export type Primitive = undefined | null | boolean | number | string;

/** An `open` container has contents that are not known. `doubt` is the trace's when it was made. */
export type List = { kind: "list"; items: Value[]; open: boolean; doubt: number };
export type Dict = { kind: "dict"; entries: Map<string, Value>; open: boolean; doubt: number };

/** Where in the source a routine is called, and whether the cell waits for it on the spot. */
export type Site = { start: number; end: number; awaited: boolean };
export type Routine = { kind: "routine"; apply: (args: Value[], site: Site) => Value };
export type Tools = { kind: "tools" };

/** A part of a call's result. `items` is a list that the cell derived from the payload. */
export type Part = {
  kind: "part";
  call: TracedCall;
  view: "envelope" | "content" | "block" | "text" | "payload" | "items";
  path: string[];
};

/** A string with gaps. A gap holds a value written as JSON, or unknown text. */
export type Text = { kind: "text"; pieces: Piece[] };
export type Piece = string | { gap: Value; indent?: number };

export type Either = { kind: "either"; options: Value[] };
export type Unknown = { kind: "unknown" };

/** What the output has shown of a call so far. `picks` are single fields, by their path in the payload. */
export interface Finding {
  reply: Reply;
  picks: Map<string, Json>;
}

export interface TracedCall {
  /** Names the same call in the next reading of the cell. */
  key: string;
  tool: string;
  args: JsonObject | undefined;
  /** False when it hangs on a condition that could not be settled. */
  sure: boolean;
  /** It stands for any number of calls, in a loop over data that was not shown. */
  looped: boolean;
  known: Finding | undefined;
  /** What the same read gave earlier, with nothing written since. It settles arguments, never an outcome. */
  presumed: Json | undefined;
  /** The cell would have failed had this call been refused. */
  reliedOn: boolean;
  /** The cell changed the payload, so what it printed is not what the tool returned. */
  edited: boolean;
}

export const UNKNOWN: Unknown = { kind: "unknown" };
const MAX_OPTIONS = 12;

export const isPrimitive = (value: Value): value is Primitive => typeof value !== "object" || value === null;

export function is<Kind extends Exclude<Value, Primitive>["kind"]>(
  value: Value,
  kind: Kind,
): value is Extract<Value, { kind: Kind }> {
  return !isPrimitive(value) && value.kind === kind;
}

export const routine = (apply: Routine["apply"]): Routine => ({ kind: "routine", apply });

export const part = (call: TracedCall, view: Part["view"], path: string[] = []): Part => ({
  kind: "part",
  call,
  view,
  path,
});

export const optionsOf = (value: Value): Value[] => (is(value, "either") ? value.options : [value]);

export function either(values: Value[]): Value {
  const options = [...new Set(values.flatMap(optionsOf))];
  if (options.length <= 1) return options[0];
  return options.length > MAX_OPTIONS ? UNKNOWN : { kind: "either", options };
}

/** Whether a value is truthy, or undefined when only running the cell would tell. */
export function truthOf(value: Value): boolean | undefined {
  if (isPrimitive(value)) return Boolean(value);
  switch (value.kind) {
    case "either": {
      const truths = new Set(value.options.map(truthOf));
      return truths.size === 1 ? [...truths][0] : undefined;
    }
    case "part":
      return value.view === "payload" || value.view === "items" ? undefined : true;
    case "text":
    case "unknown":
      return undefined;
    default:
      return true;
  }
}

export function isNullish(value: Value): boolean | undefined {
  if (isPrimitive(value)) return value === undefined || value === null;
  return truthOf(value) ? false : undefined;
}

export const isJsonPrimitive = (value: Json): value is Exclude<Json, object> =>
  typeof value !== "object" || value === null;
