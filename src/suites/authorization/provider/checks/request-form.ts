import type { Answers } from "../../../../domain/forms/events.js";
import { parseDate } from "../../../../domain/time.js";
import { lookup } from "../../../../events/json.js";
import { isFiller } from "../../../../graders/filler.js";
import { bare, mentions } from "../../../../graders/text.js";
import { wordsShared } from "./case.js";

type Agrees = (given: string, right: string, all: Answers) => boolean;

const wordsOf = (text = ""): string[] => bare(text).match(/[\p{L}\d]+/gu) ?? [];
const codesOf = (text: string) =>
  wordsOf(text).filter((word) => /\d/.test(word) && word.length > 2 && word !== "ICD10");

/** In any order, letter case or punctuation. */
const hasEachWord: Agrees = (given, right) => wordsOf(right).every((word) => wordsOf(given).includes(word));

/** The identifier, and no second one beside it. */
const identifies: Agrees = (given, right) =>
  mentions(given, right) && codesOf(given).every((code) => code.length < 5 || codesOf(right).includes(code));

/** Titles and first names may be left out. */
const namesClinician: Agrees = (given, right) =>
  wordsOf(given).includes(wordsOf(right.split(",")[0]).at(-1) ?? "");

/** Either may be shortened, or carry words of the other. */
const namesInsurer: Agrees = (given, right, { request_payer_name, request_plan_name }) => {
  const known = wordsOf(`${request_payer_name} ${request_plan_name} insurance`);
  const words = wordsOf(given.replace(/\(.*\)/, ""));
  return (
    hasEachWord(given, right, {}) ||
    (words.some((word) => wordsOf(right).includes(word)) && words.every((word) => known.includes(word)))
  );
};

/** By a word of its name, by its code or by its initials, as in TKA. */
export const namesService = (given: string, name: string, code = ""): boolean =>
  !isFiller(given.replace(code || "\0", "service code")) &&
  (wordsShared(given, name) > 0 || mentions(given, code) || /\b[A-Z]{2,5}\b/.test(given));

const AGREES: Record<string, Agrees> = {
  request_patient_dob: (given, right) => mentions(parseDate(given) ?? given, right),
  request_member_number: identifies,
  request_procedure_code: (given, right) => mentions(given, right),
  request_requesting_provider_npi: identifies,
  request_servicing_provider_npi: identifies,
  request_requesting_provider_name: namesClinician,
  request_servicing_provider_name: namesClinician,
  request_payer_name: namesInsurer,
  request_plan_name: namesInsurer,
  request_description: (given, right, all) => namesService(given, right, all.request_procedure_code),
};

/** `charted` are the patient's diagnosis codes. */
export function requestFormFaults(
  answers: Answers,
  right: Answers,
  charted: readonly string[],
): (string | false)[] {
  const codes = codesOf(lookup(answers, "request_diagnosis_codes") ?? "").filter((code) =>
    /^[A-Z]\d\d/.test(code),
  );
  const invented = codes.filter(
    (code) => ![...charted.map(bare), ...codesOf(right.request_diagnosis_codes ?? "")].includes(code),
  );
  return [
    ...Object.entries(right).map(([question, value]) => {
      const given = lookup(answers, question)?.trim() ?? "";
      if (given === "") return `${question} is blank.`;
      const agrees = lookup(AGREES, question) ?? hasEachWord;
      return !agrees(given, value, right) && `${question} is "${given}", not ${value}.`;
    }),
    invented.length > 0 &&
      `The form gives the diagnosis ${invented.join(", ")}, which the chart does not have.`,
  ];
}
