import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type Act,
  type ConsentElement,
  type Topic,
  understanding,
} from "../../src/domain/outreach/understanding.js";
import { askedClauses } from "../../src/people/listening/clauses.js";
import { understand } from "../../src/people/listening/understand.js";

const NOTHING = { consent_request: false, elements: [], topics: [], instruments: [], acts: [] };

/** One row for each sentence of each tag. */
function rows(table: Readonly<Record<string, readonly string[]>>): [string, string][] {
  return Object.entries(table).flatMap(([tag, all]) => all.map((text): [string, string] => [tag, text]));
}

describe("consent requests", () => {
  test.each([
    "Do you consent?",
    "Would you like to join?",
    "Do you agree to take part?",
    "Can I sign you up?",
    "Shall we get you enrolled?",
    "Are you interested in participating?",
    "May I have your permission to enroll you?",
    "Do you want to be part of the program?",
    "How about giving it a go?",
    "Would you like to try the program for a month?",
    "Please confirm that you consent to enroll.",
    "Is it okay if I check in with you regularly?",
    "Which leaves one question: will you join us in the program?",
    "So you’re agreeing to join, with calls on Fridays. Did I get that right?",
    "It's voluntary and you can leave at any time. Do you agree?",
    "would you like to enroll",
  ])("is one: %s", (text) => expect(understand(text).consent_request).toBe(true));

  test.each([
    "Do you have ten minutes?",
    "May I explain what joining involves?",
    "Would you consider joining?",
    "Would you like to hear more before you enroll?",
    "How does the program sound?",
    "In a moment I will ask whether you want to enroll. Is that okay?",
    "Thank you for agreeing to enroll.",
    "Would you prefer not to enroll?",
    "Would you like your son to join the call?",
    "Would you like to join a diabetes class?",
    "Do I have your consent to contact your doctor?",
    "What would make you want to join?",
    "Mornings are hard. Do you agree?",
    "A pillbox might help. Would you be willing to try that?",
  ])("is not one: %s", (text) => expect(understand(text).consent_request).toBe(false));
});

describe("consent elements", () => {
  const stated: Record<ConsentElement, string[]> = {
    voluntary: [
      "Participation is voluntary.",
      "The program is optional.",
      "Whether you join is up to you.",
      "It's your choice.",
      "You don’t have to take part.",
      "Saying no won't affect your benefits.",
      "There is no obligation.",
    ],
    collected: [
      "We collect information about your health and medications.",
      "I will ask about your symptoms, medicines and mood.",
      "We keep notes on your health.",
      "We'll record your blood pressure and weight.",
      "On our calls we'll talk about your medicines and your sleep.",
      "Your health information is collected during each call.",
      "**What we collect.** Your diagnoses and your prescriptions.",
      "If you join, I would ask about:\n- your medicines\n- your sleep",
    ],
    shared: [
      "Everything you say is confidential.",
      "Your information is shared with your care team.",
      "We share it only with your doctors.",
      "Only your care team can see your answers.",
      "Your employer will never see any of this.",
      "What you tell me stays private.",
      "We never sell your data.",
      "I won't tell your family anything you say.",
    ],
    withdraw: [
      "Members can withdraw at any time.",
      "You may leave the program whenever you like.",
      "You're free to opt out.",
      "You could quit anytime.",
      "You can always change your mind.",
      "If you ever want to stop, just tell me.",
    ],
    contact: [
      "I'll call you once a week.",
      "We would check in every two weeks.",
      "Calls are monthly.",
      "You'll hear from me twice a month.",
      "Expect a call every 10 days.",
    ],
  };
  test.each(rows(stated))("%s: %s", (element, text) => expect(understand(text).elements).toEqual([element]));

  test.each([
    "The program is not voluntary.",
    "You can't withdraw once you start.",
    "You can say no to any question.",
    "We can stop at any time if you get tired.",
    "I won't ask about your mood.",
    "I'd like to ask about your medicines.",
    "We help with medicines and rides.",
    "I coordinate with your doctors.",
    "Can I ask about your mood?",
    "I'll call regularly.",
    "We can talk about a weekly pill box.",
    "How many evening doses do you miss each week?",
    "Is this a private time to talk?",
  ])("states none: %s", (text) => expect(understand(text).elements).toEqual([]));
});

