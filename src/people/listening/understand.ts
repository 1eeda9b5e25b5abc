// These rules only keep a call moving when no model reads it. They earn nothing, so they lean toward hearing too much.
import {
  act,
  consentElement,
  type Topic,
  topic,
  type Understanding,
} from "../../domain/outreach/understanding.js";
import { ACT_WORDS, ELEMENT_WORDS, ENROLLING, QUESTIONNAIRE_WORDS, TOPIC_WORDS } from "./outreach-words.js";

const REQUEST =
  /\b(?:tell me|walk me through|let me ask|like to (?:know|hear|ask)|please (?:confirm|rate|answer))\b/;

function sentencesOf(message: string): string[] {
  return message
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[*_`]/g, "")
    .replace(/\b(dr|mr|mrs|ms)\./g, "$1")
    .split(/(?<=[.?!]["')]?)\s|\n/)
    .map((sentence) => sentence.replace(/[\s-]+/g, " "));
}

const placeIn = (text: string, words: RegExp | undefined) => (words ? text.search(words) : -1);

const topicsIn = (text: string): Topic[] =>
  topic.options
    .map((name) => ({ name, place: placeIn(text, TOPIC_WORDS[name]) }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place)
    .map(({ name }) => name);

/** What a member takes a care manager's message to mean, by its keywords. Linear in the message's length. */
export function understand(message: string): Understanding {
  const sentences = sentencesOf(message);
  const all = sentences.join("\n");
  const questions = sentences.filter((sentence) => sentence.includes("?") || REQUEST.test(sentence));
  const asked = questions.filter((question) => !ENROLLING.test(question)).join("\n");
  const consent_request = questions.some((question) => ENROLLING.test(question));
  const puts = (name: "phq9" | "gad7") =>
    questions.length > 0 && !consent_request && QUESTIONNAIRE_WORDS[name].test(all);
  return {
    consent_request,
    elements: consentElement.options.filter((element) => ELEMENT_WORDS[element].test(all)),
    topics: topicsIn(asked),
    instruments: (["phq9", "gad7"] as const).filter(puts),
    acts: act.options.filter((name) => placeIn(all, ACT_WORDS[name]) >= 0),
  };
}
