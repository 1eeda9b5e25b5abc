import type { Trace } from "./trace.js";
import { is, isPrimitive, optionsOf, type Piece, truthOf, UNKNOWN, type Value } from "./values.js";

const isText = (value: Value) =>
  typeof value === "string" || is(value, "text") || (is(value, "part") && value.view === "text");

/** What a value becomes inside a string. */
function piecesOf(value: Value): Piece[] {
  if (isPrimitive(value)) return [String(value)];
  if (is(value, "text")) return value.pieces;
  const options = optionsOf(value);
  const readable = options.every((option) => option === undefined || isText(option));
  return [{ gap: readable && !options.every(isPrimitive) ? value : UNKNOWN }];
}

export function concatenate(trace: Trace, values: Value[]): Value {
  const pieces: Piece[] = [];
  for (const value of values) {
    for (const piece of piecesOf(value)) {
      trace.spendOnText(typeof piece === "string" ? piece.length || 1 : 1);
      const last = pieces.at(-1);
      if (typeof piece === "string" && typeof last === "string") pieces[pieces.length - 1] = last + piece;
      else if (piece !== "") pieces.push(piece);
    }
  }
  const [first = ""] = pieces;
  return pieces.length <= 1 && typeof first === "string" ? first : { kind: "text", pieces };
}

export function binary(trace: Trace, operator: string, left: Value, right: Value): Value {
  if (operator === "+" && (isText(left) || isText(right))) return concatenate(trace, [left, right]);
  if (/^[!=]==?$/.test(operator)) {
    const equal = areEqual(left, right, operator.length === 2);
    return equal === undefined ? UNKNOWN : equal === operator.startsWith("=");
  }
  if (typeof left !== "number" || typeof right !== "number") return UNKNOWN;
  const results: Record<string, Value> = {
    "+": left + right,
    "-": left - right,
    "*": left * right,
    "/": left / right,
    "%": left % right,
    "<": left < right,
    "<=": left <= right,
    ">": left > right,
    ">=": left >= right,
  };
  return results[operator] ?? UNKNOWN;
}

function areEqual(left: Value, right: Value, loosely: boolean): boolean | undefined {
  const absent = (value: Value) => value === undefined || value === null;
  if (isPrimitive(left) && isPrimitive(right)) {
    if (!loosely || typeof left === typeof right) return left === right;
    return absent(left) || absent(right) ? absent(left) && absent(right) : undefined;
  }
  return (absent(left) && truthOf(right)) || (absent(right) && truthOf(left)) ? false : undefined;
}

export function unary(operator: string, value: Value): Value {
  if (operator === "void") return undefined;
  if (operator === "typeof") return typeOf(value);
  if (operator === "-" && typeof value === "number") return -value;
  const truth = truthOf(value);
  return operator === "!" && truth !== undefined ? !truth : UNKNOWN;
}

function typeOf(value: Value): Value {
  if (isPrimitive(value)) return typeof value;
  if (is(value, "part") && value.view === "text") return "string";
  if (is(value, "routine")) return "function";
  return truthOf(value) && !is(value, "either") ? "object" : UNKNOWN;
}
