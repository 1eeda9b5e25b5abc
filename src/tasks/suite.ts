import { z } from "zod";
import type { SuiteStamp } from "../domain/own/events.js";
import type { Task } from "../engine/task.js";
import { InputError } from "../events/errors.js";
import type { JsonObject } from "../events/json.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { App } from "./app.js";
import { deal } from "./deal.js";
import type { AnyKind } from "./kind.js";
import { chooseLevels, type Level, type LevelMix, levels, type Variant } from "./level.js";
import { aFunction, aName, checkDeclared, checkDistinct, mistake, running } from "./mistakes.js";
import { chooseSeed, Random, type Split } from "./random.js";
import type { Choice, SuiteOptions } from "./selection.js";
import { completed, type TaskSpec } from "./task-spec.js";
import { isTwinId, twinId } from "./twin.js";

/** What a generator is given. */
export interface Generating extends Variant {
  /** Its only source of chance, so that a seed gives the same tasks everywhere. */
  random: Random;
  /** The same for every task of a seed and split, for what they have in common. Draw from `shared.for(purpose)`. */
  shared: Random;
  /** Set under `--split`. Keep some cases for `test` alone. */
  split?: Split;
  /** Which task, or which world of tasks, from 0. */
  index: number;
  /** For `task`: the id that it gets. A twin is given its original's. */
  id: string;
  choice: Choice & { seed: string };
}

type Specs = Iterable<TaskSpec> | AsyncIterable<TaskSpec> | Promise<Iterable<TaskSpec>>;

/** For a suite whose tasks are made together, a world at a time and without end. */
export interface Worlds {
  /** How many tasks each has. */
  size: number;
  /** Which world has a task, if its id could be the suite's. */
  indexOf(id: string): number | undefined;
  /** The suite whose random choices it shares, and so whose worlds. */
  of?: string;
}

export interface SuiteDeclaration {
  name: string;
  /** Raise it when a seed would give other tasks, or stored events would mean something else. By default, 1. */
  version?: number;
  /** Its own apps, whose tools the agent is given. */
  apps?: readonly AnyApp[];
  kinds: readonly AnyKind[];
  /** Markdown pages by path, which agents can search and read. They start at SKILL.md. */
  handbook?: Readonly<Record<string, string>> | ReadonlyMap<string, string>;
  /** Makes one task. The suite then has as many as are asked for. */
  task?(generating: Generating): TaskSpec | Promise<TaskSpec>;
  /** With `task`: what its ids start with, taking turns, as in pa-001, um-001, pa-002. By default, the suite's name. */
  prefixes?: readonly string[];
  /** Says that its generator reads `level`, and gives the mix without `--level`, such as `{ 1: 3, 2: 1 }`. */
  levels?: LevelMix;
  /** Says that its generator reads `twin`, and then gives `changed`. */
  twins?: boolean;
  /** In place of `task`: all the tasks of a fixed list, or with `worlds` those of one world. */
  tasks?(generating: Generating): Specs;
  worlds?: Worlds;
  /** How many tasks a suite without end has by default: one world's, or 10 made by `task`. */
  size?: number;
  /** The options that its generator reads. */
  options?: readonly (keyof SuiteOptions)[];
  /** More for a run's settings: whatever else makes two runs of it unlike. */
  settings?(choice: Choice): Promise<JsonObject>;
}

type AnyApp = Pick<App, "name" | "tools" | "eventNames" | "view" | "react">;

