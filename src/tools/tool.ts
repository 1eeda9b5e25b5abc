import type { z } from "zod";
import type { DomainEvent } from "../domain/events.js";
import { Refusal } from "../domain/refusal.js";
import type { Step } from "../domain/step.js";
import { isJsonObject, type Json, type JsonObject } from "../events/json.js";
import { parseArguments } from "./arguments.js";
import { inputSchemaOf } from "./input-schema.js";

/** An accepted call: its events, and how to answer once they and their reactions have been applied. */
export interface Accepted<State> {
  events: DomainEvent[];
  answer(after: State): JsonObject;
}

/** A tool is given one side's state, and so can read no other. */
export interface Tool<State> {
  /** `app.tool`. The transport picks the separator. */
  readonly name: string;
  readonly description: string;
  readonly writes: boolean;
  /** Its results do not go to an MCP client, so they are not cut to what one takes. */
  readonly unabridged?: boolean;
  inputSchema(): JsonObject;
  run(state: State, args: Json, now: string): Accepted<State> | Refusal;
}

export interface Declaration<State, Emitted, Input extends z.ZodObject, Subject> {
  name: string;
  description: string;
  input: Input;
  /** The record that the call is about. */
  find(state: State, args: z.output<Input>): Subject | Refusal;
  /** Left out by a tool that only reads. */
  decide?: Step<(subject: Subject, args: z.output<Input>, now: string, state: State) => Emitted[] | Refusal>;
  view(subject: Subject, args: z.output<Input>, state: State): JsonObject;
}

/** Returns the function that declares tools for one side: they read its state alone, and emit only its events. */
export function toolsOver<State, Emitted extends DomainEvent>() {
  return <Input extends z.ZodObject, Subject>(
    declared: Declaration<State, Emitted, Input, Subject>,
  ): Tool<State> => {
    const { name, description, input, find, decide, view } = declared;
    let schema: JsonObject | undefined;
    const inputSchema = () => {
      schema ??= inputSchemaOf(input);
      return schema;
    };
    return {
      name,
      description,
      writes: decide !== undefined,
      inputSchema,
      run(state, raw, now) {
        const args = parseArguments(input, inputSchema, raw);
        if (args instanceof Refusal) return args;
        const subject = find(state, args);
        if (subject instanceof Refusal) return subject;
        const events = decide?.(subject, args, now, state) ?? [];
        if (events instanceof Refusal) return events;
        // The original drops unknown arguments in silence, so agents send them. They are told.
        const ignored = isJsonObject(raw)
          ? Object.keys(raw).filter((key) => !Object.hasOwn(input.shape, key))
          : [];
        return {
          events,
          answer(after) {
            const changed = after === state ? subject : find(after, args);
            if (changed instanceof Refusal) throw new Error(`${name} lost its subject: ${changed.message}`);
            const result = view(changed, args, after);
            return ignored.length > 0 ? { ...result, ignored_arguments: ignored } : result;
          },
        };
      },
    };
  };
}
