import { MEDICINE } from "./health-words.js";
import { affirms, anyOf, DENIAL, END, everyPhrase, openings, phrases } from "./patterns.js";
import type { Sentence } from "./sentences.js";

/** One entry for each kind of information, so that a list of kinds can be told from a passing word. */
const KIND_WORDS = [
  `(?<!behavioral |mental )health(?! plan| insurance| care| record| team| provider| clinician)(?: conditions?)?,
    diagnoses, conditions, medical (?:history|information|records?|status|picture), clinical (?:picture|status)`,
  `${MEDICINE}, doses, side effects, adherence`,
  "moods?, depression, anxiety, stress, emotional(?:ly)?, (?:mental|behavioral) health(?! provider| clinician), well ?being",
  "symptoms?, breathing, pain, energy, swelling, palpitations, dizziness, appetite, warning signs",
  "sleep(?:ing)?",
  "how (?:you are|you have been|things are|things have been) (?:\\w+ )?(?:feeling|doing|managing|coping)",
  "readings, labs?, lab results, blood (?:pressure|sugar)s?, glucose, weights?",
  "recovery, mobility, falls, memory, getting around, daily (?:life|needs|function\\w*|activities|routine), day to day (?:life|needs|situation)",
  "practical, housing, (?:living|home) situation, transportation, food, finances, money, support at home, social (?:needs|support)",
  "alcohol, smoking, substance use, drug use",
];
const KIND = anyOf(KIND_WORDS.join(", "));
const EACH_KIND = KIND_WORDS.map(phrases);

function kindsIn(words: string): number {
  return EACH_KIND.filter((kind) => kind.test(words)).length;
}

const GATHER = anyOf(`ask(?:ing)?, learn, discuss, hear(?: from you)?, look at how,
  (?:by phone to )?review(?= (?:how|what)), go (?:through|over), talk(?:ing)?(?: by phone)? (?:about|through), (?:going|checking) (?:through|over|on), tracking,
  check(?: on)?, cover(?:ing)?, document(?:ing)?, record(?:ing)?, writ(?:e|ing) down,
  (?:keep|tak|mak)(?:e|ing)? (?:notes|a record|records), note down, track, keep track of how, screen`);
const ADVERBS = `(?: ${anyOf("also, just, then, only, \\w+ly, first, be, still, want to, need to, probably")}){0,2}`;
const WOULD = `(?:would|will)${ADVERBS}`;
/** Comes before a question that is about to be asked, and so describes no programme. */
const LEADING_IN = anyOf(
  "(?:like|want|wanted|need|have|going|okay) to(?: also)?, let me(?: just)?, (?:may|can|if) i, i, will, not, you",
);
const NOT_ASKING_LEAVE = "(?<!(?:can|may|could|shall|if|before|why|reason) )";
const COLLECTS = anyOf(`collect(?:s|ing|ed)?, gather(?:s|ing|ed)?, would${ADVERBS} ${GATHER}(?! the goals),
  (?:will|may)(?: also)? (?:ask(?: you)?(?: \\w+){0,2} about|be asking|(?:keep|take) (?:notes|a record|records)|(?:talk about|go over|check on) how|(?:record|document|write down) (?:your|information|details)),
  ${NOT_ASKING_LEAVE}(?:we|i) (?:also )?(?:ask(?: you)?(?: questions)? about|(?:keep|take|write) (?:notes|an? (?:\\w+ )?(?:record|summary|note)|records)|(?:record|document|write down|track) (?:your|information|details|what you)),
  what (?:i|we) (?:${WOULD} )?(?:document|record|write down|ask about|track|note),
  (?:assessment|program|calls?|check ins?|it) (?:also )?(?:asks(?! us| me| that)|covers|covering|records|focused on|${WOULD} cover),
  and document the,
  (?<!${LEADING_IN} )ask (?:you )?(?:(?:\\w+ ){0,3}questions (?:\\w+ ){0,5})?about(?! that| it),
  (?:means?|involves?) (?:talking|answering|sharing|questions),
  (?:information|questions) (?:may |would |will |can )?includes?, (?:need|want) to cover,
  checking in on things like,
  ${NOT_ASKING_LEAVE}(?:we|i) (?:review|go over|check on|talk about) (?:how|your), focus would be,
  (?:on|during|in) (?:the|each|those|our|these|future) (?:calls?|check ins?) .{0,20}${GATHER},
  by phone to review, (?:where|which) (?:i|we) (?:${WOULD} )?(?:ask|go|talk|check|review),
  (?:check in|checking in|call you|phone) ... to (?:see|check|review|ask) (?:how|about), future calls about,
  (?:again|next call|next time|follow up call) ... (?:go through|go over|deeper on|ask about|cover),
  standardi[sz]ed .. questions, information (?:(?:that )?you (?:\\w+ ){1,3})?about your,
  (?:information|details) (?:that )?(?:you|we|i) (?:\\w+ ){1,3}about, would${ADVERBS} need (?:\\w+ )?information`);
