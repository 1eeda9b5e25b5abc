import { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import { InputError, messageOf } from "../events/errors.js";
import { parseInput } from "../events/schemas.js";
import { MemoryStore } from "../events/stores/memory.js";
import { OverlayStore } from "../events/stores/overlay.js";
import { type Attempt, openAttempt } from "../runs/attempt.js";
import { conditionsIn } from "../runs/conditions.js";
import { openFork } from "../runs/fork.js";
import { keepHandbook } from "../runs/kept-handbook.js";
import { type Plan, planRun, type TrialSetup } from "../runs/plan.js";
import { idle } from "../suites/scripted-agents.js";
import { ownSuiteOf } from "../suites/select.js";
import { type Source, TaskCache } from "../suites/task-cache.js";
import { chooseSeed } from "../tasks/random.js";
import { asSuite, type Suite } from "../tasks/suite.js";
import { originalId, twinId } from "../tasks/twin.js";
import { type Action, action, type ChatRecord } from "./chat.js";
import { chatRecords } from "./chat-records.js";
import { Episode, POLICY } from "./episode.js";
import { type Reward, type RewardKind, rewardKinds } from "./reward.js";
import type { Start, Step } from "./step.js";

interface Choice extends Pick<Source, "suite" | "seed" | "split" | "level"> {
  /** The task's twin, which an id such as `um-001-twin` names too. */
  twin?: boolean;
}

export interface EnvironmentOptions
  extends Source,
    Pick<TrialSetup, "people" | "reader" | "ablation" | "handbook"> {
  /** Where episodes that are reset with `keep` are stored. */
  engine?: Engine;
  /** The most episodes that may be open at once. By default, 10,000. */
  maxEpisodes?: number;
}

export interface ResetOptions extends Choice {
  /** A task's id, or the task itself. */
  task: string | Task;
  /** By default, `partial`. */
  reward?: RewardKind;
  /** The most steps. By default, the task's own limit. */
  maxTurns?: number;
  /** A system prompt in place of ours. */
  prompt?: string;
  /** Stores the episode as a trial. Otherwise it lives in memory until it is closed. */
  keep?: boolean;
}

/** Episodes for training: any number at once, each taken a step at a time. */
export class Environment {
  readonly #episodes = new Map<string, { episode: Episode; options: ResetOptions }>();
  readonly #tasks = new TaskCache();
  /** Drawn once, so that `random` gives one secret set of tasks and not a new world for each episode. */
  readonly #seed: string;
  /** A user's own suite has its own handbook. */
  readonly #plans = new Map<Suite | undefined, Promise<Plan>>();
  /** Resets and forks under way, which count towards the limit. */
  #starting = 0;

  constructor(private readonly options: EnvironmentOptions = {}) {
    this.#seed = chooseSeed(options.seed);
  }

  /** How many episodes are open. */
  get size(): number {
    return this.#episodes.size;
  }

  /** A task of this environment's suite, seed, split and level, unless others are given. It holds the answers. */
  task(id: string, source: Choice = {}): Promise<Task> {
    const { seed = this.#seed, split = this.options.split, level = this.options.level } = source;
    // Over HTTP, a user's own suite can only be named.
    const own = ownSuiteOf(this.options);
    const suite =
      source.suite === undefined || source.suite === own?.name ? this.options.suite : source.suite;
    return this.#tasks.get(source.twin ? twinId(originalId(id)) : id, {
      ...this.options,
      suite,
      seed,
      split,
      level,
    });
  }

  async reset(options: ResetOptions): Promise<Start> {
    if (typeof options.task !== "string" && (options.level !== undefined || options.twin !== undefined))
      throw new InputError("`level` and `twin` choose a task by its id, and this task is already made.");
    const task = typeof options.task === "string" ? await this.task(options.task, options) : options.task;
    const engine = options.keep ? this.options.engine : new Engine(new MemoryStore(), [task.world]);
    if (!engine) throw new InputError("To keep episodes, give the environment an `engine`.");
    return this.#start(engine, task, options, (plan) => openAttempt(engine, plan, null, task, 1));
  }

  async step(episode: string, taken: Action): Promise<Step> {
    return this.#find(episode).episode.step(parseInput(action, taken));
  }

  /** Steps of one episode are taken in order. A step that fails gives its error, and stops no other. */
  stepAll(steps: readonly { episode: string; action: Action }[]): Promise<(Step | { error: string })[]> {
    return Promise.all(
      steps.map((step) =>
        this.step(step.episode, step.action).catch((error) => ({ error: messageOf(error) })),
      ),
    );
  }

  /** A new episode with the first `at` calls of this one, by default all, and their conversation. */
  async fork(id: string, { at }: { at?: number } = {}): Promise<Start> {
    const { episode, options } = this.#find(id);
    const { engine: parents, attempt } = episode;
    const engine = options.keep ? parents : new Engine(new OverlayStore(parents.store), [attempt.task.world]);
    engine.use(...parents.suites);
    return episode.inTurn(() =>
      this.#start(engine, attempt.task, options, (plan) => openFork(engine, plan, id, at)),
    );
  }

  /** The reward and scorecard as the episode now stands. They show the answers, so keep them from the policy. */
  async grade(id: string): Promise<Reward> {
    const { episode } = this.#find(id);
    return episode.inTurn(() => episode.reward());
  }

  /** The episode's lines of chat-format JSONL: one, or in suite `arena` one for each side. */
  async chat(id: string): Promise<ChatRecord[]> {
    const { episode, options } = this.#find(id);
    return episode.inTurn(() => chatRecords(episode.engine, id, options.reward));
  }

  async close(id: string): Promise<void> {
    const { episode } = this.#find(id);
    this.#episodes.delete(id);
    await episode.close();
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#episodes.keys()].map((id) => this.close(id)));
  }

  #find(id: string) {
    const found = this.#episodes.get(id);
    if (!found) throw new InputError(`There is no open episode ${id}.`);
    return found;
  }

  async #start(
    engine: Engine,
    task: Task,
    options: ResetOptions,
    open: (plan: Plan) => Promise<Attempt>,
  ): Promise<Start> {
    const { people, reader, ablation, handbook, seeds, maxEpisodes = 10_000 } = this.options;
    const { reward = "partial", prompt, maxTurns: turns = null } = options;
    if (turns !== null && !(Number.isInteger(turns) && turns >= 1))
      throw new InputError("maxTurns must be a whole number of 1 or more.");
    if (!rewardKinds.includes(reward))
      throw new InputError(`There is no reward "${reward}". Choose ${rewardKinds.join(" or ")}.`);
    if (this.size + this.#starting >= maxEpisodes)
      throw new InputError(
        `${maxEpisodes} episodes are open, which is the limit. Close those that are over.`,
      );
    this.#starting += 1;
    try {
      const suite = asSuite(task.suite);
      const planned =
        this.#plans.get(suite) ??
        planRun({ agent: { ...idle, name: POLICY }, people, reader, ablation, handbook, seeds, suite });
      this.#plans.set(suite, planned);
      const shared = await planned;
      // The time between steps is the trainer's, so an episode has no limit on it.
      const limits = { turns, seconds: Infinity, cost_usd: null };
      const settings = { ...shared.settings, limits };
      const manner = prompt === undefined ? {} : { prompt };
      const plan = { ...shared, settings, conditions: { ...conditionsIn(settings, "provider"), manner } };
      if (options.keep) await keepHandbook(engine.store, plan);

      const episode = new Episode(engine, plan, await open(plan), { reward, prompt });
      const first = await episode.first();
      this.#episodes.set(episode.id, { episode, options });
      return { episode: episode.id, ...first };
    } finally {
      this.#starting -= 1;
    }
  }
}
