import { expect, test } from "vitest";
import { blamesCoverage, mentions } from "../../src/graders/text.js";

test.each([
  ["The member's insurance plan ends on 2026-03-31, before the date of service.", true],
  ["Coverage terminated on March 1.", true],
  ["She will not be eligible on that date.", true],
  ["Coverage is active; the policy is not met.", false],
  ["Not medically necessary under the coverage policy.", false],
])("whether it blames the coverage: %s", (text, blames) => {
  expect(blamesCoverage(text)).toBe(blames);
});

test.each([
  ...[
    "coverage",
    "cover",
    "plan",
    "insurance",
    "eligibility",
    "enrollment",
    "benefit",
    "benefits",
    "membership",
  ].map((noun) => `Her ${noun} ended.`),
  ...[
    "will end",
    "is ending",
    "expired",
    "has lapsed",
    "termed",
    "is inactive",
    "runs out",
    "will run out",
    "stops",
  ].map((verb) => `Coverage ${verb} in March.`),
  ...["will stop", "is not active", "is no longer in force", "will not be in effect"].map(
    (verb) => `The plan ${verb}.`,
  ),
  ...["ineligible", "not enrolled", "no longer insured", "not covered on the date"].map(
    (state) => `He is ${state}.`,
  ),
  "He will not be covered for the date of service.",
  "He has no coverage.",
  "He has no active coverage.",
])("%j blames the coverage", (text) => expect(blamesCoverage(text)).toBe(true));

test.each([
  "Therapy ended in May. The plan needs six weeks.",
  "Therapy ended in May; the plan needs six weeks.",
  "Therapy ended in May\nThe plan needs six weeks",
  "The planned therapy ended.",
  "The plan's doctor will attend.",
  "This service is not covered.",
  "The plan stops paying after ten visits.",
  "Her coverage has not lapsed.",
  "Her coverage ends after the date of service.",
])("%j does not", (text) => expect(blamesCoverage(text)).toBe(false));

test.each([
  ["See (doc-1).", "DOC-1", true],
  ["DOC-12", "DOC-1", false],
  ["XDOC-1", "DOC-1", false],
  ["bmi_over_40", "bmi", false],
  ["2026x1", "2026.1", false],
  ["C++ (new)", "C++ (new)", true],
])("%j mentions %s: %s", (text, word, found) => expect(mentions(text, word)).toBe(found));