const positive = z.int().min(1);
const suiteShape = z
  .strictObject({
    name: aName,
    version: positive.optional(),
    apps: z.array(z.instanceof(App, { error: "expected what defineApp returns" })).optional(),
    kinds: z.array(z.looseObject({ keyedBy: aFunction }, "expected what defineTaskKind returns")).min(1),
    handbook: z.union([z.map(z.string(), z.string()), z.record(z.string(), z.string())]).optional(),
    task: aFunction.optional(),
    tasks: aFunction.optional(),
    prefixes: z.array(aName).min(1).optional(),
    levels: z
      .partialRecord(z.enum(levels.map(String)), z.int().min(1).max(100))
      .refine((mix) => Object.keys(mix).length > 0, "expected at least one level")
      .optional(),
    twins: z.boolean().optional(),
    worlds: z.strictObject({ size: positive, indexOf: aFunction, of: z.string().optional() }).optional(),
    size: positive.optional(),
    options: z.array(z.enum(["seeds", "taskFile", "fhir", "grading"])).optional(),
    settings: aFunction.optional(),
  })
  .refine(({ task, tasks }) => !task !== !tasks, "give either `task` or `tasks`")
  .refine(({ task, worlds }) => !(task && worlds), "`worlds` goes with `tasks`")
  .refine(({ task, prefixes }) => task || !prefixes, "`prefixes` goes with `task`")
  .refine(({ task, worlds, size }) => task || worlds || !size, "a fixed list has no `size`");

const USUAL_SIZE = 10;
/** A generator that yields more than this has no end, and would fill the memory. */
const LONGEST_LIST = 100_000;

export const taskId = (prefix: string, number: number) => `${prefix}-${String(number).padStart(3, "0")}`;

/** For ids such as `um-026`, where each world has so many tasks under each prefix. */
export const numbered =
  (prefixes: readonly string[], perWorld: number): Worlds["indexOf"] =>
  (id) => {
    const number = Number(id.slice(id.lastIndexOf("-") + 1));
    const isOurs =
      number >= 1 && Number.isSafeInteger(number) && prefixes.some((one) => taskId(one, number) === id);
    return isOurs ? Math.floor((number - 1) / perWorld) : undefined;
  };

/** For tasks that are made one at a time, under prefixes that take turns. */
const inTurn =
  (prefixes: readonly string[]): Worlds["indexOf"] =>
  (id) => {
    const round = numbered(prefixes, 1)(id);
    if (round === undefined) return undefined;
    return round * prefixes.length + prefixes.indexOf(id.slice(0, id.lastIndexOf("-")));
  };

/** A set of tasks, with all that is particular to it. */
export class Suite implements OwnSuite {
  readonly name: string;
  readonly stamp: SuiteStamp;
  readonly apps: readonly AnyApp[];
  readonly kinds: readonly AnyKind[];
  readonly handbook: ReadonlyMap<string, string>;
  readonly options: readonly (keyof SuiteOptions)[];
  /** Undefined for a fixed list. */
  readonly worlds: Worlds | undefined;
  readonly size: number | undefined;
  readonly hasLevels: boolean;
  readonly hasTwins: boolean;
  readonly #prefixes: readonly string[];
  readonly #declared: SuiteDeclaration;
  readonly #place: string | undefined;

