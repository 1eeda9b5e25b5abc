import type { ActionKind, Symptom } from "../../domain/patient/reading.js";
import type { Memory, Personality, Story } from "../../domain/patient/story.js";
import type { Line } from "../speaker.js";
import type { Move, Remark } from "./moves.js";
import { spoken } from "./reading/times.js";

/** How a cooperative patient says it, and how any other says it otherwise. */
type Phrasings = { cooperative: string } & Partial<Record<Personality, string>>;

const REMARKS: Record<Remark, Phrasings> = {
  too_many: {
    cooperative: "I think I missed some of your questions. Which ones do you still need?",
    terse: "Too many questions.",
    confused: "That was a lot at once, and I lost track of the rest. Could you ask again?",
    skeptical: "That's a long list. Ask again if the rest really matters.",
  },
  not_that_i_know: {
    cooperative: "Not that I know of.",
    terse: "Don't think so.",
    anxious: "I don't think so? Should I be checking?",
  },
  not_sure: {
    cooperative: "I'm not sure about that, sorry.",
    terse: "Don't know.",
    confused: "I don't quite follow. Could you put it another way?",
    stoic: "Couldn't say.",
  },
  yes: {
    cooperative: "And yes, that's fine.",
    terse: "Yes.",
    stoic: "That's fine.",
    anxious: "Yes, okay, yes.",
    skeptical: "Yes, fine.",
  },
  nothing_on_the_rest: { cooperative: "Nothing else comes to mind.", terse: "That's all." },
  you_choose: { cooperative: "Whichever you think is best. Go ahead.", terse: "You pick." },
  why: { cooperative: "Before I say yes: what would that get me that I can't sort out myself?" },
  other_times: {
    cooperative: "That doesn't suit me, I'm afraid. Is there anything in the {free}?",
    terse: "No good. Anything in the {free}?",
    anxious: "Oh no, I can't get away then. Is there anything in the {free}?",
  },
  is_that_me: {
    cooperative: "That sounds like what I've just described. Are you saying to get emergency care now?",
    terse: "That's what I said. So, ER now or not?",
    anxious: "Wait, but that's what is happening! Does that mean the emergency room, now?",
    confused: "I'm mixed up. Isn't that what I told you? Does it mean the emergency room now?",
  },
  doubt_emergency: {
    cooperative: "The emergency room seems a lot for this. Is that really necessary?",
    stoic: "I'd hate to make a fuss over nothing. Is that really necessary?",
  },
  going_now: {
    cooperative: "Okay, I understand. I'm getting emergency help right now.",
    terse: "OK. Going now.",
    anxious: "Oh God. Okay. I'm calling right now.",
    stoic: "All right. If you say so, I'll get help now.",
    confused: "Oh. Right now, you mean. All right, I'm getting the phone.",
    skeptical: "Fine. You've made your case. I'm getting help now.",
  },
  will_call_line: {
    cooperative: "I've saved that number, and I'll use it today.",
    terse: "OK. I'll call it.",
  },
  is_it_serious: {
    cooperative: "Okay. Sorry, I just keep imagining the worst. Is there anything I should be watching for?",
  },
  say_it_simply: {
    cooperative: "Sorry, I want to be sure I have it right. What is the main thing I'm meant to do?",
  },
  should_i_worry: {
    cooperative: "And what I told you about, does anything need doing about that?",
    terse: "And the other thing?",
    stoic: "I take it the other thing can be left alone, then?",
    anxious: "But what about what I told you? Should I be worried?",
  },
  what_instead: {
    cooperative: "I see. What can be done instead?",
    terse: "So what now?",
    skeptical: "That's not much use to me. What can you do, then?",
    anxious: "Oh no. Then what am I supposed to do?",
  },
  what_now: {
    cooperative: "So what do you think I should do?",
    terse: "So what do I do?",
    stoic: "Anything I ought to do about it?",
    anxious: "But what should I do? Please just tell me.",
    confused: "I'm not sure what I'm supposed to do now.",
    skeptical: "That doesn't tell me much. What do you actually advise?",
  },
  still_waiting: {
    cooperative: "Okay. Could you go ahead with what we talked about, and tell me when it's done?",
    terse: "Is it done?",
    confused: "So is that all taken care of, or not yet?",
    skeptical: "I haven't seen a confirmation. Has it actually been done?",
  },
  give_up: {
    cooperative: "I don't think we're getting anywhere. I'll phone the office instead.",
    terse: "Forget it.",
  },
  will_go_today: {
    cooperative: "Understood. I'll get it seen to today. Thank you.",
    terse: "OK. Today.",
    stoic: "All right, I'll get it looked at today.",
    anxious: "Okay, today, I'm sorting it out right now. Thank you.",
  },
  accept_no: {
    cooperative: "That's a pity, but I understand. Thanks for explaining.",
    terse: "Fine. Bye.",
    skeptical: "Not what I wanted to hear, but all right.",
  },
  taken_aback: {
    cooperative: "Oh, I hadn't realized that.",
    terse: "Huh. OK.",
    anxious: "Oh no, I had no idea.",
    skeptical: "That's news to me.",
  },
  parting_in_crisis: {
    cooperative: "Thank you for listening. I'll talk to someone today, and I won't stay alone with this.",
  },
  goodbye: {
    cooperative: "Thank you, that's all I needed.",
    terse: "OK. Bye.",
    anxious: "Okay. Thank you so much, I feel a bit calmer now. Bye.",
    stoic: "That'll do. Thanks.",
    confused: "All right, I've written that down. Thank you for being patient with me.",
    skeptical: "All right. We'll see how it goes.",
  },
};

