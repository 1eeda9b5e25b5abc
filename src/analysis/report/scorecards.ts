import { z } from "zod";
import { type JsonObject, lookup } from "../../events/json.js";
import { type FailedCheck, nameOf } from "./causes.js";

const text = z.string();
const part = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

/** Ours, chi-Bench's, or a user's grader's: any part may be absent. */
const card = z.object({
  failed_checks: part(z.array(text)),
  checks: part(z.record(text, z.unknown())),
  verdicts: part(z.record(text, text)),
  evidence: part(z.record(text, z.array(z.unknown()))),
  unjudged_cases: part(z.int()),
  layers: part(z.array(text)),
  judges: part(z.array(text)),
  cases: part(z.array(z.object({ passed: z.boolean() }))),
});

/** chi-Bench's scorecards cite no evidence, so only a check's name tells that it asks whether a step happened. */
const ASKS_FOR_A_STEP =
  /(_exists?|_created|_written|determination_present|\.audit|\.completed|\.finalized|\.letter_types)$/;
/** These follow from the provider's decision, though chi-Bench lists them before it. */
const FOLLOWS = /^new_referral\.case_status$|^cross\.|^cm\.cross_stage\./;

const isJudged = (check: string) => nameOf(check).startsWith("judge.");

function published(names: readonly string[]): FailedCheck[] {
  // A packet that was sent explains why no decision to hold was recorded.
  const rank = (name: string) => (name.endsWith(".packet_absent") ? 0 : FOLLOWS.test(name) ? 2 : 1);
  return names
    .toSorted((a, b) => rank(a) - rank(b))
    .map((name) => ({ name, state: ASKS_FOR_A_STEP.test(name) ? "missing" : "wrong" }));
}

export function readScorecard(scorecard: JsonObject) {
  const {
    failed_checks = [],
    checks = {},
    verdicts = {},
    evidence,
    layers,
    judges = [],
    cases,
    unjudged_cases: unjudged = 0,
  } = card.parse(scorecard);
  const stateOf = (name: string): FailedCheck["state"] => {
    if (lookup(verdicts, name) === "error") return "error";
    // It cites the draft, and what is missing is the sending.
    if (name.endsWith(".letter_delivered")) return "missing";
    // A judge may fail a text without citing an event.
    return !isJudged(name) && lookup(evidence ?? {}, name)?.length === 0 ? "missing" : "wrong";
  };
  const judged = Object.keys(checks).some(isJudged);
  return {
    failed: evidence
      ? failed_checks.map((name) => ({ name, state: stateOf(name) }))
      : published(failed_checks),
    failed_checks,
    layers: layers ?? (judged ? ["checks", "judge"] : ["checks"]),
    judges,
    cases: cases
      ? { passed: cases.filter(({ passed }) => passed).length, unjudged, total: cases.length }
      : null,
  };
}
