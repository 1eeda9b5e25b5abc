import { InputError } from "../events/errors.js";
import { lookup } from "../events/json.js";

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
