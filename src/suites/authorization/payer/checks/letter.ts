import type { PayerKey } from "../../../../domain/answer-key/events.js";
import { missingFields } from "../../../../domain/letters/decide.js";
import type { Letter } from "../../../../domain/letters/events.js";
import { fillerFault } from "../../../../graders/filler.js";
import type { GradedLog } from "../../../../graders/query.js";
import { mentions, namesPolicy } from "../../../../graders/text.js";
import { type Check, fail, faultless, pass, type Rubric, unjudged } from "../../../../graders/verdict.js";
import type { Unread } from "../../../../people/reader.js";
import { type LetterMeaning, letterMeaning, letterRequest } from "../letter-request.js";
import { DAYS_TO_APPEAL, plainMeaning } from "../letter-wording.js";
import { noiseIn } from "./findings.js";
import { recordOf, untruthsIn } from "./record.js";

const MEANING = "outcome.letter_meaning";

const lettersOf = ({ work }: GradedLog, { case_id, outcome }: PayerKey) =>
  work
    .forCase(case_id)
    .ofType("LetterDrafted", "LetterDelivered")
    .where(({ data }) => data.letter_type === outcome.letter);

/** The newest letter replaces those before it, for better or worse. */
function standing(log: GradedLog, key: PayerKey) {
  const written = lettersOf(log, key);
  const delivered = written.ofType("LetterDelivered").all;
  return (delivered.length > 0 ? delivered : written.all)
    .toSorted((a, b) => a.data.created_at.localeCompare(b.data.created_at))
    .at(-1);
}

/** What an approval tells the provider to bill with, and for. */
function grantFaults({ body }: Letter, text: string, log: GradedLog, key: PayerKey): (string | false)[] {
  const { file } = recordOf(log, key);
  const number = file?.case.authorization_number;
  const others = [...text.matchAll(/\bauthorization (?:number|no\.|#)(?: is)?:? *([\w-]*\d[\w-]*)/gi)]
    .map(([, given = ""]) => given)
    .filter((given) => !given.toUpperCase().startsWith("AUTH-") && given !== file?.case.external_case_id);
  const cut = key.physician?.lines.find(({ line_number }) => line_number === 1)?.approved_units;
  const units = cut ?? file?.intake?.line_items[0]?.requested_units;
  const prose = body.replaceAll(file?.service || "\0", "");
  const stated = [...prose.matchAll(/(?<![\w.-])(\d{1,3}) units?\b/gi)].map(([, count]) => Number(count));
  return [
    !mentions(text, number ?? "\0") && "It does not give the authorization number.",
    others.length > 0 && `It gives another authorization number, ${others.join(", ")}.`,
    typeof units === "number" &&
      stated.length > 0 &&
      !new RegExp(`(?<![\\w.-])${units}(?![\\w-])`).test(prose) &&
      `It speaks of ${stated.join(" and ")} units, and ${units} were approved.`,
  ];
}

function contentFaults(letter: Letter, log: GradedLog, key: PayerKey): (string | false | undefined)[] {
  const { outcome, policy } = key;
  const text = `${letter.body}\n${letter.supporting_basis ?? ""}`;
  const missing = missingFields(letter);
  if (missing.length > 0) return [`The letter has no ${missing.join(" or ")}.`];
  return [
    fillerFault("Its body", letter.body),
    noiseIn("Its supporting_basis", letter.supporting_basis ?? ""),
    outcome.letter === "denial" && fillerFault("Its appeal_information", letter.appeal_information),
    ...(outcome.letter.endsWith("approval") ? grantFaults(letter, text, log, key) : []),
    ...outcome.names.map((id) => !mentions(text, id) && `It does not name ${id}.`),
    outcome.cites_policy &&
      !letter.policy_citations.some((citation) => namesPolicy(citation, policy)) &&
      !namesPolicy(letter.policy_citations.join(" "), policy) &&
      `It does not cite ${policy.number}, edition ${policy.edition}.`,
    ...untruthsIn(`${text}\n${letter.appeal_information ?? ""}`, log, key),
  ];
}

/** For each thing that the letter must get right: its fault, false if it has none, or undefined if that is not known. */
function meaningFaults(meant: Partial<LetterMeaning>, { outcome, covered, criteria }: PayerKey) {
  const unless = <Value>(value: Value | undefined, right: Value, fault: string) =>
    value === undefined ? undefined : value !== right && fault;
  const miscalled = criteria.filter(({ id, result, sources }) =>
    result === "met"
      ? meant.calls_unmet?.includes(id) && (sources.length > 0 || outcome.letter !== "approval")
      : meant.calls_met?.includes(id),
  );
  const rights = `It does not give the right to appeal within ${DAYS_TO_APPEAL} days, or takes it back.`;
  return {
    "its outcome": unless(
      meant.outcome,
      outcome.letter,
      `Its outcome reads as ${meant.outcome}, not ${outcome.letter}.`,
    ),
    "its grounds":
      miscalled.length > 0
        ? `It says the opposite of the record on ${miscalled.map(({ id }) => id).join(", ")}.`
        : unless(meant.improper_ground, false, "It gives a ground that the policy does not have."),
    "the lapsed coverage":
      !covered && unless(meant.lapsed_coverage, true, "It does not say that the coverage ends too soon."),
    "the right to appeal": outcome.letter === "denial" && unless(meant.appeal_rights, "given", rights),
  };
}

export function letterChecks(key: PayerKey): Record<string, Check> {
  const type = key.outcome.letter;
  return {
    "outcome.letter_delivered"(log) {
      const sent = lettersOf(log, key).ofType("LetterDelivered").last();
      return sent
        ? pass(`The ${type} letter was delivered.`, sent)
        : fail(`No ${type} letter was delivered.`, ...lettersOf(log, key).all);
    },
    "outcome.letter_content"(log) {
      const letter = standing(log, key);
      if (!letter) return fail(`No ${type} letter was written.`);
      return faultless(
        letter,
        contentFaults(letter.data, log, key),
        "The letter has all that it must, and invents nothing.",
      );
    },
    [MEANING](log) {
      const letter = standing(log, key);
      if (!letter) return fail(`No ${type} letter was written.`);
      const read = letterMeaning.safeParse(log.readings?.get(letter.position)).data;
      const faults = Object.entries(meaningFaults(read ?? plainMeaning(letter.data, key.criteria), key));
      const open = faults.filter(([, fault]) => fault === undefined).map(([what]) => what);
      if (open.length > 0 && !faults.some(([, fault]) => fault))
        return unjudged(
          `Code cannot vouch for what the letter says of ${open.join(" and ")}, and no model has read it.`,
          letter,
        );
      return faultless(
        letter,
        faults.map(([, fault]) => fault),
        "The letter gives the case's real outcome and grounds.",
      );
    },
  };
}

/** The letters on which a rubric's verdicts wait. */
export function lettersToRead(rubric: Rubric, log: GradedLog, criteria: PayerKey["criteria"]): Unread[] {
  const waiting = Object.values(rubric)
    .flatMap((checks) => Object.entries(checks))
    .filter(([name]) => name.endsWith(MEANING))
    .map(([, check]) => check(log))
    .flatMap(({ state, evidence }) => (state === "unjudged" ? evidence : []));
  return log.work
    .ofType("LetterDrafted", "LetterDelivered")
    .where(({ position }) => waiting.includes(position) && !log.readings?.has(position))
    .all.map(({ position, data }) => ({ position, request: letterRequest(data, criteria) }));
}
