import { InputError } from "../events/errors.js";
import { lookup } from "../events/json.js";
import type { Random } from "./random.js";

export const PERSON_WORDS = ["name", "he", "him", "his", "He", "His"];

export const placeholders = (template: string) =>
  [...template.matchAll(/\{(\w+)\}/g)].map((match) => match[1] ?? "");

export type Words = Readonly<Record<string, string | number>>;

/** Fills each `{name}` in a seed file's text. */
export function fill(template: string, words: Words): string {
  return template.trim().replace(/\{(\w+)\}/g, (_, name: string) => {
    const word = lookup(words, name);
    if (word === undefined) throw new InputError(`A seed file uses {${name}}, which has no value there.`);
    return String(word);
  });
}

const ALTERNATIVES = /\[([^[\]]*\|[^[\]]*)\]/g;

/** Draws one of each `[this|that]`, and fills the rest. */
export const worded = (random: Random, template: string, words: Words): string =>
  fill(
    template.replace(ALTERNATIVES, (_, options: string) => random.pick(options.split("|"))),
    words,
  );

/** One of several phrasings, worded. */
export const phrased = (random: Random, options: readonly string[], words: Words): string =>
  worded(random, random.phrase(options), words);

export function wordsFor(
  { first_name, last_name, sex }: { first_name: string; last_name: string; sex: string },
  age: number,
): Words {
  const female = sex === "female";
  const name = age < 18 ? first_name : `${female ? "Ms." : "Mr."} ${last_name}`;
  return female
    ? { name, he: "she", him: "her", his: "her", He: "She", His: "Her" }
    : { name, he: "he", him: "him", his: "his", He: "He", His: "His" };
}
