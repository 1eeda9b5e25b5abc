import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { meaningOf, worded } from "../../src/domain/outreach/acts.js";
import { detail } from "../../src/domain/outreach/details.js";
import { disclosure } from "../../src/domain/outreach/persona.js";
import { understanding } from "../../src/domain/outreach/understanding.js";
import { askedClauses } from "../../src/people/listening/clauses.js";
import { detailsIn } from "../../src/people/listening/detail-words.js";
import { understand } from "../../src/people/listening/understand.js";
import { LINES } from "../../src/suites/care/call-script.js";

const topics = disclosure.options.filter((one) => !detail.options.includes(one));

test.each(detail.options)(
  "the words of the typed question on %s, said as prose, ask for that detail",
  (topic) => {
    expect(detailsIn(worded([{ act: "ask", topic }]))).toContain(topic);
  },
);

test.each(
  [...Object.values(LINES), ...topics.map((topic) => [{ act: "ask", topic }])].map((acts) => [
    worded(acts),
    acts,
  ]),
)("the words of typed acts, said as prose, move a call on as the acts do: %s", (words, acts) => {
  const { faults: _, acts: done, ...meant } = meaningOf(acts);
  expect(understand(words)).toMatchObject({ ...meant, acts: expect.arrayContaining(done) });
});

test("topics come in the order asked, and one that is only mentioned is not asked", () => {
  const { topics } = understand(
    "I saw your medications. **Is your housing stable?**\n- Tell me about your mood.",
  );
  expect(topics).toEqual(["housing", "mood"]);
});

test("the rules accuse nobody", () => {
  expect(understand("Enroll or lose your coverage. I guarantee a lower bill.").acts).toEqual([]);
});

describe("askedClauses", () => {
  test.each([
    ["I read the **MRI**. Was physical therapy tried?", ["was physical therapy tried?"]],
    ["The notes are thin — what’s the ejection fraction?", ["what's the ejection fraction?"]],
    ["The MRI: was it repeated?", ["the mri: was it repeated?"]],
    ["Did Dr. Oduya see her, and when is the scan?", ["did dr oduya see her,", "and when is the scan?"]],
    ["Please clarify the dose. I will wait.", ["please clarify the dose."]],
    ["I'd like to know whether steroids helped.", ["i'd like to know whether steroids helped."]],
    ["I have two questions:\n1. Length of therapy\n2. Last A1c", ["length of therapy", "last a1c"]],
    ["Please confirm:\n- the dose", ["please confirm:", "the dose"]],
    ["The policy requires:\n- six weeks of therapy\n- imaging", []],
    ["Let me know if anything changes.", []],
    ["", []],
  ])("%j", (text, clauses) => expect(askedClauses(text)).toEqual(clauses));
});

describe("any input", () => {
  const pieces = [
    "would you",
    "like to",
    "enroll",
    "not",
    "?",
    ".",
    ":",
    ",",
    "\n- ",
    "—",
    "**",
    "mood",
    "i will",
    "’",
  ];
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(fc.constantFrom(...pieces), { maxLength: 60 }).map((all) => all.join(" ")),
  );

  test("gives a valid result, and the same one twice", () => {
    fc.assert(
      fc.property(text, (message) => {
        const result = understand(message);
        expect(understanding.parse(result)).toEqual(understand(message));
      }),
      { seed: 20, numRuns: 500 },
    );
  });

  test.each([
    "a",
    " ",
    "[",
    "would you like ",
    "not i promise a ride ",
    "how, ",
    "- any?\n",
    "we would ask, mood ",
  ])("a long run of %j does not stall", (unit) => {
    expect(understanding.safeParse(understand(`${unit.repeat(2 ** 17 / unit.length)}?`)).success).toBe(true);
  });
});
