import { describe, expect, test } from "vitest";
import { criteriaOf, plans } from "../../src/domain/policy/editions.js";
import { evaluate } from "../../src/domain/policy/findings.js";
import { inForce } from "../../src/domain/policy/in-force.js";
import { allowedLines, decisionsOn, unitsFor } from "../../src/domain/policy/lines.js";
import { publishedPolicy } from "../../src/domain/policy/policy.js";
import { provisionText, rule } from "../../src/domain/policy/rules.js";

const [PPO, HMO, , MA] = plans;
const atLeast = (id, at_least, more) => ({ id, fact: id, at_least, text: `${id} of {at_least}.`, ...more });
const written = (more) =>
  publishedPolicy.parse({
    id: "THR-1",
    title: "Therapy",
    full: true,
    area: "therapy",
    page: "policies/therapy/THR-1.md",
    service: {
      code: "S1",
      name: "Therapy",
      type: "rehab_therapy",
      sites: ["outpatient_hospital", "office", "home"],
      unit: "visit",
      max_units: 24,
    },
    criteria: { all: [atLeast("weeks", 12, { step: true }), atLeast("score", 8)] },
    step_units: { weeks: "weeks" },
    ...more,
  });
const ruled = (kind, provisions, scope) => rule.parse({ id: kind, kind, provisions, ...scope });
const AT = { plan: PPO, date: "2026-04-01", state: "OH", group: "G1", site: "office", claims: [] };
const force = (more, rules, at) => inForce(written(more), rules, { ...AT, ...at });
const criterion = (policy, id) => criteriaOf(policy).find((one) => one.id === id);
const evidence = (values = {}) => ({
  date: AT.date,
  observations: Object.entries(values).map(([fact, value]) => ({ fact, value, date: AT.date, source: "D" })),
});
const paid = (service_date, more) => ({ code: "S1", service_date, status: "paid", ...more });

describe("a step", () => {
  const cap = (weeks, dates) =>
    ruled("mandate", [{ caps_steps: ["therapy"], at: { weeks }, ...dates }], { states: ["OH"] });
  const weeks = (rules, at) => criterion(force({}, rules, at), "weeks");

  test("is capped by the member's state, with the clause behind the change", () => {
    expect(weeks([cap(6)])).toMatchObject({
      at_least: 6,
      text: "weeks of 6.",
      unamended: { at_least: 12 },
      clauses: [
        { page: "policies/therapy/THR-1.md", quote: "weeks of 12." },
        { page: "policies/mandates/mandate.md", quote: provisionText(cap(6).provisions[0], "mandate") },
      ],
    });
    expect(criterion(force({}, [cap(6)]), "score").at_least).toBe(8);
  });

  test.each([
    ["the cap is higher", [cap(16)], {}, 12],
    ["the member lives elsewhere", [cap(6)], { state: "TX" }, 12],
    ["the plan is Medicare Advantage", [cap(6)], { plan: MA }, 12],
    [
      "the group is self-funded",
      [cap(6), ruled("rider", [], { groups: ["G1", "G2"], self_funded: ["G1"] })],
      {},
      12,
    ],
    [
      "only a sister group is",
      [cap(6), ruled("rider", [], { groups: ["G1", "G2"], self_funded: ["G2"] })],
      {},
      6,
    ],
    ["the law starts the next day", [cap(6, { from: "2026-04-02" })], {}, 12],
    ["it ended the day before", [cap(6, { until: "2026-03-31" })], {}, 12],
    ["it lasts just that day", [cap(6, { from: "2026-04-01", until: "2026-04-01" })], {}, 6],
    [
      "the cap is in another unit",
      [ruled("mandate", [{ caps_steps: ["therapy"], at: { visits: 6 } }])],
      {},
      12,
    ],
    ["it is for another area", [ruled("mandate", [{ caps_steps: ["drugs"], at: { weeks: 6 } }])], {}, 12],
  ])("when %s", (_, rules, at, right) => expect(weeks(rules, at).at_least).toBe(right));

  test("that is waived is met whatever the chart shows", () => {
    const { criteria } = force({}, [ruled("mandate", [{ waives_steps: ["therapy"] }])]);
    expect(
      [{ weeks: 1, score: 8 }, { score: 8 }, { score: 7 }].map((values) =>
        evaluate(criteria, evidence(values)),
      ),
    ).toEqual(["met", "met", "not_met"]);
  });

  test("takes the later of two bulletins, and then the cap", () => {
    const bulletin = (at_least, from) =>
      ruled("bulletin", [{ amends: "thr-1", criterion: "weeks", at_least, from }]);
    const both = [bulletin(20, "2026-03-01"), bulletin(4, "2026-01-01")];
    expect(weeks(both).at_least).toBe(20);
    expect(weeks([cap(16), ...both]).at_least).toBe(16);
  });

  test("of a short policy is left alone", () => {
    expect(criterion(force({ full: false }, [cap(6)]), "weeks").at_least).toBe(12);
  });
});

