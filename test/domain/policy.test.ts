import { expect, test } from "vitest";
import {
  criteriaOf,
  editionOn,
  editions,
  issue,
  planNamed,
  plans,
} from "../../src/domain/policy/editions.js";
import { governing, satisfies } from "../../src/domain/policy/findings.js";
import { basePolicy } from "../../src/domain/policy/policy.js";
import { depthOf } from "../../src/domain/policy/tree.js";

const leaf = (id, more) => ({ id, text: id, fact: id, ...more });
const service = { code: "1", name: "Scan", type: "radiology", sites: ["office"] };
const written = (more) => ({ id: "img-1", title: "Scan", service, criteria: leaf("Age_2"), ...more });

test("a policy's ids take their usual case, and it covers one procedure unless it says", () => {
  expect(basePolicy.parse(written())).toMatchObject({
    id: "IMG-1",
    criteria: { id: "age_2" },
    service: { unit: "procedure", max_units: 1 },
  });
  const fuller = {
    criteria: { at_least: 2, of: [leaf("a", { is: ["x", "y"] }), leaf("b")] },
    add_on: { code: "2", name: "Dye", covered: false },
  };
  expect(basePolicy.parse(written(fuller))).toMatchObject(fuller);
});

test.each([
  { id: "1-IMG" },
  { id: "IMG 1" },
  { criteria: leaf("2nd") },
  { criteria: leaf("a-b") },
  { criteria: leaf("a", { is: [] }) },
  { criteria: leaf("a", { at_least: [] }) },
  { criteria: { all: [] } },
  { criteria: { at_least: 0, of: [leaf("a")] } },
  { service: { ...service, sites: [] } },
])("a policy with %j is refused", (more) => expect(basePolicy.safeParse(written(more)).success).toBe(false));

test.each([
  ["2024-06-01", "2025.1"],
  ["2025-06-30", "2025.1"],
  ["2025-07-01", "2025.2"],
  ["2025-12-31", "2025.2"],
  ["2026-01-01", "2026.1"],
  ["2026-03-31", "2026.1"],
  ["2026-04-01", "2026.2"],
])("a service on %s falls under edition %s", (date, name) => expect(editionOn(date).name).toBe(name));

test("each plan numbers the policy as its own, and an unknown plan is the first", () => {
  const base = basePolicy.parse(written());
  const numbers = [...plans.map(({ name }) => name), "Other"].map(
    (name) => issue(base, planNamed(name), editions[0]).number,
  );
  expect(numbers).toEqual(["PPO", "HMO", "EPO", "MA", "PPO"].map((code) => `IMG-1-${code}`));
});

test("the first number that varies changes with every edition and plan, the others vary too, and the text follows", () => {
  const choices = [4, 6, 8, 12];
  const text = "{at_least} to {at_most} weeks in {within_days} days, {other}";
  const base = basePolicy.parse(
    written({
      criteria: {
        all: [leaf("weeks", { text, at_least: choices, at_most: 20, within_days: [90, 180, 365] })],
      },
    }),
  );
  const grid = plans.map((plan) => editions.map((edition) => criteriaOf(issue(base, plan, edition))[0]));
  for (const line of [...grid, ...editions.map((_, at) => grid.map((row) => row[at]))]) {
    expect(line.map(({ at_least }) => at_least).sort((a, b) => a - b)).toEqual(choices);
    expect(new Set(line.map(({ within_days }) => within_days)).size).toBeGreaterThan(1);
  }
  for (const { at_least, within_days, text } of grid.flat())
    expect(text).toBe(`${at_least} to 20 weeks in ${within_days} days, {other}`);
});

test.each([
  [{ at_least: 6 }, "7", false],
  [{ at_most: 6 }, -7, true],
  [{ is: ["3", "4"] }, 4, true],
  [{ is: "severe" }, "ever", false],
])("%j is satisfied by %j: %s", (rule, value, met) => expect(satisfies(rule, value)).toBe(met));

test("with no window any date counts, and of two on one day the later noted governs", () => {
  const observations = ["A", "B"].map((source) => ({ fact: "a", value: 1, date: "1990-01-01", source }));
  expect(governing(leaf("a"), { observations, date: "2026-04-01" }).source).toBe("B");
});

test("a tree is as deep as its deepest branch", () => {
  expect([leaf("a"), { all: [leaf("a"), { any: [leaf("b")] }] }].map(depthOf)).toEqual([0, 2]);
});
