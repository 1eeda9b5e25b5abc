import { type DomainEvent, domainCatalog } from "../domain/events.js";
import type { SuiteStamp } from "../domain/own/events.js";
import { headAfter } from "../events/envelope.js";
import { CorruptionError, InputError } from "../events/errors.js";
import { newUlid } from "../events/ids.js";
import { Journal } from "../events/journal.js";
import type { EventStore } from "../events/store.js";
import { type People, scriptedPeople } from "../people/people.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { notedEnd, trialIsOver } from "./end.js";
import { ENGINE_VERSION } from "./execute.js";
import { offerOf } from "./own-suite.js";
import { storedReadings } from "./readings.js";
import { StoredWorlds } from "./stored-worlds.js";
import type { Task } from "./task.js";
import { Trial } from "./trial.js";
import { TRIAL_PREFIX, TrialLog, trialStream } from "./trial-log.js";
import { stamp, verified, type World } from "./world.js";

export interface TrialOptions {
  /** Who speaks for the simulated people. By default, their scripts. */
  people?: People;
}

const keyOf = ({ name, version }: SuiteStamp) => `${name} ${version}`;

/** Opens, resumes, forks and replays the trials of one store. */
export class Engine {
  readonly #worlds: StoredWorlds;
  readonly #suites = new Map<string, OwnSuite>();

  /** `given` worlds are never written to the store or read from it. That is for a store that will be thrown away. */
  constructor(
    readonly store: EventStore,
    given: readonly World[] = [],
  ) {
    this.#worlds = new StoredWorlds(store, given);
  }

  /** Lets it work, grade and verify stored trials of a user's suites. Opening a task of one does the same. */
  use(...suites: readonly OwnSuite[]): this {
    for (const suite of suites) this.#suites.set(keyOf(suite.stamp), suite);
    return this;
  }

  get suites(): OwnSuite[] {
    return [...this.#suites.values()];
  }

  async open(task: Task, { people = scriptedPeople }: TrialOptions = {}): Promise<Trial> {
    const { side, domain, instruction, suite } = task;
    const world = verified(task.world);
    if (suite) this.use(suite);
    await this.#worlds.write(world);
    const id = newUlid();
    const opening = {
      task: task.id,
      task_version: task.version,
      domain,
      side,
      instruction,
      world: world.hash,
      engine_version: ENGINE_VERSION,
      ...(task.limits && { limits: task.limits }),
      ...(task.level && { level: task.level }),
      ...(task.twin && { twin: task.twin }),
      ...(task.pair && { pair: task.pair }),
      ...(suite && { suite: suite.stamp }),
    };
    const journal = this.#journal(id);
    const events = await journal.append([
      untimed({ type: "TrialOpened", data: opening }),
      ...task.setup.map((event) => stamp(event, world.state[side].clock)),
    ]);
    return new Trial(new TrialLog(id, opening, world, events, { suite }), journal, people);
  }

  /** Reads a trial back from the store alone, checking its hash chain. */
  async replay(id: string): Promise<TrialLog> {
    const events = await this.#journal(id).read();
    const [first] = events;
    if (!first) throw new InputError(`There is no trial ${id} in this store.`);
    if (first.type !== "TrialOpened")
      throw new CorruptionError(trialStream(id), 0, "it does not open a trial");
    const world = await this.#worlds.read(first.data.world);
    const suite = first.data.suite && this.#suites.get(keyOf(first.data.suite));
    const noted = events.at(-1)?.type === "TrialEnded" ? undefined : await notedEnd(this.store, id);
    const known = { suite, readings: await storedReadings(this.store, id) };
    // Calls that were appended after the finish stay in the store, and are no part of the trial.
    if (noted)
      return new TrialLog(id, first.data, world, events.slice(0, noted.length), { ...known, ended: true });
    return new TrialLog(id, first.data, world, events, known);
  }

  /** Carries on with a stored trial. Throws `InputError` if it has ended. */
  async resume(id: string, options?: TrialOptions): Promise<Trial> {
    const trial = await this.attach(id, options);
    if (trial.ended) throw trialIsOver(id);
    return trial;
  }

  /** A stored trial, whether or not it has ended. If it has, every call is refused. */
  async attach(id: string, { people = scriptedPeople }: TrialOptions = {}): Promise<Trial> {
    const log = await this.replay(id);
    return new Trial(log, this.#journal(id, log), people);
  }

  /** A new trial that shares the parent's first `at` calls, by default all of them. The parent is untouched. */
  async fork(
    parent: string | Trial,
    { at, people = scriptedPeople }: TrialOptions & { at?: number } = {},
  ): Promise<Trial> {
    const whole = typeof parent === "string" ? await this.replay(parent) : parent.log;
    const { suite } = offerOf(whole);
    if (suite) this.use(suite);
    const calls = at ?? whole.calls.length;
    const shared = whole.at(calls);
    const id = newUlid();
    // The chain does not name its stream, so the shared events are copied as they are, and their blobs not at all.
    const stored = (await this.store.read(trialStream(whole.id))).slice(0, shared.events.length);
    await this.store.append(trialStream(id), 0, stored, new Map());
    const journal = this.#journal(id, shared);
    const mark = await journal.append([untimed({ type: "TrialForked", data: { parent: whole.id, calls } })]);
    const log = new TrialLog(id, shared.opening, shared.world, [...shared.events, ...mark], {
      state: shared.state,
      suite,
    });
    return new Trial(log, journal, people);
  }

  /** The ids of all stored trials, oldest first. */
  async trials(): Promise<string[]> {
    return (await this.store.streams(TRIAL_PREFIX)).map((stream) => stream.slice(TRIAL_PREFIX.length));
  }

  #journal(id: string, after?: TrialLog): Journal<DomainEvent> {
    const last = after?.events.at(-1);
    return new Journal(this.store, domainCatalog, trialStream(id), last && headAfter(last));
  }
}

const untimed = (event: DomainEvent) => ({ ...domainCatalog.address(event), time: null });
