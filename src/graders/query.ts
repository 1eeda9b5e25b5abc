import { caseOf, type DomainEvent, domainCatalog, type EventName } from "../domain/events.js";
import type { OwnEventName, SuiteStamp } from "../domain/own/events.js";
import type { WorldState } from "../domain/state.js";
import { type Side, sides } from "../domain/trial/events.js";
import type { Logged } from "../events/journal.js";
import { isJsonObject, type Json } from "../events/json.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { findTool } from "../tools/toolbox.js";
import { isAsync } from "./checked.js";
import { type Frozen, frozen } from "./frozen.js";

type FrozenEvent = Frozen<DomainEvent>;
export type LoggedEvent<Name extends EventName = EventName> = Logged<FrozenEvent> & { readonly type: Name };

/** One event type of a suite's own app, with the type of its data. */
export interface EventRef<Data> {
  readonly type: OwnEventName;
  matches(event: LoggedEvent): event is OwnLogged<Data>;
}
export type OwnLogged<Data> = LoggedEvent & { readonly type: OwnEventName; readonly data: Frozen<Data> };

/** What every selection from one log shares. */
interface Scope {
  /** What the first selection held, which has the calls that later ones leave out. */
  source?: readonly LoggedEvent[];
  /** The names that a user's own suite adds. */
  stamp?: SuiteStamp;
}

type Placed = { position: number };

const eventNames = new Set<string>(domainCatalog.types.map(({ type }) => type));

// A user's file runs with no type check, and a misspelt name would pass every check for an absence.
function mustBeKnown(what: string, name: string, known: ReadonlySet<string>): void {
  if (known.has(name)) return;
  const start = String(name).slice(0, 4).toLowerCase();
  const near = [...known].filter(
    (other) => known.size < 9 || other.toLowerCase().startsWith(start) || other.endsWith(`.${name}`),
  );
  throw new RangeError(`There is no ${what} ${name}.${near.length > 0 ? ` Try ${near.join(", ")}.` : ""}`);
}

function loggedName(tool: string, stamp?: SuiteStamp): string {
  const dotted = String(tool).replace("__", ".");
  if (stamp && Object.hasOwn(stamp.tools, dotted)) return dotted;
  const found = sides.map((side) => findTool(side, String(tool))).find(Boolean);
  if (found) return found.name;
  throw new RangeError(`There is no tool ${tool} whose calls are logged. \`caselog tools\` lists them.`);
}

/** A selection of events, in log order. */
export class Query<E extends LoggedEvent = LoggedEvent> {
  readonly #scope: Scope & Required<Pick<Scope, "source">>;

  constructor(
    readonly all: readonly E[],
    { source = frozen(all), stamp }: Scope = {},
  ) {
    this.#scope = { source, stamp };
  }

  ofType<Data>(type: EventRef<Data>): Query<OwnLogged<Data>>;
  ofType<Name extends OwnEventName>(...types: Name[]): Query<Extract<E, { type: OwnEventName }>>;
  ofType<Name extends EventName>(...types: Name[]): Query<Extract<E, { type: Name }>>;
  ofType(...types: (EventName | EventRef<unknown>)[]): Query {
    const wanted = types.map((type) => (typeof type === "object" ? type?.type : type));
    const own = this.#scope.stamp?.events;
    const known = own ? new Set([...own, ...eventNames]) : eventNames;
    for (const type of wanted) mustBeKnown("event type", type, known);
    return new Query(
      this.all.filter((event) => wanted.includes(event.type)),
      this.#scope,
    );
  }