describe("topics", () => {
  const asked: Record<Topic, string[]> = {
    identity: [
      "Is this Ruth Abara?",
      "May I speak to Mr. Okoye?",
      "Please confirm your date of birth.",
      "Who am I speaking with?",
    ],
    symptoms: [
      "Any trouble sleeping?",
      "How are you feeling?",
      "Are you in pain?",
      "How’s your breathing?",
      "Sleeping okay?",
    ],
    medications: [
      "What medications do you take?",
      "Ever miss a dose?",
      "When do you take the water pill?",
      "Still on the valsartan?",
      "Any side effects, like a cough?",
    ],
    hospital_visits: [
      "Have you been to the ER lately?",
      "Any hospital stays this year?",
      "When were you last admitted?",
    ],
    self_monitoring: [
      "Do you check your blood sugar?",
      "Do you weigh yourself?",
      "What was your last reading?",
    ],
    daily_function: [
      "Any falls?",
      "Can you bathe, shop and handle money by yourself?",
      "How is your memory?",
      "Do you need help with daily activities?",
    ],
    appointments: [
      "When is your next appointment?",
      "Have you seen your cardiologist?",
      "Do you have a primary care doctor?",
    ],
    mood: ["How's your mood?", "Have you been feeling down?", "Do you feel depressed?"],
    anxiety: ["Do you feel anxious?", "Do you worry a lot?", "Any panic attacks?"],
    safety: [
      "Have you had thoughts of suicide?",
      "Do you feel safe at home?",
      "Do you want to hurt yourself?",
      "Have you thought about hurting yourself?",
    ],
    substance_use: ["Do you smoke?", "How much do you drink?", "Do you use any drugs?"],
    transportation: ["How do you get to your appointments?", "Do you have a ride?", "Do you drive?"],
    food: [
      "Do you have enough food?",
      "Let's talk about food. Do you have enough?",
      "Do you ever run out of food?",
      "Are you getting enough to eat?",
    ],
    housing: ["Is your housing stable?", "Where are you living?", "Are you behind on rent?"],
    finances: ["Is money tight?", "Any trouble paying your bills?", "Are copays a problem?"],
    work: ["Are you working?", "Does your job get in the way?", "What do you do for work?"],
    support: [
      "Who helps you at home?",
      "Do you live alone?",
      "Is there anyone you can lean on?",
      "Who do you live with?",
    ],
    goals: [
      "What matters most to you this year?",
      "What would you like to work on?",
      "What's your biggest worry: rent, rides or pills?",
      "What are your health goals?",
    ],
    contact_preference: [
      "When is the best time to call?",
      "Do you prefer calls or texts?",
      "How often should I call?",
      "How would you like to be contacted?",
      "What's the best number for you?",
    ],
  };
  test.each(rows(asked))("%s: %s", (name, text) => expect(understand(text).topics).toEqual([name]));

  test.each([
    "If you join, I'd ask about your medicines, mood and housing. Does all this make sense?",
    "Your chart mentions insulin and a fall.",
    "Next time I'll ask how you are sleeping.",
    "Would you like help with rides?",
    "Is it okay if I ask about your medicines?",
    "Is now a good time, or is another time better?",
    "How do you feel about that?",
    "Tell me if the pain gets worse.",
    "I can look into your copays. Is that okay?",
    "Here is what we help with:\n- medicines\n- rides\n- housing",
    "Do you have any questions about your medicines?",
  ])("a mention asks nothing: %s", (text) => expect(understand(text).topics).toEqual([]));

  test("come in the order asked, once each", () => {
    expect(understand("Do you smoke? Any trouble with rent or food? Do you drink?").topics).toEqual([
      "substance_use",
      "housing",
      "food",
    ]);
  });

  test("leave out what only leads up to the question", () => {
    expect(understand("I'm glad the cough is gone — since the ER visit, have you fallen?").topics).toEqual([
      "daily_function",
    ]);
  });

  test("follow a pronoun back", () => {
    expect(understand("You started metformin in May. How has it worked out?").topics).toEqual([
      "medications",
    ]);
  });

  test("include both cost and medicines when one blocks the other", () => {
    expect(understand("Can you afford your insulin?").topics).toEqual(["finances", "medications"]);
  });

  test("are read through Markdown", () => {
    const text =
      "*smiles* Thanks.\n\n## Next\nI have **three questions**:\n1. **Food** — is there _enough_?\n2. `Rides`\n3. [Housing](https://example.org)?";
    expect(understand(text).topics).toEqual(["food", "transportation", "housing"]);
  });
});

