import type { Json } from "../../../events/json.js";
import { MAX_NESTING } from "../../../events/limits.js";
import {
  type Dict,
  either,
  is,
  isJsonPrimitive,
  isPrimitive,
  type List,
  type Piece,
  type TracedCall,
  type Value,
} from "./values.js";

export interface Print {
  pieces: Piece[];
  /** It happened exactly once, and in this order. */
  sure: boolean;
  /** It happened in this order, if at all, and no more than once. */
  atMostOnce: boolean;
  doubt: number;
}

/** The cell uses syntax that is not modelled, or asks for too much work. */
export class Unreadable extends Error {}

/** The cell surely called `exit()`. */
export class Exit extends Error {}

const CELL_STEPS = 400_000;
const MAX_DEPTH = 250;
const CHARACTERS_PER_STEP = 32;

/** Shared by all cells of a trajectory, so that many small cells cannot add up to a hang. */
export type Budget = { steps: number };

/** The calls and prints found in one reading of a cell, and how sure the reading is at this point. */
export class Trace {
  readonly calls: TracedCall[] = [];
  readonly prints: Print[] = [];
  /** Values for later cells. Undefined stands for one that is not known. */
  readonly stored = new Map<string, Json | undefined>();
  mayHaveEnded = false;
  /** How many of each surround the current point. */
  readonly within = { branch: 0, loop: 0, task: 0, try: 0 };
  /** Something in the current `try` may have thrown. */
  mayHaveThrown = false;
  private steps = CELL_STEPS;
  private depth = 0;

  constructor(private readonly budget: Budget) {}

  get doubt(): number {
    return this.within.branch + this.within.loop + (this.mayHaveThrown ? 1 : 0);
  }

  get sure(): boolean {
    return this.doubt === 0 && !this.mayHaveEnded;
  }

  inside<T>(region: keyof Trace["within"], read: () => T): T {
    this.within[region]++;
    const result = read();
    this.within[region]--;
    return result;
  }

  spend(steps: number): void {
    this.steps -= steps;
    this.budget.steps -= steps;
    if (this.steps < 0 || this.budget.steps < 0) throw new Unreadable();
  }

  spendOnText(length: number): void {
    this.spend(Math.ceil(length / CHARACTERS_PER_STEP));
  }

  deeper<T>(read: () => T): T {
    this.spend(1);
    if (++this.depth > MAX_DEPTH) throw new Unreadable();
    const result = read();
    this.depth--;
    return result;
  }

  print(pieces: Piece[]): void {
    // Tasks that run side by side print in the order that they finish.
    const atMostOnce = this.within.task + this.within.loop === 0;
    this.prints.push({ pieces, sure: this.sure && atMostOnce, atMostOnce, doubt: this.doubt });
  }

  /** The last two prints are the two branches of one condition: if they look alike, they are one print. */
  joinBranchPrints(): void {
    const [first, second] = this.prints.slice(-2);
    if (!first || !second || first.pieces.length !== second.pieces.length) return;
    if (first.doubt !== this.doubt + 1 || second.doubt !== first.doubt) return;
    const pieces = first.pieces.flatMap((piece, index): Piece[] => {
      const other = second.pieces[index];
      if (typeof piece === "object" && typeof other === "object")
        return [{ gap: either([piece.gap, other.gap]) }];
      return piece === other ? [piece] : [];
    });
    if (pieces.length < first.pieces.length) return;
    this.prints.length -= 2;
    this.print(pieces);
  }

  /** Notes a step that throws when `call` was refused. */
  relyOn(call: TracedCall | undefined): void {
    if (this.within.try > 0) this.mayHaveThrown = true;
    else if (call && this.sure && this.within.task === 0) call.reliedOn = true;
  }

  list(items: Value[], open = false): List {
    this.spend(items.length);
    return { kind: "list", items: open ? [] : items, open, doubt: this.doubt };
  }

  dict(entries: Iterable<[string, Value]>, open = false): Dict {
    const dict: Dict = { kind: "dict", entries: new Map(entries), open, doubt: this.doubt };
    this.spend(dict.entries.size);
    return dict;
  }

  fromJson(json: Json): Value {
    if (isJsonPrimitive(json)) return json;
    return this.deeper(() =>
      Array.isArray(json)
        ? this.list(json.map((item) => this.fromJson(item)))
        : this.dict(Object.entries(json).map(([key, member]) => [key, this.fromJson(member)])),
    );
  }

  /** The value as it would be sent, or undefined when any of it is not known. */
  toJson(value: Value, room = MAX_NESTING): Json | undefined {
    this.spendOnText(typeof value === "string" ? value.length : 1);
    if (typeof value === "number" && !Number.isFinite(value)) return null;
    if (isPrimitive(value)) return value ?? null;
    if (room === 0) return undefined;
    if (is(value, "text")) {
      const texts = value.pieces.map((piece) => {
        if (typeof piece === "string") return this.toJson(piece);
        const json = this.toJson(piece.gap, room - 1);
        return json === undefined ? undefined : JSON.stringify(json, null, piece.indent);
      });
      return texts.includes(undefined) ? undefined : this.toJson(texts.join(""));
    }
    if (!(is(value, "list") || is(value, "dict")) || value.open) return undefined;
    const members: [string | number, Json][] = [];
    for (const [key, member] of is(value, "list") ? value.items.entries() : value.entries) {
      if (member === undefined && is(value, "dict")) continue;
      this.spendOnText(String(key).length);
      const json = this.toJson(member, room - 1);
      if (json === undefined) return undefined;
      members.push([key, json]);
    }
    return is(value, "list") ? members.map(([, member]) => member) : Object.fromEntries(members);
  }
}
