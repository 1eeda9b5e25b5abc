import { type MockScript, mockModel } from "../../test/support/mock-model.js";
import type { Schema } from "../schema-text.js";

/** The least value that fits. */
function fitting(schema: Schema | boolean): unknown {
  if (typeof schema === "boolean") return null;
  const choices = schema.anyOf ?? schema.oneOf ?? [];
  // Null fits where a text would have to match a pattern.
  const choice = choices.find((one) => typeof one === "object" && one.type === "null") ?? choices[0];
  if (choice) return fitting(choice);
  if (schema.const !== undefined || schema.enum) return schema.const ?? schema.enum?.[0];
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, fitting(field)]);
  const number = schema.minimum ?? 0;
  const least = {
    object: Object.fromEntries(fields),
    array: [],
    string: "A mock.",
    boolean: true,
    null: null,
  };
  return { ...least, number, integer: number }[schema.type ?? "null"];
}

export const inShape: MockScript = ({ system, tools }) => {
  const schema = /Its schema: (.*)$/s.exec(system)?.[1];
  if (schema) return JSON.stringify(fitting(JSON.parse(schema)));
  return tools.length > 0 ? "Done." : "FINISH([])";
};

/** On loopback. As an agent it gives up at once, and as a judge, a reader or a person it answers in the shape that was asked. */
export const startModel = () => mockModel(inShape);
