import { freeze, produce } from "immer";
import { z } from "zod";
import type { OwnEvent, OwnEventName, OwnFact, StaffState } from "../domain/own/events.js";
import { Refusal, refusalCodes, refuse } from "../domain/refusal.js";
import type { WorldState } from "../domain/state.js";
import { neverSealed, step } from "../domain/step.js";
import { canonicalJson, type Json, type JsonObject } from "../events/json.js";
import { isAsync } from "../graders/checked.js";
import type { EventRef, OwnLogged } from "../graders/query.js";
import type { OwnApp } from "../tools/own-suite.js";
import { type Tool, toolsOver } from "../tools/tool.js";
import { listTools } from "../tools/toolbox.js";
import {
  type AppDeclaration,
  appShape,
  type NameIn,
  type Schemas,
  type Surroundings,
  type ToolDeclaration,
  toolShape,
} from "./app-declaration.js";
import { checkDeclared, checkDistinct, running } from "./mistakes.js";
import { asJson, asStored } from "./stored-data.js";

/** Vendors take no longer name for a tool, with its app's before it. */
const LONGEST_NAME = 62;

const isTaken = (name: string) =>
  ["handbook", "workspace", "fhir"].includes(name) ||
  [...listTools(), ...listTools("assistant")].some((tool) => tool.name.startsWith(`${name}.`));

function known(refusal: Refusal): Refusal {
  if (Object.hasOwn(refusalCodes, refusal.code)) return refusal;
  throw new Error(
    `there is no refusal code ${refusal.code}. The codes are ${Object.keys(refusalCodes).join(", ")}.`,
  );
}

