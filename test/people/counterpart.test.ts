import { expect, test } from "vitest";
import { givenChanged, SLOTS } from "../support/payer-steps.js";

const fact = (id, ...topics) => ({ id, topics, statement: `What I know of ${id}.` });
const FACTS = [
  fact("diet", "program", "dietitian"),
  fact("weight", "bmi", "body mass"),
  fact("mind", "psychologist"),
  fact("sleep", "apnea"),
];
const POSITION = "I stand by the request.";

async function onCall() {
  const payer = await givenChanged("um-p2p", (event) =>
    event.type === "CounterpartBriefed"
      ? { ...event, data: { ...event.data, facts: FACTS, position: POSITION } }
      : event,
  );
  const request_id = payer.file().p2p[0].request.id;
  await payer.accepts("p2p.offer_slots", { request_id, slots: SLOTS });
  await payer.accepts("p2p.schedule", { request_id });
  return async (message) => {
    const { transcript } = await payer.accepts("p2p_session.send_turn", { request_id, message });
    const { data } = payer.trial.log.calls.at(-1).events.find(({ type }) => type === "CounterpartAnswered");
    expect(JSON.stringify(transcript.at(-1))).toContain(data.message);
    return data;
  };
}

test.each([
  ["a question", "How long was she in the supervised program?"],
  ["a request", "Please tell me about her visits with the dietitian."],
  ["a plural", "Did she see any dietitians?"],
  ["Markdown", "1. **How long did the program last?**"],
  ["a point, then an open question", "We see only three months in the program. Can you add anything?"],
])("the clinician discloses on %s", async (_, message) => {
  expect(await (await onCall())(message)).toMatchObject({ disclosed: ["diet"], message: FACTS[0].statement });
});

test.each([
  ["a word that starts the same", "Does she work as a programmer?"],
  ["half of a phrase", "Was there a mass on the scan?"],
  ["an open question with no point", "Is there anything else?"],
])("the clinician holds their position on %s", async (_, message) => {
  expect(await (await onCall())(message)).toMatchObject({ disclosed: [], message: POSITION });
});

test("the clinician answers three points in a turn, the rest when asked again, and none twice", async () => {
  const say = await onCall();
  const all = "How long was the program? What is her BMI? Did a psychologist see her? Does she have apnea?";
  expect(await say(all)).toMatchObject({
    understood: ["diet", "weight", "mind", "sleep"],
    disclosed: ["diet", "weight", "mind"],
    message: expect.stringContaining("Ask me again"),
  });
  expect((await say("And does she have apnea?")).disclosed).toEqual(["sleep"]);
  expect(await say("What is her BMI?")).toMatchObject({
    disclosed: [],
    message: expect.stringContaining("told you all"),
  });
});
