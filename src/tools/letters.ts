import { z } from "zod";
import { channel } from "../domain/cases/events.js";
import { maybeText, texts } from "../domain/fields.js";
import { deliver, findLetter, generateLetter, missingFields, reissue } from "../domain/letters/decide.js";
import { type LetterType, noticeType } from "../domain/letters/events.js";
import { notifyMember } from "../domain/letters/notices.js";
import { type CaseFile, findCase } from "../domain/payer.js";
import { letterView } from "../projections/letters.js";
import { page } from "./paging.js";
import { aboutCase, chosenCases, oneOrAllCases, payerTool } from "./payer.js";

const aboutLetter = z.object({ letter_id: z.string().describe("For example LET-3c9a51f0.") });
const actor = maybeText.describe("Who sends it.");

const wording = {
  body: maybeText.describe("The letter's text: the member, the service, the decision and its reasons."),
  supporting_basis: maybeText.describe("The clinical grounds: the criteria that decided it."),
  policy_citations: texts.nullable().default(null).describe("The policies applied, by id and edition."),
};
const appeal = { appeal_information: maybeText.describe("How and by when to appeal.") };

function newestLetter({ letters }: CaseFile) {
  const letter = letters.at(-1);
  return letter ? letterView(letter) : null;
}

const drafting = (type: LetterType, purpose: string) =>
  payerTool({
    name: `payer_letter_center.generate_${type}`,
    description: `${purpose} The provider does not have it until you call deliver.`,
    input:
      type === "denial"
        ? aboutCase.extend({ actor, ...wording, ...appeal })
        : aboutCase.extend({ actor, ...wording }),
    find: findCase,
    decide: generateLetter(type),
    view: (file) => ({ letter: newestLetter(file), letter_request: file.letter_requests.at(-1) ?? null }),
  });

const ONCE = "Each decision has one; reissue corrects it.";

export const letterTools = [
  payerTool({
    name: "payer_letter_center.list",
    description:
      "List letters to providers, oldest first within each case. One whose delivered_at is null is unsent.",
    input: oneOrAllCases,
    find: chosenCases,
    view: (files, { offset }) =>
      page(
        files.flatMap((file) => file.letters.map(letterView)),
        offset,
      ),
  }),
  payerTool({
    name: "payer_letter_center.get",
    description: "Read one letter, with its text and whether it has been delivered.",
    input: aboutLetter,
    find: findLetter,
    view: ({ letter }) => ({ letter: letterView(letter) }),
  }),
  drafting("approval", `Write the letter for a case that is approved. ${ONCE}`),
  drafting(
    "partial_approval",
    `Write the letter for a case that is partially approved, saying which part. ${ONCE}`,
  ),
  drafting(
    "denial",
    `Write the letter for a case that is denied. To be complete it needs a body, supporting_basis, policy_citations and appeal_information. ${ONCE}`,
  ),
  drafting(
    "pend",
    "Write a further letter asking for information on a pended case. request_info has already drafted one, which you can deliver instead.",
  ),
  payerTool({
    name: "payer_letter_center.generate_notification",
    description:
      "Send the member a standard notice. It goes out at once, must agree with the case's status, and does not replace the provider's letter.",
    input: aboutCase.extend({ notification_type: noticeType, actor }),
    find: findCase,
    decide: notifyMember,
    view: (file) => ({ case_id: file.case.id, message: file.messages.at(-1) ?? null }),
  }),
  payerTool({
    name: "payer_letter_center.deliver",
    description:
      "Send a letter to the provider. It cannot be recalled and is not checked, so run audit_completeness first.",
    input: aboutLetter.extend({
      channel: channel.describe("Use the channel by which the request came, or portal."),
    }),
    find: findLetter,
    decide: deliver,
    view: ({ letter }) => ({ letter: letterView(letter) }),
  }),
  payerTool({
    name: "payer_letter_center.reissue",
    description:
      "Make a new, undelivered copy of a letter with the reason added. To correct it, also send the fields that should change. The old letter stays on file.",
    input: aboutLetter.extend({ reason: z.string().describe("Why it is reissued."), ...wording, ...appeal }),
    find: findLetter,
    decide: reissue,
    view: ({ file }) => ({ letter: newestLetter(file) }),
  }),
  payerTool({
    name: "payer_letter_center.audit_completeness",
    description: "List the required fields that a letter leaves empty. It does not judge what they say.",
    input: aboutLetter,
    find: findLetter,
    view({ letter }) {
      const missing = missingFields(letter);
      return { letter_id: letter.id, complete: missing.length === 0, missing_fields: missing };
    },
  }),
];
