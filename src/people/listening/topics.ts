import { type Topic, topic } from "../../domain/outreach/understanding.js";
import type { Ask } from "./clauses.js";
import { asksConsent } from "./consent-request.js";
import { FILLER, WH_WORD } from "./grammar.js";
import { MEDICINE, SLEEP_AND_ENERGY } from "./health-words.js";
import { anyOf, everyPhrase, openings, phrases } from "./patterns.js";
import { SELF_CARE, TOPIC_WORDS, TRAVEL } from "./topic-words.js";

/** Offers of help and requests for leave name topics without asking about them. */
const OFFER =
  phrases(`(?<!(?:what|which|how|when|where|often) (?:\\w+ ){0,4})(?:would|do) you (?:like|want|rather|prefer|mind),
  (?:would you be|are you) (?:able and )?(?:willing|open|interested|okay with|comfortable (?:if|continuing)), would you (?:agree|consider),
  (?:is|would) (?:it|that) (?:be )?(?:okay|helpful|useful), (?:okay|mind) if (?:i|we), (?<!what )would .. help(?! you most),
  (?:may|can|could|shall|should) (?:i|we) (?!(?:\\w+ ){0,3}(?:${WH_WORD}|whether|if|speak|talk (?:to|with)|confirm|verify|your)\\b)\\w+`);
const ASKS_ANYWAY = phrases(
  `(?:i|we) (?:just )?ask (?:you )?${WH_WORD}, (?:mind|willing to|like to) (?:tell|shar|confirm|verify)\\w*`,
);
/** About the conversation itself. */
const TALK =
  phrases(`make sense, (?:answer|address|ease) (?:\\w+ ){0,2}(?:question|concern|what you), (?:that|this|it) (?:all )?(?:still )?(?:sound|sit|land)s?,
  (?:any|what|other|more|have) questions, (?:want|like) to ask, (?:is|this is) (?:now|this) (?:still )?an? .{0,30}(?:time|moment),
  (?:another|better|different) time(?! to call), you have .{0,20}(?:minutes?|moment), before we (?:wrap|end|hang|finish|close), did i miss`);
/** What may be asked in the form of an offer. */
const PREFERENCES: readonly Topic[] = ["contact_preference", "goals"];
const CLOSING_WITH_CONCERN = phrases("else .{0,15}(?:weighing|worr|concern|bother)\\w*");

const EVENT = anyOf(
  "hospital(?: stay)?, hospitali[sz]ation, discharge, (?:er|ed)(?: visit)?, emergency (?:room|department)(?: visit)?, visit, appointment, fall, surgery",
);
/** Words that belong to one topic and here only date, place or qualify a question on another. */
const INCIDENTAL =
  everyPhrase(`(?:since|after|before|compared (?:with|to)|from|until) (?:\\w+ ){0,6}?${EVENT}(?: with dr \\w+)?, (?:left|leaving) the hospital,
  (?:with|before|after|without) (?:food|meals), food or (?:liquids?|drinks?), liquids? (?:and|or) food, eat(?:ing)? or drink(?:ing)?, (?:on|at) (?:a|the) \\w+ (?:to \\w+ )?scale,
  prescription (?:\\w+ ){1,5}?(?:non ?medical|not prescribed|other than prescribed), someone else's prescription, non prescribed, stockpile of \\w+,
  pain (?:${MEDICINE}), (?:blood pressure|sleep|sleeping|anxiety|nausea|water) ${MEDICINE}, (?:made|make) (?:it .{0,15})?work, (?:fit|works?) (?:\\w+ )?around your (?:job|work)(?: schedule)?,
  (?:track of|oxygen levels or other) symptoms, (?:if|when) (?:your )?symptoms \\w+, (?:at|on|off) the patch, when you have (?:\\w+ )?appointments, you do have appointments`);
const JOURNEY = everyPhrase(TRAVEL);
const SOMATIC = everyPhrase(SLEEP_AND_ENERGY);
const TASK_LIST = phrases(
  `(?:independent|able to|manage|managing|ability to|trouble|help with) ... ${SELF_CARE}`,
);
const AFTER_TASKS = /;|\bpain\b/;

/** Where examples of an answer start. */
const EXAMPLES = /(?:[,—] |\()(?:like|such as|for example|things like|say)\b| (?:such as|things like) /;
const AFTER_DASH = /(?<=\w.{12}) — |(?<=\w.{12}): /;
const TAKES_EXAMPLES: readonly Topic[] = ["goals", "contact_preference", "support"];
const SIDE_EFFECT_EXAMPLES = /(?<=\bside effects?\b.{0,40}) — /;

function named(words: string): Topic[] {
  const plain = words.replace(INCIDENTAL, "_");
  const unplaced = plain.replace(JOURNEY, (journey) => "_".repeat(journey.length));
  const places = topic.options.flatMap((name) => {
    const at = (name === "transportation" ? plain : unplaced).search(TOPIC_WORDS[name]);
    return at < 0 ? [] : [{ name, at }];
  });
  return places.sort((a, b) => a.at - b.at).map(({ name }) => name);
}

/** The topics of one question, leaving out what it offers as possible answers. */
function withoutExamples(words: string): Topic[] {
  const all = named(words);
  if (all.length < 2) return all;
  const before = (mark: RegExp) => named(words.split(mark, 1)[0] ?? "");
  const head = before(AFTER_DASH);
  if (head.some((name) => TAKES_EXAMPLES.includes(name))) return head;
  if (TASK_LIST.test(words) && all[0] === "daily_function")
    return AFTER_TASKS.test(words)
      ? all.filter((name) => name === "daily_function" || name === "symptoms")
      : ["daily_function"];
  const stem = before(SIDE_EFFECT_EXAMPLES.test(words) ? SIDE_EFFECT_EXAMPLES : EXAMPLES);
  return stem.length > 0 ? stem : all;
}

const REFERS_BACK = phrases(
  "that, it, those, them, these, one, ones, either, both, there, she, he, they, which, any",
);
const VAGUE = openings(
  `${FILLER}(?:is that (?:okay|fair)|does that (?:work|help|give)|what do you think|which (?:would|do) you|would that)`,
);
/** Too common in passing remarks to be taken as what "that" means. */
const NEVER_IMPLIED: readonly Topic[] = ["identity", "goals", "contact_preference"];

/** "How is that going?" asks about whatever was last spoken of. */
function implied({ words, context }: Ask): Topic[] {
  if (!REFERS_BACK.test(words) || VAGUE.test(words)) return [];
  for (const said of context) {
    const [first] = named(said).filter((name) => !NEVER_IMPLIED.includes(name));
    if (first) return [first];
  }
  return [];
}

function topicsOf(ask: Ask, moodScreen: boolean): Topic[] {
  if (asksConsent(ask)) return [];
  if (TALK.test(ask.words) && !CLOSING_WITH_CONCERN.test(ask.words))
    return TOPIC_WORDS.identity.test(ask.words) ? ["identity"] : [];
  const aboutMood = moodScreen || TOPIC_WORDS.mood.test(ask.words);
  const words = aboutMood ? ask.words.replace(SOMATIC, "mood") : ask.words;
  const found = withoutExamples(words);
  if (OFFER.test(words) && !ASKS_ANYWAY.test(words))
    return found.filter((name) => PREFERENCES.includes(name));
  return found.length > 0 ? found : implied(ask);
}

/** The topics asked about, in the order asked. In a mood screen, sleep and appetite are `mood`. */
export function topicsAsked(asks: readonly Ask[], moodScreen: boolean): Topic[] {
  return [...new Set(asks.flatMap((ask) => topicsOf(ask, moodScreen)))];
}
