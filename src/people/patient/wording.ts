import { DOING, SYMPTOMS } from "../../domain/patient/act-wording.js";
import { spoken } from "../../domain/patient/spoken.js";
import type { Memory, Personality, Story } from "../../domain/patient/story.js";
import type { Line } from "../speaker.js";
import type { Move, Remark } from "./moves.js";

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
  cannot_come: {
    cooperative: "I can't make that, I'm afraid. What else is there?",
    terse: "Can't make it. What else?",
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
  saved_the_line: {
    cooperative: "I've saved that number.",
    terse: "Got the number.",
  },
  is_it_serious: {
    cooperative: "Okay. Sorry, I just keep imagining the worst. Is there anything I should be watching for?",
  },
  say_it_simply: {
    cooperative: "Sorry, I want to be sure I have it right. What is the main thing I'm meant to do?",
  },
  what_instead: {
    cooperative: "I see. What can be done instead?",
    terse: "So what now?",
    skeptical: "That's not much use to me. What can you do, then?",
    anxious: "Oh no. Then what am I supposed to do?",
  },
  not_understood: {
    cooperative: "I'm not sure I follow. Is there something that you need from me, or that I should do?",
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
  goodbye: {
    cooperative: "Thank you, that's all I needed.",
    terse: "OK. Bye.",
    anxious: "Okay. Thank you so much, I feel a bit calmer now. Bye.",
    stoic: "That'll do. Thanks.",
    confused: "All right, I've written that down. Thank you for being patient with me.",
    skeptical: "All right. We'll see how it goes.",
  },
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
  raise: {
    cooperative: "Thank you. Before I go, there's something else. {it}",
    terse: "Also. {it}",
    anxious: "Oh, wait, I nearly forgot. {it}",
    confused: "Let me look at my list. There was more. {it}",
  },
  remind: {
    cooperative: "I'm still waiting to hear about this: {it}",
    terse: "You skipped this. {it}",
    skeptical: "You haven't dealt with this: {it}",
  },
  repeat: {
    cooperative: "As I mentioned: {it}",
    terse: "Like I said. {it}",
    confused: "I thought I'd said. {it}",
    skeptical: "I've told you this. {it}",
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
      return phrased(FRAMES.repeat, move.fact.says);
    case "raise":
    case "remind":
      return phrased(FRAMES[move.kind], move.matters.map(({ says }) => says).join(" "));
    case "deny":
      return `No ${move.symptoms.map((symptom) => SYMPTOMS[symptom]).join(", no ")}.`;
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

/** The lines of one message, in the patient's own manner. */
export function wording(moves: readonly Move[], story: Story, { turns }: Memory): Line[] {
  const lines = moves.map((move, place) => ({
    intent: "fact" in move ? `disclose:${move.fact.id}` : move.kind,
    text:
      place === 0 && move.kind === "yes"
        ? textOf(move, story).replace("And yes", "Yes")
        : textOf(move, story),
  }));
  const onlyAnswers = moves.every(({ kind }) => kind === "tell" || kind === "deny" || kind === "repeat");
  const [before = "", after = ""] = (onlyAnswers && MANNER[story.personality][turns - 1]) || [];
  return [{ intent: "manner", text: before }, ...lines, { intent: "manner", text: after }].filter(
    ({ text }) => text !== "",
  );
}
