// A store names models, and may be anyone's. So nothing here loads a file or takes a server's address from it.
import { z } from "zod";
import type { Agent, Oracle } from "../agents/agent.js";
import { modelAgent } from "../agents/model-agent.js";
import { InputError, messageOf } from "../events/errors.js";
import { canonicalJson, type JsonObject } from "../events/json.js";
import { loadModel, namesModel } from "../models/load.js";
import type { Model } from "../models/model.js";
import type { Conditions } from "../notes/settings.js";
import { agentNamed } from "../suites/scripted-agents.js";

type Player = { name: string; settings: JsonObject };

const recorded = z.object({
  base_url: z.string().nullish(),
  temperature: z.number().nullish(),
  max_tokens: z.int().nullish(),
  context: z.int().optional(),
  effort: z.string().nullish(),
  api: z.string().regex(/^\w+$/).nullish(),
});

/** How a stored model was asked, but for its server. */
export function samplingOf({ settings }: Player) {
  const { temperature, max_tokens, context, effort } = recorded.safeParse(settings).data ?? {};
  return {
    temperature: temperature ?? undefined,
    maxTokens: max_tokens ?? undefined,
    context,
    effort: effort ?? undefined,
  };
}

/**
 * A stored model again, if its server is its vendor's, the environment's or one of those that the user has `named`.
 * Otherwise the error says to give `flag`.
 */
export async function modelAsBefore(
  before: Player,
  flag: string,
  named: readonly unknown[] = [],
): Promise<Model> {
  const { name } = before;
  const { prompts: _, ...settings } = before.settings;
  const { base_url, api } = recorded.safeParse(settings).data ?? {};
  const ask = (why: string) =>
    new InputError(
      `The trial had ${flag} ${name}${base_url ? `@${base_url}` : ""}. ${why} Give ${flag} to use it, or another.`,
    );
  if (!namesModel(name) || /#|@[\w.-]+:/.test(name)) throw ask("It cannot be loaded by its name.");
  const baseUrl = base_url && named.includes(base_url) ? base_url : undefined;
  const model = await loadModel(api ? `${name}#api=${api}` : name, { ...samplingOf(before), baseUrl }).catch(
    (error) => {
      throw error instanceof InputError ? ask(messageOf(error)) : error;
    },
  );
  if (model.name === name && canonicalJson(model.settings) === canonicalJson(settings)) return model;
  throw ask("A server is asked only if you name it.");
}

/** The agent, told to work as the parent's was wherever it has no word of its own. */
export const inManner = (agent: Agent | Oracle, manner: Conditions["manner"]): Agent | Oracle =>
  ("work" in agent && Object.keys(manner).length > 0 && agent.withDefaults?.(manner)) || agent;

export async function payerAsBefore(before: Player, named: readonly unknown[]): Promise<Agent | Oracle> {
  if (namesModel(before.name)) return modelAgent(await modelAsBefore(before, "--payer-agent", named));
  try {
    return agentNamed(before.name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `The trial's payer was ${before.name}, and a program is run only if you name it. Give --payer-agent.`,
    );
  }
}
