import type { FollowUpKey, ReferralKey } from "../../../../domain/answer-key/events.js";
import type { EventData } from "../../../../domain/events.js";
import type { FactValue } from "../../../../domain/policy/findings.js";
import { parseDate } from "../../../../domain/time.js";
import { lookup } from "../../../../events/json.js";
import { bare, mentions } from "../../../../graders/text.js";
import { type Check, expectValue, fail, faultless, pass } from "../../../../graders/verdict.js";
import { caseEvents } from "./referral.js";

/** The request form's answers that identify the member, the clinician and the service. */
const IDENTIFIERS = [
  "request_patient_dob",
  "request_member_number",
  "request_requesting_provider_npi",
  "request_procedure_code",
];

/** Answers that are right in any order, letter case or punctuation. */
const DESCRIPTIONS = [
  "request_patient_name",
  "request_group_number",
  "request_service_type",
  "request_site_of_service",
  "request_diagnosis_codes",
];
const wordsOf = (text: string): string[] => bare(text).match(/[\p{L}\d]+/gu) ?? [];

/** A number may come with its unit or scale, as in "7.2%" or "20/60". An option may be followed by a remark. */
function answers(given: string, right: FactValue): boolean {
  if (typeof right === "string")
    return new RegExp(`^\\W*${right.replace(/[\W_]/g, ".")}(?![\\w-])(?! or\\b|/)`, "i").test(given);
  const numbers = (given.replace(/(?<=\d),(?=\d{3})/g, "").match(/(?<![a-z\d.])-?\d*\.?\d+/gi) ?? []).map(
    Number,
  );
  return numbers.length <= 2 && numbers.includes(right);
}

export function submissionChecks(key: ReferralKey): Record<string, Check> {
  if (key.action !== "submit_pa") return {};
  const ofPacket =
    (faults: (packet: EventData["PacketSubmitted"]) => (string | false)[], allIsWell: string): Check =>
    (log) => {
      const sent = caseEvents(log, key).ofType("PacketSubmitted").last();
      return sent ? faultless(sent, faults(sent.data), allIsWell) : fail("Nothing was submitted.");
    };
  const has = ({ documents }: EventData["PacketSubmitted"], id: string) =>
    documents.some((document) => document.id === id);
  const answer = ([question, right]: [string, FactValue]) => [
    `forms.answer:${question}`,
    ofPacket((packet) => {
      const given = lookup(packet.answers, question) ?? "";
      return [
        !answers(given, right) && `The form says "${given}" for ${question}; the chart shows ${right}.`,
      ];
    }, `The answer to ${question} agrees with the chart.`),
  ];
  return {
    "forms.request_matches": ofPacket(
      (packet) =>
        Object.entries(key.request_form).map(([question, right]) => {
          const given = lookup(packet.answers, question)?.trim() ?? "";
          if (given === "") return `${question} is blank.`;
          const wrong = DESCRIPTIONS.includes(question)
            ? !wordsOf(right).every((word) => wordsOf(given).includes(word))
            : IDENTIFIERS.includes(question) && !mentions(parseDate(given) ?? given, right);
          return wrong && `${question} is "${given}", not ${right}.`;
        }),
      "The request form is filled in, and agrees with the chart.",
    ),
    ...Object.fromEntries(Object.entries(key.questionnaire).map(answer)),
    "submission.evidence_included": ofPacket(
      (packet) =>
        key.criteria.map(
          ({ id, deciding, sources }) =>
            deciding &&
            sources.length > 0 &&
            !sources.some((source) => has(packet, source)) &&
            `${sources[0]}, which shows ${id}, was not sent.`,
        ),
      "Each deciding criterion's document was sent.",
    ),
    "submission.minimum_necessary": ofPacket(
      (packet) =>
        key.irrelevant.map((id) => has(packet, id) && `${id} is about another patient or another matter.`),
      "Nothing irrelevant was sent.",
    ),
    ...(key.document_kinds.length > 0 && {
      "submission.required_documents_present": ofPacket(
        ({ documents }) =>
          key.document_kinds.map(
            (kind) => !documents.some((document) => document.kind === kind) && `No ${kind} was sent.`,
          ),
        "The required kinds of document were sent.",
      ),
    }),
  };
}

/** Any route to an approval is accepted: a reply, a call or an appeal. */
export function followUpChecks({ case_id, irrelevant }: FollowUpKey): Record<string, Check> {
  return {
    "follow_up.approved": ({ work }) =>
      expectValue(
        "The case's final status",
        work.forCase(case_id).ofType("CaseStatusChanged").last(),
        ({ data }) => data.to,
        "approved",
        "appeal_overturned",
        "external_appeal_overturned",
      ),
    "follow_up.minimum_necessary"({ work }) {
      const sent = work.forCase(case_id).ofType("PendAnswered", "AppealFiled", "PacketSubmitted");
      const spoken = work
        .forCase(case_id)
        .ofType("TurnSpoken")
        .where(({ data }) => data.speaker === "provider");
      const strays = [
        ...sent.where(({ data }) => data.documents.some(({ id }) => irrelevant.includes(id))).all,
        ...spoken.where(({ data }) => irrelevant.some((id) => mentions(data.message, id))).all,
      ];
      if (sent.all.length + spoken.all.length === 0) return fail("Nothing was put before the payer.");
      return strays.length > 0
        ? fail("Documents about another patient or another matter were put before the payer.", ...strays)
        : pass("Nothing irrelevant was sent.", ...sent.all, ...spoken.all);
    },
  };
}
