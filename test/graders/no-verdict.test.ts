import { expect, test } from "vitest";
import {
  advisory,
  defineGrader,
  expectValue,
  fail,
  faultless,
  grade,
  happened,
  pass,
  score,
} from "../../src/index.js";
import { given } from "../../src/testing/index.js";

const { trial, playedBy } = await given("um-001");
await playedBy("reference");
const { log } = trial;
const fine = () => pass("Fine.");

const broken = {
  "an async failure": async () => fail("No."),
  "an async pass": async () => pass("Yes."),
  "a rejection": () => Promise.reject(new Error("No.")),
  nothing: () => {},
  "a boolean": () => false,
  "a list": () => [fail("No.")],
  "a function": () => fail,
  "an unknown state": () => ({ state: "failed", reason: "", evidence: [] }),
  "no function": fail("No."),
};

test.each(Object.entries(broken))("a check that gives %s is an error, advisory or not", (_, check) => {
  for (const odd of [check, advisory(check)])
    expect(score({ stage: { fine, odd } }, log)).toMatchObject({
      binary_reward: 0,
      verdicts: { odd: "error" },
    });
});

test.each([
  [
    "where",
    ({ work }) =>
      happened(
        "it",
        work.where(async () => false),
      ),
  ],
  ["expectValue", ({ work }) => expectValue("It", work.first(), async () => 1, 1)],
  ["faultless", ({ work }) => faultless(work.first(), [Promise.resolve(false)], "Fine.")],
])("a promise given to %s is an error", (_, odd) => {
  expect(score({ stage: { odd } }, log).verdicts).toEqual({ odd: "error" });
});

test("checks that could not be found are an error, and no pass", () => {
  const no = () => fail("No.");
  for (const odd of [no, Promise.resolve({ no }), new Map([["no", no]])]) {
    expect(() => score({ stage: { fine }, odd }, log)).toThrow(/stage odd/);
    expect(() => grade(log, () => ({ odd }))).toThrow(/stage odd/);
  }
  expect(() => grade(log, async () => ({ stage: { no } }))).toThrow(TypeError);
  expect(() => defineGrader("mine", { fine, odd: Promise.resolve({ no }) })).toThrow(/odd is not a check/);
});
