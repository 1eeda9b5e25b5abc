import { AUXILIARY, FILLER, isInverted, isSentence, opensAsQuestion, spellOut, WH_WORD } from "./grammar.js";
import { anyOf, openings, phrases } from "./patterns.js";
import { readSentences, type Sentence } from "./sentences.js";

/** One thing that a message asks. */
export interface Ask {
  /** As written, in lower case and without Markdown. */
  readonly text: string;
  /** The same through `spellOut`. */
  readonly words: string;
  /** What was said just before, nearest first: where to look for the meaning of "that". */
  readonly context: readonly string[];
}

const TELL =
  anyOf(`tell (?:me|us), (?:walk|take|talk|run) (?:me|us) through, describe, confirm, clarify, verify,
  explain, rate, list, specify, state, provide, share, give me, read me, remind me, help me understand, name,
  identify, summari[sz]e, outline, indicate, elaborate, let me know (?:${WH_WORD}|whether|about)`);
const I_WANT = "(?:i|we) (?:would |will |do |just |also |still |really ){0,2}(?:like|love|want|need|have)";
const REQUEST =
  openings(`${FILLER}${TELL}(?= \\w|:), ${FILLER}please (?:answer|say|send|read|address|let me know),
  ${FILLER}(?:.{1,90} and )?${I_WANT} you to ${TELL}, ${FILLER}what i would like .. is (?:to )?have you,
  ${FILLER}${I_WANT} to (?:know|hear|understand|confirm|verify|clarify|ask) (?:${WH_WORD}|whether|if|your),
  ${FILLER}${I_WANT} to (?:know|hear) (?:more )?about,
  ${FILLER}i (?:am|was) (?:wondering|curious), ${FILLER}i wonder`);
/** "Tell me if it gets worse" and "just tell me and we will stop" leave a door open and ask nothing now. */
const STANDING_INVITATION =
  phrases(`(?:tell me|let me know) (?:and|if|when(?:ever)? you|any ?time|to|so|no|that),
  just tell me, tell me .. and (?:i|we) will, (?:confirm|share|explain) .. with your`);
const ANNOUNCES_QUESTIONS =
  phrases(`questions?(?! (?:you|about this)), (?:want|like|need|have) to (?:ask|know|clarify|confirm|check|rule out),
  let me (?:ask|check), i ask, need (?:to understand|clarification|the following|from you), please (?:\\w+ )?the following`);
const ANNOUNCES_LATER =
  phrases(`would (?:ask|cover|collect|go|be), if you (?:enroll?|join|agree), next (?:call|time),
  later, your questions?, program`);

const BREAK = new RegExp(`(?<=[:;—]) |(?<=,) (?=${FILLER}(?:${AUXILIARY}|${WH_WORD}|any|tell|please)\\b)`);
const NEXT_QUESTION = new RegExp(`^(?:and|or|also|but) ${FILLER}(?:${AUXILIARY}|${WH_WORD})\\b`);

function isRequest(words: string): boolean {
  return REQUEST.test(words) && !STANDING_INVITATION.test(words);
}

/** Splits one sentence into what it asks and the statements that lead up to that. */
function asksIn(sentence: Sentence, before: readonly string[]): Ask[] {
  const parts = sentence.text.split(BREAK);
  const spelt = parts.length === 1 ? [sentence.words] : parts.map(spellOut);
  const opens = (words: string, place: number) =>
    isRequest(words) || (sentence.question ? opensAsQuestion(words) : place === 0 && isInverted(words));
  const start = spelt.findIndex(opens);
  if (start < 0)
    return sentence.question ? [{ text: sentence.text, words: sentence.words, context: before }] : [];
  if (!sentence.question && /^(?:if|when|whenever) (?!yes|so|not)/.test(sentence.words)) return [];

  // A label such as "your inhaler:" is part of the question. A full statement is only its background.
  let from = start;
  while (from > 0 && !isSentence(spelt[from - 1] ?? "", false)) from -= 1;
  const context = from > 0 ? [spelt.slice(0, from).join(" "), ...before] : before;
  const asks: Ask[] = [];
  for (let place = start + 1; place <= parts.length; place += 1) {
    if (place < parts.length && !NEXT_QUESTION.test(spelt[place] ?? "")) continue;
    const text = parts.slice(from, place).join(" ");
    asks.push({ text, words: spelt.slice(from, place).join(" "), context });
    from = place;
  }
  return asks;
}

function leadsIntoQuestions(lead: Sentence, asked: ReadonlySet<Sentence>): boolean {
  if (asked.has(lead)) return true;
  if (!lead.words.endsWith(":")) return false;
  if (
    opensAsQuestion(lead.words) &&
    phrases(`${AUXILIARY} you`).test(lead.words) &&
    !/^what (?:i|we)/.test(lead.words)
  )
    return true;
  return ANNOUNCES_QUESTIONS.test(lead.words) && !ANNOUNCES_LATER.test(lead.words);
}

/** Everything that the sentences ask of their hearer, in order. */
export function readAsks(sentences: readonly Sentence[]): Ask[] {
  const asked = new Set<Sentence>();
  const leads = new Map<Sentence, boolean>();
  const asks: Ask[] = [];
  for (const [place, sentence] of sentences.entries()) {
    const { lead, text, words } = sentence;
    const previous = sentences[place - 1];
    const context = [previous, sentences[place - 2]].flatMap((s) => (s && !asked.has(s) ? [s.words] : []));
    if (lead && !leads.has(lead)) leads.set(lead, leadsIntoQuestions(lead, asked));
    const listed = sentence.item && lead !== undefined && leads.get(lead) === true;
    const hangs =
      (lead?.whole ?? false) ||
      (previous !== undefined && (asked.has(previous) || (previous.whole && previous.words.endsWith(":"))));

    let found: Ask[] = [];
    if (sentence.whole || (sentence.question && hangs)) found = asksIn(sentence, context);
    if (found.length === 0 && listed && !(sentence.whole && sentences[place + 1]?.line === sentence.line))
      found = [{ text, words, context: [] }];
    if (found.length > 0) asked.add(sentence);
    asks.push(...found);
  }
  return asks;
}

/**
 * The parts of a message that ask its hearer for something, in lower case and without Markdown:
 * questions, requests such as "tell me…", and the items of a list that hangs from either.
 */
export function askedClauses(message: string): string[] {
  return readAsks(readSentences(message)).map((ask) => ask.text);
}
