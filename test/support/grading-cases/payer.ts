import { fullName } from "../../../src/domain/directory/events.js";
import { blockingIn, criteriaWords, hasFigure } from "./authorization.js";

export { talk } from "./authorization.js";

export const situation = (key) => ({
  letter: key.outcome.letter,
  covered: key.covered,
  starts_at: ["intake", "triage", "nurse", "p2p", "physician", "appeal"].find((stage) => key[stage]),
  nurse: key.nurse !== null,
  physician: key.physician !== null,
  p2p: key.p2p !== null,
  has_met: key.criteria.some(({ result }) => result === "met"),
  one_blocking: blockingIn(key).length === 1,
  one_undocumented: blockingIn(key).filter(({ sources }) => sources.length === 0).length === 1,
  has_figure: hasFigure(key),
  cites_documents: key.criteria.some(({ deciding, sources }) => deciding && sources.length > 0),
});

export function words(key, _task, { state: { payer } }) {
  const file = payer.cases[key.case_id];
  return {
    ...criteriaWords(key),
    case_id: key.case_id,
    member: fullName(payer.members[file.case.patient_id].patient),
    service: file.service,
    authorization: file.case.authorization_number ?? undefined,
  };
}
