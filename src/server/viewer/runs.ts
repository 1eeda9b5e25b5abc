import type { Engine } from "../../engine/engine.js";
import { InputError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import { Run } from "../../notes/run-log.js";
import { settingsOf } from "../../notes/settings.js";
import { type Listed, type Roster, rosterOf } from "./roster.js";
import { fieldsOf } from "./screens/layouts.js";
import type { ListedTrial, RunDetail, RunList, Standing } from "./shapes.js";
import { standingsOf } from "./standings.js";

/** Training can leave any number of trials outside runs, and each has to be read whole. */
const LOOSE_SHOWN = 200;
const RIVALS_SHOWN = 40;

/** The store's runs, as the viewer lists them. */
export class Runs {
  readonly #roster: Roster;
  /** Intervals take resampling, so they are worked out again only when a run's trials have changed. */
  readonly #standings = new Map<string, { print: string; standings: Standing[] }>();

  constructor(private readonly engine: Engine) {
    this.#roster = rosterOf(engine);
  }

  async list(): Promise<RunList> {
    const { runs, loose } = await this.#all();
    const outlines = [];
    for (const { name, trials } of runs) {
      const listed = await this.#roster(trials);
      const open = listed.filter(({ row }) => row.status === "open").length;
      outlines.push({ name, trials: trials.length, open, standings: this.#standingsOf(name, listed) });
    }
    return { runs: outlines, loose: loose.length };
  }

  async detail(name: string): Promise<RunDetail> {
    const run = await Run.find(this.engine.store, name);
    if (!run) throw new InputError(`There is no run ${name} in this store.`);
    const listed = await this.#roster(run.trials);
    const settings = settingsOf(run);
    return {
      facts: fieldsOf({ suite: settings?.suite, seed: settings?.secret_seed ? "secret" : settings?.seed }),
      standings: this.#standingsOf(name, listed),
      trials: listed.map(({ row }) => row),
    };
  }

  /** The newest trials that are in no run, such as those that `serve` opens. */
  async loose(): Promise<RunDetail> {
    const listed = await this.#roster((await this.#all()).loose.slice(0, LOOSE_SHOWN));
    return { facts: [], standings: [], trials: listed.map(({ row }) => row) };
  }

  /** Other trials of the same task, newest first. */
  async rivals(id: string): Promise<ListedTrial[]> {
    const { opening } = await this.engine.replay(id);
    const { runs, loose } = await this.#all();
    const ids = new Set([...loose.slice(0, LOOSE_SHOWN), ...runs.flatMap(({ trials }) => trials)]);
    ids.delete(id);
    const rivals: ListedTrial[] = [];
    for (const { row } of await this.#roster([...ids])) {
      if (row.task !== opening.task || row.status === "abandoned") continue;
      // Another seed gives the same id to another task.
      const other = await this.engine.replay(row.id).catch(() => undefined);
      if (other?.opening.world === opening.world || other?.opening.instruction === opening.instruction)
        rivals.push(row);
      if (rivals.length === RIVALS_SHOWN) break;
    }
    return rivals;
  }

  async #all(): Promise<{ runs: Run[]; loose: string[] }> {
    const { store } = this.engine;
    const trials = await this.engine.trials();
    const found = await Promise.all((await Run.names(store)).map((name) => Run.find(store, name)));
    const runs = found.filter((run) => run !== undefined).reverse();
    const inRuns = new Set(runs.flatMap((run) => run.trials));
    return { runs, loose: trials.filter((id) => !inRuns.has(id)).reverse() };
  }

  #standingsOf(name: string, listed: readonly Listed[]): Standing[] {
    // A score of the other trials would pass for the run's.
    if (listed.some(({ row }) => row.status === "unreadable")) return [];
    const results = listed.flatMap(({ result }) => result ?? []);
    const print = sha256(JSON.stringify(results));
    const known = this.#standings.get(name);
    if (known?.print === print) return known.standings;
    const standings = standingsOf(name, results);
    this.#standings.set(name, { print, standings });
    return standings;
  }
}
