import { type Topic, topic } from "../../domain/outreach/understanding.js";
import type { Ask } from "./clauses.js";
import { asksConsent } from "./consent-request.js";
import { QUESTION_WORD, WH_WORD } from "./grammar.js";
import { MEDICINE, PHQ_ITEMS, SLEEP_AND_ENERGY } from "./health-words.js";
import { TRAVEL } from "./life-words.js";
import { anyOf, everyPhrase, openings, phrases } from "./patterns.js";
import { SELF_CARE, TOPIC_WORDS } from "./topic-words.js";

/** A proposal put as a question. */
const PROPOSAL = openings(
  "(?:or |and |so )?what if, (?:or )?(?:like|even|just) (?:just )?(?:getting|having|setting)",
);
/** Offers of help and requests for leave name topics without asking about them. */
const OFFER =
  phrases(`(?<!(?:what|which|how|when|where|often) (?:\\w+ ){0,4})(?:would|do) you (?:like|want|rather|prefer|mind),
  (?:would you be|are you) (?:able and )?(?:willing|open|interested|okay with|comfortable (?:if|continuing)),
  would you (?:agree|consider), ^want me to, (?:is|would) (?:it|that) (?:be )?(?:okay|helpful|useful),
  (?:okay|mind) if (?:i|we), your (?:permission|okay) to, how about we, sound (?:good|okay|fair|useful|helpful), okay with you,
  ^(?:and |so )?(?:will|could|can) you (?:please )?(?:call|bring|save|write)(?! for), (?<!what |that |who )would .. help(?! you most), would an? ... help(?=\\?), would you let (?:me|us),
  (?:may|can|could|shall|should) (?:i|we) (?!(?:\\w+ ){0,3}(?:${WH_WORD}|whether|if|speak|talk (?:to|with)|confirm|verify|your)\\b)\\w+`);
/** "May I ask one thing: do you smoke?" does not wait for leave. */
const LEAVE_THEN_QUESTION = new RegExp(
  `^(?:\\w+,? ){0,3}(?:may|can|could|if) i (?:\\w+ )?ask\\b([^:—?]{0,80})(?::| —) (?=${QUESTION_WORD} |any )`,
);
const ASKS_ANYWAY = phrases(`do you like, want to (?:hurt|harm|kill|die|end your),
  (?:willing|open|ready|interested) (?:to|in) (?:quit|cut)\\w*, (?:i|we) (?:just )?ask (?:you )?${WH_WORD},
  (?:mind|willing to|like to|comfortable) (?:tell|shar|confirm|verify)\\w*`);
/** About the conversation itself. */
const TALK =
  phrases(`make sense, (?:answer|address|ease) (?:\\w+ ){0,2}(?:question|concern|worry|what you), do you understand that,
  (?:that|this|it) (?:all )?(?:still )?(?:sound|sit|land)s?, (?:any|what|other|more|have) questions,
  (?:want|like) to ask, (?:is|this is) (?:now|this) (?:still )?an? .{0,30}(?:time|moment), is it an? \\w+ time to talk,
  (?:another|better|different) time(?! to call), you have .{0,20}(?:minutes?|moment),
  before we (?:wrap|end|hang|finish|close), did i miss, me to (?:say|explain|clarify|go over),
  in your own words what you understand`);
const CLOSING_WITH_CONCERN = phrases(
  "else .{0,15}(?:weighing|worr|concern|bother)\\w*, concerns? you want (?:us )?to",
);