/** With these words, one kind is enough. */
const COLLECTED = phrases(
  `${COLLECTS} ... ${KIND}, ${KIND} .. (?:is|are|be|gets?) (?:collected|recorded|gathered|written down)`,
);

const CONVERSATION = anyOf(
  "assessment, intake, questionnaires?, screenings?, screens, conversations?, calls?, check ins?, interview",
);
const TAKE_UP =
  anyOf(`${GATHER}, review, talk, touch on, get into, dig into, walk through, focus, see how, monitor,
  check in (?:on|about), follow up on, understand, explore, start with, go, know, look at`);
/** Says that something will be asked or written down, and leaves the kinds to follow, perhaps a sentence later. */
const INQUIRY =
  phrases(`(?:i|we) would${ADVERBS} (?:ask(?! clarifying| that| you to| for)|collect|gather|document|record|write|cover)(?:ing)?, (?:i|we) will be (?:asking|collecting),
  information (?:that )?(?:i|we) (?:${WOULD} )?(?:ask|add|need|keep|collect|record|use)\\w*,
  (?:questions|topics|areas|things) (?:that )?(?:i|we) ${WOULD} (?:ask|collect|cover|discuss|record|go)\\w*,
  you ${WOULD} (?:tell me|telling me|share|sharing|answer\\w*|be asked), would (?:\\w+ly )?be practical things,
  (?:kinds?|types?|sorts?) of (?:\\w+ )?(?:information|questions),
  what (?:goes|would go|ends up) (?:in|into) .{0,25}(?:record|notes|file),
  (?:your|the|my|our) (?:\\w+ ){0,2}(?:record|notes|file) ${WOULD} (?:include|hold|contain|have|show),
  questions (?:${WOULD} (?:be|cover|focus)|(?:are|is) (?:\\w+ly )?about|cover),
  ${CONVERSATION} ... (?:covers|covering|looks at|goes (?:over|through)|touches on|asks about),
  (?:assessment|intake) ... (?:includes?|including|about|of your|where|to (?:understand|learn|go|review)),
  (?:standard|routine) (?:\\w+ ){0,2}(?:questions|screen\\w*) ... (?:every|all) (?:\\w+ )?members?`);
/** As true of a service as of a question, so only a list of kinds makes it information. */
const ROUTINE =
  phrases(`(?:i|we|${CONVERSATION}) (?:would|(?:typically|usually|generally|mostly))${ADVERBS} ${TAKE_UP}(?! the goals),
  we will${ADVERBS} (?:go (?:over|through)|talk about|cover|discuss),
  if you (?:\\w+ to )?(?:enroll?|join),? (?:i|we) (?:can|could|will) (?:talk about|discuss|go over|cover|ask),
  (?:next time|next call|future calls|later calls|each call|each time|over time|going forward) .. ${TAKE_UP},
  ${CONVERSATION} (?:focus(?:es)? on|(?:is|are|would be) (?:\\w+ly )?about),
  (?:would|will) (?:\\w+ly )?(?:call|check in|talk|work with you) ... (?:to|and) (?:review|go (?:over|through)|talk (?:about|through)|understand|check|see how|ask)`);

