import type { Trace } from "./trace.js";
import type { TracedCall } from "./values.js";
import { either, is, isPrimitive, optionsOf, type Part, part, UNKNOWN, type Value } from "./values.js";

/** `object[key]`. A `guarded` read (`?.`) cannot throw. */
export function member(trace: Trace, object: Value, key: Value, guarded = false): Value {
  if (is(object, "either")) {
    if (!guarded) trace.relyOn(undefined);
    return either(object.options.map((option) => member(trace, option, key, true)));
  }
  if (object === undefined || object === null) return guarded ? undefined : UNKNOWN;
  if (!isPrimitive(key)) return UNKNOWN;
  const name = String(key);
  if (is(object, "dict"))
    return object.entries.has(name) || !object.open ? object.entries.get(name) : UNKNOWN;
  if (is(object, "part")) return partMember(trace, object, name, guarded);
  const items =
    typeof object === "string" ? object : is(object, "list") && !object.open ? object.items : undefined;
  if (items === undefined) return UNKNOWN;
  return name === "length" ? items.length : /^\d+$/.test(name) ? items[Number(name)] : UNKNOWN;
}

function partMember(trace: Trace, { call, view, path }: Part, name: string, guarded: boolean): Value {
  const outcome = call.known?.reply.outcome.kind ?? "unknown";
  switch (view) {
    case "envelope":
      if (name === "content") return part(call, "content");
      if (name === "isError") return outcome === "unknown" ? UNKNOWN : outcome === "refused";
      return name === "structuredContent" && outcome !== "refused"
        ? payloadOf(trace, call, "structured")
        : undefined;
    case "content":
      return name === "0" ? part(call, "block") : UNKNOWN;
    case "block":
      return name === "type" ? "text" : name === "text" ? part(call, "text") : undefined;
    case "payload": {
      if (!guarded) trace.relyOn(path.length === 0 ? call : undefined);
      trace.spend(path.length);
      const picked = call.known?.picks.get(JSON.stringify([...path, name]));
      return picked === undefined ? part(call, "payload", [...path, name]) : trace.fromJson(picked);
    }
    default:
      return UNKNOWN;
  }
}

/** The payload itself once the output has shown it, and until then a stand-in. */
export function payloadOf(trace: Trace, call: TracedCall, from: "structured" | "text"): Value {
  const outcome = call.known?.reply.outcome;
  const result = (outcome?.kind === "ok" ? outcome.result : undefined) ?? call.presumed;
  if (result === undefined) return part(call, "payload");
  if (!Array.isArray(result)) return trace.fromJson(result);
  return from === "structured" ? trace.fromJson({ result }) : UNKNOWN;
}

/** The items of a value, when they are known. A result's `content` counts as one block. */
export function itemsOf(value: Value): Value[] | undefined {
  if (is(value, "list")) return value.open ? undefined : value.items;
  return is(value, "part") && value.view === "content" ? [part(value.call, "block")] : undefined;
}

export function setMember(trace: Trace, object: Value, key: Value, value: Value): void {
  if (is(object, "dict") && isPrimitive(key)) {
    const before = member(trace, object, key);
    object.entries.set(String(key), trace.doubt > object.doubt ? either([before, value]) : value);
  } else if (
    is(object, "list") &&
    trace.doubt <= object.doubt &&
    typeof key === "number" &&
    key in object.items
  ) {
    object.items[key] = value;
  } else spoil(trace, object);
}

/** Forgets what a value holds, after something that may have changed it. */
export function spoil(trace: Trace, value: Value): void {
  for (const option of optionsOf(value)) {
    if (is(option, "part")) option.call.edited = true;
    if (!(is(option, "list") || is(option, "dict"))) continue;
    const held = is(option, "list") ? option.items.splice(0) : [...option.entries.values()];
    if (is(option, "dict")) option.entries.clear();
    option.open = true;
    for (const item of held) trace.deeper(() => spoil(trace, item));
  }
}
