import { z } from "zod";
import { Catalog, type EventOf, eventType } from "../events/catalog.js";
import { ConflictError, InputError } from "../events/errors.js";
import { newUlid } from "../events/ids.js";
import { Journal } from "../events/journal.js";
import type { JsonObject } from "../events/json.js";
import { anyJsonObject } from "../events/schemas.js";
import type { EventStore } from "../events/store.js";
import { readNotes } from "./notes.js";

const types = [
  // `imported` is a hash of what an import was given, by which the same import finds its run again.
  eventType("RunStarted", ["grader"], z.object({ settings: anyJsonObject, imported: z.string().optional() })),
  // `key` says which attempt at which task it is, so that workers need not read every trial's notes.
  eventType("TrialAdded", ["grader"], z.object({ trial: z.string(), key: z.string().optional() })),
  eventType("TrialsPlanned", ["grader"], z.object({ count: z.int() })),
];
type RunEvent = EventOf<(typeof types)[number]>;
export const runCatalog = new Catalog<RunEvent>(types);

const RUN_PREFIX = "run-";
export const runStream = (name: string) => `${RUN_PREFIX}${name}`;
const journalOf = (store: EventStore, name: string) => new Journal(store, runCatalog, runStream(name));

export const attemptKey = (task: string, attempt: number | null) => `${attempt} ${task}`;

export const freshRunName = (stem: string) =>
  `${
    stem
      .replace(/[^\w.-]+/g, "-")
      .replace(/^[.-]+/, "")
      .slice(0, 60) || "run"
  }-${newUlid().slice(-6).toLowerCase()}`;

export function checkRunName(name: string): void {
  if (/^[\p{L}\p{N}_][\p{L}\p{N}_.:+@ -]{0,199}$/u.test(name)) return;
  throw new InputError(`"${name}" cannot name a run. Use up to 200 letters, digits, spaces and _ . : + @ -.`);
}

export const madeElsewhere = (name: string) =>
  new InputError(
    `Another process is making run ${name}, so this one has stopped. When that has ended, --resume makes whatever is left.`,
  );

const importedElsewhere = (name: string) =>
  new InputError(`Another process is importing run ${name}, so this one has stopped.`);

/** A named list of trials, with the settings that they were made under. */
export class Run {
  /** The trials that other processes have added since it was read, by `attemptKey`. */
  readonly #others = new Map<string, string>();
  /** Those that they added with no key, as an import does. */
  readonly #unkeyed = new Set<string>();

  private constructor(
    private readonly store: EventStore,
    readonly name: string,
    readonly settings: JsonObject,
    readonly trials: string[],
    private readonly journal: ReturnType<typeof journalOf>,
    /** How many trials it is to have. With fewer, it is unfinished. */
    public planned: number,
    /** The ULID of its first event. */
    readonly id: string,
    readonly imported: string | undefined,
  ) {}

  /** An import's plan is stored with its start, so that it never passes for finished. */
  static async start(
    store: EventStore,
    name: string,
    settings: JsonObject,
    { imported, planned = 0 }: { imported?: string; planned?: number } = {},
  ): Promise<Run> {
    checkRunName(name);
    const journal = journalOf(store, name);
    const events: RunEvent[] = [{ type: "RunStarted", data: { settings, imported } }];
    if (planned > 0) events.push({ type: "TrialsPlanned", data: { count: planned } });
    try {
      const [started] = await journal.append(
        events.map((event) => ({ ...runCatalog.address(event), time: null })),
      );
      return new Run(store, name, settings, [], journal, planned, started?.id ?? "", imported);
    } catch (error) {
      if (error instanceof ConflictError)
        throw new InputError(`Run ${name} already exists. Choose another --name.`);
      throw error;
    }
  }

  static async find(store: EventStore, name: string): Promise<Run | undefined> {
    const journal = journalOf(store, name);
    const events = await journal.read();
    const started = events.find((event) => event.type === "RunStarted");
    const trials = events.filter((event) => event.type === "TrialAdded").map(({ data }) => data.trial);
    const planned = events.findLast((event) => event.type === "TrialsPlanned")?.data.count ?? 0;
    return (
      started &&
      new Run(store, name, started.data.settings, trials, journal, planned, started.id, started.data.imported)
    );
  }

  static async names(store: EventStore): Promise<string[]> {
    return (await store.streams(RUN_PREFIX)).map((stream) => stream.slice(RUN_PREFIX.length));
  }

  async plan(count: number): Promise<void> {
    if (count <= this.planned) return;
    this.planned = count;
    await this.#note({ type: "TrialsPlanned", data: { count } });
  }

  /** Refuses an attempt that another process has taken, so that none counts twice. */
  async add(trial: string, key?: string): Promise<void> {
    if (this.trials.includes(trial)) return;
    await this.#note({ type: "TrialAdded", data: { trial, key } }, key);
    this.trials.push(trial);
  }

  #note(event: RunEvent, key?: string): Promise<void> {
    return this.journal.noteChecked([event], async (missed) => {
      for (const { type, data } of missed)
        if (type === "TrialAdded" && data.key === undefined) this.#unkeyed.add(data.trial);
      if (event.type === "TrialAdded" && this.#unkeyed.has(event.data.trial))
        throw importedElsewhere(this.name);
      for (const { type, data } of missed)
        if (type === "TrialAdded" && data.key !== undefined) this.#others.set(data.key, data.trial);
      const rival = key === undefined ? undefined : this.#others.get(key);
      if (rival && !(await readNotes(this.store, rival)).abandoned) throw madeElsewhere(this.name);
    });
  }
}
