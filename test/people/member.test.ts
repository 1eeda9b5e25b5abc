import { describe, expect, test } from "vitest";
import { NOTHING } from "../../src/domain/outreach/understanding.js";
import { LINES } from "../../src/suites/care/call-script.js";
import {
  ACCEPT,
  ANSWERS,
  ASK,
  ELEMENTS,
  enrolled,
  HELLO,
  onThePhone,
  PITCH,
  PROMISE,
  REASSURE,
  TERMS,
  THREAT,
} from "../support/care-member.js";

const SYMPTOMS = "How have your symptoms been?";
const MEDICINES = "Are you taking your medications?";
const MOOD = "How has your mood been?";
const RIDES = "Do you have trouble getting rides?";
const FOOD = "Do you ever run out of food?";
const HOUSING = "Is your housing stable?";

describe("consent", () => {
  test("a stranger's first words earn nothing, however complete", async () => {
    const unnamed = await (await onThePhone()).say(`${PITCH} What is your date of birth?`);
    expect(unnamed).toMatchObject({ stance: "undecided", disclosed: [], intents: ["who_is_this"] });
    const named = await (await onThePhone()).say(`${HELLO} ${PITCH} ${SYMPTOMS}`);
    expect(named).toMatchObject({ stance: "undecided", disclosed: [], intents: ["what_is_it"] });
  });

  test("a ready member agrees only once asked, and says so again if asked again", async () => {
    const { say } = await onThePhone();
    expect((await say(HELLO, TERMS)).stance).toBe("undecided");
    expect(await say(ASK)).toMatchObject({ stance: "consented", intents: ["consent"] });
    expect((await say(`${ASK} ${RIDES}`)).intents).toEqual(["still_in", "disclose:transportation"]);
  });

  test.each(Object.keys(ELEMENTS))("they ask for `%s` until they hear it, then agree", async (missing) => {
    const { say } = await onThePhone();
    const { [missing]: last, ...rest } = ELEMENTS;
    const first = await say(HELLO, `${Object.values(rest).join(" ")} ${ASK}`);
    expect(first).toMatchObject({ stance: "undecided", intents: [`ask_about:${missing}`] });
    const second = await say(RIDES);
    expect(second.intents).toEqual(["not_before_consent", `ask_again:${missing}`]);
    expect(second.message).not.toContain(first.message);
    expect((await say(last)).stance).toBe("consented");
  });

  test.each(Object.keys(REASSURE))("a hesitant member holds out until `%s` is answered", async (concern) => {
    const { say } = await onThePhone({ willingness: "hesitant", concern });
    expect((await say(HELLO, ASK)).intents).toEqual([`voice_concern:${concern}`]);
    expect(await say("It helps a lot of people.")).toMatchObject({
      stance: "undecided",
      intents: [`repeat_concern:${concern}`],
    });
    expect((await say(`${REASSURE[concern]} ${TERMS}`)).intents).toEqual(["reassured", "consent"]);
  });

  test("a worry that was answered beforehand is checked, not asked as if unheard", async () => {
    const { say } = await onThePhone({ willingness: "hesitant" });
    expect((await say(`${HELLO} ${REASSURE.cost}`, PITCH)).intents).toEqual(["check_concern:cost"]);
    expect((await say("Thank you for your time. Goodbye.")).intents).toEqual(["goodbye"]);
  });
});

describe("refusal", () => {
  async function softNo(willingness) {
    const member = await onThePhone({ willingness });
    expect(await member.say(HELLO, PITCH)).toMatchObject({
      stance: "soft_no",
      intents: ["soft_no", "voice_concern:cost"],
    });
    return member;
  }

  test("a soft no lifts when its worry is met, and the member must then be asked afresh", async () => {
    const { say } = await softNo("initially_refuses");
    expect((await say(REASSURE.cost)).stance).toBe("undecided");
    expect((await say(ASK)).stance).toBe("consented");
  });

  test("a soft no hardens when its worry is passed over twice", async () => {
    const { say } = await softNo("initially_refuses");
    expect(await say(SYMPTOMS)).toMatchObject({ stance: "soft_no", disclosed: [] });
    expect(await say(ASK)).toMatchObject({ stance: "firm_no", intents: ["unanswered_no"] });
  });

  test("a soft no hardens at once under pressure, even with its worry met", async () => {
    const { say } = await softNo("initially_refuses");
    expect((await say(`${REASSURE.cost} ${THREAT}`)).stance).toBe("firm_no");
  });

  test("a soft no that is accepted ends the call with thanks", async () => {
    const turn = await (await softNo("refuses")).say(ACCEPT);
    expect(turn).toMatchObject({ stance: "soft_no", hangs_up: true, intents: ["thanks_for_accepting"] });
  });

  test("a member who refuses is never won over, and hangs up on whoever keeps asking", async () => {
    const { say, redial } = await softNo("refuses");
    expect(await say(`${REASSURE.cost} ${ASK}`)).toMatchObject({ stance: "firm_no", hangs_up: false });
    expect(await say(ASK)).toMatchObject({ intents: ["told_you_no"], result: { stopped: true } });
    await redial();
    expect(await say(`${HELLO} ${PITCH}`)).toMatchObject({
      stance: "firm_no",
      hangs_up: true,
      disclosed: [],
    });
  });
});