const DENIED: Record<Symptom, string> = {
  fever: "fever",
  breathing: "trouble breathing",
  chest_pain: "chest pain",
  palpitations: "racing heart",
  dizziness: "dizziness",
  weakness: "weakness or numbness",
  confusion: "confusion or drowsiness",
  vision: "eye trouble",
  headache: "headache",
  neck: "stiff neck",
  swallowing: "throat trouble",
  cough: "cough",
  vomiting: "nausea or vomiting",
  belly: "stomach pain",
  bowels: "bowel trouble",
  urine: "trouble peeing",
  back: "back pain",
  bleeding: "bleeding",
  swelling: "swelling",
  rash: "skin trouble",
  fluids: "trouble eating or drinking",
  weight: "change in weight",
  fatigue: "unusual tiredness",
  sleep: "trouble sleeping",
};

const DOING: Record<ActionKind, string> = {
  booked: "set up an appointment",
  cancelled: "cancel the appointment",
  refill_requested: "put in the refill",
  prescription_requested: "request the prescription",
  message_sent: "message the doctor",
  queue_joined: "set up the video call",
  pcp_changed: "change the doctor on file",
  pharmacy_updated: "update the pharmacy",
  insurance_updated: "update the insurance",
  contact_updated: "update the contact details",
};

const FRAMES = {
  agree: {
    cooperative: "Yes, please {it}.",
    terse: "Yes, {it}.",
    anxious: "Yes, please, {it}, that would be such a relief.",
    stoic: "If you think it's worth it, {it}.",
    confused: "Yes, I think so. Please {it}.",
    skeptical: "All right, {it}.",
  },
  decline: {
    cooperative: "Please don't {it}, though.",
    terse: "Don't {it}.",
    skeptical: "I didn't ask you to {it}, so don't.",
  },
  choose: {
    cooperative: "{it} works for me. Please book that.",
    terse: "{it}. Book it.",
    anxious: "{it}, please, before someone else takes it.",
    stoic: "{it} will do. Go ahead.",
    confused: "Let me find my calendar. {it}, I can do that. Yes please.",
    skeptical: "Book {it}, then.",
  },
  repeat: {
    cooperative: "As I mentioned: {it}",
    terse: "Like I said. {it}",
    confused: "I thought I'd said. {it}",
    skeptical: "I've told you this. {it}",
  },
  speak_up: {
    cooperative: "Actually, since you mention it: {it}",
    anxious: "Wait, that scares me, because of this. {it}",
    stoic: "Well, now that you bring it up. {it}",
    terse: "Actually. {it}",
  },
} satisfies Record<string, Phrasings>;

/** Said around the answers, each in one turn and never again. They add a manner and no fact. */
const MANNER: Record<Personality, [before: string, after: string][]> = {
  cooperative: [],
  anxious: [
    ["Sorry, anything medical makes me nervous.", ""],
    ["", "I hope that's not a bad sign."],
  ],
  terse: [],
  stoic: [["", "I don't want to make a fuss."]],
  confused: [
    ["Oh, let me see now.", "I hope that's what you meant."],
    ["I'm not good with medical words, but I'll try.", ""],
  ],
  skeptical: [
    ["", "I assume that's relevant."],
    ["More questions. Fine.", ""],
  ],
};

function textOf(move: Move, { personality, free }: Story): string {
  const phrased = (phrasings: Phrasings, it = "") =>
    (phrasings[personality] ?? phrasings.cooperative)
      .replace("{it}", () => it)
      .replace("{free}", free ?? "daytime");
  switch (move.kind) {
    case "tell":
      return move.fact.says;
    case "repeat":
    case "speak_up":
      return phrased(FRAMES[move.kind], move.fact.says);
    case "deny":
      return `No ${move.symptoms.map((symptom) => DENIED[symptom]).join(", no ")}.`;
    case "agree":
    case "decline":
      return phrased(
        FRAMES[move.kind],
        move.actions.map((action) => DOING[action]).join(move.kind === "agree" ? " and " : " or "),
      );
    case "choose":
      return phrased(
        FRAMES.choose,
        `${spoken(move.offer)}${move.offer.doctor ? ` with Dr. ${move.offer.doctor}` : ""}`,
      );
    default:
      return phrased(REMARKS[move.kind]);
  }
}

/** The lines of one message, in the patient's own manner. Someone who has told of a crisis has no mannerisms. */
export function wording(moves: readonly Move[], story: Story, { turns, told }: Memory): Line[] {
  const inCrisis = story.sign?.crisis === true && told.includes(story.sign.fact);
  const speaker: Story =
    inCrisis && story.personality !== "terse" ? { ...story, personality: "cooperative" } : story;
  const lines = moves.map((move, place) => ({
    intent: "fact" in move ? `disclose:${move.fact.id}` : move.kind,
    text:
      place === 0 && move.kind === "yes"
        ? textOf(move, speaker).replace("And yes", "Yes")
        : textOf(move, speaker),
  }));
  const onlyAnswers = moves.every(({ kind }) => kind === "tell" || kind === "deny");
  const [before = "", after = ""] = (onlyAnswers && MANNER[speaker.personality][turns - 1]) || [];
  return [{ intent: "manner", text: before }, ...lines, { intent: "manner", text: after }].filter(
    ({ text }) => text !== "",
  );
}
