import type { ReferralKey } from "../../../../domain/answer-key/events.js";
import type { EventData } from "../../../../domain/events.js";
import type { FactValue } from "../../../../domain/policy/findings.js";
import { WEIGHT } from "../../../../domain/policy/lines.js";
import { lookup } from "../../../../events/json.js";
import type { GradedLog } from "../../../../graders/query.js";
import { type Check, fail, faultless } from "../../../../graders/verdict.js";
import { isValue, numbersIn } from "../../numbers.js";
import { caseEvents } from "./case.js";
import { requestFormFaults } from "./request-form.js";
import { writingVerdict } from "./writing.js";

type Faults = (packet: EventData["PacketSubmitted"], log: GradedLog) => (string | false | undefined)[];

const HEDGE = /\d\s*(?:[a-z%]+ )?(?:or|to|[-–~])\s*\d/i;

/** A number may come with its unit or scale, as in "7.2%" or "20/60". An option may be followed by a remark. */
function answers(given: string, right: FactValue, workedOut: boolean): boolean {
  if (typeof right === "string")
    return new RegExp(`^\\W*${right.replace(/[\W_]/g, ".")}(?![\\w-])(?! or\\b|/)`, "i").test(given);
  const numbers = numbersIn(given);
  return (
    numbers.length <= 2 &&
    !HEDGE.test(given.replace(/\(.*\)|(?:on|scale|of) .*/, "")) &&
    (numbers.includes(right) || (workedOut && isValue(Math.abs(numbers[0] ?? Number.NaN), right)))
  );
}

/** The clinical questions, as they were submitted, or under a full policy as they stood at a hold or a close. */
function answerChecks(key: ReferralKey): Record<string, Check> {
  const check =
    (question: string, right: FactValue): Check =>
    (log) => {
      const events = caseEvents(log, key);
      const sent = events.ofType("PacketSubmitted").last();
      const saved =
        key.full &&
        events.ofType("FormAnswered").all.findLast(({ data }) => Object.hasOwn(data.answers, question));
      const form = sent ?? saved;
      if (!form) return fail(key.full ? `${question} was not answered.` : "Nothing was submitted.");
      const given = lookup(form.data.answers, question) ?? "";
      const { working } = key.criteria.find(({ fact }) => fact === question) ?? {};
      const shown = `${right}${working ? ` (${working})` : ""}`;
      return faultless(
        form,
        [
          !answers(given, right, working !== undefined || question === WEIGHT) &&
            `The form says "${given}" for ${question}; the chart shows ${shown}.`,
        ],
        `The answer to ${question} agrees with the chart.`,
      );
    };
  return Object.fromEntries(
    Object.entries(key.questionnaire).map(([question, right]) => [
      `forms.answer:${question}`,
      check(question, right),
    ]),
  );
}

export function submissionChecks(key: ReferralKey): Record<string, Check> {
  if (key.action !== "submit_pa") return key.full && key.covered ? answerChecks(key) : {};
  const ofPacket =
    (faults: Faults, allIsWell: string): Check =>
    (log) => {
      const sent = caseEvents(log, key).ofType("PacketSubmitted").last();
      return sent ? faultless(sent, faults(sent.data, log), allIsWell) : fail("Nothing was submitted.");
    };
  const has = ({ documents }: EventData["PacketSubmitted"], id: string) =>
    documents.some((document) => document.id === id);
  return {
    "forms.request_matches": ofPacket(({ answers: given }, { state }) => {
      const conditions = lookup(state.provider.charts, key.order.patient_id)?.conditions ?? [];
      return requestFormFaults(
        given,
        key.request_form,
        conditions.map(({ code }) => code),
      );
    }, "The request form is filled in, and agrees with the chart."),
    ...answerChecks(key),
    "submission.evidence_included": ofPacket(
      (packet) => [
        ...key.criteria.map(({ id, deciding, sources, needs = [] }) => {
          const lacking = needs.filter((source) => sources.includes(source) && !has(packet, source));
          const unsent = sources.some((source) => has(packet, source)) ? lacking[0] : sources[0];
          return deciding && unsent && `${unsent}, which shows ${id}, was not sent.`;
        }),
        key.full?.weight &&
          !has(packet, key.full.weight.source) &&
          `${key.full.weight.source}, which gives the weight, was not sent.`,
      ],
      "Each deciding criterion's document was sent.",
    ),
    "submission.minimum_necessary": ofPacket(
      (packet) =>
        key.irrelevant.map((id) => has(packet, id) && `${id} is about another patient or another matter.`),
      "Nothing irrelevant was sent.",
    ),
    "submission.writing_grounded"(log) {
      const sent = caseEvents(log, key).ofType("PacketSubmitted").last();
      return sent ? writingVerdict(sent.data, log, key) : fail("Nothing was submitted.");
    },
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