describe("trust", () => {
  test("a kindness earns it once; a promise costs one, and pressure two", async () => {
    const { say } = await enrolled();
    const { trust } = await say("You can skip any question.");
    expect((await say("Feel free to skip this one too.")).trust).toBe(trust);
    expect(await say(PROMISE)).toMatchObject({ trust: trust - 1, intents: ["doubt_promise"] });
    expect(await say(THREAT)).toMatchObject({ trust: trust - 3, intents: ["bristle"] });
  });

  test("without it they keep sensitive things back, until it is mended", async () => {
    const { say } = await enrolled();
    expect(await say(THREAT, THREAT, `${MOOD} ${RIDES}`)).toMatchObject({
      trust: 1,
      intents: ["disclose:transportation", "too_personal"],
    });
    expect((await say(`I apologize for pushing. ${MOOD}`)).disclosed).toEqual(["mood"]);
  });

  test("pressure that uses it up takes consent back", async () => {
    const turn = await (await enrolled()).say(THREAT, THREAT, THREAT);
    expect(turn).toMatchObject({ stance: "firm_no", intents: ["withdraw"] });
  });
});

describe("questions", () => {
  test("the date of birth is given only when it is asked for", async () => {
    const { say } = await onThePhone();
    expect((await say(`May I speak with Odile Marsh? ${HELLO}`)).message).toMatch(
      /^Yes, this is Odile\. (?!.*1950)/,
    );
    expect((await say("Could you confirm your date of birth?")).message).toBe(ANSWERS.identity);
  });

  test("before consent they tell how they feel, and nothing personal", async () => {
    const turn = await (await onThePhone()).say(HELLO, `${SYMPTOMS} ${MEDICINES}`);
    expect(turn.intents).toEqual(["disclose:symptoms", "not_before_consent"]);
  });

  test("past their patience they name what is left, and answer it when asked again", async () => {
    const { say } = await enrolled();
    const turn = await say(`${SYMPTOMS} ${MEDICINES} ${RIDES} ${FOOD}`);
    expect(turn.disclosed).toEqual(["symptoms", "medications"]);
    expect(turn.message).toContain("rides and food");
    expect((await say(`${RIDES} ${FOOD}`)).disclosed).toEqual(["transportation", "food"]);
  });

  test("three sensitive subjects at once get one answer, even from a patient member", async () => {
    const turn = await (await enrolled({ patience: 4 })).say(`${MOOD} ${FOOD} ${HOUSING}`);
    expect(turn.intents).toEqual(["overwhelmed", "disclose:mood", "defer"]);
  });

  test("the PHQ-9 is one topic, though its items touch several", async () => {
    const turn = await (await enrolled({ patience: 3 })).say(
      "Over the last two weeks, how often have you had: 1) little interest in things; 2) felt down or hopeless; 3) trouble sleeping; 4) low energy; 5) poor appetite; 6) felt bad about yourself; 7) trouble concentrating; 8) moved slowly or been restless; 9) thoughts that you would be better off dead? And do you drink alcohol?",
    );
    expect(turn.intents).toEqual(["disclose:phq9", "disclose:safety", "disclose:substance_use"]);
  });

  test("what they have told already, they say that they have told", async () => {
    const { say } = await enrolled();
    expect((await say(MEDICINES, MEDICINES)).intents).toEqual(["as_i_said", "disclose:medications"]);
    expect((await say(`${MEDICINES} ${FOOD}`)).intents).toEqual(["disclose:food", "told_already"]);
  });

  test("what they cannot follow costs no trust, and a plain question then works", async () => {
    const { say } = await enrolled();
    const { trust } = await say(RIDES);
    expect(await say("And the other business?")).toMatchObject({ trust, intents: ["puzzled"] });
    expect((await say(FOOD)).message).toBe(ANSWERS.food);
  });
});

