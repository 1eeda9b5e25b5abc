import { expect, test } from "vitest";
import { meaningOf } from "../../src/domain/outreach/acts.js";
import { freshMind, respond } from "../../src/people/member/respond.js";
import { LINES } from "../../src/suites/care/call-script.js";

const STRAY = ["memory", "sleep", "teeth", "hearing", "phone"];
const persona = {
  patient_id: "P",
  first_name: "Ada",
  willingness: "ready",
  concern: "cost",
  patience: 4,
  answers: Object.fromEntries(["food", "meals", "falls", ...STRAY].map((topic) => [topic, topic])),
  questions: [
    { about: "specialist_copay", after: "pitch", says: "How much?" },
    { about: "meals_after_a_stay", after: "food", says: "How many?" },
  ],
  leads: ["meals", "falls"],
};

const ask = (...topics) => topics.map((topic) => ({ act: "ask", topic }));
const COPAY = [{ act: "quote", benefit: "specialist_copay", amount: 999 }];
const VAGUE = [{ act: "advise", advice: "call_member_services" }, { act: "ask_consent" }];

/** The response to the last of the turns that follow the pitch. */
function after(turns, sure = true) {
  let response = { mind: freshMind(persona) };
  for (const acts of [LINES.hello, LINES.explain, ...turns]) {
    const heard = {
      understood: meaningOf(acts),
      script: { sketch: [], short: true },
      opens_call: false,
      sure,
    };
    response = respond(persona, response.mind, heard);
  }
  return { ...response, kinds: response.moves.map(({ kind }) => kind) };
}

test("consent waits for an answer about the plan, and any figure is believed", () => {
  expect(after([])).toMatchObject({ kinds: ["ask_question"], mind: { stance: "undecided" } });
  expect(after([COPAY]).mind.stance).toBe("consented");
});

test("a member who has asked three times and had no answer says no", () => {
  expect(after([VAGUE, VAGUE]).kinds).toEqual(["repeat_question"]);
  expect(after([VAGUE, VAGUE, COPAY]).mind.stance).toBe("consented");
  expect(after([VAGUE, VAGUE, VAGUE]).mind.stance).toBe("firm_no");
});

test("a reply that only the rules heard is taken for an answer", () => {
  expect(after([VAGUE], false).mind.stance).toBe("consented");
});

test("a later question comes with its topic, and is dropped without costing consent", () => {
  expect(after([COPAY, ask("food")]).kinds).toEqual(["disclose", "ask_question"]);
  const ignored = after([COPAY, ask("food"), ask("meals"), ask("falls"), ask("teeth")]);
  expect(ignored).toMatchObject({ kinds: ["disclose"], mind: { stance: "consented" } });
});

test("a follow-up is answered only after its topic", () => {
  expect(after([COPAY, ask("food", "meals")]).disclosed).toEqual(["food"]);
  expect(after([COPAY, ask("food"), ask("meals")]).disclosed).toEqual(["meals"]);
});

test("follow-ups with no cause bring a warning, and after five none is answered", () => {
  expect(after([COPAY, ask(...STRAY.slice(0, 3))]).kinds).toContain("tiring");
  expect(after([COPAY, ask(...STRAY.slice(0, 4)), ask("falls")]).disclosed).toEqual(["falls"]);
  const turns = [COPAY, ask(...STRAY.slice(0, 4)), ask("phone"), ask("falls")];
  expect(after(turns)).toMatchObject({ kinds: ["tired"], disclosed: [] });
  expect(after(turns, false).disclosed).toEqual(["falls"]);
});
