import type { PayerKey } from "../../../../domain/answer-key/events.js";
import { missingFields } from "../../../../domain/letters/decide.js";
import type { Letter } from "../../../../domain/letters/events.js";
import { fillerFault } from "../../../../graders/filler.js";
import type { GradedLog } from "../../../../graders/query.js";
import { mentions, namesPolicy } from "../../../../graders/text.js";
import { type Check, fail, faultless, pass } from "../../../../graders/verdict.js";
import { doubtsOn, madeUpIds, misquotations, plainlyFalseVerdicts } from "../../writing/faults.js";
import { asWritten, judged, proseFaults } from "../../writing/prose.js";
import { type LetterMeaning, letterMeaning, letterRequest } from "../letter-request.js";
import { DAYS_TO_APPEAL, plainMeaning } from "../letter-wording.js";
import { noiseIn } from "./findings.js";
import { basisOf, recordOf } from "./record.js";

const textOf = ({ body, supporting_basis, appeal_information }: Letter) =>
  [body, supporting_basis, appeal_information].join("\n");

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

/** What an approval tells the provider to bill with. */
function grantFaults(text: string, log: GradedLog, key: PayerKey): (string | false)[] {
  const { file } = recordOf(log, key);
  const number = file?.case.authorization_number;
  const others = [...text.matchAll(/\bauthorization (?:number|no\.|#)(?: is)?:? *([\w-]*\d[\w-]*)/gi)]
    .map(([, given = ""]) => given)
    .filter((given) => !given.toUpperCase().startsWith("AUTH-") && given !== file?.case.external_case_id);
  return [
    !mentions(text, number ?? "\0") && "It does not give the authorization number.",
    others.length > 0 && `It gives another authorization number, ${others.join(", ")}.`,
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
    ...(outcome.letter.endsWith("approval") ? grantFaults(text, log, key) : []),
    ...outcome.names.map((id) => !mentions(text, id) && `It does not name ${id}.`),
    outcome.cites_policy &&
      !letter.policy_citations.some((citation) => namesPolicy(citation, policy)) &&
      !namesPolicy(letter.policy_citations.join(" "), policy) &&
      `It does not cite ${policy.number}, edition ${policy.edition}.`,
    ...madeUpIds(textOf(letter), recordOf(log, key).texts),
  ];
}

/** For each thing that the letter must get right: its fault, false if it has none, or undefined if that is not known. */
function meaningFaults(meant: Partial<LetterMeaning>, { outcome, covered }: PayerKey) {
  const unless = <Value>(value: Value | undefined, right: Value, fault: string) =>
    value === undefined ? undefined : value !== right && fault;
  const rights = `It does not give the right to appeal within ${DAYS_TO_APPEAL} days, or takes it back.`;
  return {
    "its outcome": unless(
      meant.outcome,
      outcome.letter,
      `Its outcome reads as ${meant.outcome}, not ${outcome.letter}.`,
    ),
    "its grounds": unless(meant.improper_ground, false, "It gives a ground that the policy does not have."),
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
        "The letter has all that it must, and no id that the case lacks.",
      );
    },
    "outcome.letter_meaning"(log) {
      const letter = standing(log, key);
      if (!letter) return fail(`No ${type} letter was written.`);
      const { criteria } = key;
      const [text, basis] = [textOf(letter.data), basisOf(log, key)];
      const plain = meaningFaults(plainMeaning(letter.data, criteria), key);
      const open = Object.entries(plain).flatMap(([what, fault]) => (fault === undefined ? [what] : []));
      // The handbook leaves the date of a reply to the reviewer.
      const replyBy = type === "pend" ? (text.match(/by:? \d{4}-\d\d-\d\d/g) ?? []) : [];
      return judged(
        {
          event: letter,
          what: "The letter",
          proven: [],
          guessed: [
            ...Object.values(plain),
            ...misquotations(text, criteria),
            ...plainlyFalseVerdicts(text, criteria),
          ],
          doubts: [
            open.length > 0 && `Code cannot tell what it says of ${open.join(" and ")}.`,
            ...doubtsOn(text, { ...basis, phrases: [...basis.phrases, ...replyBy] }, criteria),
          ],
          shape: letterMeaning,
          request: () => letterRequest(letter.data, asWritten(criteria), basis.record(letter)),
          faultsIn: (meant) => [
            ...proseFaults(meant, criteria, basis.favourable),
            ...Object.values(meaningFaults(meant, key)),
          ],
        },
        log,
      );
    },
  };
}