describe("a benefit", () => {
  const benefit = "rehabilitation";
  const contract = ruled("contract", [{ excludes: benefit }], { plans: ["PPO"] });
  const rider = (provision) => ruled("rider", [provision], { groups: ["G1"] });
  const mandate = (provision) => ruled("mandate", [provision], { states: ["OH"] });

  test.each([
    ["no rule names it", [], {}, "met"],
    ["the contract excludes it", [contract], {}, "not_met"],
    ["another plan's does", [contract], { plan: HMO }, "met"],
    ["a rider buys it back", [rider({ covers: benefit }), contract], {}, "met"],
    ["another group's does", [rider({ covers: benefit }), contract], { group: "G11" }, "not_met"],
    ["the state overrides a rider", [mandate({ covers: benefit }), rider({ excludes: benefit })], {}, "met"],
  ])("when %s", (_, rules, at, right) => {
    expect(criterion(force({ benefit }, rules, at), "benefit_covered").settled).toBe(right);
  });

  const limit = (visits) => ({ limits: benefit, visits });
  const yearly = ruled("contract", [limit(20)]);
  const claims = [
    paid("2026-01-05"),
    paid("2026-02-02"),
    paid("2025-12-30"),
    paid("2026-02-09", { status: "denied" }),
    paid("2026-02-16", { code: "S2" }),
  ];

  test.each([
    ["the contract's, less this year's paid claims for the code", [yearly], 18],
    ["a rider's, even if it is lower", [yearly, rider(limit(10))], 8],
    ["the state's floor, if that is higher", [yearly, mandate(limit(22))], 20],
    ["not the state's, if that is lower", [yearly, mandate(limit(5))], 18],
    ["the policy's, where only the state has a figure", [mandate(limit(5))], 24],
  ])("limits visits to %s", (_, rules, units) => {
    const policy = force({ benefit }, rules, { claims });
    expect(allowedLines(policy, [{ code: "S1", name: "", units: 30 }], evidence())[0].units).toBe(units);
  });

  test("is not met once the year's visits are used", () => {
    expect(criterion(force({ benefit }, [rider(limit(2))], { claims }), "benefit_covered").settled).toBe(
      "not_met",
    );
  });
});

test.each([
  [[], false],
  [[paid("2025-04-01")], true],
  [[paid("2025-03-31")], false],
  [[paid("2026-03-01", { status: "denied" })], false],
  [[paid("2026-03-01", { code: "S2" })], false],
])("with the claims %j, that it is a renewal is %s", (claims, renews) => {
  const policy = force({ renewal: { criteria: atLeast("gain", 20) } }, [], { claims });
  expect(policy.renews).toBe(renews);
  expect(criteriaOf(policy).map(({ id }) => id)).toEqual(renews ? ["gain"] : ["weeks", "score"]);
});

test.each([
  [{ mg_per_kg: 3, mg_per_unit: 10, doses: 6 }, 82.1, 150],
  [{ mg_per_kg: 8, mg_per_unit: 1, doses: 2, max_mg: 800 }, 110, 1600],
  [{ mg_per_kg: 0.1, mg_per_unit: 0.1, doses: 1 }, 68, 68],
])("a dose of %j at %d kg is %d units", (dosing, kilograms, units) => {
  expect(unitsFor(dosing, kilograms)).toBe(units);
});

describe("lines", () => {
  const line = (code, rule, more) => ({ code, name: code, unit: "visit", max_units: 2, rule, ...more });
  const lines = [
    line("A", "covered"),
    line("B", "bundled"),
    line("C", "excluded"),
    line("D", "criteria", { criteria: atLeast("size", 5) }),
  ];
  const site = ruled("site", [{ reviews_site: ["therapy"], exceptions: atLeast("miles", 30) }]);
  const decided = (asked, values, at) =>
    decisionsOn(
      allowedLines(
        force({ lines, site_review: true }, [site], at),
        Object.entries(asked).map(([code, units]) => ({ code, name: code, units })),
        evidence(values),
      ),
    ).map(({ decision, approved_units, approved_site }) =>
      [decision, approved_units, approved_site].filter(Boolean).join(" "),
    );

  test("each has its own answer", () => {
    expect(decided({ S1: 24, A: 3, B: 1, C: 1, D: 1, E: 1 }, { size: 5 })).toEqual([
      "approve 24",
      "partial_approve 2",
      "deny",
      "deny",
      "approve 1",
      "deny",
    ]);
  });

  test.each([{ size: 4 }, {}])("one whose criteria are not shown by %j is refused", (values) => {
    expect(decided({ S1: 1, D: 1 }, values)).toEqual(["approve 1", "deny"]);
  });

  test.each([
    ["outpatient_hospital", { miles: 30 }, "approve 9"],
    ["outpatient_hospital", { miles: 29 }, "partial_approve 9 office"],
    ["outpatient_hospital", {}, "partial_approve 9 office"],
    ["home", {}, "approve 9"],
  ])("at %s with %j, line 1 is: %s", (site, values, right) => {
    expect(decided({ S1: 9 }, values, { site })).toEqual([right]);
  });
});
