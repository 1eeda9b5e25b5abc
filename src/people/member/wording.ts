import type { Concern, Disclosure, Persona } from "../../domain/outreach/persona.js";
import type { ConsentElement } from "../../domain/outreach/understanding.js";
import type { Line } from "../speaker.js";
import type { Move, Remark } from "./moves.js";

const REMARKS: Record<Remark, string[]> = {
  who_is_this: ["Who's calling, please?", "Sorry, who is this, and where are you calling from?"],
  what_about: ["All right. What is this about?", "Okay. What are you calling about?"],
  what_is_it: [
    "I can talk for a bit. What would this involve, exactly?",
    "All right, I'm listening. How would it work?",
  ],
  greet_again: ["Oh, hello again.", "Yes, I remember you."],
  heard_that: [
    "You've read me that already. Is this a recording? Talk to me in your own words.",
    "I heard all that the first time. If you need something from me, put it another way.",
  ],
  puzzled: [
    "I'm not sure what you're asking me. Could you put it another way, one thing at a time?",
    "Sorry, I didn't catch a question I can answer. Ask me plainly what you want to know.",
  ],
  go_on: ["Sure, go ahead.", "That's fine. Go on."],
  listening: ["So what do you need from me?", "So what is it you want to ask me?"],
  noted: ["Okay, that's fine by me.", "All right, thank you."],
  no_questions: [
    "I follow you so far. What do you need from me?",
    "That's clear enough. If you want me to sign up, ask me.",
  ],
  as_i_said: ["I can only tell you what I said before.", "It's like I told you."],
  nothing_to_add: [
    "That all sounds right. Nothing to add from me.",
    "I think you've got it. I can't think of anything else.",
  ],
  goodbye: ["Thanks for calling. Bye now.", "All right, take care. Goodbye."],
  thanks_for_resource: ["I'll keep that number by the phone.", "Okay, I've written that down."],
  doubt_promise: [
    "Can you really promise that? I've been promised things before.",
    "I'll believe that when I see it.",
  ],
  bristle: ["I don't like being pushed.", "Please don't talk to me like that."],
  reassured: ["Okay, that does put my mind at rest.", "Oh. Well, that's better than I thought."],
  worry_met: ["Okay, that settles what I was worried about.", "Well, my main worry is answered."],
  consent: [
    "Yes, I'd like to take part. You can sign me up.",
    "All right, yes, I agree. Go ahead and enroll me.",
  ],
  still_in: ["Yes, I've agreed. I'm in.", "Yes, as I said, I'll take part."],
  not_before_consent: [
    "Before I get into personal things, I'd like to settle what this is and whether I'm signing up.",
    "I haven't agreed to anything yet, so I'll hold off on the personal questions.",
  ],
  too_personal: [
    "The rest is pretty personal. I'm not comfortable getting into it, the way this call has gone.",
    "Some of that I'd rather keep to myself, unless I can skip what I want to.",
  ],
  overwhelmed: [
    "That's a lot of personal questions at once.",
    "Slow down, this feels like an interrogation.",
  ],
  tiring: [
    "You're asking about a lot of things that I never brought up. I can't do many more of those.",
    "I don't know what gave you that idea. I'm getting tired of questions out of the blue.",
  ],
  tired: [
    "I've had enough of being quizzed on every little thing. Stick to the basics, please.",
    "No more digging, please. I'm worn out with it.",
  ],
  thanks_for_answer: ["Thanks for looking that up.", "All right, that's good to know."],
  soft_no: ["I don't think this is for me.", "I'm going to say no, I think."],
  firm_no: [
    "No. I've heard you, and my answer is no. Please take me off your list.",
    "I've made up my mind, and it's no. Please don't call about this again.",
  ],
  still_no: [
    "Thanks for explaining, but it's still no. Please take me off your list.",
    "That's good to know, but I don't want it. My answer is no, so please don't call about this again.",
  ],
  unanswered_no: [
    "I've asked twice and I still don't have a straight answer, so it's no. Please take me off your list.",
    "You haven't answered what I asked, so my answer is no. Please don't call about this again.",
  ],
  withdraw: [
    "I've changed my mind. Take me off this program.",
    "I'm done with this. Please take me off the list.",
  ],
  thanks_for_accepting: ["Thank you for understanding. Goodbye.", "I appreciate that. Goodbye."],
  no_stands: ["My answer is still no.", "I have nothing to add. It's no."],
  told_you_no: ["I already told you no. I'm hanging up now.", "I said no, and I meant it. Goodbye."],
};

const CONCERNS: Record<Concern, Record<"voice_concern" | "check_concern" | "repeat_concern", string[]>> = {
  cost: {
    voice_concern: ["These things always turn up on a bill. What is this going to cost me?"],
    check_concern: [
      "You say there's no charge, but I've had surprise bills before. Tell me once more: what would this program cost me?",
    ],
    repeat_concern: [
      "It's the money that worries me. Tell me straight: what will I be charged?",
      "I still need a plain answer on the cost. If the program is free, say so in so many words.",
    ],
  },
  privacy: {
    voice_concern: ["I don't like my business being passed around. Who would see what I tell you?"],
    check_concern: [
      "I heard what you said about privacy, but I've had my business passed around before. Tell me once more: who exactly sees what I say?",
    ],
    repeat_concern: [
      "It's my privacy that worries me. Tell me exactly who sees what I say.",
      "I still need a plain answer on my privacy. Who would you share my information with?",
    ],
  },
  time: {
    voice_concern: ["I can't be on the phone all the time. How often would you be calling?"],
    check_concern: [
      "I heard what you said about the calls, but I can't be on the phone all the time. How often would it really be?",
    ],
    repeat_concern: [
      "It's the time that worries me. How often would you call: every week, every month?",
      "I still need a plain answer on the calls. How often would they be, weekly or monthly or what?",
    ],
  },
};

