import { z } from "zod";
import { type DomainEvent, domainCatalog, type EventData, type EventNameFor } from "../domain/events.js";
import type { Side } from "../domain/trial/events.js";
import type { TrialLog } from "../engine/trial-log.js";
import type { JsonObject } from "../events/json.js";
import { type Checks, rubricFrom } from "../graders/own.js";
import type { GradedLog } from "../graders/query.js";
import type { Scorecard } from "../graders/scorecard.js";
import type { Check, Rubric } from "../graders/verdict.js";
import type { Unread } from "../people/reader.js";
import type { CallTool } from "./call-tool.js";
import type { JudgeQuestion } from "./judge/question.js";
import type { Judgement } from "./judge/votes.js";
import { aFunction, aName, aSchema, checkDeclared, running } from "./mistakes.js";
import { asStored } from "./stored-data.js";

/** TypeScript widens the literals that `() => ({ urgency: "routine" })` returns. The key's schema still checks them. */
type Widened<T> = T extends string ? string : T extends object ? { [K in keyof T]: Widened<T[K]> } : T;

/** One mistake, made by an agent that otherwise works as `reference` does. */
export interface Flaw<Key> {
  mistake: string;
  /** The start of the name of the check that is meant to catch it. */
  caughtBy: string;
  /** The parts of the key that it gets wrong. */
  believes?(key: Key): Partial<Widened<Key>>;
  /** What it does in place of a call. Undefined: it makes the call. */
  does?(callTool: CallTool, tool: string, args: JsonObject, key?: Key): Promise<JsonObject> | undefined;
}

/** A flaw as an agent applies it, to whatever events a task has. */
export interface AnyFlaw extends Pick<Flaw<never>, "mistake" | "caughtBy"> {
  believes(event: DomainEvent): DomainEvent;
  does(
    callTool: CallTool,
    tool: string,
    args: JsonObject,
    setup: readonly DomainEvent[],
  ): Promise<JsonObject>;
}

/** One side's turn in a task that two agents work, or in one whose keys cannot be followed in order. */
export interface Turn {
  callTool: CallTool;
  /** For a play that starts from the top in a trial which is under way: it passes over what is already done. */
  fromHere: CallTool;
  side: Side;
  log: TrialLog;
  believes(key: DomainEvent): DomainEvent;
}

/** How a kind's key stands in the log. */
export interface KeyEvent<Key> {
  /** It throws for what is no key. */
  write(key: unknown): DomainEvent;
  read(event: DomainEvent): Key | undefined;
}

export interface KindDeclaration<Key> {
  name: string;
  /** The right answer to one task. It is addressed to the grader, so no tool can show it. */
  key: z.ZodType<Key> | KeyEvent<Key>;
  /** By name, alone or within stages. Doing nothing must fail one. */
  checks(key: Key, log: GradedLog): Checks;
  /** For the optional judge. */
  questions?(key: Key, log: GradedLog): JudgeQuestion[];
  /**
   * Words that no simulated person hears, and that the checks wait for. Each answer is put in `log.readings`.
   * `all` asks also for those that would pass unread.
   */
  toRead?(key: Key, log: GradedLog, all: boolean): Unread[];
  /** Does the work through the real tools, which shows that the checks can pass. */
  reference(callTool: CallTool, key: Key): Promise<unknown>;
  /** Each becomes the agent `flawed:NAME`, which shows that a check can fail. */
  flawed?: Record<string, Flaw<NoInfer<Key>>>;
  /** What reports break the score down by. */
  groups?(key: Key): Record<string, string>;
  /** The checks whose failure harms someone. It makes the training reward 0. */
  safety?: readonly string[];
  /** The starts of the names of the checks that hold the final decision. Without it the reward is at most 0.1. */
  decisive?: readonly string[];
  /** The ends of the paths of the handbook pages that the task cannot be done without. */
  pages?(key: Key): string[];
  /** More keys for the stored scorecard. */
  details?(key: Key, log: GradedLog, judged?: Judgement): JsonObject;
  /** In a marathon: the ids of its cases, if the key names none. `loosely` takes in those opened by mistake. */
  cases?(key: Key, log: GradedLog, loosely: boolean): string[];
  /** With two agents: plays a turn rightly. Undefined leaves it to `reference`. */
  turn?(turn: Turn): Promise<void> | undefined;
  /** The training reward, where the checks depend on the work. `usual` counts those that doing nothing fails. */
  points?(usual: Points, scorecard: Scorecard, idle: Scorecard): Points;
}

export interface Points {
  earned: number;
  of: number;
}

/** A kind together with one task's key. */
export interface Keyed extends Pick<KindDeclaration<never>, "safety" | "decisive" | "turn" | "points"> {
  checks(log: GradedLog): Rubric;
  questions(log: GradedLog): JudgeQuestion[];
  toRead: ((log: GradedLog, all?: boolean) => Unread[]) | undefined;
  reference(callTool: CallTool): Promise<unknown>;
  groups(): Record<string, string> | undefined;
  pages(): string[];
  details(log: GradedLog, judged?: Judgement): JsonObject | undefined;
  cases(log: GradedLog, loosely: boolean): string[] | undefined;
}

