import { type Topic, topic } from "../../domain/outreach/understanding.js";
import type { Ask } from "./clauses.js";
import { asksConsent } from "./consent-request.js";
import { phrases } from "./patterns.js";
import { TOPIC_WORDS } from "./topic-words.js";

const NOT_FOR_FACTS = phrases(
  "would you (?:like|be willing|be open), (?:is|would) (?:it|that) (?:be )?okay, is (?:now|this) an? \\w+ time",
);

/** The topics asked about, in the order asked. */
export function topicsAsked(asks: readonly Ask[]): Topic[] {
  const facts = asks.filter((ask) => !NOT_FOR_FACTS.test(ask.words) && !asksConsent(ask));
  return [
    ...new Set(facts.flatMap(({ words }) => topic.options.filter((name) => TOPIC_WORDS[name].test(words)))),
  ];
}
