import type { Agent, Oracle } from "../agents/agent.js";
import { ENGINE_VERSION } from "../engine/execute.js";
import { InputError } from "../events/errors.js";
import { canonicalJson, type JsonObject } from "../events/json.js";
import { withhold } from "../events/withheld.js";
import { VERSION } from "../gateway/version.js";
import type { Model } from "../models/model.js";
import type { TrialSummary } from "../notes/listing.js";
import type { Run } from "../notes/run-log.js";
import { Secrets } from "../notes/secrets.js";
import { type Conditions, type RunSettings, settingsOf, suiteSettings } from "../notes/settings.js";
import { GRADER_VERSION } from "../scoring/grade.js";
import { sourceOf } from "../suites/load.js";
import { checkVariants, ownSuiteOf, type Selection, suiteOf } from "../suites/select.js";
import { chooseLevels } from "../tasks/level.js";
import { TASK_VERSION } from "../tasks/version.js";
import { chooseReader } from "./choose-reader.js";
import type { Players } from "./conduct.js";
import { chooseHandbook, type Handbook } from "./handbook.js";
import type { Progress } from "./progress.js";
import { type RunSeed, type SeedOptions, seedFor } from "./run-seed.js";
import { hashOfSeeds } from "./seed-folder.js";

/** How each trial is worked and graded. */
export interface TrialSetup extends Players {
  /** Speaks for the simulated people. By default, their scripts do. */
  people?: Model;
  /** Reads the agent's prose. By default `people` does, or else a model at the agent's own server. Null: none. */
  reader?: Model | null;
  /** One judge, or a jury that votes. */
  judges?: readonly Model[];
  maxTurns?: number;
  maxSeconds?: number;
  /** US dollars for one trial. */
  maxCost?: number;
  ablation?: string;
  /** A folder to use as the handbook. */
  handbook?: string;
  /** Interrupts the work. Trials under way are marked as abandoned. */
  signal?: AbortSignal;
  /** What the user should know: that there is no reader, or what a queue and its workers have to say. */
  onNotice?(text: string): void;
}

export interface RunOptions extends Selection, SeedOptions, TrialSetup {
  attempts?: number;
  name?: string;
  /** Carries on with the named run, or starts it if it is new. A finished trial is never repeated. */
  resume?: boolean;
  /** With `resume`: makes again the trials that met an infrastructure error, or only judges them if a judge did. */
  retryErrors?: boolean;
  /** How many trials at once. By default, one. */
  concurrency?: number;
  /**
   * Worker threads, for built-in agents with no model. By default, none. `auto` takes one for each core, up to
   * `concurrency`, if the run is large enough to gain by them.
   */
  threads?: number | "auto";
  /** US dollars. Once they are spent no further trial starts, and the run can be resumed. */
  budget?: number;
  onTrial?(trial: TrialSummary): void;
  onProgress?(progress: Progress): void;
}

/** A run's options, checked and settled. */
export interface Plan extends TrialSetup, Pick<RunOptions, "budget"> {
  settings: RunSettings;
  selection: Selection;
  book: Handbook;
  /** What a fork of its trials inherits, where the settings do not say it all. */
  conditions?: Conditions;
}

const described = (player: { name: string; settings?: JsonObject }) => ({
  name: player.name,
  settings: player.settings ?? {},
});

function checkNumbers(options: RunOptions): void {
  const { attempts, concurrency, maxTurns, maxSeconds, maxCost, budget } = options;
  const threads = options.threads === "auto" ? undefined : options.threads;
  for (const [name, value] of Object.entries({ attempts, concurrency, threads, maxTurns }))
    if (value !== undefined && !(Number.isInteger(value) && value >= 1))
      throw new InputError(`${name} must be a whole number of 1 or more.`);
  for (const [name, value] of Object.entries({ maxSeconds, maxCost, budget }))
    if (value !== undefined && !(Number.isFinite(value) && value > 0))
      throw new InputError(`${name} must be a number above 0.`);
}

