import type { Ending } from "../../agents/agent.js";
import type { ConversationCard } from "../../graders/conversation-card.js";
import type { Usage } from "../../models/model.js";
import type { RunSettings } from "../../notes/settings.js";
import type { Cause } from "./causes.js";

/** What a report needs of one finished trial, whether it lies in a store or in a packet. */
export interface Result {
  task: string;
  domain: string;
  agent: string;
  difficulty: string | null;
  level: number | null;
  /** For a twin: its original's id. */
  twin_of: string | null;
  groups: Record<string, string>;
  passed: boolean;
  /** It failed no check, and some rest on words that no model has read. */
  unjudged: boolean;
  /** Null unless it failed. */
  cause: Cause | null;
  failed_checks: string[];
  /** The layers of grading that ran. None if it was never graded. */
  layers: string[];
  /** The models that judged it. */
  judges: string[];
  /** The models that read its words, each time with what it used. */
  readings: { reader: string; usage: Usage }[];
  /** For a task of many cases. */
  cases: { passed: number; unjudged: number; total: number } | null;
  /** For a conversation with a patient. */
  conversation?: ConversationCard;
  ending: Ending | null;
  seconds: number | null;
  cost_usd: number | null;
  tokens: Pick<Usage, "input_tokens" | "output_tokens"> | null;
  /** The share of the needed handbook pages that were read. */
  pages_read: number | null;
}

/** The attempts that are not among a run's results. */
export interface LeftOut {
  abandoned: number;
  /** Under way, cut off, or yet to be started. */
  unfinished: number;
}

/** The agent's spend in abandoned and unfinished trials, where no result includes it. */
export interface Unscored {
  cost_usd: number;
  /** How many of them did work whose cost is not known. */
  unknown: number;
}

/** One agent's results in a run or a packet, with what is known of how they were made. */
export interface Results {
  name: string;
  /** They are in a store, where `name` finds them. */
  stored?: true;
  results: Result[];
  /** Null unless caselog made the trials. */
  settings: RunSettings | null;
  /** What a packet says of its tasks, its grading and itself. */
  dataset: string | null;
  judge: string | null;
  published: Record<string, number> | null;
  left_out: LeftOut;
  unscored?: Unscored;
  warnings: string[];
}

/** A run can be judged after it was made, so its settings need not name its judges. */
export const judgesOf = ({ judge, results }: Results) =>
  judge ?? ([...new Set(results.flatMap(({ judges }) => judges))].sort().join(", ") || null);

export function shareRead(needed: readonly string[] | undefined, read: readonly string[] | null | undefined) {
  if (!needed?.length || !read) return null;
  return needed.filter((path) => read.includes(path)).length / needed.length;
}

/** In order of their keys. An item with no key is in no group. */
export function groupBy<T>(
  items: readonly T[],
  keyOf: (item: T) => string | null | undefined,
): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (typeof key === "string" && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Recordings of several agents can be imported as one run. A score over them all would be nobody's. */
export function byAgent(all: Results): Results[] {
  const agents = groupBy(all.results, ({ agent }) => agent);
  if (agents.length < 2) return [all];
  return agents.map(([agent, results]) => ({
    ...all,
    name: `${all.name}/${agent}`,
    results,
    unscored: undefined,
  }));
}
