import { z } from "zod";
import type { SuiteStamp } from "../domain/own/events.js";
import type { Task } from "../engine/task.js";
import { InputError } from "../events/errors.js";
import type { JsonObject } from "../events/json.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { App } from "./app.js";
import type { AnyKind } from "./kind.js";
import { aFunction, aName, checkDeclared, checkDistinct, mistake, running } from "./mistakes.js";
import { chooseSeed, Random, type Split } from "./random.js";
import type { Choice, SuiteOptions } from "./selection.js";
import { completed, type TaskSpec } from "./task-spec.js";

/** What a generator is given. */
export interface Generating {
  /** Its only source of chance, so that a seed gives the same tasks everywhere. */
  random: Random;
  /** Set under `--split`. Keep some cases for `test` alone. */
  split?: Split;
  /** Which task, or which world of tasks, from 0. */
  index: number;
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
    worlds: z.strictObject({ size: positive, indexOf: aFunction, of: z.string().optional() }).optional(),
    size: positive.optional(),
    options: z.array(z.enum(["seeds", "taskFile", "fhir", "grading"])).optional(),
    settings: aFunction.optional(),
  })
  .refine(({ task, tasks }) => !task !== !tasks, "give either `task` or `tasks`")
  .refine(({ task, worlds }) => !(task && worlds), "`worlds` goes with `tasks`")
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
    this.worlds = task ? { size: 1, indexOf: numbered([name], 1) } : worlds;
    this.size = declared.size ?? (task ? USUAL_SIZE : worlds?.size);
    const tools = apps.flatMap((app) => app.tools.map((tool) => [tool.name, tool.writes] as const));
    const events = apps.flatMap((app) => app.eventNames);
    this.stamp = { name, version, events, tools: Object.fromEntries(tools) };
  }

  async settings(choice: Choice): Promise<JsonObject> {
    return (await this.#declared.settings?.(choice)) ?? {};
  }

  /** The tasks of one world, or all those of a fixed list. */
  async generate(choice: Choice, index = 0): Promise<Task[]> {
    const { split } = choice;
    const seed = chooseSeed(choice.seed);
    const root = new Random(`${seed}/${this.worlds?.of ?? this.name}/${split ?? "all"}`, split);
    const random = this.worlds ? root.for(`world ${index}`) : root;
    const first = index * (this.worlds?.size ?? 0) + 1;
    try {
      const specs = await this.#specs({ random, split, index, choice: { ...choice, seed } });
      const tasks = specs.map((spec, place) => completed(spec, taskId(this.name, first + place), this));
      this.#checkIds(tasks, index);
      return tasks;
    } catch (error) {
      throw error instanceof InputError ? error : mistake(`suite ${this.name}`, error, this.#place);
    }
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
      if (seen.has(id)) throw new Error(`two tasks have the id ${id}.`);
      if (worlds && worlds.indexOf(id) !== index)
        throw new Error(`a task could not be found again by its id ${id}. Leave \`id\` out.`);
      seen.add(id);
    }
  }
}

export const defineSuite = (declared: SuiteDeclaration): Suite => new Suite(declared);

/** The whole of a suite, of which the engine knows only the apps. */
export const asSuite = (own: OwnSuite | undefined): Suite | undefined =>
  own instanceof Suite ? own : undefined;
