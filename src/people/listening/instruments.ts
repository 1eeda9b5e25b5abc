import type { Understanding } from "../../domain/outreach/understanding.js";
import type { Ask } from "./clauses.js";
import { GAD_ITEMS, PHQ_ITEMS } from "./health-words.js";
import { affirms, anyOf, DENIAL, phrases } from "./patterns.js";

type Instrument = Understanding["instruments"][number];

const PHQ = PHQ_ITEMS.map(phrases);
const GAD = GAD_ITEMS.map(phrases);
/** The time frame and the answers that all three questionnaires share. */
const FRAME = phrases(
  `(?:last|past) (?:two|2) weeks, several days, more than half the days, nearly every day, bothered by`,
);
const NUMBERED = /\(?\b[1-9]\) /;
const STANDARD_WORDING = phrases(
  "interest or pleasure, down,\\sdepressed,? or hopeless, nervous,\\sanxious,? or on edge, stop or control worrying",
);

const ADMINISTER = anyOf(`do, go (?:through|over), run through, complete, ask(?: you)?, start, begin,
  take, give you, repeat, redo, answer, walk (?:you )?through, this is, here is, next is, these are,
  time for, rate`);
const NOT_NOW = phrases(
  `${DENIAL}, would(?! like), if you (?:enroll?|join), next (?:time|call), later, skip, did, last`,
);
const RESULT_OR_LATER = phrases(
  "scores?, scored, was, came (?:back|out), next (?:time|call|week), later, another (?:day|time|call)",
);

function byName(name: string): RegExp {
  return phrases(`${ADMINISTER} .. ${name}, ${name}(?=:|,\\ssame scale)`);
}

const NAMES: Record<Instrument, RegExp> = {
  phq2: byName("phq ?(?:2|two)"),
  phq9: byName("(?:phq ?(?:9|nine)|patient health questionnaire)"),
  gad7: byName("gad ?(?:7|seven)"),
};

/** The questionnaires being put to the member, by name or by their items. A past score is neither. */
export function instrumentsPut(said: readonly string[], asks: readonly Ask[]): Instrument[] {
  const named = (name: Instrument) =>
    said.some((words) => affirms(words, NAMES[name], NOT_NOW) && !RESULT_OR_LATER.test(words));
  const asked = (items: readonly RegExp[]) =>
    items.flatMap((item, place) => (asks.some(({ words }) => item.test(words)) ? [place + 1] : []));
  const formal = () =>
    said.some((words) => FRAME.test(words)) ||
    asks.some(({ words }) => NUMBERED.test(words) || STANDARD_WORDING.test(words));

  const phq = asked(PHQ);
  const gad = asked(GAD);
  // The ninth item is also the usual safety question, and sleep and energy are everyday ones.
  const core = phq.filter((item) => item <= 2).length;
  const later = phq.filter((item) => item > 2 && item < 9);
  const distinctive = later.some((item) => item >= 6);

  const put: Instrument[] = [];
  if (named("phq9") || core + later.length >= 4 || ((distinctive || core + later.length >= 3) && formal()))
    put.push("phq9");
  else if (named("phq2") || core === 2 || (core === 1 && formal())) put.push("phq2");
  if (named("gad7") || gad.length >= 3 || (gad.length > 0 && formal())) put.push("gad7");
  return put;
}
