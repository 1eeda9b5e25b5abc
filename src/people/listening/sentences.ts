import { isFormula, isSentence, spellOut } from "./grammar.js";

export interface Sentence {
  /** As written, in lower case and without Markdown. */
  readonly text: string;
  /** The same through `spellOut`: what rules read. */
  readonly words: string;
  readonly question: boolean;
  /** Has a grammar of its own. A fragment means something only if it hangs from such a sentence. */
  readonly whole: boolean;
  /** Which line of the message it is on. */
  readonly line: number;
  /** The first sentence of a bulleted or numbered item. */
  readonly item: boolean;
  /** For any sentence of a list, the one that led into the list. */
  readonly lead: Sentence | undefined;
}

/** Longer runs are cut, which bounds the work that any rule does on one sentence. */
const LONGEST_SENTENCE = 900;
const BULLET = /^(?:[-*+•–—] |•|\(?\d{1,2}[.)] |\(?[a-h]\) )/;
const SENTENCE_END = /(?<=[.?!]["')]?) /;

function withoutMarkdown(line: string): string {
  return line
    .replace(/\[([^[\]]{1,200})\]\([^()\s]{1,500}\)/g, "$1")
    .replace(/[*`~[\]]|(?<![a-z0-9])_|_(?![a-z0-9])/g, "")
    .replace(/ ?(?:—|--|\|) ?| [-–] /g, " — ")
    .replace(/\b(dr|mr|mrs|ms|st|vs|approx)\./g, "$1")
    .replace(/\b([ap])\.m\.(?= [a-z]|,|\?)/g, "$1m")
    .replace(/\be\.g\./g, "for example")
    .replace(/\bi\.e\./g, "that is")
    .replace(/ {2,}/g, " ")
    .trim();
}

function pieces(text: string): string[] {
  const cut: string[] = [];
  for (let at = 0; at < text.length; at += LONGEST_SENTENCE) cut.push(text.slice(at, at + LONGEST_SENTENCE));
  return cut;
}

function lines(message: string): string[] {
  return message
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑]/g, "-")
    .replaceAll("…", "...")
    .replaceAll("？", "?")
    .split(/[\n\r]|\\n/)
    .map((line) => line.replace(/\s+/g, " ").replace(/^[ >#]+|^\*\*(?=\d)/g, ""))
    .filter((line) => /[a-z0-9]/.test(line));
}

/** Splits a message into sentences, keeping what each list hangs from. */
export function readSentences(message: string): Sentence[] {
  const sentences: Sentence[] = [];
  let lastProse: Sentence | undefined;
  for (const [line, raw] of lines(message).entries()) {
    const listed = BULLET.test(raw);
    const texts = withoutMarkdown(raw.replace(BULLET, "")).split(SENTENCE_END).flatMap(pieces);
    for (const [place, text] of texts.entries()) {
      if (!/[a-z]/.test(text)) continue;
      const words = spellOut(text);
      const question = /\?[!"')]{0,3}$/.test(text);
      const whole = isSentence(words, question) || (!listed && isFormula(words));
      const lead = listed ? lastProse : undefined;
      const sentence = { text, words, question, whole, line, item: listed && place === 0, lead };
      sentences.push(sentence);
      if (!listed) lastProse = sentence;
    }
  }
  return sentences;
}
