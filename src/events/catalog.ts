import { z } from "zod";
import { InputError } from "./errors.js";
import type { JsonObject } from "./json.js";
import { compiledWhenHot, describeIssues } from "./schemas.js";

export const audiences = ["provider", "payer", "cm", "assistant", "staff", "person", "grader"] as const;
export type Audience = (typeof audiences)[number];

export interface AnyEvent {
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
}

/** An event that has passed its schema, with whom it is for. */
export type Addressed<E extends AnyEvent> = E & {
  readonly version: number;
  readonly audience: readonly Audience[];
};

export interface EventType<E extends AnyEvent = AnyEvent, A extends Audience = Audience> {
  readonly type: E["type"];
  readonly version: number;
  readonly schema: z.ZodType;
  /** Everyone to whom an event of this type can be addressed. */
  readonly audience: readonly A[];
  readonly upcasts: readonly Upcast[];
  parse(data: unknown): Addressed<E>;
}

/** Turns one version's data into the next version's. */
export type Upcast = (data: JsonObject) => JsonObject;

interface Options<D, A> {
  /** From version 1 to 2, from 2 to 3, and so on. The current version is one more than their number. */
  upcasts?: readonly Upcast[];
  /** Narrows the audience for one event, such as a call that only its own side may see. */
  only?: (data: D) => readonly A[];
}

export function eventType<const T extends string, D extends AnyEvent["data"], const A extends Audience>(
  type: T,
  audience: readonly A[],
  schema: z.ZodType<D>,
  { upcasts = [], only }: Options<D, NoInfer<A>> = {},
): EventType<{ type: T; data: D }, A> {
  const version = upcasts.length + 1;
  const checker = compiledWhenHot(schema);
  return {
    type,
    version,
    schema,
    audience,
    upcasts,
    parse(input) {
      const data = checker().parse(input);
      return { type, version, audience: only?.(data) ?? audience, data };
    },
  };
}

export type EventOf<T> = T extends EventType<infer E, Audience> ? E : never;

/** The event types that one kind of stream may hold. */
export class Catalog<E extends AnyEvent> {
  readonly #byName: ReadonlyMap<string, EventType<E>>;

  constructor(readonly types: readonly EventType<E>[]) {
    this.#byName = new Map(types.map((definition) => [definition.type, definition]));
    if (this.#byName.size !== types.length) throw new Error("Two event types share a name.");
  }

  /** Checks a new event. Its keys come out in the schema's order, as they do when it is read back. */
  address(event: E): Addressed<E> {
    return this.#definition(event.type).parse(event.data);
  }

  /** Brings stored data up to the current version of its type. */
  read(type: string, version: number, data: JsonObject): Addressed<E> {
    const definition = this.#definition(type);
    if (version > definition.version)
      throw new InputError(
        `The log holds version ${version} of ${type}, and this caselog reads up to ${definition.version}. Upgrade caselog.`,
      );
    try {
      return definition.parse(
        definition.upcasts.slice(version - 1).reduce((old, upcast) => upcast(old), data),
      );
    } catch (error) {
      if (!(error instanceof z.ZodError)) throw error;
      throw new InputError(`A stored ${type} does not fit its schema: ${describeIssues(error).join("; ")}`);
    }
  }

  versionOf(type: E["type"]): number {
    return this.#definition(type).version;
  }

  #definition(type: string): EventType<E> {
    const definition = this.#byName.get(type);
    if (definition) return definition;
    throw new InputError(`Unknown event type ${type}. A newer caselog may have written it; upgrade caselog.`);
  }
}