/** A kind, whatever the type of its key. */
export interface AnyKind {
  readonly name: string;
  readonly flaws: Readonly<Record<string, AnyFlaw>>;
  readonly safety: readonly string[];
  /** Undefined unless the event is a key of this kind. */
  keyedBy(event: DomainEvent): Keyed | undefined;
}

export interface TaskKind<Key> extends AnyKind {
  /** The event for a task's `setup`. */
  key(key: Key): DomainEvent;
}

const groups = z.record(z.string(), z.string()).optional();
const optional = aFunction.optional();
const kindShape = z.strictObject({
  name: aName,
  key: z.union([z.strictObject({ write: aFunction, read: aFunction }), aSchema], "expected z.object({ … })"),
  checks: aFunction,
  reference: aFunction,
  flawed: z
    .record(
      aName,
      z.strictObject({ mistake: z.string(), caughtBy: z.string(), believes: optional, does: optional }),
    )
    .optional(),
  safety: z.array(z.string()).optional(),
  decisive: z.array(z.string().min(1)).optional(),
  questions: optional,
  toRead: optional,
  groups: optional,
  pages: optional,
  details: optional,
  cases: optional,
  turn: optional,
  points: optional,
});

/** For a key that has an event type of its own. */
export function keyEvent<Name extends EventNameFor<"grader">>(type: Name): KeyEvent<EventData[Name]> {
  const isKey = (event: DomainEvent): event is DomainEvent & { data: EventData[Name] } => event.type === type;
  return {
    write: (key) =>
      domainCatalog.read(type, domainCatalog.versionOf(type), asStored(type, z.looseObject({}), key)),
    read: (event) => (isKey(event) ? event.data : undefined),
  };
}

const keyFitting = <Key>(kind: string, schema: z.ZodType<Key>): KeyEvent<Key> => ({
  write: (key) => ({ type: "AnswerKeySet", data: { kind, key: asStored("it", schema, key) } }),
  read: ({ type, data }) =>
    type === "AnswerKeySet" && data.kind === kind ? schema.parse(data.key) : undefined,
});

export function defineTaskKind<Key>(declared: KindDeclaration<Key>): TaskKind<Key> {
  const place = checkDeclared(`task kind ${declared?.name ?? "with no name"}`, kindShape, declared);
  const { name, safety = [], decisive, toRead, turn, points } = declared;
  const inPart = <T>(part: string, code: () => T) => running(`task kind ${name}, ${part}`, place, code);
  const stored = declared.key instanceof z.ZodType ? keyFitting(name, declared.key) : declared.key;
  const write = (key: unknown) => inPart("a key", () => stored.write(key));
  const read = (event: DomainEvent) => inPart("a stored key", () => stored.read(event));

  const placed =
    (check: Check, named: string): Check =>
    (log) =>
      inPart(`check ${named}`, () => check(log));
  const applied = ({ mistake, caughtBy, believes, does }: Flaw<Key>): AnyFlaw => ({
    mistake,
    caughtBy,
    believes(event) {
      const key = read(event);
      return key === undefined || !believes ? event : write({ ...key, ...believes(key) });
    },
    does(callTool, tool, args, setup) {
      const key = does && setup.map(read).findLast((found) => found !== undefined);
      return does?.(callTool, tool, args, key) ?? callTool(tool, args);
    },
  });

  return {
    name,
    safety,
    flaws: Object.fromEntries(
      Object.entries(declared.flawed ?? {}).map(([flaw, how]) => [flaw, applied(how)]),
    ),
    key: write,
    keyedBy(event) {
      const key = read(event);
      if (key === undefined) return undefined;
      return {
        safety,
        decisive,
        turn,
        points,
        checks: (log) => inPart("checks", () => rubricFrom(declared.checks(key, log), name, placed)),
        questions: (log) => inPart("questions", () => declared.questions?.(key, log) ?? []),
        toRead: toRead && ((log, all = false) => inPart("toRead", () => toRead(key, log, all))),
        reference: (callTool) => declared.reference(callTool, key),
        groups: () => inPart("groups", () => groups.parse(declared.groups?.(key))),
        pages: () => inPart("pages", () => declared.pages?.(key) ?? []),
        details: (log, judged) => inPart("details", () => declared.details?.(key, log, judged)),
        cases: (log, loosely) => inPart("cases", () => declared.cases?.(key, log, loosely)),
      };
    },
  };
}

/** The keys among a task's events, in order, each with its kind. */
export const keysAmong = (events: readonly DomainEvent[], kinds: readonly AnyKind[]): Keyed[] =>
  events.flatMap((event) =>
    event.type.endsWith("KeySet") ? kinds.flatMap((kind) => kind.keyedBy(event) ?? []) : [],
  );
