import { expect, test } from "vitest";
import { Coverage, UNREACHABLE } from "./coverage.js";
import { holdRules, tasksOf } from "./model.js";
import { holdWorldsReplay } from "./trial-rules.js";

// A generated world takes seconds to make and to read back, so the rest of them are left to `npm run soak`.
const SELECTIONS = [
  { suite: "arena", count: 4, weight: 4, bestFor: /^(case|peer-to-peer|refusal|payer|provider (?!fhir))/ },
  { suite: "starter", weight: 2, bestFor: /^(intake|payer)/ },
  { tasks: ["cm-001", "cm-002"], weight: 2, bestFor: /^(care|cm)/ },
  { suite: "patient", count: 4, weight: 1, bestFor: /^(appointment|assistant)/ },
  { suite: "fhir", count: 4, weight: 1, bestFor: /^provider fhir/ },
];

test("any walk through any side's tools keeps the six rules, and the walks reach every status", async () => {
  const coverage = new Coverage();
  const groups = await tasksOf(SELECTIONS, 0);
  await holdWorldsReplay(
    groups.flatMap(({ tasks }) => tasks).filter(({ world }) => world.events.length < 1000),
  );
  await holdRules(groups, coverage, { seed: 0, numRuns: 40 });
  // A change to a world changes every walk, so they go on until all is reached, and not for a set number.
  for (let seed = 1; seed <= 100; seed++) {
    const wanted = coverage.missed.filter((goal) => !UNREACHABLE.includes(goal));
    const useful = groups.filter(({ bestFor }) => wanted.some((goal) => bestFor.test(goal)));
    if (useful.length === 0) break;
    await holdRules(useful, coverage, { seed, numRuns: 5 });
  }
  expect(coverage.missed).toEqual(UNREACHABLE);
}, 240_000);