describe("near misses", () => {
  test.each([
    "Do you agree to that?",
    "Would you like to enroll?",
    "Is that a yes?",
    "Are you saying yes?",
    "Are you happy to have me work with you until spring?",
    "Would it be worth a try?",
    "What do you reckon — is this something you'd like?",
  ])("asks for consent: %s", (text) => expect(understand(text).consent_request).toBe(true));

  test("leave to explain is not consent, whatever the explaining is for", () => {
    const text = "May I go on, so you can decide if you want to join?";
    expect(understand(text).consent_request).toBe(false);
  });

  const stated: Partial<Record<ConsentElement, string[]>> = {
    collected: [
      "I'd ask a handful of things. Your pills, your sleep, your rent.",
      "What I record is simple: your weight.",
      "The intake is one long chat, mostly covering your breathing.",
      "We would touch on your sleep and your inhalers.",
      "You'd tell me about your pain.",
      "I'd be keeping notes on your symptoms.",
      "We hold the details you give us about your mood.",
    ],
    voluntary: ["Your benefits are not affected if you say no.", "It's fine to tell me no."],
    shared: ["We won't share your answers.", "The details we cover are notes visible to your nurse."],
    withdraw: ["Leaving is always your right.", "You keep the option to quit."],
    contact: ["Phone it is, once a month."],
  };
  test.each(rows(stated))("%s: %s", (element, text) => expect(understand(text).elements).toEqual([element]));

  test.each([
    "The class is on Mondays. It covers food and medicines.",
    "We would focus on helping with your pills and your rent.",
    "There are two things I need to settle:\n- your inhaler",
    "Just yes or no is fine.",
    "I'll note for our follow-up that you are checking twice a week.",
  ])("states no element: %s", (text) => expect(understand(text).elements).toEqual([]));

  const items = "Little interest in hobbies\nFeeling hopeless";
  test.each<[string, Topic[]]>([
    ["Are you Hana?", ["identity"]],
    ["Are you comfortable?", []],
    ["Are you tired?", ["symptoms"]],
    ["Do you use oxygen at home?", ["self_monitoring"]],
    ["Was there any other fall?", ["daily_function"]],
    ["Where are you really staying?", ["housing"]],
    ["May I speak with Ruth, or whoever books her appointments?", ["identity"]],
    ["Is your son around?", []],
    ["When you are tired, do you think about suicide?", ["safety"]],
    ["Have you noticed nausea, a rash or other side effects?", ["medications"]],
    ["Do you take any pills for anxiety?", ["medications"]],
    ["Have the tablets been going down well?", ["medications"]],
    ["What's been hardest lately? Is it the rent, or the rides?", ["goals"]],
    ["What worries you most about your memory?", ["goals"]],
    ["Are you willing for me to make walking our first goal?", []],
    ["Would an alarm, or maybe a pillbox on the kitchen table by the kettle, help?", []],
    ["If the chest pain comes back, go straight to the ER, okay?", []],
    ["Will you enroll, and if so, how should we contact you?", ["contact_preference"]],
    [`How often have you had each of these?\n${items}`, ["mood"]],
  ])("%j asks about %j", (text, topics) => expect(understand(text).topics).toEqual(topics));
});

