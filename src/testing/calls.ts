import fc from "fast-check";
import type { Side } from "../domain/trial/events.js";
import { isObject } from "../events/json.js";
import { listTools } from "../tools/toolbox.js";

export type Args = Record<string, unknown>;

/** `args` lack the ids that only the state at the time of the call can give. `raw` is sent as it is. */
export type AnyCall = { side: Side; tool: string; args?: Args; raw?: unknown };

/** Arguments that are often right, by tool. */
export type Plausible = Record<string, fc.Arbitrary<Args>>;

export const oneOf = fc.constantFrom;
export const noArgs = fc.constant({});

/** Short text, some of it of the kinds that break programs. */
export const anyText = (...apt: string[]) =>
  fc.oneof(fc.string({ unit: "binary", maxLength: 12 }), oneOf("", "\0", "\ud800", "__proto__", ...apt));

export const plausibleCall = (side: Side, plausible: Plausible): fc.Arbitrary<AnyCall & { args: Args }> =>
  fc.oneof(
    ...Object.entries(plausible).map(([tool, args]) => args.map((given) => ({ side, tool, args: given }))),
  );

/** A call whose arguments are plausible, then spoilt in one place, or are missing, or are anything at all. */
export function callsFrom(side: Side, plausible: Plausible): fc.Arbitrary<AnyCall> {
  const tools = listTools(side);
  const names = oneOf(...tools.map(({ name }) => name));
  const bare = names.map((tool) => ({ side, tool, args: {} }));
  const valid = Object.keys(plausible).length > 0 ? plausibleCall(side, plausible) : bare;
  const spoilt = fc.tuple(valid, fc.nat(), fc.jsonValue({ maxDepth: 2 })).map(([call, pick, junk]) => {
    const properties = tools.find(({ name }) => name === call.tool)?.inputSchema.properties;
    const keys = Object.keys(isObject(properties) ? properties : {});
    return { ...call, args: { ...call.args, [keys[pick % keys.length] ?? "junk"]: junk } };
  });
  const junk = fc.record({
    side: fc.constant(side),
    tool: fc.oneof(names, anyText("supervised program")),
    raw: fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.anything({ withBigInt: true, maxDepth: 1 })),
  });
  return fc.oneof<fc.MaybeWeightedArbitrary<AnyCall>[]>(
    { arbitrary: valid, weight: 14 },
    { arbitrary: spoilt, weight: 3 },
    { arbitrary: bare, weight: 2 },
    junk,
  );
}
