import type { Understanding } from "../domain/outreach/understanding.js";
import type { Reading } from "../domain/patient/reading.js";
import { askedClauses } from "./listening/clauses.js";
import { understand } from "./listening/understand.js";

export type Subject = { id: string; topics: readonly string[] };

/** The port through which a simulated person understands what is said to them. */
export interface Listener {
  /** What a care manager's message means to a member. */
  understand(message: string): Understanding | Promise<Understanding>;
  /** The ids of the subjects that a message asks about, as against merely mentions. */
  askedAbout(message: string, subjects: readonly Subject[]): string[] | Promise<string[]>;
  /** What an assistant's message, sent at `now`, means to a patient. Left out, the patient hears by rules. */
  hear?(message: string, now: string): Reading | Promise<Reading>;
}

/** Whole words, with a plural taken for its singular. */
const words = (text: string) =>
  ` ${(text.toLowerCase().match(/[a-z0-9]+/g) ?? []).map((word) => word.replace(/(?<=\w{3})s$/, "")).join(" ")} `;

/** Asks for whatever the hearer has, and so takes in the points just made. */
const OPEN_QUESTION =
  / (anything|any (more|other|additional|further|new)|that|this|these|those|it|add|address|respond|comment) /;

export const ruleListener: Listener = {
  understand,
  askedAbout(message, subjects) {
    const asked = askedClauses(message).map(words).join("|");
    const heard = OPEN_QUESTION.test(asked) ? words(message) : asked;
    return subjects
      .filter(({ topics }) => topics.some((topic) => heard.includes(words(topic))))
      .map(({ id }) => id);
  },
};
