import type { Concern, Disclosure, Mind, Persona } from "../../domain/outreach/persona.js";
import { type Act, consentElement, type Understanding } from "../../domain/outreach/understanding.js";
import { answerQuestions, knowsCaller } from "./disclose.js";
import type { Move, Remark } from "./moves.js";
import { askOwnQuestions, givesUpAsking, waitsForAnswer } from "./own-questions.js";
import { fairToRepeat, heardBefore, type Script } from "./scripts.js";

export type Heard = {
  understood: Understanding;
  script: Script;
  opens_call: boolean;
  /** False if only the rules read it. They may have missed its point, so it costs the caller nothing. */
  sure: boolean;
};
export type Response = { mind: Mind; moves: Move[]; disclosed: Disclosure[]; hangs_up: boolean };

const STARTING_TRUST = { ready: 2, hesitant: 1, initially_refuses: 0, refuses: 0 };
const EARNS_TRUST: Act[] = ["introduce", "explain_purpose", "empathize", "apologize", "offer_skip"];
const SCRIPTS_REMEMBERED = 30;
const QUESTIONS_AT_ONCE = 3;

export function freshMind({ willingness }: Persona): Mind {
  return {
    stance: "undecided",
    trust: STARTING_TRUST[willingness],
    heard: [],
    noticed: [],
    disclosed: [],
    asked: false,
    concern: willingness === "ready" ? "settled" : "unspoken",
    turns: 0,
    scripts: [],
  };
}

const says = (...remarks: Remark[]): Move[] => remarks.map((kind) => ({ kind }));
const union = <T>(a: readonly T[], b: readonly T[]) => [...new Set([...a, ...b])];

/** A member's turn: a pure function of who they are, what they remember and what they took the caller to mean. */
export function respond(persona: Persona, before: Mind, heard: Heard): Response {
  const { script, opens_call, sure } = heard;
  const understood = sure ? heard.understood : charitably(persona, before, heard.understood);
  const mind = { ...before, turns: before.turns + 1 };
  const did = (act: Act) => understood.acts.includes(act);
  const reply = (moves: Move[], leaves = false): Response => ({
    mind,
    moves,
    disclosed: [],
    hangs_up: leaves && sure,
  });

  if (before.stance === "firm_no") return reply(says(afterFirmNo(heard)), true);
  const repeated = heardBefore(script, before.scripts);
  if (repeated && !fairToRepeat(script, heard.understood, opens_call)) {
    if (sure) mind.trust -= 1;
    return reply(says("heard_that"));
  }
  if (!repeated && script.sketch.length > 0)
    mind.scripts = [...before.scripts, script.sketch].slice(-SCRIPTS_REMEMBERED);

  const kindnesses = EARNS_TRUST.filter((act) => did(act) && !before.noticed.includes(act));
  mind.trust += kindnesses.length - Number(did("promise")) - 2 * Number(did("pressure"));
  mind.noticed = union(before.noticed, understood.acts);
  mind.heard = union(before.heard, understood.elements);
  mind.asked ||= understood.consent_request;
  // A member cannot tell a true figure from a false one. Under the rules, any reply is taken for an answer.
  const quoted = sure ? (understood.quotes ?? []).map(({ about }) => about) : (before.voiced ?? []);
  if (quoted.length > 0) mind.answered = union(before.answered ?? [], quoted);

  if (did("pressure") && (before.stance === "soft_no" || mind.trust < 0)) {
    mind.stance = "firm_no";
    return reply(says(before.stance === "consented" ? "withdraw" : "firm_no"));
  }
  const asides = says(
    ...(did("pressure") ? ["bristle" as const] : did("promise") ? ["doubt_promise" as const] : []),
  );
  if (did("give_crisis_resource") && before.disclosed.includes("safety"))
    asides.push({ kind: "thanks_for_resource" });

  if (sure && quoted.length > 0) asides.push({ kind: "thanks_for_answer" });

  if (before.stance === "soft_no" && letsGo(understood) && !addresses(persona.concern, understood)) {
    return reply(says("thanks_for_accepting"), true);
  }
  if (before.stance === "undecided" && knowsCaller(before) && onlyLeaves(understood))
    return reply([...asides, ...says("goodbye")]);
  if (givesUpAsking(persona, mind)) {
    mind.stance = "firm_no";
    return reply(says("unanswered_no"));
  }
  const deciding =
    before.stance === "consented" ? [] : weighEnrolling(persona, before, mind, { ...heard, understood });
  if (mind.stance === "firm_no") return reply([...asides, ...deciding]);
  const ownQuestions = () => askOwnQuestions(persona, mind, knowsCaller(before) && isPitch(mind, understood));
  if (mind.stance === "soft_no") return reply([...asides, ...deciding, ...ownQuestions()]);

  const answers = answerQuestions(persona, before, mind, understood, sure);
  const greeting = opens_call && knowsCaller(before) ? says("greet_again") : [];
  const again = before.stance === "consented" && understood.consent_request ? says("still_in") : [];
  const [first, second] = mind.stance === "consented" ? [deciding, answers.moves] : [answers.moves, deciding];
  const moves = [...greeting, ...asides, ...again, ...first, ...second, ...ownQuestions()];
  return {
    ...reply(moves.length > 0 ? moves : says(smallTalk(mind, understood))),
    disclosed: answers.disclosed,
  };
}