  /** The calls of these tools, or of any. Reads and refused calls are among them. */
  calls(...tools: string[]): Query<Extract<E, { type: "ToolCalled" }>> {
    const names = tools.map((tool) => loggedName(tool, this.#scope.stamp));
    return this.ofType("ToolCalled").where(
      (event: LoggedEvent) =>
        names.length === 0 || (event.type === "ToolCalled" && names.includes(event.data.tool)),
    );
  }

  forCase(caseId: string): Query<E> {
    return this.where((event) => this.#caseOf(event) === caseId);
  }

  /** What a side could know of. */
  seenBy(side: Side): Query<E> {
    mustBeKnown("side", side, new Set(sides));
    return this.where(({ audience }) => audience.includes(side));
  }

  /** A side's calls and all that came of them, a simulated party's answers included. */
  causedBy(side: Side): Query<E> {
    mustBeKnown("side", side, new Set(sides));
    const caused = new Set<LoggedEvent>();
    let caller: Side | undefined;
    for (const event of this.#scope.source) {
      if (event.type === "ToolCalled") caller = event.data.side;
      if (caller === side) caused.add(event);
    }
    return this.where((event) => caused.has(event));
  }

  where(test: (event: E) => boolean): Query<E> {
    const kept = this.all.filter((event) => {
      const passes = test(event);
      // A promise is truthy, so every event would pass.
      if (isAsync(passes)) throw new TypeError("The test given to where() is async. It must answer at once.");
      return passes;
    });
    return new Query(kept, this.#scope);
  }

  /** Everything comes before an event that never happened. */
  before(mark: Placed | undefined): Query<E> {
    const end = mark === undefined ? Infinity : positionOf(mark);
    return this.where((event) => event.position < end);
  }

  /** Nothing comes after an event that never happened. */
  after(mark: Placed | undefined): Query<E> {
    const start = mark === undefined ? Infinity : positionOf(mark);
    return this.where((event) => event.position > start);
  }

  /** Those that one of `others` comes after, on the same case. An event of no case goes with any. */
  followedBy(others: Query): Query<E> {
    return this.where((event) => others.after(event).#touches(this.#caseOf(event)));
  }

  notFollowedBy(others: Query): Query<E> {
    return this.#without(this.followedBy(others));
  }

  precededBy(others: Query): Query<E> {
    return this.where((event) => others.before(event).#touches(this.#caseOf(event)));
  }

  notPrecededBy(others: Query): Query<E> {
    return this.#without(this.precededBy(others));
  }

  first(): E | undefined {
    return this.all[0];
  }

  last(): E | undefined {
    return this.all.at(-1);
  }

  count(): number {
    return this.all.length;
  }

  /** The ids of the cases that the events are about, in the order met. */
  cases(): string[] {
    return [...new Set(this.all.flatMap((event) => this.#caseOf(event) ?? []))];
  }

  /** A call is about the first case that it changed, or else the one that it names. */
  #caseOf(event: LoggedEvent): string | undefined {
    if (event.type !== "ToolCalled") return caseOf(event);
    const { args } = event.data;
    const named = isJsonObject(args) && typeof args.case_id === "string" ? args.case_id : undefined;
    return casesChanged(this.#scope.source).get(event) ?? named;
  }

  #touches(caseId: string | undefined): boolean {
    return this.all.some((event) => caseId === undefined || (this.#caseOf(event) ?? caseId) === caseId);
  }

  #without({ all }: Query<E>): Query<E> {
    const dropped = new Set(all);
    return this.where((event) => !dropped.has(event));
  }
}

/** Throws for anything but an event or `{position}`, such as a whole query, which would otherwise match nothing. */
export function positionOf(mark: Placed): number {
  if (typeof mark?.position === "number") return mark.position;
  throw new TypeError("An event or {position} is needed here. From a query, take first() or last().");
}

const changedIn = new WeakMap<readonly LoggedEvent[], Map<LoggedEvent, string>>();

/** The first case that each call changed. */
function casesChanged(events: readonly LoggedEvent[]): Map<LoggedEvent, string> {
  const known = changedIn.get(events);
  if (known) return known;
  const changed = new Map<LoggedEvent, string>();
  let call: LoggedEvent | undefined;
  for (const event of events) {
    if (event.type === "ToolCalled") call = event;
    const id = caseOf(event);
    if (call && id && !changed.has(call)) changed.set(call, id);
  }
  changedIn.set(events, changed);
  return changed;
}

/** What a grader sees of a trial. */
export interface GradedLog {
  /** What the task set up before the first call, the answer key included. */
  readonly setup: Query;
  /** The calls and what came of them. Seeded history is not here, so it can earn no credit. */
  readonly work: Query;
  /** Where `work` is one case's or one side's part: the whole trial's. */
  readonly whole?: Query | undefined;
  readonly state: WorldState;
  /** The state just after an event. At a call, that is what the caller found. */
  readonly stateAt: (event: Placed) => WorldState;
  /** A model's readings that were made after the trial, by the position of the message. */
  readonly readings?: ReadonlyMap<number, Json> | undefined;
  /** For a trial of a user's own suite. */
  readonly suite?: OwnSuite | undefined;
}
