import { itemsOf, spoil } from "./members.js";
import { concatenate } from "./operators.js";
import type { Trace } from "./trace.js";
import {
  either,
  is,
  isPrimitive,
  optionsOf,
  part,
  type Site,
  truthOf,
  UNKNOWN,
  type Value,
} from "./values.js";

const MUTATING = /^(?:push|unshift|pop|shift|splice|sort|reverse|fill|copyWithin)$/;
const DERIVING = /^(?:map|filter|slice|flatMap|sort)$/;

export function apply(trace: Trace, callee: Value, args: Value[], site: Site): Value {
  if (is(callee, "routine")) return callee.apply(args, site);
  for (const option of optionsOf(callee))
    if (is(option, "routine")) trace.inside("branch", () => option.apply(args, site));
  return unmodelled(trace, args, site);
}

/** Something that is not modelled may call the routines that it is given, any number of times. */
export function unmodelled(trace: Trace, args: Value[], site: Site): Value {
  for (const arg of args)
    if (is(arg, "routine")) trace.inside("loop", () => arg.apply([UNKNOWN, UNKNOWN, UNKNOWN], site));
  return UNKNOWN;
}

export function callMethod(trace: Trace, object: Value, name: string, args: Value[], site: Site): Value {
  // A promise is read as its value, and a refusal does not reject it.
  if (name === "catch" || name === "finally") return object;
  if (name === "then") return trace.inside("task", () => apply(trace, args[0], [object], site));
  if (typeof object === "string") return stringMethod(trace, object, name, args, site);
  if (is(object, "text") || (is(object, "part") && object.view === "text")) {
    // Clipped JSON shows itself when it is read.
    const keepsStart =
      /^(?:slice|substring)$/.test(name) && args[0] === 0 && trace.toJson(object) === undefined;
    if (keepsStart || name === "trim") return trace.toJson(object) === undefined ? object : UNKNOWN;
  }
  const items = itemsOf(object);
  const result = items && listMethod(trace, object, items, name, args, { ...site, awaited: false });
  if (result) return result.value;
  if (MUTATING.test(name)) spoil(trace, object);
  // The callback gets stand-ins for the items, so changes that it makes to them would go unseen.
  if (name === "forEach" && !is(object, "either") && !is(object, "part")) spoil(trace, object);
  unmodelled(trace, args, site);
  return DERIVING.test(name) ? either(optionsOf(object).map(derivedList)) : UNKNOWN;
}

/** A list made from a payload, whose having items shows that there was a payload. */
export function derivedList(source: Value): Value {
  if (source === undefined || (is(source, "list") && !source.open && source.items.length === 0))
    return source;
  const fromPayload = is(source, "part") && (source.view === "payload" || source.view === "items");
  return fromPayload ? part(source.call, "items") : UNKNOWN;
}

function listMethod(
  trace: Trace,
  list: Value,
  items: Value[],
  name: string,
  args: Value[],
  site: Site,
): { value: Value } | undefined {
  const [first, second] = args;
  const mapped = () => [...items].map((item, index) => apply(trace, first, [item, index, list], site));
  const made = (values: Value[]) => ({ value: trace.list(values) });
  const flattened = (values: Value[]) => {
    const known = values.every((value) => isPrimitive(value) || is(value, "dict") || itemsOf(value));
    for (const value of values) trace.spend(itemsOf(value)?.length ?? 1);
    return known ? made(values.flatMap((value) => itemsOf(value) ?? [value])) : { value: UNKNOWN };
  };
  trace.spend(items.length);
  switch (name) {
    case "map":
      return made(mapped());
    case "flatMap":
      return flattened(mapped());
    case "flat":
      return args.length === 0 ? flattened(items) : undefined;
    case "concat":
      return flattened([list, ...args]);
    case "forEach":
      mapped();
      return { value: undefined };
    case "filter":
    case "find": {
      const truths = mapped().map(truthOf);
      if (truths.includes(undefined)) return { value: UNKNOWN };
      const kept = items.filter((_, index) => truths[index]);
      return name === "find" ? { value: kept[0] } : made(kept);
    }
    case "entries":
      return made(items.map((item, index) => trace.list([index, item])));
    case "join":
      return {
        value: concatenate(
          trace,
          items.flatMap((item, index) => [index === 0 ? "" : (first ?? ","), item ?? ""]),
        ),
      };
    case "includes":
      return items.every(isPrimitive) && isPrimitive(first) ? { value: items.includes(first) } : undefined;
    case "slice":
      return is(list, "list") && isIndex(first) && isIndex(second)
        ? made(items.slice(first, second))
        : undefined;
    case "push":
    case "unshift":
      if (!is(list, "list")) return undefined;
      if (trace.doubt > list.doubt) Object.assign(list, { items: [], open: true });
      else list.items = name === "push" ? items.concat(args) : args.concat(items);
      return { value: UNKNOWN };
    default:
      return undefined;
  }
}

const isIndex = (value: Value): value is number | undefined =>
  value === undefined || typeof value === "number";

/** Regular expressions are never modelled: a recorded one could take for ever to match. */
function stringMethod(trace: Trace, text: string, name: string, args: Value[], site: Site): Value {
  const [first, second] = args;
  trace.spendOnText(text.length);
  if (name === "trim") return text.trim();
  if (name === "toString") return text;
  if (name === "toLowerCase") return text.toLowerCase();
  if (name === "toUpperCase") return text.toUpperCase();
  if (name === "slice" && isIndex(first) && isIndex(second)) return text.slice(first, second);
  if (typeof first === "string" && args.length === 1) {
    if (name === "startsWith") return text.startsWith(first);
    if (name === "endsWith") return text.endsWith(first);
    if (name === "includes") return text.includes(first);
    if (name === "split") return trace.list(text.split(first));
  }
  if (typeof first === "string" && typeof second === "string" && first !== "" && !second.includes("$")) {
    if (name === "replace") return text.replace(first, second);
    if (name === "replaceAll")
      return callMethod(trace, trace.list(text.split(first)), "join", [second], site);
  }
  return unmodelled(trace, args, site);
}
