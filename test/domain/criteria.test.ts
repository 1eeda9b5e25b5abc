import { expect, test } from "vitest";
import { deciding, evaluate } from "../../src/domain/policy/criteria.js";

const leaf = (id, rule) => ({ id, text: id, fact: id, ...rule });
const policy = {
  any: [leaf("flag", { is: true }), { all: [leaf("weeks", { at_least: 6 }), leaf("a1c", { at_most: 8 })] }],
};

test.each([
  [{ flag: true }, "met", ["flag"]],
  [{ flag: false, weeks: 6, a1c: 8 }, "met", ["weeks", "a1c"]],
  [{ flag: false, weeks: 5.9, a1c: 8 }, "not_met", ["flag", "weeks"]],
  [{ flag: false, a1c: 8.1 }, "not_met", ["flag", "a1c"]],
  [{ flag: false, weeks: 6 }, "unclear", ["a1c"]],
  [{ weeks: 1 }, "unclear", ["flag"]],
])("%o is %s, because of %o", (given, result, because) => {
  const facts = new Map(Object.entries(given));
  expect(evaluate(policy, facts)).toBe(result);
  expect(deciding(policy, facts).map(({ id }) => id)).toEqual(because);
});