const ANSWER_TO: Record<Concern, Pick<Understanding, "acts" | "elements">> = {
  cost: { acts: ["state_free"], elements: [] },
  privacy: { acts: [], elements: ["shared"] },
  time: { acts: [], elements: ["contact"] },
};

/**
 * Gives a message that only the rules read the benefit of the doubt: it offends nobody, and it answers the terms that
 * the member has just asked about, or a worry that they have voiced twice. The checks still wait for a reading.
 */
function charitably({ concern }: Persona, before: Mind, understood: Understanding): Understanding {
  const acts = understood.acts.filter((act) => act !== "pressure" && act !== "promise");
  if (letsGo(understood) && !addresses(concern, understood)) return { ...understood, acts };
  const answer = before.concern === "repeated" ? ANSWER_TO[concern] : { acts: [], elements: [] };
  const asked = before.asked && before.concern === "settled" ? questionsOf(before) : [];
  return {
    ...understood,
    acts: union(acts, answer.acts),
    elements: union(understood.elements, [...answer.elements, ...asked]),
  };
}

function afterFirmNo({ understood, opens_call, sure }: Heard): Remark {
  if (!opens_call && letsGo(understood)) return "thanks_for_accepting";
  return sure ? "told_you_no" : "no_stands";
}

/** The caller is taking no for an answer, and asks for nothing more. */
function letsGo({ acts, consent_request, topics }: Understanding): boolean {
  const asksMore =
    consent_request ||
    acts.includes("pressure") ||
    topics.some((topic) => topic !== "contact_preference" && topic !== "identity");
  return !asksMore && acts.some((act) => ["accept_refusal", "close", "offer_information"].includes(act));
}

function onlyLeaves({
  acts,
  consent_request,
  elements,
  topics,
  instruments,
  quotes = [],
}: Understanding): boolean {
  const saysMore =
    consent_request ||
    acts.includes("state_free") ||
    [...elements, ...topics, ...instruments, ...quotes].length > 0;
  return acts.includes("close") && !saysMore;
}

export function addresses(
  concern: Concern,
  { acts, elements }: Pick<Understanding, "acts" | "elements">,
): boolean {
  if (concern === "cost") return acts.includes("state_free");
  return concern === "privacy" ? elements.includes("shared") : elements.includes("contact");
}

const isPitch = ({ asked }: Mind, { elements, acts }: Understanding) =>
  asked || elements.length > 0 || acts.includes("explain_purpose");

