import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playCase } from "../support/grading-cases/play.js";
import { gradingCases } from "../support/public-data.js";

const lines = gradingCases ? readFileSync(gradingCases, "utf8").trim().split("\n") : [];
const cases = lines.map((line) => JSON.parse(line));

if (!gradingCases)
  test("the grading cases", (context) =>
    context.skip("set CASELOG_GRADING_CASES to a JSONL file of labelled cases (docs/grading.md)"));

// No model reads here, so prose can be left unjudged. It must not pass if it is wrong, or fail if it is right.
for (const one of cases)
  test(`${one.domain} ${one.id} is ${one.label}: ${one.why}`, { timeout: 120_000 }, async () => {
    const { scorecard, error } = await playCase(one, { seed: process.env.CASELOG_GRADING_SEED });
    const { failed_checks, binary_reward } = scorecard;
    if (one.label === "right") {
      expect(failed_checks.map((name) => [name, scorecard.checks[name], error])).toEqual([]);
      if (one.basis === "record") expect(binary_reward).toBe(1);
    } else if (one.basis === "record") expect(failed_checks).not.toEqual([]);
    else expect(binary_reward).toBe(0);
  });
