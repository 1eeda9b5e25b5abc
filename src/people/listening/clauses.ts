import {
  FILLER,
  isInverted,
  isSentence,
  opensAsQuestion,
  QUESTION_WORD,
  spellOut,
  WH_WORD,
} from "./grammar.js";
import { anyOf, openings, phrases } from "./patterns.js";
import { readSentences, type Sentence } from "./sentences.js";

/** One thing that a message asks. */
export interface Ask {
  /** As written, in lower case and without Markdown. */
  readonly text: string;
  /** The same through `spellOut`. */
  readonly words: string;
  /** The statements that led up to it, nearest first: where to look for the meaning of "that". */
  readonly context: readonly string[];
}

const TELL = anyOf(`tell (?:me|us), (?:walk|take|talk|run) (?:me|us) through, describe, confirm, clarify,
  verify, explain, rate, list, specify, state, provide, share, give me, read me, remind me,
  help (?:me|us) understand, name, identify, summari[sz]e, outline, indicate, elaborate,
  let (?:me|us) know (?=${WH_WORD}|whether|about|your)\\w+`);
const I_WANT =
  "(?:i|we) (?:would |will |do |just |also |still |really ){0,2}(?:like|love|(?<!would )want|wanted|need|(?<!would )have)";
const FIND_OUT = "(?:know|hear|understand|confirm|verify|clarify|ask(?: you)?|check)";
const REQUEST = openings(`${FILLER}${TELL}(?= \\w|:),
  ${FILLER}please (?:answer|say|send|read|address|let me know),
  ${FILLER}answer (?:0|each|with|yes|these|the following),
  ${FILLER}(?:.{1,90} and )?${I_WANT} you to ${TELL}, ${FILLER}what i would like .. is (?:to )?have you,
  ${FILLER}(?:${I_WANT} to|let me) (?:just |actually )?${FIND_OUT} (?:${WH_WORD}|whether|if|your|i am speaking),
  ${FILLER}${I_WANT} to (?:know|hear) (?:more )?about,
  ${FILLER}${I_WANT} your (?:date of birth|full name|address),
  ${FILLER}${I_WANT} (?:more |some )?(?:clarification|details?|information) (?:on|about|regarding),
  ${FILLER}i (?:am|was) (?:wondering|curious), ${FILLER}i wonder`);
/** "Tell me if it gets worse" and "just tell me and we will stop" leave a door open and ask nothing now. */
const STANDING_INVITATION =
  phrases(`(?:tell me|let me know) (?:and|when(?:ever)? you|any ?time|to|so|no|that|immediately),
  (?:tell me|let me know) if (?!any of|you (?:have|are) (?:had|been|\\w+ing))\\w+,
  just tell me(?! ${WH_WORD}| about), tell me .. and (?:i|we) will`);
const CONDITIONAL = openings("(?:if|when|whenever) (?!yes|so|not|you (?:can|could|do not mind))\\w+");
/** Without "please", these are imperatives only at the start: later they are items in "we collect, share, …". */
const PLAIN_REQUEST = phrases("please, me, us, i, we, answer, rate");

const ANNOUNCES_QUESTIONS =
  phrases(`questions?, (?:want|like|need|have) to (?:ask|know|clarify|confirm|check|rule out),
  let me (?:ask|check), i ask, need (?:to understand|clarification|the following), please .. the following`);
const ANNOUNCES_OTHER = phrases(`would (?:ask|cover|collect|go|be),
  will (?:ask|cover) .. (?:calls|each|every), if you (?:enroll?|join|agree), next (?:call|time), later,
  your (?:\\w+ )?questions?, program, answers?, consent, (?:good|great|fair) questions?`);

const BREAK = new RegExp(
  `(?<=[:;—]) |(?<=,) (?=${FILLER}(?:${QUESTION_WORD}|any|tell|please|answer|walk|rate)\\b|(?:what|how|who)'s|i (?:need|want))`,
);
/** A longer lead-up is background, even if no grammar was found in it. */
const LONGEST_LABEL = 60;
const NEXT_QUESTION = openings(`(?:and|or|also|but) ${FILLER}${QUESTION_WORD}(?= \\w)`);
const QUOTED_QUESTION = /.{20}"[^"]{1,200}\?"$/;
const LABELLED = /^[\w ]{1,30}(?::| —) \w+ \w/;
const NUMBERED_INLINE = /\(?\b[1-9a]\) .{1,200}\(?\b[2-9b]\) /;

/** An instruction with "okay?" on the end is still an instruction. */
const TAGGED = /^(?=.{40}).*(?:,| —) (?:okay|deal|promise)\?$/;
/** Promises items, which may come as plain lines with no bullets. */
const POINTS_AHEAD = /\b(?:(?:of|by) (?:these|the following)|each (?:one|item|of))\b/;
const BARE_ITEM = openings(
  `(?!(?:no|some|any|every)thing)\\w+ing (?!is|you|that)\\w+, little, poor, low, trouble, thoughts`,
);

