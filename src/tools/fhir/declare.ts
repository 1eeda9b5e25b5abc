import type { z } from "zod";
import { Refusal } from "../../domain/refusal.js";
import type { JsonObject } from "../../events/json.js";
import { parseArguments } from "../arguments.js";
import { inputSchemaOf } from "../input-schema.js";
import type { Accepted, Tool } from "../tool.js";

interface Declaration<State, Input extends z.ZodType> extends Omit<Tool<State>, "inputSchema" | "run"> {
  input: Input;
  /** What is listed, where that asks for more than is checked here. */
  listed?: z.ZodType;
  act(state: State, args: z.output<Input>, now: string): Accepted<State> | Refusal;
}

/** A tool whose result is a resource, so nothing may be added to it, and whose arguments say what it does. */
export function fhirTool<State, Input extends z.ZodType>(declared: Declaration<State, Input>): Tool<State> {
  const { input, listed = input, act, ...about } = declared;
  let schema: JsonObject | undefined;
  const inputSchema = () => {
    schema ??= inputSchemaOf(listed);
    return schema;
  };
  return {
    ...about,
    inputSchema,
    run(state, raw, now) {
      const args = parseArguments(input, inputSchema, raw);
      return args instanceof Refusal ? args : act(state, args, now);
    },
  };
}
