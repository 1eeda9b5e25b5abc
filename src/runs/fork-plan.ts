import type { Engine } from "../engine/engine.js";
import { offerOf } from "../engine/own-suite.js";
import { InputError } from "../events/errors.js";
import { canonicalJson } from "../events/json.js";
import type { Model } from "../models/model.js";
import type { Conditions } from "../notes/settings.js";
import { asSuite } from "../tasks/suite.js";
import { chooseReader } from "./choose-reader.js";
import { conditionsIn, conditionsOf } from "./conditions.js";
import { inManner, modelAsBefore, payerAsBefore } from "./inherit.js";
import { handbookAsBefore } from "./kept-handbook.js";
import { type Plan, planRun, type TrialSetup } from "./plan.js";

/** Whatever is left out is as the parent had it. */
export interface ForkOptions extends Partial<Omit<TrialSetup, "people">> {
  /** How many of the parent's calls the fork keeps. By default, all. */
  at?: number;
  /** Null for their scripts. An empty list of `judges` is no judge. */
  people?: Model | null;
  /** For a model or a program that was given none of its own. */
  prompt?: string;
  protocol?: "tools" | "text";
}

const BY_HAND = { name: "by hand", work: async () => {} };

async function inheritedBy(engine: Engine, parent: string, { handbook, ablation }: ForkOptions) {
  const found = await conditionsOf(engine, parent);
  if (found !== "lost") return found;
  if ((handbook ?? ablation) !== undefined) return undefined;
  throw new InputError(
    `The run of trial ${parent} is not in this store, so its handbook and settings are not known. Import the whole run, or give --ablation (full is the default) or --handbook, and its other options.`,
  );
}

/** The parent's reader. Where it cannot be had, the fork has what a new run would. */
async function readerAsBefore(
  options: ForkOptions,
  before: Conditions["reader"],
  servers: readonly unknown[],
): Promise<Model | null | undefined> {
  const { agent = BY_HAND, payerAgent, onNotice } = options;
  if (!before) return before;
  // The agent's own may be the same one, and knows its key and its price.
  const { reader: own } = await chooseReader({ agent, payerAgent });
  if (own?.name === before.name && canonicalJson(own.settings) === canonicalJson(before.settings)) return own;
  return modelAsBefore(before, "--reader", servers).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    onNotice?.(`${error.message} This fork goes on ${own ? `with ${own.name} as its` : "with no"} reader.`);
    return undefined;
  });
}

/** The parent's models are loaded only for a fork that is worked now. */
async function playersOf(options: ForkOptions, before: Conditions | undefined, manner: Conditions["manner"]) {
  const { agent = BY_HAND, payerAgent, people, judges } = options;
  const given = [options.agent, payerAgent, people, options.reader, ...(judges ?? [])];
  const servers = given.map((player) =>
    player && "settings" in player ? player.settings?.base_url : undefined,
  );
  const from = options.agent && before;
  const payer =
    payerAgent ?? (from?.payer_agent ? await payerAsBefore(from.payer_agent, servers) : undefined);
  const reader = options.reader === undefined ? (people ?? undefined) : options.reader;
  return {
    reader: reader === undefined ? await readerAsBefore(options, from?.reader, servers) : reader,
    agent: inManner(agent, manner),
    payerAgent: payer && inManner(payer, manner),
    people:
      people === undefined && from?.people
        ? await modelAsBefore(from.people, "--people", servers)
        : (people ?? undefined),
    judges:
      judges ??
      (await Promise.all((from?.judges ?? []).map((judge) => modelAsBefore(judge, "--judge", servers)))),
  };
}

export async function planFork(engine: Engine, parent: string, options: ForkOptions): Promise<Plan> {
  const { handbook, prompt, protocol } = options;
  const log = await engine.replay(parent);
  const suite = asSuite(offerOf(log).suite);
  const before = await inheritedBy(engine, parent, options);
  const manner = {
    ...before?.manner,
    ...(prompt !== undefined && { prompt }),
    ...(protocol && { protocol }),
  };
  const players = await playersOf(options, before, manner);
  const ablation = options.ablation ?? before?.handbook.ablation;
  const cost_usd = options.maxCost ?? before?.limits.cost_usd ?? null;
  const plan = await planRun({
    ...options,
    ...players,
    suite: suite ?? (players.payerAgent && "arena"),
    ablation,
    book:
      before && handbook === undefined
        ? await handbookAsBefore(engine.store, log, before.handbook, ablation)
        : undefined,
    maxTurns: options.maxTurns ?? before?.limits.turns ?? undefined,
    maxSeconds: options.maxSeconds ?? before?.limits.seconds ?? undefined,
    maxCost: cost_usd ?? undefined,
  });
  const own = conditionsIn(plan.settings, log.opening.side);
  // What this fork has no use for is passed on to its own forks.
  const conditions: Conditions = {
    ...before,
    ...own,
    manner: { ...manner, ...own.manner },
    people: options.people === undefined ? (before?.people ?? null) : own.people,
    judges: options.judges ? own.judges : (before?.judges ?? []),
    payer_agent: own.payer_agent ?? before?.payer_agent ?? null,
  };
  return { ...plan, conditions };
}
