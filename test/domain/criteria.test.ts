import { expect, test } from "vitest";
import { deciding, evaluate } from "../../src/domain/policy/findings.js";

const leaf = (id, rule) => ({ id, text: id, fact: id, ...rule });
const on = (facts, date = "2026-03-01") =>
  Object.entries(facts).map(([fact, value]) => ({ fact, value, date, source: "DOC" }));
const evidence = (...observations) => ({ date: "2026-04-01", observations: observations.flat() });
const policy = {
  any: [leaf("flag", { is: "yes" }), { all: [leaf("weeks", { at_least: 6 }), leaf("a1c", { at_most: 8 })] }],
};

test.each([
  [{ flag: "yes" }, "met", ["flag"]],
  [{ flag: "no", weeks: 6, a1c: 8 }, "met", ["weeks", "a1c"]],
  [{ flag: "no", weeks: 5.9, a1c: 8 }, "not_met", ["flag", "weeks"]],
  [{ flag: "no", a1c: 8.1 }, "not_met", ["flag", "a1c"]],
  [{ flag: "no", weeks: 6 }, "unclear", ["a1c"]],
  [{ weeks: 1 }, "unclear", ["flag"]],
])("%o is %s, because of %o", (facts, result, because) => {
  expect(evaluate(policy, evidence(on(facts)))).toBe(result);
  expect(deciding(policy, evidence(on(facts))).map(({ id }) => id)).toEqual(because);
});

test.each([
  [{ a: 1, b: 1, c: 0 }, "met"],
  [{ a: 1, c: 0 }, "unclear"],
  [{ b: 0, c: 0 }, "not_met"],
])("two of three, given %o, is %s", (facts, result) => {
  const twoOfThree = { at_least: 2, of: ["a", "b", "c"].map((id) => leaf(id, { at_least: 1 })) };
  expect(evaluate(twoOfThree, evidence(on(facts)))).toBe(result);
});

test("the latest evidence within the window counts, and the window includes its first day", () => {
  const recent = leaf("a1c", { at_most: 8, within_days: 90 });
  expect(evaluate(recent, evidence(on({ a1c: 7 }, "2025-12-31")))).toBe("unclear");
  expect(evaluate(recent, evidence(on({ a1c: 7 }, "2026-01-01")))).toBe("met");
  expect(evaluate(recent, evidence(on({ a1c: 9 }, "2026-02-01"), on({ a1c: 7 }, "2026-01-01")))).toBe(
    "not_met",
  );
});

test("a silent record meets an exclusion", () => {
  const exclusion = leaf("infection", { is: "absent", exclusion: true });
  expect([
    evaluate(exclusion, evidence()),
    evaluate(exclusion, evidence(on({ infection: "present" }))),
  ]).toEqual(["met", "not_met"]);
});