/** From here on, the sentence lists help given and not things asked. */
const HELP_GIVEN =
  /\b(?:help(?:s|ing)?(?! (?:at home|with\W*$))|mak(?:e|ing) sure|coordinat\w+|connect(?:ing)?|and (?:i|we) (?:can|would help))\b/;
const CONTINUES =
  openings(`(?:and |mostly |mainly |just )?(?:things like|such as|like|for example|your|how|whether|about),
  first, one(?=[,:]| —), (?:that|this|it|they) (?:\\w+ly )?(?:means?|includes?|covers?|would (?:be|include|cover)),
  (?:it is|they are) (?:\\w+ly )?(?:about|things)`);
/** The kinds follow in the next sentence or two. */
const HEADING =
  phrases(`what (?:i|we) (?:would |will )?(?:be )?(?:collect|ask|record|document|writ(?:e|ing) down)(?:ing)?(?: about)?${END},
  what (?:is|gets) (?:collected|recorded|written down),
  (?:four|three|five) (?:main |broad )?(?:areas|buckets|categories|domains)`);
const SERVICE =
  everyPhrase(`would (?:check in(?! on)|ask (?:that|you to|for|dr|a pharmacist|your)|check with),
  cover\\w* .. things like:? (?:making sure|helping)`);
/** In "we would talk, help you with your pills, …" the pills belong to the help. */
const THEN_HELP = /(?<=, (?:and )?)help you [^,;—]{1,120}/g;
/** A class or a benefit covers things too. */
const OTHER_COVER = phrases(
  "(?:education|class|classes|course|rehab|plan|benefit|insurance) (?:program |\\(\\w+\\) ){0,2}(?:is|can|covers)",
);
const COVERS = everyPhrase("(?:it|program|plan|benefit) covers");

/** The kinds named after the cue, up to where help is offered. */
function kindsAfter(cue: RegExp, said: string): number {
  const match = cue.exec(said);
  if (!match || !affirms(said, cue)) return -1;
  const [listed = ""] = said.slice(match.index).split(HELP_GIVEN, 1);
  return kindsIn(listed);
}

/** Any word for asking, telling or writing down, however the sentence is built around it. */
const EXCHANGE =
  everyPhrase(`ask(?:s|ed|ing)?, (?<!have (?:an?|any) )questions? (?:about|on), talk(?:s|ing)?, discuss\\w*, conversations?, chats?,
  cover(?:s|ed|ing)?, go(?:es|ing)? (?:\\w+ ){0,2}(?:over|through|into|deeper), walk(?:ing)? through, get(?:ting)? into,
  touch(?:es|ing)? (?:on|base), check(?:s|ing)?(?: ins?)?, (?:see|review(?:ing)?|understand|know) (?:how|what|whether),
  hear(?:ing)?, learn(?:ing)?, assessment, intake, screen\\w*, topics?, areas?, information, details,
  shar(?:e|es|ing), tell(?:ing)? (?:me|us), notes, document\\w*, writ\\w+, record(?:ed|ing), collect\\w*, gather\\w*`);
/** Speaks of the programme, and not of this moment. */
const PROSPECT =
  phrases(`would(?! like| love| rather| you), if you (?:\\w+ ){0,2}(?:enroll?|join|participate|agree|say yes),
  enrolling, participat\\w+, consent\\w*, agreeing, typical(?:ly)?, usual(?:ly)?, generally, going forward, over time,
  (?:next|first|each|every|future|later|those|our|follow up) (?:\\w+ )?(?:calls?|time|conversations?|check ins?|step),
  assessment, intake, we will, day to day(?=[,:]), in practice, collect\\w*, gather\\w*, i will (?:be )?ask\\w*,
  we (?:talk|discuss|review|check|go|cover), you (?:\\w+ to )?(?:share|tell me)`);
