import { usualProtocol } from "../agents/model-agent.js";
import { PROMPT } from "../agents/programs/briefing.js";
import { textProtocol } from "../agents/text-protocol.js";
import type { Side } from "../domain/trial/events.js";
import type { Engine } from "../engine/engine.js";
import { isJsonObject, type JsonObject } from "../events/json.js";
import { readNotes } from "../notes/notes.js";
import { Run } from "../notes/run-log.js";
import { type Conditions, conditions, type RunSettings, settingsOf } from "../notes/settings.js";

/** The protocol and the system prompt that a model has on a side. Undefined for any other agent. */
export function promptIn({ prompts }: JsonObject, side: Side) {
  if (!isJsonObject(prompts)) return undefined;
  const protocol = textProtocol.name in prompts ? textProtocol : usualProtocol(side);
  const prompt = prompts[protocol.name];
  return typeof prompt === "string" ? { protocol, prompt } : undefined;
}

/** A default prompt is left out, as another kind of agent has another. */
function mannerOf(settings: JsonObject, side: Side): Conditions["manner"] {
  if (typeof settings.program === "string") {
    const { prompt, ...rest } = conditions.shape.manner.safeParse(settings).data ?? {};
    return { ...rest, ...(prompt !== PROMPT && { prompt }) };
  }
  const used = promptIn(settings, side);
  return {
    ...(used && used.prompt !== used.protocol.prompt && { prompt: used.prompt }),
    ...(used?.protocol === textProtocol && { protocol: "text" }),
  };
}

export function conditionsIn(settings: RunSettings, side: Side): Conditions {
  const { agent, limits, people, judges, payer_agent, handbook, own_seeds, own_suite, versions } = settings;
  const { prompts, ...own } = agent.settings;
  return {
    // An episode has no limit on time, which JSON cannot say.
    limits: { ...limits, seconds: Number.isFinite(limits.seconds) ? limits.seconds : null },
    people,
    ...(settings.reader !== undefined && { reader: settings.reader }),
    judges,
    payer_agent,
    handbook: {
      ablation: handbook.ablation,
      own: handbook.mounted || own_seeds || own_suite !== undefined,
      version: versions.handbook,
    },
    manner: mannerOf(agent.settings, side),
    ...(prompts !== undefined && { model: { name: agent.name, settings: own } }),
  };
}

/**
 * What a trial was worked under. Undefined for one that was opened by hand or imported from a recording, and `lost`
 * for one of format 1 whose run is not in the store.
 */
export async function conditionsOf(engine: Engine, trial: string): Promise<Conditions | "lost" | undefined> {
  // A set grows as it is walked: a fork that records nothing has what its parent had.
  const line = new Set([trial]);
  for (const id of line) {
    const { label } = await readNotes(engine.store, id);
    if (label?.conditions) return label.conditions;
    const log = await engine.replay(id);
    if (label?.run) {
      const run = await Run.find(engine.store, label.run);
      const settings = run && settingsOf(run);
      if (settings) return conditionsIn(settings, log.opening.side);
      return run || label.source !== null ? undefined : "lost";
    }
    const parent = log.events.findLast((event) => event.type === "TrialForked")?.data.parent;
    if (parent !== undefined && (await engine.trials()).includes(parent)) line.add(parent);
  }
  return undefined;
}
