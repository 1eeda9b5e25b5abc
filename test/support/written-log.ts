// Graders are queries, so a rule can be stated on a few written events, with only the fields that it reads.
import { expect } from "vitest";
import { emptyState } from "../../src/domain/state.js";
import { Query } from "../../src/graders/query.js";
import { grade } from "../../src/scoring/grade.js";

/** An event of case C, unless its data names another. */
export const event = (type, data = {}) => ({ type, data: { case_id: "C", ...data } });

/** The work's positions count from 1. `state` replaces parts of each side's empty state. */
export function logOf(setup, work, state = {}) {
  const placed = (events, first) =>
    new Query(events.map((each, index) => ({ ...each, position: first + index })));
  return {
    setup: placed(setup, 1 - setup.length),
    work: placed(work, 1),
    state: Object.fromEntries(
      Object.entries(emptyState).map(([side, own]) => [side, { ...own, ...state[side] }]),
    ),
  };
}

export const verdictIn = (card, check) => ({
  state: card.verdicts[check],
  reason: card.reasons[check],
  evidence: card.evidence[check],
});

/** Grades work against an answer key. `key` and `state` change those given here. */
export function graderOf(type, usualKey, usualState = {}) {
  const card = (work, { key, state } = {}) =>
    grade(logOf([event(type, { ...usualKey, ...key })], work, { ...usualState, ...state }));
  return { card, verdict: (check, work, changes) => verdictIn(card(work, changes), check) };
}

export const checksByStage = ({ stages }) =>
  Object.fromEntries(Object.entries(stages).map(([stage, { checks }]) => [stage, Object.keys(checks)]));

/** A verdict whose reason holds a phrase or fits a pattern, and which cites exactly these positions. */
const verdict =
  (state) =>
  (reason, ...evidence) => ({
    state,
    reason: typeof reason === "string" ? expect.stringContaining(reason) : expect.stringMatching(reason),
    evidence,
  });
export const fails = verdict("fail");
export const errs = verdict("error");
export const passes = (...evidence) => verdict("pass")(/\w/, ...evidence);
export const passesAs = verdict("pass");
export const doesNotApply = verdict("not_applicable")(/\w/);