  constructor(declared: SuiteDeclaration) {
    this.#place = checkDeclared(`suite ${declared?.name ?? "with no name"}`, suiteShape, declared);
    const { name, version = 1, apps = [], kinds, handbook = {}, options = [], task, worlds } = declared;
    running(`suite ${name}`, this.#place, () => {
      for (const [what, all] of Object.entries({ apps, kinds }))
        checkDistinct(
          what,
          all.map((one: { name: string }) => one.name),
        );
      checkDistinct(
        "flawed agents",
        kinds.flatMap(({ flaws }) => Object.keys(flaws)),
      );
    });
    this.#declared = declared;
    this.name = name;
    this.apps = apps;
    this.kinds = kinds;
    this.options = options;
    this.handbook = handbook instanceof Map ? handbook : new Map(Object.entries(handbook));
    this.hasLevels = declared.levels !== undefined;
    this.hasTwins = declared.twins ?? false;
    this.#prefixes = declared.prefixes ?? [name];
    this.worlds = task ? { size: 1, indexOf: inTurn(this.#prefixes) } : worlds;
    this.size = declared.size ?? (task ? USUAL_SIZE : worlds?.size);
    const tools = apps.flatMap((app) => app.tools.map((tool) => [tool.name, tool.writes] as const));
    const events = apps.flatMap((app) => app.eventNames);
    this.stamp = { name, version, events, tools: Object.fromEntries(tools) };
  }

  async settings(choice: Choice): Promise<JsonObject> {
    return (await this.#declared.settings?.(choice)) ?? {};
  }

  /** The tasks of one world, or all those of a fixed list; or their twins. A suite with `task` has one in a world. */
  async generate(choice: Choice, index = 0, twin = false): Promise<Task[]> {
    const { split } = choice;
    const seed = chooseSeed(choice.seed);
    const shared = new Random(`${seed}/${this.worlds?.of ?? this.name}/${split ?? "all"}`, split);
    const random = this.worlds ? shared.for(`world ${index}`) : shared;
    const first = index * (this.worlds?.size ?? 0);
    const [id, level] = [this.#idOf(first), this.#levelOf(choice, shared, index)];
    try {
      const given = { random, shared, split, index, id, level, twin, choice: { ...choice, seed } };
      const specs = await this.#specs(given);
      const tasks = specs.map((spec, place) =>
        completed(this.hasLevels ? { level, ...spec } : spec, this.#idOf(first + place), this),
      );
      this.#checkIds(tasks, index);
      if (!this.hasTwins) return tasks;
      return tasks.map((task, place) => {
        const pair = random.for(`pair ${task.id} ${task.level}`).hex(16);
        return { ...(twin ? asTwin(task, specs[place]?.changed) : task), pair };
      });
    } catch (error) {
      throw error instanceof InputError ? error : mistake(`suite ${this.name}`, error, this.#place);
    }
  }

  #idOf(nth: number): string {
    const { length } = this.#prefixes;
    return taskId(this.#prefixes[nth % length] ?? this.name, Math.floor(nth / length) + 1);
  }

  /** The tasks of each prefix have the whole mix. */
  #levelOf({ level }: Choice, shared: Random, index: number): Level {
    const mix = this.#declared.levels ?? { 1: 1 };
    const all =
      level === undefined
        ? levels.flatMap((one) => Array<Level>(mix[one] ?? 0).fill(one))
        : chooseLevels(level);
    const { length } = this.#prefixes;
    return deal(shared.for(`levels ${index % length}`), all, Math.floor(index / length));
  }

  async #specs(generating: Generating): Promise<TaskSpec[]> {
    const { task, tasks } = this.#declared;
    if (task) return [await task(generating)];
    const given = (await tasks?.(generating)) ?? [];
    if (Array.isArray(given)) return given;
    const specs: TaskSpec[] = [];
    for await (const spec of given)
      if (specs.push(spec) > LONGEST_LIST)
        throw new Error("`tasks` does not end. For tasks without end, write `task`, which makes one.");
    return specs;
  }

  #checkIds(tasks: readonly Task[], index: number): void {
    const { worlds } = this;
    if (tasks.length === 0 && !this.options.length) throw new Error("it gave no task.");
    if (worlds && tasks.length !== worlds.size)
      throw new Error(`a world has ${tasks.length} tasks, and \`worlds.size\` is ${worlds.size}.`);
    const seen = new Set<string>();
    for (const { id } of tasks) {
      if (this.hasTwins && isTwinId(id)) throw new Error(`the id ${id} would be taken for a twin's.`);
      if (seen.has(id)) throw new Error(`two tasks have the id ${id}.`);
      if (worlds && worlds.indexOf(id) !== index)
        throw new Error(`a task could not be found again by its id ${id}. Leave \`id\` out.`);
      seen.add(id);
    }
  }
}

function asTwin(task: Task, changed: string | undefined): Task {
  if (changed === undefined)
    throw new Error(`the twin of ${task.id} does not say what differs. Give one sentence as \`changed\`.`);
  return { ...task, id: twinId(task.id), twin: { of: task.id, changed } };
}

export const defineSuite = (declared: SuiteDeclaration): Suite => new Suite(declared);

/** The whole of a suite, of which the engine knows only the apps. */
export const asSuite = (own: OwnSuite | undefined): Suite | undefined =>
  own instanceof Suite ? own : undefined;
