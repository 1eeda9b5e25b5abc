import { expect, test } from "vitest";
import { blamesCoverage } from "../../src/graders/text.js";

test.each([
  ["The member's insurance plan ends on 2026-03-31, before the date of service.", true],
  ["Coverage terminated on March 1.", true],
  ["She will not be eligible on that date.", true],
  ["Coverage is active; the policy is not met.", false],
  ["Not medically necessary under the coverage policy.", false],
])("whether it blames the coverage: %s", (text, blames) => {
  expect(blamesCoverage(text)).toBe(blames);
});
