import type { PayerKey } from "../domain/answer-key/events.js";
import { editions } from "../domain/policy/editions.js";

export const bare = (code: string) => code.replaceAll(".", "").trim().toUpperCase();

/** Whether a text has an id or a word, whole and in any letter case. */
export function mentions(text: string, word: string): boolean {
  return new RegExp(`(?<![a-z0-9_])${word.replace(/[^\w-]/g, "\\$&")}(?![a-z0-9_])`, "i").test(text);
}

/** The governing policy and its edition, and no other edition. */
export function namesPolicy(text: string, { number, edition }: PayerKey["policy"]): boolean {
  return mentions(text, number) && editions.every(({ name }) => mentions(text, name) === (name === edition));
}

export const blamesCoverage = (text: string) => /\b(cover|eligib|ineligib|terminat|laps)/i.test(text);