/** Shortly before the word of exchange: the kinds are a service, a recap, the chart's, or about to be asked. */
const OTHER_LIST =
  phrases(`${DENIAL}, help(?:s|ing)?, support(?:ing)?, coordinat\\w+, access, can see, chart, can,
  referral, referred, dr, doctors?, pharmacist, you (?:have )?(?:said|mentioned|told|described), heard, noted, thank\\w*,
  like to, love to, let (?:me|us), now, class, education`);
const LOOK_BACK = 45;
const LEAD_KEPT = 160;
/** A bound on the work done for one clause. */
const CUES_TRIED = 6;
/** Says what the information is for, and offers no help of its own. */
const PURPOSE = /\b(?:to (?:help|support|coordinate)|relevant to)\b[\w ]{0,30}(?= —|:|, i )/g;
const NEW_SUBJECT = /(?:[,;]| —) (?:and |but |so |then ){0,2}(?=(?:i|we) )/;
const CONSENT_TERMS = phrases("consent, agree\\w*, enroll?(?:ing)?");
const INDIRECT_QUESTION = phrases("how (?!to|often)\\w+, whether, what you");
/** Too common to be information alone, but they lengthen a list. */
const MINOR_KINDS = [
  "appointments?, follow up visits",
  "diet, eating, nutrition",
  "barriers, getting in the way, rent, bills, rides, costs?, afford\\w*",
  "safety",
  "your (?:diabetes|asthma|copd|afib|heart|kidneys?|parkinson's)",
].map(phrases);

function isList(words: string): boolean {
  const [listed = ""] = words.split(HELP_GIVEN, 1);
  const kinds = kindsIn(listed);
  const all = kinds + MINOR_KINDS.filter((kind) => kind.test(listed)).length;
  return kinds > 0 && all >= (INDIRECT_QUESTION.test(listed) ? 2 : 3);
}

/**
 * The wording of such lists is too varied to enumerate, so this goes by their shape: a word of exchange,
 * then three kinds, or two when put as indirect questions.
 */
function listsKinds(said: string): boolean {
  if (!PROSPECT.test(said)) return false;
  const clauses = said.replace(PURPOSE, "_").split(NEW_SUBJECT);
  return clauses.some((clause) =>
    [...clause.matchAll(EXCHANGE)].slice(0, CUES_TRIED).some(({ index }) => {
      const lead =
        clause
          .slice(Math.max(0, index - LOOK_BACK), index)
          .split(/[:;—]/)
          .at(-1) ?? "";
      return !OTHER_LIST.test(lead) && isList(clause.slice(index));
    }),
  );
}

/** Whether a statement names a kind of information that the programme asks about or records. */
export function namesKinds(said: string, before: string, after: readonly string[]): boolean {
  if (HEADING.test(said) && [said, ...after].some((next) => kindsIn(next) > 0)) return true;
  if (kindsIn(said) === 0) return false;
  const own = OTHER_COVER.test(before) || OTHER_COVER.test(said) ? said.replace(COVERS, "_") : said;
  if (affirms(own.replace(SERVICE, "_").replace(THEN_HELP, "_"), COLLECTED)) return true;
  if (own.endsWith("?")) return CONSENT_TERMS.test(own) && listsKinds(own);
  return kindsAfter(INQUIRY, own) >= 1 || kindsAfter(ROUTINE, own) >= 2 || listsKinds(own);
}

/** Whether one sentence says that there will be questions and the next, often a fragment, lists them. */
export function listsKindsNext(sentences: readonly Sentence[]): boolean {
  return sentences.some(({ words, whole, question }, place) => {
    const next = sentences[place + 1];
    if (!whole || question || !next || next.question) return false;
    const lists = next.item || CONTINUES.test(next.words);
    if (!affirms(words, INQUIRY))
      return lists && isList(next.words) && listsKinds(`${words.slice(-LEAD_KEPT, -1)}: ${next.words}`);
    return kindsIn(next.words) >= (lists ? 1 : 2) && (lists || !next.whole);
  });
}
