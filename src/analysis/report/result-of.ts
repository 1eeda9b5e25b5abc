import type { JsonObject } from "../../events/json.js";
import { conversationIn } from "../../graders/conversation-card.js";
import { outcomeOf } from "../../graders/outcome.js";
import type { Effort, Label } from "../../notes/notes.js";
import { type Activity, causeOf } from "./causes.js";
import { type Result, shareRead } from "./results.js";
import { readScorecard } from "./scorecards.js";

/** What a store's notes and a packet's files both say of a trial. */
export interface Finished {
  label: Pick<
    Label,
    "task" | "domain" | "agent" | "difficulty" | "level" | "twin_of" | "groups" | "needed_pages"
  >;
  effort: { [Part in keyof Effort]?: Effort[Part] | null } & { cost_usd?: number | null };
  /** Null when it was never graded. */
  passed: boolean | null;
  scorecard: JsonObject | undefined;
  /** Those made after it had ended. */
  readings?: Result["readings"];
  activity(): Promise<Activity | null>;
}

export async function resultOf(finished: Finished): Promise<Result> {
  const { label, effort, passed, scorecard, readings = [], activity } = finished;
  const unjudged = !passed && scorecard !== undefined && outcomeOf(scorecard) === "unjudged";
  const card = scorecard && readScorecard(scorecard);
  const ending = effort.ending ?? null;
  const failure = { ending, failed: card?.failed ?? null, activity };
  return {
    task: label.task,
    domain: label.domain,
    agent: label.agent,
    difficulty: label.difficulty ?? null,
    level: label.level ?? null,
    twin_of: label.twin_of ?? null,
    groups: label.groups ?? {},
    passed: passed === true,
    unjudged,
    cause: passed === null ? "infrastructure" : passed || unjudged ? null : await causeOf(failure),
    failed_checks: card?.failed_checks ?? [],
    layers: card?.layers ?? (passed === null ? [] : ["unrecorded"]),
    judges: card?.judges ?? [],
    readings: [effort.reading ?? [], readings].flat().map(({ reader, usage }) => ({ reader, usage })),
    cases: card?.cases ?? null,
    conversation: conversationIn(scorecard),
    ending,
    seconds: effort.seconds ?? null,
    cost_usd: effort.cost_usd ?? effort.usage?.cost_usd ?? null,
    tokens: effort.usage ?? null,
    pages_read: shareRead(label.needed_pages, effort.pages_read),
  };
}