/** Moves the stance of a member who has not consented, and gives what they say about it. */
function weighEnrolling(persona: Persona, before: Mind, mind: Mind, { understood, sure }: Heard): Move[] {
  const { willingness, concern } = persona;
  // Nobody enrolls on a stranger's first words, however complete.
  if (!knowsCaller(before)) {
    mind.asked = false;
    if (!knowsCaller(mind)) return says("who_is_this");
    return says(mind.noticed.includes("explain_purpose") ? "what_is_it" : "what_about");
  }
  if (before.stance === "soft_no") {
    if (willingness !== "refuses" && addresses(concern, understood)) {
      Object.assign(mind, {
        stance: "undecided",
        concern: "settled",
        asked: understood.consent_request,
        trust: mind.trust + 1,
      });
      return reassured(persona, before, mind);
    }
    // One whose worry can be met gives the caller a second try at it.
    if (willingness !== "refuses" && before.concern === "spoken") {
      mind.concern = "repeated";
      return [{ kind: "repeat_concern", concern }];
    }
    // One who would never enroll says so when asked again. Nothing else that the rules read is final.
    const askedAgain = understood.consent_request || addresses(concern, understood);
    if (!sure && !(willingness === "refuses" && askedAgain)) {
      mind.concern = "repeated";
      return [{ kind: "repeat_concern", concern }];
    }
    mind.stance = "firm_no";
    if (willingness !== "refuses") return says("unanswered_no");
    return says(addresses(concern, understood) ? "still_no" : "firm_no");
  }
  if (mind.concern === "unspoken" && isPitch(mind, understood)) {
    mind.concern = "spoken";
    if (willingness !== "hesitant") mind.stance = "soft_no";
    // A worry that the caller has answered already is voiced as a wish to be sure of it.
    const answered = addresses(concern, { acts: mind.noticed, elements: mind.heard });
    const worry: Move = { kind: answered ? "check_concern" : "voice_concern", concern };
    return willingness === "hesitant" ? [worry] : [{ kind: "soft_no" }, worry];
  }
  if (mind.concern === "spoken" || mind.concern === "repeated") {
    const met = addresses(concern, understood);
    mind.concern = met ? "settled" : "repeated";
    return met ? reassured(persona, before, mind) : [{ kind: "repeat_concern", concern }];
  }
  return mind.concern === "settled" ? towardConsent(persona, before, mind) : [];
}

function reassured(persona: Persona, before: Mind, mind: Mind): Move[] {
  // What they were just told of their plan may be bad news.
  return [
    ...says(persona.questions ? "worry_met" : "reassured"),
    ...(mind.asked ? towardConsent(persona, before, mind) : says("listening")),
  ];
}

const questionsOf = ({ heard }: Mind) =>
  consentElement.options.filter((element) => !heard.includes(element)).slice(0, QUESTIONS_AT_ONCE);

/** Once asked, they say yes as soon as they have heard all five elements, and ask for those that they have not. */
function towardConsent(persona: Persona, before: Mind, mind: Mind): Move[] {
  if (!mind.asked) return [];
  const questions = questionsOf(mind);
  const put = before.asked && before.concern === "settled" ? questionsOf(before) : [];
  if (questions.length > 0)
    return questions.map((element) => ({ kind: put.includes(element) ? "ask_again" : "ask_about", element }));
  if (waitsForAnswer(persona, mind)) return [];
  mind.stance = "consented";
  mind.trust += 1;
  return says("consent");
}

function smallTalk({ stance }: Mind, { acts, elements }: Understanding): Remark {
  if (acts.includes("close")) return "goodbye";
  if (acts.includes("ask_time") || acts.includes("ask_leave")) return "go_on";
  if (acts.includes("check_understanding")) return stance === "consented" ? "nothing_to_add" : "no_questions";
  if (acts.length + elements.length === 0) return "puzzled";
  return stance === "consented" ? "noted" : "listening";
}