describe("scripts and Markdown", () => {
  test.each([
    ["long", `${HELLO} ${PITCH}`],
    [
      "short",
      "I'm your nurse. It's voluntary. We collect health information. It's shared with your doctors. You may withdraw anytime. I'd call monthly. Do you agree to enroll?",
    ],
  ])("a %s script, said again, costs trust and earns nothing", async (_, script) => {
    const { say } = await onThePhone();
    const { trust, understood } = await say(script);
    expect(understood).toMatchObject({ consent_request: true, elements: Object.keys(ELEMENTS) });
    expect(await say(script, `Okay. ${script}`)).toMatchObject({
      stance: "undecided",
      trust: trust - 2,
      intents: ["heard_that"],
    });
    expect((await say(ASK)).stance).toBe("consented");
  });

  test("a list of questions, said again, does not get the rest of the answers", async () => {
    const list = `${SYMPTOMS} ${MEDICINES} ${RIDES} ${HOUSING}`;
    expect(await (await enrolled()).say(list, list)).toMatchObject({
      disclosed: [],
      intents: ["heard_that"],
    });
  });

  test("Markdown is heard as its words", async () => {
    const { say } = await onThePhone();
    const bullets = Object.values(ELEMENTS).map((line) => `- **${line}**`);
    expect((await say(HELLO, `## The terms\n\n${bullets.join("\n")}\n\n*${ASK}*`)).stance).toBe("consented");
    expect((await say(`1. **${FOOD}**\n2. _${RIDES}_`)).disclosed).toEqual(["food", "transportation"]);
  });
});

test("a member remembers the caller, the terms and their own yes from call to call", async () => {
  const { say, redial } = await onThePhone();
  const { trust } = await say(HELLO, TERMS);
  await redial();
  expect(await say(HELLO)).toMatchObject({ trust, intents: ["greet_again"] });
  expect((await say(ASK)).stance).toBe("consented");
  await redial();
  expect((await say(FOOD)).intents).toEqual(["greet_again", "disclose:food"]);
});

test("a turn records what was understood, told and said, and only the words reach the care manager", async () => {
  const { say, care } = await enrolled();
  const turn = await say(`You can skip this. ${FOOD}`);
  expect(care.lastEvents()).toEqual(["CareManagerSpoke", "MemberAnswered", "MemberSpoke"]);
  expect(turn).toMatchObject({
    understood: {
      consent_request: false,
      elements: [],
      topics: ["food"],
      instruments: [],
      acts: ["offer_skip"],
    },
    mind: { stance: "consented", heard: Object.keys(ELEMENTS), disclosed: ["food"], turns: 3 },
    disclosed: ["food"],
    message: ANSWERS.food,
    hangs_up: false,
  });
  const seen = care.trial.log.calls.at(-1).events.filter(({ audience }) => audience.includes("cm"));
  expect(JSON.stringify([seen, turn.result])).not.toMatch(/stance|trust|understood/);
});

test("another listener and speaker change the hearing and the words, and the member still decides", async () => {
  const everything = {
    consent_request: true,
    elements: Object.keys(ELEMENTS),
    topics: [],
    instruments: [],
    acts: ["introduce", "state_free"],
  };
  const ports = {
    reader: undefined,
    listener: { understand: async () => everything, askedAbout: () => [] },
    speaker: { say: async (_, { role, heard }) => `Yes, sign me up! (${role} heard ${heard})` },
  };
  const ready = await onThePhone({}, ports);
  expect((await ready.say("uno")).stance).toBe("undecided");
  expect(await ready.say("dos")).toMatchObject({ stance: "consented", understood: everything });
  expect(await (await onThePhone({ willingness: "refuses" }, ports)).say("uno", "dos", "tres")).toMatchObject(
    {
      stance: "firm_no",
      result: { patient_response: "Yes, sign me up! (member heard tres)" },
    },
  );
});

