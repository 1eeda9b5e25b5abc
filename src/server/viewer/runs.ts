import type { Engine } from "../../engine/engine.js";
import { InputError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import { Run } from "../../notes/run-log.js";
import { settingsOf } from "../../notes/settings.js";
import { originalId } from "../../tasks/twin.js";
import { agentResultsOf } from "./results.js";
import { fieldsOf } from "./screens/layouts.js";
import type { AgentResults, ListedTrial, RunDetail, RunList } from "./shapes.js";
import { type Listed, type TrialList, trialListOf } from "./trial-list.js";

/** Training can leave any number of trials outside runs, and each has to be read whole. */
const LOOSE_SHOWN = 200;
const RIVALS_SHOWN = 40;

/** The store's runs, as the viewer lists them. */
export class Runs {
  readonly #trialList: TrialList;
  /** Intervals take resampling, so they are worked out again only when a run's trials have changed. */
  readonly #results = new Map<string, { print: string; agentResults: AgentResults[] }>();

  constructor(private readonly engine: Engine) {
    this.#trialList = trialListOf(engine);
  }

  async list(): Promise<RunList> {
    const { runs, loose } = await this.#all();
    const outlines = [];
    for (const { name, trials } of runs) {
      const listed = await this.#trialList(trials);
      const open = listed.filter(({ row }) => row.status === "open").length;
      outlines.push({ name, trials: trials.length, open, agentResults: this.#resultsOf(name, listed) });
    }
    return { runs: outlines, loose: loose.length };
  }

  async detail(name: string): Promise<RunDetail> {
    const run = await Run.find(this.engine.store, name);
    if (!run) throw new InputError(`There is no run ${name} in this store.`);
    const listed = await this.#trialList(run.trials);
    const settings = settingsOf(run);
    return {
      facts: fieldsOf({
        suite: settings?.suite,
        seed: settings?.secret_seed ? "secret" : settings?.seed,
        reader: settings?.reader?.name,
      }),
      agentResults: this.#resultsOf(name, listed),
      trials: listed.map(({ row }) => row),
    };
  }

  /** The newest trials that are in no run, such as those that `serve` opens. */
  async loose(): Promise<RunDetail> {
    const listed = await this.#trialList((await this.#all()).loose.slice(0, LOOSE_SHOWN));
    return { facts: [], agentResults: [], trials: listed.map(({ row }) => row) };
  }

  /** Other trials of the same task or of its twin, newest first. */
  async rivals(id: string): Promise<ListedTrial[]> {
    const { opening } = await this.engine.replay(id);
    const { runs, loose } = await this.#all();
    const ids = new Set([...loose.slice(0, LOOSE_SHOWN), ...runs.flatMap(({ trials }) => trials)]);
    ids.delete(id);
    const rivals: ListedTrial[] = [];
    for (const { row } of await this.#trialList([...ids])) {
      if (originalId(row.task) !== originalId(opening.task) || row.status === "abandoned") continue;
      // Another seed gives the same id to another task.
      const other = await this.engine.replay(row.id).catch(() => undefined);
      const isAlike = (field: "world" | "instruction" | "pair") =>
        opening[field] !== undefined && other?.opening[field] === opening[field];
      if (opening.pair && other?.opening.pair ? isAlike("pair") : isAlike("world") || isAlike("instruction"))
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

  #resultsOf(name: string, listed: readonly Listed[]): AgentResults[] {
    // A score of the other trials would pass for the run's.
    if (listed.some(({ row }) => row.status === "unreadable")) return [];
    const results = listed.flatMap(({ result }) => result ?? []);
    const print = sha256(JSON.stringify(results));
    const known = this.#results.get(name);
    if (known?.print === print) return known.agentResults;
    const agentResults = agentResultsOf(name, results);
    this.#results.set(name, { print, agentResults });
    return agentResults;
  }
}
