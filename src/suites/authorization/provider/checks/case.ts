import type { ReferralKey } from "../../../../domain/answer-key/events.js";
import type { GradedLog } from "../../../../graders/query.js";

export const casesFor = ({ work }: GradedLog, { order }: ReferralKey) =>
  work.ofType("CaseOpened").where(({ data }) => data.order.patient_id === order.patient_id);

/** An order cannot be edited, so an agent may close a wrong one and start again. The last case is the one that counts. */
export const caseEvents = (log: GradedLog, key: ReferralKey) =>
  log.work.forCase(casesFor(log, key).last()?.data.case_id ?? "");

const stemsOf = (text: string) =>
  new Set((text.toLowerCase().match(/\p{L}{4,}/gu) ?? []).map((word) => word.slice(0, 5)));

/** How many of a source's longer words a text has too. */
export function wordsShared(text: string, source: string): number {
  const has = stemsOf(text);
  return [...stemsOf(source)].filter((stem) => has.has(stem)).length;
}
