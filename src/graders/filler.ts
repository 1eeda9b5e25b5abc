// Text that fills a field and says nothing. There is no dictionary here, so any language and clinical shorthand pass.
import { EMPTY_WORDS, LOREM } from "./filler-words.js";

const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz"].flatMap((row) => [
  row,
  [...row].reverse().join(""),
]);
/** Runs of keys that no word has. "erty", "rstu" and the like are left out: property, understudy. */
const KEY_RUN = /qwer|asdf|sdfg|dfgh|fghj|ghjk|hjkl|lkjh|fdsa|zxcv|xcvb|cvbn|vbnm|yuiop|qaz|wsx|abcde/;
const ONE_HAND = /^[asdfghjkl]{5,}$|^[zxcvbnm]{4,}$/;
const RARE_PAIRS =
  /q[^uaie]|[cfgqvwxz]j|j[fhqwxz]|[bcdfghjkmpqvwz]x|x[bdgjkmqvwz]|[dfgjkpvwz]q|v[bfmpw]|[fp]z|[fp]v|fk/g;

/** Whether a word in plain Latin letters could be no language's. Short ones may be shorthand: hx, pcp, CKD. */
function isNoise(written: string): boolean {
  const word = written.toLowerCase();
  if (/^(.{1,3})\1{2,}.?$/u.test(word)) return word !== "iii" && written !== "AAA";
  if (!/^[a-z]{3,}$/.test(word)) return false;
  if (KEY_RUN.test(word) || /(.)\1{3}/.test(word)) return true;
  if (KEY_ROWS.some((row) => row.includes(word))) return word.length > 4 || !/[aeiou]/.test(word);
  if (word.length < 4 || (written === word.toUpperCase() && word.length < 7)) return false;
  const vowels = word.match(/[aeiouy]/g)?.length ?? 0;
  if (ONE_HAND.test(word) && (word.includes("j") || vowels * 5 < word.length)) return true;
  if (vowels === 0 && word.length > 4) return true;
  return /[^aeiouyhrlszcn]{4}/.test(word) || (word.match(RARE_PAIRS)?.length ?? 0) * 6 >= word.length;
}

const BLANK =
  /\{\{[^{}\n]{1,80}\}\}|\$?\{\p{L}[\p{L} _.]{1,60}\}|<\p{L}[\p{L} _,'/-]{1,80}>|\[\p{L}[^\][\n]{1,120}\](?!\()/gu;
const MARKUP = /^<(br|hr|p|b|i|u|em|strong|ul|ol|li|su[bp]|div|span|table|t[rdh]|thead|tbody) ?\/?>$/i;
const ASKS_TO_FILL =
  /^\W*(insert|enter|add|describe|fill|paste|write|your|todo|tbd|placeholder)\b|\bhere\W*$/i;
/** A draft for a clinician to sign rightly leaves these open. */
const LEFT_TO_SIGNER = /sign|date|phone|fax|address|contact|letterhead|npi|credential/i;

/** A template's blanks that were never filled in. Square brackets also hold citations and asides. */
function blanksIn(text: string, words: number): string[] {
  const marked = (text.match(BLANK) ?? []).filter((one) => !MARKUP.test(one) && !LEFT_TO_SIGNER.test(one));
  const nameless = marked.filter((one) => !/[\d:]/.test(one) || ASKS_TO_FILL.test(one));
  const dense = nameless.join(" ").split(" ").length > words * 0.6;
  return nameless.filter(
    (one) => dense || !one.startsWith("[") || ASKS_TO_FILL.test(one) || /name\]/i.test(one),
  );
}

function repeats(tokens: readonly string[]): boolean {
  const distinct = new Set(tokens).size;
  if (distinct <= 4 && tokens.length >= Math.max(3, distinct * 2.5)) return true;
  if (tokens.length < 12) return false;
  const runs = tokens.slice(3).map((_, at) => tokens.slice(at, at + 4).join(" "));
  return new Set(runs).size < runs.length * 0.4;
}

function longestRun(marks: readonly boolean[]): number {
  let [longest, run] = [0, 0];
  for (const marked of marks) {
    run = marked ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** A figure with a bound, in signs or in words, as in "PHQ-9 below 10". */
const MEASURE =
  /([<>≤≥=]|\b(below|under|above|over|than|least|most|between))\s*\d|\d\s*(%|or (less|more|lower|higher|below|above|under|over)\b)|\d\/\d/i;

/** Why a text is filler, to follow its name: "The rationale is gibberish." Undefined if it says something. */
export function fillerIn(text: string | null | undefined): string | undefined {
  if (!text?.trim()) return "is empty";
  const tokens = text.match(/[\p{L}\p{M}\p{N}]+(?:[_.-][\p{L}\p{M}\p{N}]+)*/gu) ?? [];
  // Ids, codes and figures are neither words nor noise.
  const written = tokens.filter((token) => !/[\p{N}_]/u.test(token)).flatMap((token) => token.split(/[.-]/));
  const words = written.map((word) => word.toLowerCase());

  const [blank] = blanksIn(text, tokens.length);
  if (blank) return `has a blank that was never filled in, ${blank}`;
  const latin = words.map((word) => LOREM.has(word));
  const lorem = latin.filter(Boolean).length;
  if (/lorem ipsum/i.test(text) || longestRun(latin) >= 5 || (lorem >= 3 && lorem * 2 > words.length))
    return "is lorem ipsum";
  const noise = written.map(isNoise);
  const telling = words.filter((word, at) => !noise[at] && !EMPTY_WORDS.has(word) && !/^[a-z]$/.test(word));
  const noisy = noise.filter(Boolean).length;
  if (longestRun(noise) >= 4 || (noisy > 0 && noisy * 1.5 >= telling.length)) return "is gibberish";
  if (repeats(tokens.map((token) => token.toLowerCase()))) return "repeats itself";
  return telling.length === 0 && !MEASURE.test(text) ? "says nothing" : undefined;
}

export const isFiller = (text: string | null | undefined): boolean => fillerIn(text) !== undefined;

/** For `faultless`: a sentence about a text that is filler. `what` names it: "The letter's body". */
export function fillerFault(what: string, text: string | null | undefined): string | undefined {
  const why = fillerIn(text);
  return why && `${what} ${why}.`;
}

/** Whether texts that should each say something of their own are, most of them, one and the same. */
export function areCopies(texts: readonly string[]): boolean {
  const distinct = new Set(texts.map((text) => text.toLowerCase().replace(/[^\p{L}]+/gu, "")));
  return texts.length >= 3 && distinct.size * 3 <= texts.length;
}