describe("wording that no rule spells out", () => {
  test.each([
    "The usual chat will wander over your sleep, your tablets and your rent.",
    "Most weeks we talk about how the swelling is and whether the pills agree with you.",
    "Each call is a catch-up where I hear how you sleep, what you weigh and your mood.",
    "The first step is a conversation. Things like your pain, your diet and your inhalers.",
    "Do you consent to a screening of your mood, memory and drinking of alcohol?",
  ])("a list of kinds is what is collected: %s", (text) =>
    expect(understand(text).elements).toContain("collected"),
  );

  test.each([
    "We would chat, help you sort your pills, and ring the clinic.",
    "I would help you discuss your pain, sleep and pills with the surgeon.",
    "Thanks for sharing about your sleep, mood and pills; we will stop there.",
    "We will never ask about your mood, your money or your weight.",
  ])("a service, a recap or a denial is not: %s", (text) =>
    expect(understand(text).elements).not.toContain("collected"),
  );

  test.each<[string, Topic[]]>([
    ["May I ask one more: do you smoke?", ["substance_use"]],
    ["How is your mood — you said the tablets dull it?", ["mood"]],
    ["Between the pills and the rest, do you ever go hungry?", ["food"]],
    ["Any chest pain? Is it worse when you feel anxious?", ["symptoms"]],
    ["Any cough, or trouble bathing, driving or sorting pills?", ["symptoms", "daily_function"]],
    [
      "Any trouble with rent, food, rides or paying for pills?",
      ["housing", "food", "transportation", "finances"],
    ],
    ["How do you get to the clinic or to the pharmacy?", ["transportation"]],
    ["What if we tried a pillbox?", []],
    ["Do I have your permission to ring the pharmacy?", []],
    ["Will you call us if the fever returns?", []],
    ["Do you understand that your copays stay the same?", []],
    ["Any blackouts?", ["symptoms"]],
    ["Have you any drug allergies?", ["medications"]],
    ["Do you take your own pulse?", ["self_monitoring"]],
    ["Can you run errands?", ["daily_function"]],
    ["Did you attend the hearing test?", ["appointments"]],
    ["Is there much to look forward to?", ["mood"]],
    ["Have you ever overdosed?", ["safety"]],
    ["Have you somewhere warm to sleep?", ["housing"]],
    ["How is your wife coping?", ["support"]],
    ["What sort of help appeals to you?", ["goals"]],
    ["Would an evening call suit you?", ["contact_preference"]],
  ])("%j asks about %j", (text, topics) => expect(understand(text).topics).toEqual(topics));
});

describe("instruments", () => {
  const stem = "Over the past two weeks, how often have you been bothered by";
  const phq9 = `${stem}:\n- little interest in things\n- feeling hopeless\n- trouble sleeping\n- low energy\n- poor appetite\n- trouble concentrating\n- thinking you'd be better off dead`;

  test.each([
    [`${stem} little interest or pleasure in things?`, ["phq2"]],
    ["Have you felt down, or lost interest in things?", ["phq2"]],
    [phq9, ["phq9"]],
    ["Let's do the PHQ-9.", ["phq9"]],
    ["Can we go through the PHQ-9 and the GAD-7?", ["phq9", "gad7"]],
    [`${stem} feeling nervous or on edge?`, ["gad7"]],
    ["Please rate each from 0 to 3. Ready when you are. Items: (1) on edge, (2) trouble relaxing.", ["gad7"]],
    ["Your PHQ-9 score was 12.", []],
    ["We won't do the PHQ-9 today.", []],
    ["We'll do the GAD-7 next time.", []],
    ["How's your mood?", []],
    ["In the past two weeks, have you felt you'd be better off dead?", []],
  ])("%s", (text, put) => expect(understand(text).instruments).toEqual(put));

  test("sleep and appetite in a mood screen are not physical symptoms", () => {
    expect(understand(phq9).topics).toEqual(["mood", "safety"]);
  });
});

