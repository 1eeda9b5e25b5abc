import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listTools } from "../../src/index.js";
import { needsToolSchemas, toolSchemas } from "../support/public-data.js";

function* nodes(schema, path) {
  yield [path, schema];
  if (schema.items) yield* nodes(schema.items, `${path}[]`);
  for (const [key, property] of Object.entries(schema.properties ?? {}))
    yield* nodes(property, `${path}.${key}`);
}

test("each side has its number of tools", () => {
  expect(["provider", "payer", "cm"].map((side) => listTools(side).length)).toEqual([30, 41, 16]);
});

test.each(listTools())(
  "$side $name has a schema that any client takes",
  ({ name, description, inputSchema }) => {
    expect(inputSchema.type).toBe("object");
    expect(description.length).toBeGreaterThan(50);
    expect(JSON.stringify(inputSchema)).not.toMatch(/"(\$ref|anyOf|oneOf|allOf)"/);
    for (const [path, node] of nodes(inputSchema, name)) expect(node.type, path).toBeTypeOf("string");
  },
);

/** Holds that whatever the original's schema allows, ours does, with the same enums and defaults. */
function expectCompatible(ours, original, path) {
  const theirs = { ...original.anyOf?.[0], ...original };
  expect(ours, path).toBeDefined();
  // We list alternatives as one object, whose tag says which is meant.
  for (const { properties } of theirs.oneOf ?? []) {
    expect(ours.properties.section.enum, path).toContain(properties.section.const);
    expectCompatible(ours.properties.data, properties.data, `${path}.data`);
  }
  if (theirs.oneOf) return;
  if (theirs.type) expect(ours.type, path).toBe(theirs.type);
  if (theirs.enum) expect(ours.enum?.toSorted(), path).toEqual(theirs.enum.toSorted());
  if (theirs.default !== undefined) expect.soft(ours.default ?? null, path).toEqual(theirs.default);
  if (theirs.items) expectCompatible(ours.items, theirs.items, `${path}[]`);
  // Typed acts may stand in for a message.
  const required = (theirs.required ?? []).filter((key) => key !== "message" || !ours.properties.acts);
  expect.soft((ours.required ?? []).toSorted(), path).toEqual(required.toSorted());
  for (const [key, property] of Object.entries(theirs.properties ?? {}))
    expectCompatible(ours.properties?.[key], property, `${path}.${key}`);
}

test.for(["provider", "payer", "cm"])(
  "the %s tools keep every name, argument and enum value of chi-Bench's",
  (side, context) => {
    needsToolSchemas(context);
    const originals = JSON.parse(readFileSync(toolSchemas, "utf8"))[side];
    const ours = new Map(listTools(side).map((tool) => [tool.name, tool.inputSchema]));
    expect([...ours.keys()].sort()).toEqual(originals.map(({ name }) => name).sort());
    for (const { name, inputSchema } of originals) expectCompatible(ours.get(name), inputSchema, name);
  },
);
