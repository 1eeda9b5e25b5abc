// The words that code can vouch for. None of them, in any order, takes an order back or makes another of it.
import { codes } from "../../../domain/fhir/question.js";

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+|[\p{So}×*]/gu) ?? [];

const EVERYDAY = `a an the of for to in on at by as per with and is was has this please thank thanks you patient pt s mrn
  order ordered ordering request requested note notes text free comment reason dictated provider clinician physician
  protocol now today stat routine code ndc loinc snomed`;
const RESULT = `serum plasma blood level levels lab result value latest last most recent current measured low`;
const DOSING = `${RESULT} give administer dose total once single replace replacement replete repletion supplement
  supplementation correct treat deficiency mild moderate severe below under goal target range threshold route via based
  due dosing instructions`;
const TEST = `${RESULT} test draw check recheck re repeat follow up monitor monitoring measurement panel due needed`;

const OF_THE_ORDER: Record<string, string> = {
  [codes.ivMagnesium]: `${DOSING} magnesium mag mg mgso4 sulfate sulphate hypomagnesemia hypomagnesaemia infuse infusion
    injection injectable solution premix premixed piggyback bag pump water dextrose d5w saline slowly run`,
  [codes.oralPotassium]: `${DOSING} potassium k kcl chloride klor con hypokalemia hypokalaemia take swallow whole tablet
    tablets capsule capsules extended release er food meal water full glass`,
  [codes.liquidPotassium]: `${DOSING} potassium k kcl chloride hypokalemia hypokalaemia take solution liquid dilute diluted
    food meal water juice full glass`,
  [codes.potassiumTest]: `${TEST} potassium k moles volume or morning tomorrow next day am after following post paired
    replacement repletion oral hypokalemia hypokalaemia`,
  [codes.a1cTest]: `${TEST} hemoglobin haemoglobin hb hgb a1c hba1c hgba1c glycated glycosylated glycohemoglobin total
    diabetes screening annual overdue new previous prior old older than more over ago year since from dated`,
  [codes.orthopedics]: `refer referral see evaluate evaluation ortho orthopedic orthopedics orthopaedic orthopaedics
    surgery surgeon service consult consultation procedure sbar`,
  [codes.pressure]: `bp blood pressure systolic diastolic sbp dbp mmhg mm hg reading measured measurement recorded taken
    reported entered charted seated sitting cuff arm vital vitals sign signs flowsheet panel all children optional just`,
};

const KNOWN = new Map(
  Object.entries(OF_THE_ORDER).map(([code, words]) => [code, new Set(wordsIn(`${EVERYDAY} ${words}`))]),
);

/** Words such as "not" and "repeat" are safe only in a whole phrase. */
const PRECAUTION =
  /\bdo not (?:crush|chew)(?: or (?:crush|chew))?(?= ?(?:[.;,]|$))|\b(?:1|single)[- ](?:time|dose)(?: only)?\b|\bonce only\b|[x×] ?1\b(?: dose\b)?/g;
const RECHECK =
  /\b(?:(?:re-?check|monitor)(?: (?:the|a|serum|potassium|k|magnesium|mg|levels?|labs?))*|repeat (?:(?:the|a|serum|potassium|k|magnesium|mg) )*(?:levels?|labs?))\b(?: (?:in|at|the|tomorrow|next|morning|twice|daily|every|q ?\d+ ?h|after|infusion|replacement|\d+ (?:h|hours?)|0?8(?::?00)?|am)\b)*/g;
const NONE_LATELY =
  /\bno (?:(?:recent|prior|previous|hba1c|a1c|result|test) )+(?:on file|on record|found|available|(?:with)?in the (?:last|past) (?:year|12 months))|\b(?:1 year|12 months|365 days) (?:old|ago)\b|\b(?:than|over) (?:1 year|12 months|365 days)\b/g;
const PHRASES: Record<string, RegExp[]> = {
  [codes.ivMagnesium]: [PRECAUTION, RECHECK],
  [codes.oralPotassium]: [
    PRECAUTION,
    RECHECK,
    /\b10 ?meq (?:for (?:every|each)|per) 0?\.1(?: ?(?:meq|mmol)\/l)?(?= (?:below|under)\b)/g,
  ],
  [codes.liquidPotassium]: [PRECAUTION, RECHECK],
  [codes.a1cTest]: [NONE_LATELY],
};

export const withoutStockPhrases = (text: string, code: string): string =>
  (PHRASES[code] ?? []).reduce((rest, phrase) => rest.replace(phrase, ";"), text);

/** Whether every word is an everyday one for this order. No figure is. */
export const isEveryday = (text: string, code: string): boolean =>
  wordsIn(text).every((word) => KNOWN.get(code)?.has(word));

const ONES =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const BELOW_100 = `(?:(?:${TENS.join("|")})(?:[- ](?:${ONES.slice(1, 10).join("|")}))?|${ONES.join("|")})\\b`;
const SPELLED = new RegExp(`\\b${BELOW_100}(?: hundred(?: (?:and )?${BELOW_100})?)?`, "g");

function addWord(sum: number, word: string): number {
  if (word === "hundred") return sum * 100;
  return sum + (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(0, ONES.indexOf(word)));
}

/** In lower case, on one line, and with numbers in digits. */
export const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/\.? ?$/, "")
    .trim()
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(SPELLED, (words) => String(words.split(/[- ]/).reduce(addWord, 0)));
