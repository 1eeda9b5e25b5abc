// What a suite says of an app of its own: as types, and as shapes for a file whose types nobody has checked.
import type { Draft } from "immer";
import { z } from "zod";
import type { StaffState } from "../domain/own/events.js";
import type { Refusal } from "../domain/refusal.js";
import type { Tool } from "../tools/tool.js";
import { aFunction, aName, aSchema } from "./mistakes.js";

export type Schemas = Record<string, z.ZodObject>;
export type NameIn<S extends Schemas> = keyof S & string;

/** One of an app's events, as its own code writes it. */
export type EventIn<S extends Schemas> = { [N in NameIn<S>]: { type: N; data: z.input<S[N]> } }[NameIn<S>];

/** An event of a reaction. Its name is checked when it is made, as TypeScript widens one that comes through `map`. */
type Following<Events extends Schemas, Hidden extends Schemas> = {
  type: string;
  data: EventIn<Events>["data"] | EventIn<Hidden>["data"];
};

export interface ToolDeclaration<State, Events extends Schemas, Input extends z.ZodObject, Subject> {
  /** Without the app's name. */
  name: string;
  description: string;
  input: Input;
  /** The record that the call is about, or a refusal. */
  find(state: State, args: z.output<Input>): Subject | Refusal;
  /** The events that follow, or a refusal. Left out by a tool that only reads. */
  decide?(subject: Subject, args: z.output<Input>, now: string, state: State): EventIn<Events>[] | Refusal;
  /** What the agent is shown, once the events and their reactions have been applied. */
  view(subject: Subject, args: z.output<Input>, state: State): object;
}

/** What a reaction may look at. */
export interface Surroundings<State, Hidden extends Schemas> {
  state: State;
  now: string;
  /** The data of each hidden event of a type, oldest first. */
  hidden<N extends NameIn<Hidden>>(type: N): z.output<Hidden[N]>[];
}

export interface AppDeclaration<State, Events extends Schemas, Hidden extends Schemas> {
  name: string;
  /** What the agent's side can know. Only these change `state`, and only these can a tool emit. */
  events: Events;
  /** What it cannot. Reactions and checks read these. */
  hidden?: Hidden;
  /**
   * Steps that cannot be taken again. Once one has happened for a value of its field `per`, a call that would
   * repeat it, or emit one of `seals`, for that value is refused as `sealed`.
   */
  final?: {
    [N in NameIn<NoInfer<Events>>]?: {
      per: keyof z.output<Events[N]> & string;
      seals?: NameIn<NoInfer<Events>>[];
    };
  };
  /** Before any event. */
  state: State;
  /** Each changes a draft of the state. */
  evolve: {
    [N in NameIn<NoInfer<Events>>]?: (
      state: Draft<NoInfer<State>>,
      data: z.output<Events[N]>,
      now: string,
    ) => void;
  };
  /** What the world does in turn, such as a person's answer. It lands in the same append as the call. */
  react?: {
    [N in NameIn<NoInfer<Events>>]?: (
      data: z.output<Events[N]>,
      around: Surroundings<NoInfer<State>, NoInfer<Hidden>>,
    ) => Following<NoInfer<Events>, NoInfer<Hidden>>[];
  };
  tools(
    tool: <Input extends z.ZodObject, Subject>(
      declared: ToolDeclaration<NoInfer<State>, NoInfer<Events>, Input, Subject>,
    ) => Tool<StaffState>,
  ): Tool<StaffState>[];
  /** For the viewer and `replay --view`. By default, the state. */
  view?(state: NoInfer<State>): object;
}

const schemas = z.record(
  z.string().regex(/^[A-Z]\w*$/),
  aSchema,
  "expected schemas under names such as CaseClosed",
);
export const appShape = z.strictObject({
  name: aName,
  events: schemas,
  hidden: schemas.optional(),
  final: z
    .record(z.string(), z.strictObject({ per: z.string(), seals: z.array(z.string()).optional() }))
    .optional(),
  state: z.json(),
  evolve: z.record(z.string(), aFunction),
  react: z.record(z.string(), aFunction).optional(),
  tools: aFunction,
  view: aFunction.optional(),
});
export const toolShape = z.strictObject({
  name: aName,
  description: z.string().min(1),
  input: aSchema,
  find: aFunction,
  decide: aFunction.optional(),
  view: aFunction,
});
