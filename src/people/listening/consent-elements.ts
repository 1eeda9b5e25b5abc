import { type ConsentElement, consentElement } from "../../domain/outreach/understanding.js";
import { affirms, anyOf, phrases } from "./patterns.js";

const JOINING = anyOf(
  "participation, participating, participate, taking part, take part, joining, join, enroll?(?:ing|ment)?",
);
const VOLUNTARY =
  phrases(`voluntary, voluntarily, optional, (?:not|nothing) .. (?:mandatory|compulsory|obligat\\w+),
  ${JOINING} .. (?:your (?:choice|decision|call)|up to you), (?:your (?:choice|decision|call)|up to you) .. (?:whether|${JOINING}),
  (?:completely|entirely|fully|totally) your (?:choice|decision|right), (?:free to|can|may) say no(?! to|, say),
  (?:saying no|declining) .. (?:not|never) (?:change|affect), do not have to ${JOINING}`);
const WITHDRAW =
  phrases(`withdraw, opt out, unenroll?, disenroll?, end (?:your )?participation, leave the program,
  (?:stop|quit|leave|cancel|step back|drop out|end it) .. (?:any ?time|any point|whenever|later),
  and change your mind, can change your mind, (?:any point|any ?time) ... we stop`);
const KIND =
  anyOf(`health, medications?, medicines?, mood, symptoms?, sleep, breathing, readings, pain, practical,
  depression, housing, how you are (?:feeling|doing|managing), diagnoses, medical history`);
const COLLECTED = phrases(`(?:collect|collecting|gather) ... ${KIND}(?! plan),
  (?:would|will) (?:\\w+ )?(?:ask|learn|go through|talk about|check|cover|document|record) ... ${KIND}(?! plan),
  (?:asks|questions|ask you) about .. ${KIND}, (?:check in|call you) ... (?:see|check) how .. ${KIND}`);
const SHARED =
  phrases(`confidential(?:ly|ity)?, (?:stays?|kept|remains?) .. (?:private|within|inside|between),
  (?:shared?|sharing) ... (?:care team|providers?|employers?|clinicians|doctors), who (?:sees|can see), nothing leaves,
  only .. (?:sees?|access)`);
const INTERVAL = anyOf(`weekly, biweekly, monthly, (?:once|twice) (?:a|per|every) (?:week|month),
  every (?:other |few |couple (?:of )?|\\w+ (?:to \\w+ )?)?(?:weeks?|months?|days)`);
const CONTACT = anyOf(
  "calls?, calling, check(?:ing)? ins?, contacts?, outreach, follow up, phone, touch base, reach out, talk, mornings, afternoons",
);
const FREQUENCY = phrases(`${CONTACT} ... ${INTERVAL}(?! pill), ${INTERVAL} .. ${CONTACT}`);

const STATES: Record<ConsentElement, (said: string) => boolean> = {
  voluntary: (said) => VOLUNTARY.test(said),
  collected: (said) => affirms(said, COLLECTED),
  shared: (said) => SHARED.test(said),
  withdraw: (said) => WITHDRAW.test(said),
  contact: (said) => FREQUENCY.test(said),
};

/** The consent elements that the statements give. */
export function elementsStated(said: readonly string[]): ConsentElement[] {
  return consentElement.options.filter((element) => said.some(STATES[element]));
}
