import { expect, test } from "vitest";
import { differences } from "../../src/index.js";
import { careDifferences } from "../tools/care/differences.js";
import { payerDifferences } from "../tools/payer/differences.js";
import { providerDifferences } from "../tools/provider/differences.js";

const shown = { ...payerDifferences, ...providerDifferences, ...careDifferences };

test("every listed difference from chi-Bench has a test", () => {
  expect(Object.keys(shown).sort()).toEqual(Object.keys(differences).sort());
});

test.each(Object.keys(shown))("%s", (name) =>
  shown[name](async (desk, ...call) => expect((await desk.refuses(...call)).difference).toBe(name)),
);
