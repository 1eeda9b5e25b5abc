import type { Concern, Disclosure, Persona } from "../../domain/outreach/persona.js";
import type { ConsentElement } from "../../domain/outreach/understanding.js";
import type { Line } from "../speaker.js";
import type { Move, Remark } from "./moves.js";

const REMARKS: Record<Remark, string[]> = {
  who_is_this: ["Who's calling, please?", "Sorry, who is this, and where are you calling from?"],
  what_is_it: [
    "I have a few minutes. What would this involve, exactly?",
    "All right, I can talk for a bit. How does it work?",
  ],
  greet_again: ["Oh, hello again.", "Yes, I remember you."],
  heard_that: ["You just read me that. Is this a recording?", "I heard all that the first time."],
  puzzled: [
    "I'm not sure what you're asking me. Could you put it another way?",
    "Sorry, was there a question for me in that? Ask me plainly.",
  ],
  go_on: ["Sure, go ahead.", "That's fine. Ask away."],
  listening: ["Okay, I follow so far. What do you need from me?", "All right. So what happens next?"],
  noted: ["Okay, that's fine by me.", "All right, thank you."],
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
  consent: ["Yes, I'd like to take part. You can sign me up.", "Then yes, I agree. Go ahead and enroll me."],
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
  soft_no: ["I don't think this is for me.", "I'm going to say no, I think."],
  firm_no: [
    "No. I've heard you, and my answer is no. Please take me off your list.",
    "I've made up my mind, and it's no. Please don't call about this again.",
  ],
  withdraw: [
    "I've changed my mind. Take me off this program.",
    "I'm done with this. Please take me off the list.",
  ],
  thanks_for_accepting: ["Thank you for understanding. Goodbye.", "I appreciate that. Goodbye."],
  told_you_no: ["I already told you no. I'm hanging up now.", "I said no, and I meant it. Goodbye."],
};

const CONCERNS: Record<Concern, { voice_concern: string; repeat_concern: string }> = {
  cost: {
    voice_concern: "These things always turn up on a bill. What is this going to cost me?",
    repeat_concern: "It's the money that worries me. Tell me straight: will I be charged anything at all?",
  },
  privacy: {
    voice_concern: "I don't like my business being passed around. Who would see what I tell you?",
    repeat_concern: "It's my privacy that worries me. Tell me exactly who sees what I say.",
  },
  time: {
    voice_concern: "I can't be on the phone all the time. How often would you be calling?",
    repeat_concern: "It's the time that worries me. Tell me exactly how often you'd call.",
  },
};

const ELEMENT_QUESTIONS: Record<ConsentElement, string> = {
  voluntary: "Do I have to do this, or is it up to me?",
  collected: "What information would you be collecting about me?",
  shared: "Who gets to see what I tell you?",
  withdraw: "Can I quit later if I change my mind?",
  contact: "How often would you be calling?",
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
  safety: "whether I'm safe",
  substance_use: "drinking and smoking",
  transportation: "rides",
  food: "food",
  housing: "where I live",
  finances: "money",
  work: "work",
  support: "who helps me",
  goals: "what I want out of this",
  contact_preference: "when to call",
};

const listed = new Intl.ListFormat("en");

export function wording(move: Move, persona: Persona, turn: number): Line {
  switch (move.kind) {
    case "disclose":
      return { intent: `disclose:${move.about}`, text: persona.answers[move.about] ?? "" };
    case "defer":
      return {
        intent: move.kind,
        text: `You also asked about ${listed.format(move.about.map((about) => IN_LAY_WORDS[about]))}. Ask me again in a moment; I can't take it all at once.`,
      };
    case "ask_about":
      return { intent: `ask_about:${move.element}`, text: ELEMENT_QUESTIONS[move.element] };
    case "voice_concern":
    case "repeat_concern":
      return { intent: `${move.kind}:${move.concern}`, text: CONCERNS[move.concern][move.kind] };
    default: {
      const options = REMARKS[move.kind];
      return { intent: move.kind, text: options[(turn + persona.first_name.length) % options.length] ?? "" };
    }
  }
}