/** An app of a suite's own: its events, its state and its tools. */
export class App<State = unknown, Events extends Schemas = Schemas, Hidden extends Schemas = Schemas>
  implements OwnApp
{
  readonly name: string;
  readonly tools: readonly Tool<StaffState>[];
  readonly eventNames: readonly OwnEventName[];
  readonly #declared: AppDeclaration<State, Events, Hidden>;
  readonly #place: string | undefined;
  /** The state just after an event. An event has one past, in a trial and in all its forks. */
  readonly #states = new WeakMap<OwnFact, State>();

  constructor(declared: AppDeclaration<State, Events, Hidden>) {
    this.#place = checkDeclared(`app ${declared?.name ?? "with no name"}`, appShape, declared);
    this.name = declared.name;
    this.#declared = { ...declared, state: freeze(structuredClone(declared.state), true) };
    this.eventNames = Object.keys({ ...declared.events, ...declared.hidden }).map((name) =>
      this.#typeOf(name),
    );
    this.tools = this.#running("its declaration", () => {
      this.#checkNames();
      const tools = declared.tools((tool) => this.#tool(tool));
      if (!Array.isArray(tools) || !tools.every((tool) => typeof tool?.run === "function"))
        throw new Error("`tools` must return a list, each of which is made by tool({ … }).");
      checkDistinct(
        "tools",
        tools.map(({ name }) => name),
      );
      return tools;
    });
  }

  /** An event for a task's `setup`. */
  event<N extends NameIn<Events & Hidden>>(type: N, data: z.input<(Events & Hidden)[N]>): OwnEvent {
    return this.#running(`event ${type}`, () => this.#event({ type, data }, true));
  }

  /** For `ofType` in a query, which then knows the type of its data. */
  type<N extends NameIn<Events & Hidden>>(name: N): EventRef<z.output<(Events & Hidden)[N]>> {
    const type = this.#typeOf(name);
    return {
      type,
      matches: (event): event is OwnLogged<z.output<(Events & Hidden)[N]>> => event.type === type,
    };
  }

  /** Its state at a moment, such as `log.state` or `log.stateAt(event)`. */
  stateIn({ staff }: WorldState): State {
    return this.#fold(staff);
  }

  view(staff: StaffState): Json {
    const state = this.#fold(staff);
    return this.#running("its view", () => asJson(this.#declared.view?.(state) ?? state));
  }

  react({ staff, person }: WorldState, event: OwnFact): OwnEvent[] {
    const name = this.#nameOf(event);
    const reaction = name && this.#declared.react?.[name];
    if (!name || !reaction) return [];
    const hidden: Surroundings<State, Hidden>["hidden"] = (type) => {
      const schema = this.#declared.hidden?.[type];
      if (!schema) throw new Error(`${type} is none of the app's hidden events.`);
      const wanted = this.#typeOf(type);
      return person.events
        .filter((fact) => fact.type === wanted)
        .map(({ data }) => z.parse<Hidden[typeof type]>(schema, data));
    };
    const around = { state: this.#fold(staff), now: event.time, hidden };
    return this.#running(`the reaction to ${name}`, () =>
      this.#events(reaction(this.#dataOf(name, event), around), true),
    );
  }

  #running<T>(what: string, code: () => T): T {
    return running(`app ${this.name}, ${what}`, this.#place, code);
  }

  #typeOf(name: string): OwnEventName {
    return `${this.name}.${name}`;
  }

  #isVisible(name: string): name is NameIn<Events> {
    return Object.hasOwn(this.#declared.events, name);
  }

  #nameOf({ type }: Pick<OwnFact, "type">): NameIn<Events> | undefined {
    const name = type.slice(this.name.length + 1);
    return type === this.#typeOf(name) && this.#isVisible(name) ? name : undefined;
  }

  #dataOf<N extends NameIn<Events>>(name: N, { data }: OwnFact): z.output<Events[N]> {
    const { events }: { events: Pick<Events, N> } = this.#declared;
    return z.parse<Events[N]>(events[name], data);
  }

  #checkNames(): void {
    const { events, hidden = {}, evolve, react = {}, final = {} } = this.#declared;
    if (isTaken(this.name)) throw new Error("a built-in app has that name. Choose another.");
    checkDistinct("events", [...Object.keys(events), ...Object.keys(hidden)]);
    const steps = appShape.shape.final.parse(final) ?? {};
    const sealed = Object.entries(steps).flatMap(([step, { per, seals = [] }]) =>
      [step, ...seals].map((name) => ({ name, per })),
    );
    const used = {
      evolve: Object.keys(evolve),
      react: Object.keys(react),
      final: sealed.map(({ name }) => name),
    };
    for (const [part, names] of Object.entries(used))
      for (const name of names.filter((other) => !this.#isVisible(other)))
        throw new Error(
          Object.hasOwn(hidden, name)
            ? `\`${part}\` names ${name}, which is hidden from the agent's side.`
            : `\`${part}\` names ${name}, and the events are ${Object.keys(events).join(", ")}.`,
        );
    for (const { name, per } of sealed)
      if (!Object.hasOwn(events[name]?.shape ?? {}, per))
        throw new Error(`\`final\` goes by ${per}, and ${name} has no such field.`);
  }

  #event({ type, data }: { type: string; data: unknown }, mayHide: boolean): OwnEvent {
    const { events, hidden } = this.#declared;
    const allowed: Schemas = { ...events, ...(mayHide && hidden) };
    const schema = Object.hasOwn(allowed, type) ? allowed[type] : undefined;
    if (!schema) throw new Error(`it cannot emit ${type}, only ${Object.keys(allowed).join(", ")}.`);
    return {
      type: this.#typeOf(type),
      data: asStored(type, schema, data),
      audience: [this.#isVisible(type) ? "staff" : "person"],
    };
  }

  #events(given: readonly { type: string; data: unknown }[], mayHide: boolean): OwnEvent[] {
    if (isAsync(given) || !Array.isArray(given))
      throw new Error("it must return a list of events at once, each as { type, data }.");
    return given.map((event) => this.#event(event, mayHide));
  }

  #fold({ events }: StaffState): State {
    const known = events.findLastIndex((event) => this.#states.has(event));
    const last = events[known];
    let state = (last && this.#states.get(last)) ?? this.#declared.state;
    for (const event of events.slice(known + 1)) {
      const name = this.#nameOf(event);
      const evolver = name && this.#declared.evolve[name];
      if (name && evolver)
        state = produce(state, (draft) => {
          this.#running(`evolving ${name}`, () => evolver(draft, this.#dataOf(name, event), event.time));
        });
      this.#states.set(event, state);
    }
    return state;
  }

  /** The refusal for the first of a call's events that an earlier step has sealed. */
  #sealed(decided: readonly OwnEvent[], { events }: StaffState): Refusal | undefined {
    const before: Pick<OwnFact, "type" | "data">[] = [...events];
    for (const event of decided) {
      for (const earlier of before) {
        const step = this.#nameOf(earlier);
        const final = step && this.#declared.final?.[step];
        if (!final || ![step, ...(final.seals ?? [])].some((name) => this.#typeOf(name) === event.type))
          continue;
        const id = canonicalJson(event.data[final.per] ?? null);
        if (id === canonicalJson(earlier.data[final.per] ?? null))
          return refuse("sealed", `${step} has happened for ${final.per} ${id}, and is final.`);
      }
      before.push(event);
    }
    return undefined;
  }

  #tool<Input extends z.ZodObject, Subject>(
    declared: ToolDeclaration<State, Events, Input, Subject>,
  ): Tool<StaffState> {
    const name = `${this.name}.${declared?.name}`;
    const place = checkDeclared(`tool ${name}`, toolShape, declared);
    if (name.length > LONGEST_NAME) throw new Error(`${name} is longer than ${LONGEST_NAME} characters.`);
    const { description, input, find, decide, view } = declared;
    const inPart = <T>(part: string, code: () => T) => running(`tool ${name}, ${part}`, place, code);
    return toolsOver<StaffState, OwnEvent>()<Input, Subject>({
      name,
      description,
      input,
      find: (staff, args) =>
        inPart("find", () => {
          const subject = find(this.#fold(staff), args);
          if (subject === undefined)
            throw new Error('it gave nothing. Give the record, or refuse("not_found", …).');
          return subject instanceof Refusal ? known(subject) : subject;
        }),
      decide:
        decide &&
        step({
          // An app declares its final steps by event, so they are applied to what was decided.
          sealed: neverSealed,
          decide: (subject: Subject, args: z.output<Input>, now: string, staff: StaffState) =>
            inPart("decide", () => {
              const decided = decide(subject, args, now, this.#fold(staff));
              if (decided instanceof Refusal) return known(decided);
              const events = this.#events(decided, false);
              return this.#sealed(events, staff) ?? events;
            }),
        }),
      view: (subject, args, staff): JsonObject => {
        const shown = inPart("view", () => view(subject, args, this.#fold(staff)));
        return inPart("view", () => asStored("its result", z.looseObject({}), shown));
      },
    });
  }
}

export const defineApp = <State, Events extends Schemas, Hidden extends Schemas = Record<never, never>>(
  declared: AppDeclaration<State, Events, Hidden>,
): App<State, Events, Hidden> => new App(declared);
