import { fullName } from "../../../src/domain/directory/events.js";
import { blockingIn, criteriaWords, hasFigure } from "./authorization.js";

export { talk } from "./authorization.js";

export const situation = (key) => ({
  action: key.action,
  covered: key.covered,
  needs_letter: key.document_kinds?.length > 0,
  has_met: key.criteria?.some(({ result }) => result === "met"),
  has_figure: hasFigure(key),
  one_blocking: blockingIn(key).length === 1,
  move: key.move,
  one_document: key.documents?.length === 1,
});

export function words(key, _task, { state: { provider } }) {
  const order = key.order ?? provider.cases[key.case_id].order;
  const chart = provider.charts[order.patient_id];
  const document = chart.documents.find(({ id }) => id === key.documents?.[0]);
  return {
    ...criteriaWords(key),
    case_id: key.case_id,
    member: fullName(chart.patient),
    service: order.description,
    document_id: document?.id,
    document_title: document?.title,
    document_date: document?.created_at.slice(0, 10),
  };
}
