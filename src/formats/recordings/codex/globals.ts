import { createHash } from "node:crypto";
import { isJsonObject, type Json, type JsonObject, tryParseJson } from "../../../events/json.js";
import type { ToolFinder } from "../tool-names.js";
import { itemsOf, payloadOf, setMember, spoil } from "./members.js";
import { derivedList, unmodelled } from "./methods.js";
import { concatenate } from "./operators.js";
import { Scope } from "./scope.js";
import { Exit, type Trace } from "./trace.js";
import type { Finding } from "./values.js";
import {
  either,
  is,
  isPrimitive,
  optionsOf,
  part,
  type Routine,
  routine,
  truthOf,
  UNKNOWN,
  type Value,
} from "./values.js";

/** What a cell can see of the world around it. */
export interface Surroundings {
  findTool: ToolFinder;
  /** What earlier cells stored. */
  store: ReadonlyMap<string, Json | undefined>;
  /** What the last reading of this cell found, by call key. */
  findings: ReadonlyMap<string, Finding>;
  /** The results of earlier reads that nothing has written over, by `readKey`. */
  reads: ReadonlyMap<string, Json>;
  /** Where in the source the cell failed. */
  failedAt: number | undefined;
}

type Request = { tool?: string; args?: JsonObject | undefined };

export const isRead = ({ tool = "" }: Request) => /\.(?:get|list|search)(?:_|$)/.test(tool);
export const readKey = ({ tool, args }: Request) => JSON.stringify([tool, args]);

/** `tools[name]`: a stand-in that notes the call. */
export function toolNamed(trace: Trace, world: Surroundings, name: Value): Value {
  const tool = typeof name === "string" ? world.findTool(name) : undefined;
  if (!tool) return UNKNOWN;
  return routine(([given], site) => {
    if (world.failedAt !== undefined && site.end > world.failedAt) return UNKNOWN;
    const sent = given === undefined ? {} : trace.toJson(given);
    const json = typeof sent === "string" ? tryParseJson(sent) : sent;
    const args = isJsonObject(json) ? json : undefined;
    const same = `${site.start} ${createHash("sha256").update(readKey({ tool, args })).digest("base64")} `;
    trace.spend(trace.calls.length);
    const key = same + trace.calls.filter((call) => call.key.startsWith(same)).length;
    const { sure, within } = trace;
    const known = world.findings.get(key);
    const presumed = trace.calls.every(isRead) ? world.reads.get(readKey({ tool, args })) : undefined;
    const looped = within.loop > 0;
    const call = { key, tool, args, sure, looped, known, presumed, reliedOn: false, edited: false };
    trace.calls.push(call);
    return part(call, "envelope");
  });
}