const EVENT = anyOf(
  "hospital(?: stay)?, hospitali[sz]ation, discharge, (?:er|ed)(?: visit)?, emergency (?:room|department)(?: visit)?, visit, appointment, fall, surgery",
);
const CONDITION = anyOf("mood, anxiety, depression, sleep, substance use, (?:mental|behavioral) health");
/** Words that belong to one topic and here only date, place or qualify a question on another. */
const INCIDENTAL =
  everyPhrase(`(?:since|after|before|compared (?:with|to)|from|until) (?:\\w+ ){0,6}?${EVENT}(?: with dr \\w+)?,
  (?:left|leaving) the hospital,
  (?:with|before|after|without) (?:food|meals)(?!,\\s(?:housing|transport|rent|money|rides)| or (?:housing|transport)),
  food or (?:liquids?|drinks?), liquids? (?:and|or) food, eat(?:ing)? or drink(?:ing)?,
  (?:on|at) (?:a|the) \\w+ (?:to \\w+ )?scale,
  prescription (?:\\w+ ){1,5}?(?:non ?medical|not prescribed|other than prescribed),
  someone else's prescription, non prescribed, stockpile of \\w+,
  (?:pain|blood pressure|sleep|sleeping|anxiety|nausea)(?= ${MEDICINE}), (?:made|make) (?:it .{0,15})?work,
  (?:fit|works?) (?:\\w+ )?around your (?:job|work)(?: schedule)?,
  (?:track of|oxygen levels or other) symptoms, (?:if|when) (?:your )?symptoms \\w+, go to sleep,
  when to .{0,40}(?:er|hospital), (?:because(?! of)|given|so (?:that|i|we))\\b[^,;—?]{1,120}, empty stomach,
  stomach protector, for (?:constipation|nausea|allergies), when you have (?:\\w+ )?appointments,
  you do have appointments, (?<=(?:she|he|they) helps? with .{0,25})appointments, yard work, (?:prepar|cook|mak)\\w+ food, food sticking,
  since (?:starting|stopping|you (?:started|stopped|began)) (?:the |your )?\\w+, before you (?:can )?get to the \\w+,
  (?<=(?:${MEDICINE}|anything|anyone|someone) )for (?:your )?${CONDITION}(?:,? (?:or |and )?${CONDITION}){0,3},
  mental health(?= (?:provider|clinician|professional|team|visit)), (?:leftover|extra) ${MEDICINE} around,
  prescription .. (?:was|were) not prescribed, (?:anyone|someone) else's \\w+, who helps you (?=stay safe)\\w+,
  (?<=(?:missed|delayed|skipped|doses?) )when you are \\w+, (?<=hard to .{0,30})swallow(?=,| or),
  (?<=(?:call|help|on) )if (?:an?|you) [^,;—?]{1,80}\\w, (?<=could help )with things like [^;—?]{1,80}\\w,
  (?:just )?text you my [^,;—?]{1,80}\\w, (?:carry|carrying|lift|lifting) (?:the |your )?groceries,
  (?<=\\bit )went down, pharmacy runs?, (?<=difficult .{0,40} made )(?:daily life|work)`);
const JOURNEY = everyPhrase(TRAVEL);
const SOMATIC = everyPhrase(`(?<!go to )${SLEEP_AND_ENERGY}`);
const MOOD_ITEM = phrases([0, 1, 5, 7].map((item) => PHQ_ITEMS[item]).join(", "));
const TASK_LIST = phrases(
  `(?:independent|able to|can you|manage|managing|ability to|trouble|help with|affect\\w*|activities) ... ${SELF_CARE}`,
);
const AFTER_TASKS = /;|\b(?:any|have) (?:\w+ ){0,2}pain\b/;

