import { expect } from "vitest";
import { caseStatus } from "../../src/domain/cases/events.js";
import { domainCatalog } from "../../src/domain/events.js";
import { Refusal } from "../../src/domain/refusal.js";
import { emptyState, evolve } from "../../src/domain/state.js";

export const NOW = "2026-03-16T09:00:00";

/** A refusal with this code, whose message names these facts. */
export const refused = (code, facts = /\w/) =>
  expect.objectContaining({
    code,
    message: typeof facts === "string" ? expect.stringContaining(facts) : expect.stringMatching(facts),
  });

/** A decision in brief: its refusal's code, or its events' types. */
export const outcomeOf = (decision) =>
  decision instanceof Refusal ? decision.code : decision.map(({ type }) => type).join(" ");

/** The data of a decision's event of one type, once it has passed its schema. */
export const dataOf = (decision, type) =>
  domainCatalog.address(decision.find((event) => event.type === type)).data;

/** Every status of a case, grouped by what a decider makes of it. */
export function byStatus(decide) {
  const groups = {};
  for (const status of caseStatus.options) {
    const outcome = outcomeOf(decide(status));
    groups[outcome] = [...(groups[outcome] ?? []), status];
  }
  return groups;
}

/** One side's state after some events. `own` replaces parts of its empty state. */
export const stateAfter = (side, own, ...events) =>
  evolve(
    { ...emptyState, [side]: { ...emptyState[side], ...structuredClone(own) } },
    events.flat().map((event) => ({ ...domainCatalog.address(event), time: NOW })),
  )[side];
