import pLimit from "p-limit";
import { z } from "zod";
import { Catalog, type EventOf, eventType } from "../events/catalog.js";
import { ConflictError, InputError } from "../events/errors.js";
import { newUlid } from "../events/ids.js";
import { Journal } from "../events/journal.js";
import type { JsonObject } from "../events/json.js";
import { anyJsonObject } from "../events/schemas.js";
import type { EventStore } from "../events/store.js";
import { abandonIfOpen } from "./ending.js";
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

class AlreadyMade extends Error {}

/** A named list of trials, with the settings that they were made under. */
export class Run {
  /** The trials of each attempt, by `attemptKey`, oldest first. */
  readonly #attempts = new Map<string, string[]>();
  /** The trials that other processes have added since it was read. */
  readonly #others = new Set<string>();
  /** A journal keeps one place in its stream. */
  readonly #inTurn = pLimit(1);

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
    if (!started) return undefined;
    const { settings, imported } = started.data;
    const run = new Run(store, name, settings, trials, journal, planned, started.id, imported);
    for (const event of events) run.#file(event);
    return run;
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
    await this.#note({ type: "TrialAdded", data: { trial, key } }, async () => {
      if (this.#others.has(trial)) throw importedElsewhere(this.name);
      const rival = key && this.trialsOf(key).findLast((id) => this.#others.has(id));
      if (rival && !(await readNotes(this.store, rival)).abandoned) throw madeElsewhere(this.name);
    });
    this.trials.push(trial);
  }

  /**
   * As `add`, for a worker, which takes the attempt over from any trial that is not finished. False if one is. A trial
   * joins only in an append that has seen every earlier one abandoned, so one stands, whatever a queue delivers twice.
   */
  async claim(key: string, trial: string): Promise<boolean> {
    try {
      await this.#note({ type: "TrialAdded", data: { trial, key } }, async () => {
        if (await this.#abandonUnfinished(key)) throw new AlreadyMade();
      });
    } catch (error) {
      if (error instanceof AlreadyMade) return false;
      throw error;
    }
    this.trials.push(trial);
    return true;
  }

  /** Whether a finished trial stands for the attempt. Any that is not finished is abandoned. */
  settle(key: string): Promise<boolean> {
    return this.#inTurn(async () => {
      this.#takeIn(await this.journal.read());
      return this.#abandonUnfinished(key);
    });
  }

  /** As far as it has read. */
  trialsOf(key: string): readonly string[] {
    return this.#attempts.get(key) ?? [];
  }

  /** True if it meets a finished trial. */
  async #abandonUnfinished(key: string): Promise<boolean> {
    for (const trial of this.trialsOf(key)) {
      if (await abandonIfOpen(this.store, trial)) continue;
      if (!(await readNotes(this.store, trial)).abandoned) return true;
    }
    return false;
  }

  /** `check` runs before each try, once what others wrote has been taken in. */
  #note(event: RunEvent, check?: () => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      await this.journal.noteChecked([event], (missed) => {
        this.#takeIn(missed);
        return check?.();
      });
      this.#file(event);
    });
  }

  #takeIn(missed: readonly RunEvent[]): void {
    for (const event of missed) {
      if (event.type === "TrialAdded") this.#others.add(event.data.trial);
      this.#file(event);
    }
  }

  #file({ type, data }: RunEvent): void {
    if (type === "TrialAdded" && data.key !== undefined)
      this.#attempts.set(data.key, [...this.trialsOf(data.key), data.trial]);
  }
}