/** Examples of an answer, up to the next item of a list. */
const EXAMPLES = /(?:(?:[,—] |\()(?:like|for example|say)\b|\b(?:such as|things like) )(?:[^;(—]){1,300}/g;
const SIDE_EFFECT_EXAMPLES = /\b(side effects?[^—;,]{0,40})(?:— |, like ).*/;
/** Complaints that are named only as things a medicine might do, or as reasons to miss it. */
const AS_SIDE_EFFECTS =
  /\b(?:notic\w+|any|had|have) (?:(?!notic)[^?;]){1,120}\bor (?:any )?other (?=side effects)|(?<=\beffects )(?:such as|like|besides) [^?;]{1,250}/g;
const AS_REASON = /\b(?:skip|miss|stop)\w* (?:\w+ ){0,3}because of /;
/** Sets the scene for the question that follows it. */
const PREAMBLE =
  /^(?:[^:—?]{0,40}(?::| —) )?(?:(?:and|so|but|also),? )?(?:when|if|since|after|before|besides|other than|apart from|aside from|between|with|given|setting aside|compared|you (?:said|mentioned|told me))\b[^?]{1,160}?(?:,| —) (?:but |and )?(?=(?:do|did|does|have|has|are|is|was|how|what|who|any)\b)/;
/** What the member said before, quoted in the middle of a question. */
const ASIDE = /(?<=\w) — (?:you (?:said|mentioned|told me)|i (?:know|saw|see|ask)|sounds like)\b[^—?]{1,160}/;
/** Offers an answer to the open question before it. */
const SUGGESTS_ANSWER = openings(
  "(?:or )?(?:is|was) it (?:the|more|when|something|that|mostly|mainly), or is this the",
);
/** Says when a complaint comes on, and so names no topic of its own. */
const SUGGESTS_OCCASION = openings(
  "(?:or )?(?:is|was|does) (?:it|this|that) (?:\\w+ ){0,4}(?:when|while|mainly with|mostly with|only with)",
);
const OPEN = openings(`(?:.{1,40}(?::| —) )?(?:and |so )?what`);
const SECOND_QUESTION = /\b(?:and|or),? (?:do|did|have|are|is|how|what|any)\b|;/;
const BY_NAME = phrases("(?:may|can|could) i (?:please )?(?:speak|talk) (?:with|to)");
const BEFORE_CHOICES = /(?<=\w.{12})(?: —|:) /;
const TAKES_CHOICES: readonly Topic[] = ["goals", "contact_preference", "support"];

/** The topics whose words are in the text, in order. */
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
  if (all[0] === "identity" && BY_NAME.test(words)) return ["identity"];
  // Whatever a main concern is said to be about, the concern is what is asked.
  if (all[0] === "goals" && !SECOND_QUESTION.test(words)) return ["goals"];
  const main = words.replace(PREAMBLE, "");
  if (main !== words && named(main).length > 0 && !REFERS_BACK.test(main.slice(0, 30)))
    return withoutExamples(main);
  if (AS_REASON.test(words)) return all.filter((name) => name !== "symptoms");
  const head = named(words.split(BEFORE_CHOICES, 1)[0] ?? "");
  if (head.some((name) => TAKES_CHOICES.includes(name))) return head;
  const tasks = TASK_LIST.exec(words);
  if (tasks) {
    const rest = words.slice(tasks.index);
    const [list = ""] = rest.split(AFTER_TASKS, 1);
    if (named(list)[0] === "daily_function")
      return [...named(words.slice(0, tasks.index)), "daily_function", ...named(rest.slice(list.length))];
  }
  const stem = named(
    words.replace(AS_SIDE_EFFECTS, "").replace(SIDE_EFFECT_EXAMPLES, "$1").replace(EXAMPLES, " "),
  );
  return stem.length > 0 ? stem : all;
}

const REFERS_BACK = phrases(
  "that(?! works? for| you), it, those, them, these, one, ones, either, both, she, he, they",
);
/** Asks for a verdict on what the caller said, and not for more about it. */
const VERDICT = phrases(`okay, fair, clear, acceptable, comfortable, helpful, useful, manageable, sounds?,
  think, prefer, rather, decide, deciding, (?:that|this) (?:\\w+ ){0,2}(?:help|work|give|answer|raise),
  change (?:the picture|anything|things|your mind), get that right, live with, looks? like for you,
  would(?! you say), feel(?:ing)? about, program, (?:what|how) you (?:were|expected)`);
const CALLERS_PLAN = phrases("(?:i|we) (?:will|would|can|could|am going to), please, program, that is what");
const RAISES_SUBJECT = phrases(
  "(?:let us|let me|(?:like|want|need) to) (?:\\w+ )?(?:ask|talk|hear|check|start|turn|move on|switch|go over)",
);
/** Too common in passing remarks to be taken as what "that" means. */
const NEVER_IMPLIED: readonly Topic[] = ["identity", "goals", "contact_preference"];

/** "How is that going?" asks about whatever was last spoken of. */
function implied({ words, context }: Ask): Topic[] {
  if (VERDICT.test(words)) return [];
  for (const said of context) {
    if (!RAISES_SUBJECT.test(said) && (CALLERS_PLAN.test(said) || !REFERS_BACK.test(words))) return [];
    const [first] = named(said).filter((name) => !NEVER_IMPLIED.includes(name));
    if (first) return [first];
  }
  return [];
}

/** A request for consent may go on to ask how to keep in touch. */
const ALSO_HOW = phrases("(?:and|if so,?|if yes,?) (?:how|what|when|which)");
const ASKS_WHAT = phrases("what, which, anything, something, how, where");

const NEEDS: readonly Topic[] = ["transportation", "food", "housing", "finances", "support"];

function topicsOf(ask: Ask, moodScreen: boolean): Topic[] {
  if (asksConsent(ask))
    return ALSO_HOW.test(ask.words) ? named(ask.words).filter((name) => name === "contact_preference") : [];
  if (PROPOSAL.test(ask.words)) return [];
  if (TALK.test(ask.words) && !CLOSING_WITH_CONCERN.test(ask.words))
    return TOPIC_WORDS.identity.test(ask.words) ? ["identity"] : [];
  const aboutMood = moodScreen || TOPIC_WORDS.mood.test(ask.words);
  const put = ask.words.replace(LEAVE_THEN_QUESTION, "$1 — ").replace(ASIDE, "");
  const words = aboutMood ? put.replace(SOMATIC, "mood") : put;
  const found = withoutExamples(words);
  // Only preferences may be asked in the form of an offer.
  if (OFFER.test(words) && !ASKS_ANYWAY.test(words))
    return found.filter(
      (name) => name === "contact_preference" || (name === "goals" && ASKS_WHAT.test(words)),
    );
  if (found.length === 0) return implied(ask);
  // In a checklist of needs, medicines and visits are only things to pay for or get to.
  const needs = found.filter((name) => NEEDS.includes(name)).length;
  return needs >= 3 ? found.filter((name) => name !== "medications" && name !== "appointments") : found;
}

/** The topics asked about, in the order asked. In a mood screen, sleep and appetite are `mood`. */
export function topicsAsked(asks: readonly Ask[]): Topic[] {
  const moodScreen = asks.some(({ words }) => MOOD_ITEM.test(words));
  let answered = false;
  let complaint = false;
  const found = asks.flatMap((ask) => {
    if (complaint && SUGGESTS_OCCASION.test(ask.words)) return [];
    if (answered && SUGGESTS_ANSWER.test(ask.words)) return [];
    const topics = topicsOf(ask, moodScreen);
    answered = topics.length > 0 && OPEN.test(ask.words);
    if (topics.length > 0) complaint = topics.includes("symptoms");
    return topics;
  });
  return [...new Set(found)];
}