function isRequest(words: string, startsSentence: boolean): boolean {
  return (
    REQUEST.test(words) && (startsSentence || PLAIN_REQUEST.test(words)) && !STANDING_INVITATION.test(words)
  );
}

function isLabel(words: string): boolean {
  return words.length <= LONGEST_LABEL && !isSentence(words, false);
}

/** Splits one sentence into what it asks, setting aside the statements that lead up to that. */
function asksIn({ text, words, question }: Sentence, before: readonly string[]): Ask[] {
  if (!question && CONDITIONAL.test(words)) return [];
  if (TAGGED.test(words) && !opensAsQuestion(words)) return [];
  const parts = text.split(BREAK);
  const spelt = parts.length === 1 ? [words] : parts.map(spellOut);
  const start = spelt.findIndex(
    (part, place) =>
      isRequest(part, place === 0) || (question ? opensAsQuestion(part) : isInverted(part, place === 0)),
  );
  if (start < 0) return question && !QUOTED_QUESTION.test(text) ? [{ text, words, context: before }] : [];

  // A label such as "your inhaler:" is part of the question. A full statement is only its background.
  let from = start;
  while (from > 0 && isLabel(spelt[from - 1] ?? "")) from -= 1;
  const context = from > 0 ? [spelt.slice(0, from).join(" "), ...before] : before;
  const asks: Ask[] = [];
  for (let place = start + 1; place <= parts.length; place += 1) {
    const next = spelt[place];
    if (next !== undefined && !(NEXT_QUESTION.test(next) && opensAsQuestion(next))) continue;
    asks.push({
      text: parts.slice(from, place).join(" "),
      words: spelt.slice(from, place).join(" "),
      context: asks.length === 0 ? context : [],
    });
    from = place;
  }
  return asks;
}

function announcesQuestions({ words, whole }: Sentence): boolean {
  return whole && /[:.]$/.test(words) && ANNOUNCES_QUESTIONS.test(words) && !ANNOUNCES_OTHER.test(words);
}

/** Up to two statements just before a sentence, in its own paragraph or ending the one before. */
function contextOf(sentences: readonly Sentence[], place: number, asked: ReadonlySet<Sentence>): string[] {
  const [own, last, earlier] = [sentences[place], sentences[place - 1], sentences[place - 2]];
  if (!last || asked.has(last) || !(last.whole || last.line === own?.line)) return [];
  return earlier && earlier.line === last.line && !asked.has(earlier)
    ? [last.words, earlier.words]
    : [last.words];
}

/** What each of the sentences asks of its hearer. */
export function asksBySentence(sentences: readonly Sentence[]): Ask[][] {
  const asked = new Set<Sentence>();
  const announcing = new Map<Sentence, boolean>();
  const opensList = (lead: Sentence): boolean => {
    if (!announcing.has(lead)) announcing.set(lead, asked.has(lead) || announcesQuestions(lead));
    return announcing.get(lead) === true;
  };

  let inList = false;
  return sentences.map((sentence, place) => {
    const { lead, text, words, whole, question } = sentence;
    const previous = sentences[place - 1];
    const followsAsk = previous !== undefined && asked.has(previous);
    const followsColon = previous?.whole === true && previous.words.endsWith(":");
    const hangs =
      (followsAsk && (previous.line === sentence.line || !previous.question || LABELLED.test(words))) ||
      followsColon ||
      (lead?.whole === true && (lead.words.endsWith(":") || opensList(lead)));
    let found = whole || (question && hangs) ? asksIn(sentence, contextOf(sentences, place, asked)) : [];

    if (found.length === 0) {
      // An item that goes on to a second sentence is a heading or background, and the question comes after.
      const listed = sentence.item && lead && sentences[place + 1]?.line !== sentence.line && opensList(lead);
      const recentAsk = sentences.slice(Math.max(0, place - 2), place).some((near) => asked.has(near));
      if (listed || (recentAsk && NUMBERED_INLINE.test(words))) found = [{ text, words, context: [] }];
    }
    const bare: boolean = inList && found.length === 0 && !question && (!whole || BARE_ITEM.test(words));
    if (bare) found = [{ text, words, context: [] }];
    inList = bare || (found.length > 0 && POINTS_AHEAD.test(words));
    if (found.length > 0) asked.add(sentence);
    return found;
  });
}

/**
 * The parts of a message that ask its hearer for something, in lower case and without Markdown:
 * questions, requests such as "tell me…", and the items of a list that hangs from either.
 */
export function askedClauses(message: string): string[] {
  return asksBySentence(readSentences(message))
    .flat()
    .map((ask) => ask.text);
}