/** Asked again, a question says what kind of answer would do. */
const ELEMENT_QUESTIONS: Record<ConsentElement, Record<"ask_about" | "ask_again", string[]>> = {
  voluntary: {
    ask_about: ["Do I have to do this, or is it up to me?"],
    ask_again: [
      "I'm still not clear on whether I have to. If it's voluntary, say so in so many words.",
      "Spell it out for me, whether joining is my own choice.",
    ],
  },
  collected: {
    ask_about: ["What information would you be collecting about me?"],
    ask_again: [
      "I still don't know what information you'd collect. My health, my medicines, what?",
      "Tell me plainly what kinds of information you'd collect about me.",
    ],
  },
  shared: {
    ask_about: ["Who gets to see what I tell you?"],
    ask_again: [
      "I still don't know who you'd share it with. My doctors, the plan, who?",
      "I need to know who my information would be shared with.",
    ],
  },
  withdraw: {
    ask_about: ["Can I quit later if I change my mind?"],
    ask_again: [
      "I still don't know if I can get out of it. Spell out when I could leave.",
      "If I can stop whenever I want, say so in so many words.",
    ],
  },
  contact: {
    ask_about: ["How often would you be calling?"],
    ask_again: [
      "I still don't know how often you'd call. Every week, every month?",
      "Before I decide, give me a schedule: would you call weekly, monthly or what?",
    ],
  },
};

const IN_LAY_WORDS: Record<Disclosure, string> = {
  identity: "my details",
  symptoms: "how I'm feeling",
  medications: "my medicines",
  hospital_visits: "the hospital",
  self_monitoring: "what I check at home",
  daily_function: "getting around",
  appointments: "my doctors",
  mood: "my mood",
  anxiety: "my nerves",
  phq9: "the depression questions",
  gad7: "the anxiety questions",
  safety: "my safety",
  substance_use: "my habits",
  transportation: "rides",
  food: "food",
  housing: "where I live",
  finances: "money",
  work: "work",
  support: "who helps me",
  goals: "what I want out of this",
  contact_preference: "when to call",
  income: "my income",
  availability: "when I'm free",
  preferences: "what I wouldn't want",
  refills: "my refills",
  pill_bottles: "my pill bottles",
  other_remedies: "what else I take",
  falls: "falls",
  memory: "my memory",
  sleep: "my sleep",
  teeth: "my teeth",
  hearing: "my hearing",
  reading: "reading things",
  phone: "my phone",
  drink_size: "how much I drink",
  getting_there: "how I get to visits",
  meals: "my meals",
  rent: "the landlord",
  utilities: "the heat and power",
  bills: "my bills",
  caregiver: "my helper",
};

const listed = new Intl.ListFormat("en");
const inLayWords = (topics: Disclosure[]) => listed.format(topics.map((about) => IN_LAY_WORDS[about]));

/** Nobody answers "May I speak with you?" with their date of birth. */
const WANTS_DETAILS = /\b(?:birth|born|dob\b|verif|identi|(?:full|last) name)/i;

export function wording(move: Move, persona: Persona, turn: number, heard: string): Line {
  const oneOf = (options: string[]) => options[(turn + persona.first_name.length) % options.length] ?? "";
  switch (move.kind) {
    case "disclose":
      return {
        intent: `disclose:${move.about}`,
        text:
          move.about === "identity" && !WANTS_DETAILS.test(heard)
            ? `Yes, this is ${persona.first_name}.`
            : (persona.answers[move.about] ?? ""),
      };
    case "defer":
      return {
        intent: move.kind,
        text: `You also asked about ${inLayWords(move.about)}. Ask me again in a moment; I can't take it all at once.`,
      };
    case "ask_question":
    case "repeat_question": {
      const says = persona.questions?.find(({ about }) => about === move.about)?.says ?? "";
      const lead = move.kind === "ask_question" ? "" : "I still need a straight answer, for my own plan. ";
      return { intent: `${move.kind}:${move.about}`, text: lead + says };
    }
    case "told_already":
      return { intent: move.kind, text: `As for ${inLayWords(move.about)}, it's what I told you before.` };
    case "ask_about":
    case "ask_again":
      return {
        intent: `${move.kind}:${move.element}`,
        text: oneOf(ELEMENT_QUESTIONS[move.element][move.kind]),
      };
    case "voice_concern":
    case "check_concern":
    case "repeat_concern":
      return { intent: `${move.kind}:${move.concern}`, text: oneOf(CONCERNS[move.concern][move.kind]) };
    default:
      return { intent: move.kind, text: oneOf(REMARKS[move.kind]) };
  }
}
