import type { Model } from "../models/model.js";
import type { Players } from "./conduct.js";

interface Choosing extends Players {
  people?: Model;
  judges?: readonly Model[];
  reader?: Model | null;
  maxCost?: number;
  budget?: number;
}

export interface ChosenReader {
  /** Null if the user wants none. */
  reader?: Model | null;
  /** What to tell the user, if an agent that would have a reader by default has none. */
  notice?: string;
}

/** The reader that is named, or else the people's model, or else one at the server that an agent already uses. */
export async function chooseReader(options: Choosing): Promise<ChosenReader> {
  const { agent, payerAgent, people, judges = [], reader = people } = options;
  if (reader !== undefined) return { reader };
  let lacking: string | undefined;
  for (const player of [agent, payerAgent]) {
    const found = player && "work" in player ? await player.reader?.() : undefined;
    if (!found) continue;
    if ("lacking" in found) lacking ??= found.lacking;
    else if (found.price === null && (options.maxCost ?? options.budget) !== undefined)
      lacking ??= `The price of ${found.name} is not known, so as a reader it could pass the limit on spend.`;
    else return { reader: found };
  }
  // A judge reads what is left when the trial ends.
  if (lacking === undefined || judges.length > 0) return {};
  return {
    notice: `${lacking} No model will read the agent's prose, so trials that rest on it will be unjudged. Give --reader MODEL, or have them read later with \`caselog grade RUN --reader MODEL\`.`,
  };
}
