import type { ReferralKey } from "../../../../domain/answer-key/events.js";
import type { EventData } from "../../../../domain/events.js";
import type { FactValue } from "../../../../domain/policy/findings.js";
import { lookup } from "../../../../events/json.js";
import type { GradedLog } from "../../../../graders/query.js";
import { type Check, fail, faultless } from "../../../../graders/verdict.js";
import { caseEvents } from "./case.js";
import { requestFormFaults } from "./request-form.js";
import { writingVerdict } from "./writing.js";

type Faults = (packet: EventData["PacketSubmitted"], log: GradedLog) => (string | false | undefined)[];

const HEDGE = /\d\s*(?:[a-z%]+ )?(?:or|to|[-–~])\s*\d/i;

/** A number may come with its unit or scale, as in "7.2%" or "20/60". An option may be followed by a remark. */
function answers(given: string, right: FactValue): boolean {
  if (typeof right === "string")
    return new RegExp(`^\\W*${right.replace(/[\W_]/g, ".")}(?![\\w-])(?! or\\b|/)`, "i").test(given);
  const numbers = (given.replace(/(?<=\d),(?=\d{3})/g, "").match(/(?<![a-z\d.])-?\d*\.?\d+/gi) ?? []).map(
    Number,
  );
  return (
    numbers.length <= 2 &&
    !HEDGE.test(given.replace(/\(.*\)|(?:on|scale|of) .*/, "")) &&
    numbers.includes(right)
  );
}

export function submissionChecks(key: ReferralKey): Record<string, Check> {
  if (key.action !== "submit_pa") return {};
  const ofPacket =
    (faults: Faults, allIsWell: string): Check =>
    (log) => {
      const sent = caseEvents(log, key).ofType("PacketSubmitted").last();
      return sent ? faultless(sent, faults(sent.data, log), allIsWell) : fail("Nothing was submitted.");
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
    "forms.request_matches": ofPacket(({ answers: given }, { state }) => {
      const conditions = lookup(state.provider.charts, key.order.patient_id)?.conditions ?? [];
      return requestFormFaults(
        given,
        key.request_form,
        conditions.map(({ code }) => code),
      );
    }, "The request form is filled in, and agrees with the chart."),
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
