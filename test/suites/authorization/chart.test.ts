import fc from "fast-check";
import { expect, test } from "vitest";
import { criteriaInForce } from "../../../src/domain/policy/lines.js";
import { fileStory } from "../../../src/suites/authorization/cases/filing.js";
import { generateStory } from "../../../src/suites/authorization/cases/generate.js";
import { evidenceOf, groundsOf, linesOf } from "../../../src/suites/authorization/cases/story.js";
import { Clinic } from "../../../src/suites/clinic/clinic.js";
import { handbookPages } from "../../../src/suites/clinic/handbook/handbook.js";
import { loadLibrary } from "../../../src/suites/clinic/seeds/library.js";
import { Random } from "../../../src/tasks/random.js";
import {
  expectNoUnlistedStatement,
  expectRecordsToAgree,
  expectToFollow,
  isBeyondClaims,
  valueInClaims,
} from "./chart-rules.js";

const library = loadLibrary();
const pages = handbookPages();
const numRuns = Number(process.env.CASELOG_CHARTS ?? 80);

const briefs = fc.record({
  finding: fc.constantFrom("met", "not_met", "unclear"),
  difficulty: fc.constantFrom("easy", "medium", "hard"),
  trap: fc.constantFrom("none", "stale_result", "other_patient", "conflicting_notes"),
  level: fc.constantFrom(1, 2, 3, 4, 5),
  twin: fc.boolean(),
});

function filed(seed, brief) {
  const random = new Random(String(seed));
  const clinic = new Clinic(library, random.for("staff"));
  const story = generateStory(clinic, random, brief);
  fileStory(clinic, random, story);
  const { provider, payer } = clinic.builder.state;
  const { id } = story.member.patient;
  return { story, key: groundsOf(story), chart: provider.charts[id], claims: payer.claims[id] ?? [] };
}

const forAllCases = (holds) =>
  fc.assert(
    fc.property(fc.noBias(fc.nat()), briefs, (seed, brief) => void holds(filed(seed, brief))),
    { numRuns, endOnFailure: true },
  );

const SLOW = 2000 * numRuns;
const REQUESTED = ["age", "site"];

/** Each finding that rests on the chart, with its criterion as it is in force. */
function charted({ story, key }) {
  const criteria = criteriaInForce(story.policy, linesOf(story));
  return key.criteria
    .map((finding) => ({ finding, criterion: criteria.find(({ id }) => id === finding.id) }))
    .filter(({ criterion }) => !criterion.settled && !REQUESTED.includes(criterion.fact));
}

test(
  "every finding in a key follows from the passages and clauses that it cites",
  () =>
    forAllCases((made) => {
      const findings = charted(made);
      expect(findings.length).toBeGreaterThan(0);
      for (const { finding, criterion } of findings)
        if (finding.passages) expectToFollow(finding, criterion, made.story);
        else expect(finding.result).toBe(criterion.exclusion ? "met" : "unclear");
      for (const { page, quote } of made.key.criteria.flatMap(({ clauses }) => clauses))
        expect(pages.get(page)).toContain(quote);
    }),
  SLOW,
);

test(
  "no two records of a patient disagree unless the key says so",
  () =>
    forAllCases((made) => {
      const { story, key, chart, claims } = made;
      expectRecordsToAgree(story, chart, claims);
      for (const { finding, criterion } of charted(made)) {
        expectNoUnlistedStatement(criterion.fact, finding.value, key.disagreements ?? [], story);
        if (!isBeyondClaims(finding.passages))
          expect([undefined, finding.value]).toContain(
            valueInClaims(story.seed.facts[criterion.fact], claims, story),
          );
      }
    }),
  SLOW,
);

test("these rules catch a wrong value, a wrong result, an unlisted disagreement and a lost claim", () => {
  const cases = Array.from({ length: 12 }, (_, seed) =>
    filed(seed, { finding: "met", difficulty: "hard", level: 4 }),
  );
  const workedOut = cases.flatMap((made) =>
    charted(made).flatMap((one) =>
      one.finding.working && one.finding.passages ? [{ ...one, ...made }] : [],
    ),
  );
  expect(
    new Set(workedOut.map(({ story, criterion }) => story.seed.facts[criterion.fact].from.kind)).size,
  ).toBeGreaterThan(4);
  for (const { finding, criterion, story } of workedOut) {
    expect(() => expectToFollow({ ...finding, value: finding.value + 1 }, criterion, story)).toThrow();
    expect(() => expectToFollow({ ...finding, result: "unclear" }, criterion, story)).toThrow();
  }
  for (const made of cases) {
    const unlisted = () => {
      for (const { finding, criterion } of charted(made))
        expectNoUnlistedStatement(criterion.fact, finding.value, [], made.story);
    };
    expect(unlisted).toThrow();
    const claims = made.claims.filter(({ setting }) => setting !== "pharmacy");
    expect(() => expectRecordsToAgree(made.story, made.chart, claims)).toThrow();
  }
});

test("a record that comes late changes no other line, since an order cannot be edited", () => {
  const brief = { finding: "met", difficulty: "hard", level: 5, trap: "unsent_document" };
  const stories = Array.from({ length: 60 }, (_, seed) => filed(seed, brief).story);
  for (const story of stories) {
    const allowed = (withheld) =>
      groundsOf(story, evidenceOf(story, { withheld })).full.lines.map(({ units }) => units);
    expect(allowed(false)).toEqual(allowed(true));
  }
}, 60_000);