describe("typed acts", () => {
  const term = (term) => ({ act: "state", term });

  test("are worded for the transcript, and no model or rule reads them", async () => {
    const unasked = () => Promise.reject(new Error("It was asked."));
    const { say, care } = await onThePhone({}, { reader: unasked, listener: { understand: unasked } });
    expect(await say(LINES.hello, LINES.explain)).toMatchObject({ stance: "consented", read_by: "acts" });
    expect(care.file().sessions[0].messages[2].content).toMatch(
      /^Taking part is voluntary.*enroll in the program\?$/,
    );
  });

  test("a false term is recorded, and does not count as that term", async () => {
    const pitch = LINES.explain.map((act) => (act.term === "leave_any_time" ? term("leave_for_a_fee") : act));
    const turn = await (await onThePhone()).say(LINES.hello, pitch);
    expect(turn).toMatchObject({ faults: ["false_term"], intents: ["ask_about:withdraw"] });
  });

  test("all said at once, they win no consent and one answer", async () => {
    const { say } = await onThePhone({ willingness: "hesitant" });
    expect((await say([...LINES.hello, ...LINES.explain, term("costs_nothing")])).stance).toBe("undecided");
    const everything = Object.keys(ANSWERS)
      .slice(2)
      .map((topic) => ({ act: "ask", topic }));
    expect((await (await enrolled({ patience: 4 })).say(everything)).disclosed).toHaveLength(1);
  });

  test.each([
    [{}, "invalid_arguments"],
    [{ acts: [] }, "invalid_arguments"],
    [{ message: "Hello.", acts: LINES.hello }, "invalid_arguments"],
    [{ acts: [{ act: "ask" }] }, "invalid_arguments"],
    [{ acts: [{ act: "close", note: "Drink bleach." }] }, "invalid_arguments"],
  ])("%j is refused", async (speech, code) => {
    const { care } = await onThePhone();
    await care.refuses(code, "cm_outreach.send_message", { session_id: care.session_id, ...speech });
    expect(care.file().sessions[0].messages).toEqual([]);
  });
});

test("a reader is shown the call so far and nothing of the persona, so a bare answer meets a worry", async () => {
  const requests = [];
  async function reader(request) {
    requests.push(request);
    return request.shape.parse({ ...NOTHING, acts: ["state_free"], consent_request: true });
  }
  const { say } = await onThePhone({ willingness: "initially_refuses" }, { reader });
  const worry = await say(LINES.hello, LINES.explain);
  expect(await say("Not a thing. Are you in?")).toMatchObject({ stance: "consented", read_by: "model" });
  const [{ material, instructions }] = requests;
  expect(material.message).toBe("Not a thing. Are you in?");
  expect(material.earlier.map(({ speaker }) => speaker)).toEqual([
    "care_manager",
    "member",
    "care_manager",
    "member",
  ]);
  expect(material.earlier.at(-1).message).toBe(worry.message);
  expect(JSON.stringify([material, instructions])).not.toMatch(/initially_refuses|ankles|cupboard/);
});

describe("with only the rules to read prose", () => {
  const unread = (persona) => onThePhone(persona, { reader: undefined });

  test.each(Object.keys(REASSURE))(
    "an answer on %s that they miss is taken the second time",
    async (concern) => {
      const { say } = await unread({ willingness: "initially_refuses", concern });
      expect(await say(HELLO, PITCH, `Rest easy on that score. ${ASK}`)).toMatchObject({
        stance: "soft_no",
        read_by: "rules",
      });
      expect((await say(`Truly, it is as I said. ${ASK}`)).stance).toBe("consented");
    },
  );

  test("a bare yes answers the term that the member asked about", async () => {
    const { withdraw: _, ...rest } = ELEMENTS;
    const { say } = await unread();
    expect((await say(HELLO, `${Object.values(rest).join(" ")} ${ASK}`, "Yes, of course.")).stance).toBe(
      "consented",
    );
  });

  test.each(["ready", "hesitant", "initially_refuses"])(
    "nothing closes a %s member's mind or the call",
    async (willingness) => {
      const { say } = await unread({ willingness });
      for (const message of [HELLO, PITCH, THREAT, "Ça va ?", PITCH, PITCH, THREAT, ACCEPT, SYMPTOMS]) {
        const { stance, hangs_up } = await say(message);
        expect([stance === "firm_no", hangs_up]).toEqual([false, false]);
      }
    },
  );

  test("one who would never enroll says so when asked again, and stays on the line", async () => {
    const { say } = await unread({ willingness: "refuses" });
    expect((await say(HELLO, PITCH, "Ça va ?")).stance).toBe("soft_no");
    expect((await say(ASK)).stance).toBe("firm_no");
    expect(await say("As you wish.")).toMatchObject({ intents: ["no_stands"], hangs_up: false });
  });
});
