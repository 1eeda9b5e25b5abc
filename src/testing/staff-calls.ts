import fc from "fast-check";
import type { TrialLog } from "../engine/trial-log.js";
import { isJsonObject, type Json } from "../events/json.js";
import type { Args, Plausible } from "./calls.js";
import { argumentsFitting } from "./schema-calls.js";

/** Each value in a log under the name of its field, at any depth. */
function valuesIn({ events }: TrialLog): Map<string, Json[]> {
  const found = new Map<string, Json[]>();
  const visit = (value: Json, name: string): void => {
    const known = found.get(name) ?? [];
    found.set(name, known);
    known.push(value);
    if (Array.isArray(value)) for (const item of value) visit(item, "");
    else if (isJsonObject(value)) for (const [key, member] of Object.entries(value)) visit(member, key);
  };
  for (const { data } of events) visit(JSON.parse(JSON.stringify(data)), "");
  return found;
}

/** For the tools of a user's suite: arguments of the right types, most of them with values that its log has. */
export function staffWork(solved: TrialLog): Plausible {
  const values = valuesIn(solved);
  const tools = solved.suite?.apps.flatMap((app) => app.tools) ?? [];
  return Object.fromEntries(
    tools.map((tool) => {
      const schema = tool.inputSchema();
      const real = Object.keys(schema.properties ?? {}).flatMap((name) => {
        const seen = [...(values.get(name) ?? []), ...(name.endsWith("_id") ? (values.get("id") ?? []) : [])];
        if (seen.length === 0) return [];
        return [
          fc.option(
            fc.constantFrom(...seen).map((value): Args => ({ [name]: value })),
            { freq: 8 },
          ),
        ];
      });
      const args = fc
        .tuple(argumentsFitting(schema), ...real)
        .map((parts): Args => Object.assign({}, ...parts));
      return [tool.name, args];
    }),
  );
}
