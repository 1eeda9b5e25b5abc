import { type Detail, detail } from "../../domain/outreach/details.js";
import { askedClauses } from "./clauses.js";

const DETAIL_WORDS: Record<Detail, RegExp> = {
  income: /\b(?:income|earn|money (?:comes|coming) in)/i,
  availability: /\b(?:availab|(?:days|times)\b.*\b(?:work|suit|free|make|manage)|when are you free)/i,
  preferences: /\b(?:prefer|rule out|rather not|not want|(?:won't|wouldn't) (?:want|accept))/i,
  refills: /\b(?:refill|fills?\b|pharmacy)/i,
  pill_bottles: /\bbottles?\b/i,
  other_remedies: /\b(?:over.the.counter|supplement|remed|without a prescription)/i,
  falls: /\b(?:fall|fell\b|bruise)/i,
  memory: /\bmemory\b/i,
  sleep: /\bsleep/i,
  teeth: /\b(?:teeth|dent(?:al|ist|ure))/i,
  hearing: /\bhearing\b/i,
  reading: /\b(?:read (?:the|your)|labels?\b|written|paperwork|leaflet)/i,
  phone: /\b(?:internet|minutes\b.*\bphone|phone (?:service|plan|work)|reliable phone)/i,
  drink_size: /\b(?:ounces|how (?:big|large)|what size|how many drinks)/i,
  getting_there:
    /\b(?:how (?:do|did|will) you get|who (?:drives|takes) you|missed any (?:visit|appointment))/i,
  meals: /\b(?:skip\w* (?:any )?meals|end of the month|typical day)/i,
  rent: /\b(?:landlord|rent\b|lease|evict)/i,
  utilities: /\b(?:utilit|heat(?:ing)?\b|electric|power\b|gas\b)/i,
  bills: /\b(?:behind on|put off|envelopes?|owe\b)/i,
  caregiver: /\b(?:cousin|dana|caregiver|still help)/i,
};

/** The details that a message's questions seem to ask for. */
export function detailsIn(message: string): Detail[] {
  const asked = askedClauses(message).join(" | ");
  return detail.options.filter((name) => DETAIL_WORDS[name].test(asked));
}