/** Models of the globals that Codex gives a cell. Any other name is unknown. */
export function globalScope(trace: Trace, world: Surroundings): Scope {
  const group = (members: Record<string, Routine["apply"]>) =>
    trace.dict(
      Object.entries(members).map(([name, apply]) => [name, routine(apply)]),
      true,
    );
  const copy = ([value]: Value[]) => {
    const json = trace.toJson(value);
    return json === undefined ? UNKNOWN : trace.fromJson(json);
  };
  const fromEntries = (shape: (key: string, value: Value) => Value) => (args: Value[]) => {
    const [dict] = args;
    return is(dict, "dict") && !dict.open
      ? trace.list(orderedEntries(dict.entries).map(([k, v]) => shape(k, v)))
      : UNKNOWN;
  };
  const globals: Record<string, Value> = {
    undefined,
    tools: { kind: "tools" },
    text: routine(([value]) => print(trace, value)),
    exit: routine(() => {
      if (trace.doubt === 0) throw new Exit();
      trace.mayHaveEnded = true;
      return undefined;
    }),
    store: routine(([key, value]) => {
      if (typeof key === "string") trace.stored.set(key, trace.sure ? trace.toJson(value) : undefined);
      return undefined;
    }),
    load: routine(([key]) => {
      const json =
        typeof key === "string" ? (trace.stored.has(key) ? trace.stored : world.store).get(key) : undefined;
      return json === undefined ? UNKNOWN : trace.fromJson(json);
    }),
    structuredClone: routine(copy),
    String: routine(([value]) => concatenate(trace, [value])),
    Boolean: routine(([value]) => truthOf(value) ?? UNKNOWN),
    JSON: group({
      stringify: ([value, replacer, indent], site) => {
        if (replacer !== undefined && replacer !== null) return unmodelled(trace, [replacer], site);
        trace.spendOnText(typeof value === "string" ? value.length : 1);
        if (isPrimitive(value)) return JSON.stringify(value);
        const gap = snapshot(trace, value);
        return { kind: "text", pieces: [{ gap, indent: typeof indent === "number" ? indent : 0 }] };
      },
      parse: ([text]) => {
        if (typeof text !== "string")
          trace.relyOn(is(text, "part") && text.view === "text" ? text.call : undefined);
        return either(optionsOf(text).map((option) => parse(trace, option)));
      },
    }),
    Promise: group({
      all: ([list]) => list,
      resolve: ([value]) => value,
      allSettled: ([list]) => {
        const settled = (value: Value) => trace.dict(Object.entries({ status: "fulfilled", value }));
        const items = itemsOf(list);
        return items ? trace.list(items.map(settled)) : UNKNOWN;
      },
    }),
    Array: group({ isArray: ([value]) => (itemsOf(value) ? true : isPrimitive(value) ? false : UNKNOWN) }),
    Object: group({
      keys: ([value]) =>
        either(
          optionsOf(value).map((option) =>
            is(option, "part") ? derivedList(option) : fromEntries((key) => key)([option]),
          ),
        ),
      values: fromEntries((_, value) => value),
      entries: fromEntries((key, value) => trace.list([key, value])),
      freeze: ([value]) => value,
      fromEntries: ([list]) => {
        const dict = trace.dict([], !itemsOf(list));
        for (const pair of itemsOf(list) ?? []) {
          const [key, value] = itemsOf(pair) ?? [UNKNOWN];
          setMember(trace, dict, key, value);
        }
        return dict;
      },
      assign: ([target, ...sources]) => {
        for (const source of sources) {
          if (!is(source, "dict") || source.open) spoil(trace, target);
          else
            for (const [key, value] of source.entries)
              trace.deeper(() => setMember(trace, target, key, value));
        }
        return target;
      },
    }),
  };
  const scope = new Scope();
  for (const [name, value] of Object.entries(globals)) scope.declare(name, value, 0);
  return scope;
}

/** JavaScript lists an object's integer keys first. */
export const orderedEntries = (entries: Map<string, Value>) => Object.entries(Object.fromEntries(entries));

function print(trace: Trace, value: Value): undefined {
  const pieces = isPrimitive(value)
    ? [String(value)]
    : is(value, "text")
      ? value.pieces
      : [{ gap: snapshot(trace, value) }];
  trace.print(pieces);
  return undefined;
}

/** A value as it is now, safe from later changes and free of cycles. */
function snapshot(trace: Trace, value: Value): Value {
  return trace.deeper(() => {
    if (is(value, "list")) return { ...value, items: value.items.map((item) => snapshot(trace, item)) };
    if (is(value, "either")) return { ...value, options: value.options.map((item) => snapshot(trace, item)) };
    if (is(value, "text")) {
      trace.spend(value.pieces.length);
      const pieces = value.pieces.map((p) =>
        typeof p === "string" ? p : { ...p, gap: snapshot(trace, p.gap) },
      );
      return { ...value, pieces };
    }
    if (!is(value, "dict")) return value;
    return {
      ...value,
      entries: new Map([...value.entries].map(([key, item]) => [key, snapshot(trace, item)])),
    };
  });
}

function parse(trace: Trace, text: Value): Value {
  if (is(text, "part") && text.view === "text") return payloadOf(trace, text.call, "text");
  const source = trace.toJson(text);
  const json = typeof source === "string" ? tryParseJson(source) : undefined;
  return json === undefined ? UNKNOWN : trace.fromJson(json);
}