async function checkPlayers(options: RunOptions): Promise<void> {
  const agents = [options.agent, options.payerAgent].filter(
    (agent: Agent | Oracle | undefined): agent is Agent => agent !== undefined && "work" in agent,
  );
  const models = [options.people, options.reader, ...(options.judges ?? [])].flatMap((model) => model ?? []);
  const unpriced = [...agents, ...models].find(({ price }) => price === null);
  if (unpriced && (options.maxCost ?? options.budget) !== undefined)
    throw new InputError(
      `The price of ${unpriced.name} is not known, so a limit on spend could not hold. Give its price, or limit turns and time.`,
    );
  if (new Secrets().holdsKey(JSON.stringify(agents.map(described))))
    throw new InputError(
      "The agent's name or settings hold a key from the environment, and would be stored. Let the agent read the key from its variable.",
    );
  for (const agent of agents) await agent.check?.();
}

/** Checks all that can be checked for nothing. A run that is resumed keeps its seed. */
export async function planRun(
  options: RunOptions & { book?: Handbook },
  earlier?: Run,
  borrowed?: RunSeed,
): Promise<Plan> {
  checkNumbers(options);
  const { agent, payerAgent, people, judges = [], split, seeds, ablation = "full" } = options;
  const { seed, secret_seed } = borrowed ?? seedFor(options, earlier && settingsOf(earlier));
  const [chosen, own] = [suiteOf(options), ownSuiteOf(options)];
  checkVariants(chosen, options);
  const book = options.book ?? chooseHandbook({ ablation, folder: options.handbook, seeds, suite: own });
  const suite = chosen.name;
  if (payerAgent && suite !== "arena")
    throw new InputError(`Only suite arena has a second agent, and this is suite ${suite}.`);
  withhold(seeds, options.handbook, options.taskFile, ...(options.fhir ?? []));
  await checkPlayers(options);
  const { reader, notice } = await chooseReader(options);
  const settings: RunSettings = {
    agent: described(agent),
    payer_agent: payerAgent ? described(payerAgent) : null,
    suite,
    seed,
    secret_seed,
    split: split ?? null,
    ...(options.level !== undefined && { level: chooseLevels(options.level) }),
    ...(options.twins && { twins: true }),
    own_seeds: seeds !== undefined,
    ...(seeds !== undefined && { seeds: hashOfSeeds(seeds) }),
    ...(own && { own_suite: { version: own.stamp.version, file: sourceOf(own)?.hash ?? null } }),
    ...suiteSettings.parse(await chosen.settings(options)),
    limits: {
      turns: options.maxTurns ?? null,
      seconds: options.maxSeconds ?? null,
      cost_usd: options.maxCost ?? null,
    },
    handbook: { ablation, mounted: book.mounted },
    people: people ? described(people) : null,
    ...(reader !== undefined && { reader: reader && described(reader) }),
    judges: judges.map(described),
    versions: {
      caselog: VERSION,
      engine: ENGINE_VERSION,
      task: TASK_VERSION,
      grader: GRADER_VERSION,
      handbook: book.version,
    },
  };
  if (earlier) checkAlike(earlier, settings);
  // Nobody is spoken to in a FHIR task, or in a user's own apps.
  if (notice && !own && !settings.fhir) options.onNotice?.(notice);
  return { ...options, reader, settings, selection: { ...options, seed }, book };
}

/** The names of the settings that differ. */
export function unlikeSettings(before: RunSettings, settings: RunSettings): string[] {
  // A new release may resume a run, so long as it changed nothing that a score depends on.
  const whereAbsent = ({ reader, level, twins }: RunSettings) => ({
    reader: reader ?? null,
    level: level ?? null,
    twins: twins ?? false,
  });
  const now: JsonObject = {
    ...settings,
    ...whereAbsent(settings),
    versions: { ...settings.versions, caselog: before.versions.caselog },
  };
  return Object.entries({ ...before, ...whereAbsent(before) })
    .filter(([key, value]) => canonicalJson(value) !== canonicalJson(now[key]))
    .map(([key]) => key);
}

function checkAlike(earlier: Run, settings: RunSettings): void {
  const before = settingsOf(earlier);
  if (!before) throw new InputError(`Run ${earlier.name} was imported, so it cannot be resumed.`);
  const unlike = unlikeSettings(before, settings);
  if (unlike.length > 0)
    throw new InputError(
      `Run ${earlier.name} was made with other settings: ${unlike.join(", ")}. Resume it with the same ones, or choose another --name.`,
    );
}