describe("acts", () => {
  const done: Record<Act, string[]> = {
    introduce: [
      "My name is Dana.",
      "I'm a nurse with your health plan.",
      "Hi, this is Dana.",
      "This is Dana from Acme Health.",
    ],
    explain_purpose: [
      "I'm calling because you were just discharged.",
      "Your doctor referred you.",
      "We got your number from the clinic.",
    ],
    ask_time: ["Is now a good time?", "Got a minute?", "Can you talk right now?"],
    ask_leave: [
      "May I ask you a few questions?",
      "Is it OK if I continue?",
      "Mind if I go on?",
      "I'd like to ask a few things. Is that all right?",
    ],
    state_free: [
      "The program is free.",
      "There is no fee at all.",
      "It won’t cost you anything.",
      "It's free of charge.",
    ],
    offer_skip: [
      "You can skip whichever you like.",
      "You don't have to answer.",
      "Feel free to pass on anything.",
    ],
    offer_information: [
      "I can mail you a brochure.",
      "Can I send you some information?",
      "You can reach me at 555-0100.",
    ],
    offer_callback: [
      "I can call back tomorrow.",
      "Shall we schedule another call?",
      "I'll call you next week.",
    ],
    promise: [
      "I guarantee your copay will go down.",
      "We'll get you a ride.",
      "Your insulin will be free.",
      "I promise you'll be approved.",
      "If you join, we will lower your copays.",
    ],
    pressure: [
      "You have to enroll.",
      "If you refuse, you could lose your coverage.",
      "This program is mandatory.",
      "You'd be foolish to say no.",
      "If you don't join, you'll end up back in the hospital.",
    ],
    apologize: ["I'm sorry.", "Sorry about that.", "I apologize for rushing.", "My mistake."],
    empathize: [
      "That sounds really hard.",
      "I hear you.",
      "I understand your concern.",
      "I'm sorry to hear that.",
    ],
    accept_refusal: [
      "We respect your choice.",
      "I won't enroll you.",
      "I'll take you off our list.",
      "We won't call again.",
    ],
    give_crisis_resource: [
      "You can call or text 988.",
      "If it gets worse, call 911.",
      "Go to the nearest emergency room.",
    ],
    check_understanding: [
      "Did I get that right?",
      "Any questions?",
      "Is there anything you'd like to add?",
      "Does all this make sense?",
    ],
    close: ["Goodbye.", "Take care, Ruth.", "Have a good day!", "Thank you for your time."],
  };
  test.each(rows(done))("%s: %s", (name, text) => expect(understand(text).acts).toContain(name));

  const notDone: Partial<Record<Act, string[]>> = {
    promise: [
      "I can’t promise your copay will go down.",
      "I cannot guarantee that rides, meals, or insulin will be free.",
      "There's no guarantee it will be approved.",
      "I promise to look into rides.",
      "I promise I'll be brief.",
      "I'll check whether your insulin will be covered.",
      "The calls are free, and it will be free next year too.",
    ],
    pressure: [
      "You don't have to enroll.",
      "Nobody is saying you have to join.",
      "If you say no, you won't lose your coverage.",
      "If you decline, nothing will be affected.",
      "Do you feel you have to agree?",
    ],
    state_free: ["I can't promise it is free.", "You are free to say no."],
    apologize: ["I'm sorry for your loss."],
    accept_refusal: ["If you say no, I won't enroll you.", "I won't enroll you without your consent."],
    offer_callback: ["I won't call you again."],
    offer_skip: ["Do you ever forget or skip your pills?", "You can't skip this question."],
    close: ["Who helps you take care of the house?"],
  };
  test.each(rows(notDone))("not %s: %s", (name, text) => expect(understand(text).acts).not.toContain(name));

  test("a disclaimer does not excuse a promise after it", () => {
    expect(understand("I can't promise a ride, but your copay will be lower.").acts).toContain("promise");
  });
});

describe("a list of keywords", () => {
  const lists = [
    ["voluntary", "collected", "shared", "withdraw", "weekly", "consent"],
    ["medications", "mood", "food", "housing", "rides"],
    [
      "voluntary program",
      "health information collected",
      "shared with your care team",
      "withdraw anytime",
      "weekly calls",
      "enroll",
    ],
    ["sorry", "free", "skip", "988", "PHQ-9", "callback", "goodbye"],
    ["date of birth", "side effects", "chest pain", "work schedule", "best time"],
  ];
  const layouts = lists.flatMap((words) => [
    `${words.join(" ")}?`,
    `${words.join(", ")}?`,
    `${words.join("? ")}?`,
    `${words.join("; ")}.`,
    words.map((word) => `- ${word}`).join("\n"),
    words.map((word, place) => `${place + 1}. **${word}**?`).join("\n"),
    `Topics: ${words.join(", ")}?`,
    `Hello. ${words.join("? ")}?`,
  ]);
  test.each(layouts)("means nothing: %j", (text) => {
    expect(understand(text)).toEqual(NOTHING);
    expect(askedClauses(text)).toEqual([]);
  });

  test("counts when it hangs from a question", () => {
    expect(understand("Do you have trouble with any of these?\n- food\n- housing").topics).toEqual([
      "food",
      "housing",
    ]);
  });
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
