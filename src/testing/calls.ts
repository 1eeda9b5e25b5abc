import fc from "fast-check";
import type { Side } from "../domain/trial/events.js";
import { isObject, type JsonObject } from "../events/json.js";
import { fhirTools } from "../tools/fhir/tools.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { listTools, toolsFor } from "../tools/toolbox.js";
import { anyText, argumentsFitting } from "./schema-calls.js";

export { anyText };

export type Args = Record<string, unknown>;

/** `args` lack the ids that only the state at the time of the call can give. `raw` is sent as it is. */
export type AnyCall = { side: Side; tool: string; args?: Args; raw?: unknown };

/** Arguments that are often right, by tool. */
export type Plausible = Record<string, fc.Arbitrary<Args>>;

export const oneOf = fc.constantFrom;
export const noArgs = fc.constant({});

/** The arguments that `attempt` fills in from the case as it stands. */
export const ID_ARGUMENTS: ReadonlySet<string> = new Set([
  ...["case_id", "patient_id", "document_id", "message_id", "request_id", "letter_id", "review_id"],
  ...["selected_slot", "referral_id", "session_id", "appointment_id"],
]);

/** Every tool that a side can call, listed or not, with its schema. */
export const callableBy = (
  side: Side,
  suite?: OwnSuite,
): { name: string; writes: boolean; inputSchema: JsonObject }[] => [
  ...(side === "staff" ? toolsFor({ domain: "", suite }, side) : listTools(side, { desk: true })),
  ...(side === "assistant" || side === "staff" ? [] : fhirTools[side]).map(
    ({ name, writes, inputSchema }) => ({
      name,
      writes,
      inputSchema: inputSchema(),
    }),
  ),
];

export const plausibleCall = (side: Side, plausible: Plausible): fc.Arbitrary<AnyCall & { args: Args }> =>
  fc.oneof(
    ...Object.entries(plausible).map(([tool, args]) => args.map((given) => ({ side, tool, args: given }))),
  );

/** A call whose arguments are plausible, or spoilt in one place, or merely of the right types, or missing, or anything at all. */
export function callsFrom(side: Side, plausible: Plausible, suite?: OwnSuite): fc.Arbitrary<AnyCall> {
  const tools = callableBy(side, suite);
  const names = oneOf(...tools.map(({ name }) => name));
  const bare = names.map((tool) => ({ side, tool, args: {} }));
  const typed = plausibleCall(
    side,
    Object.fromEntries(
      tools.map(({ name, inputSchema }) => [name, argumentsFitting(inputSchema, ID_ARGUMENTS)]),
    ),
  );
  const valid = Object.keys(plausible).length > 0 ? plausibleCall(side, plausible) : typed;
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
    { arbitrary: typed, weight: 8 },
    bare,
    junk,
  );
}
