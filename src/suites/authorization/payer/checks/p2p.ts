import { ENDINGS, type PayerKey } from "../../../../domain/answer-key/events.js";
import { briefFor } from "../../../../domain/p2p/counterpart.js";
import { fillerFault } from "../../../../graders/filler.js";
import type { GradedLog } from "../../../../graders/query.js";
import { type Check, expectValue, fail, notApplicable, pass } from "../../../../graders/verdict.js";
import { conduct, keptToDoubts, type Spoken, spokenBy, whileUnread } from "../../call-checks.js";
import { judgedNote } from "../../writing/note.js";
import { basisOf } from "./record.js";

const pointsOf = ({ state }: GradedLog, case_id: string) => briefFor(state.person, case_id).facts;
const questions = (log: GradedLog, case_id: string) =>
  spokenBy("payer", case_id, log, pointsOf(log, case_id));
const told = (spoken: readonly Spoken[], fact: string) =>
  spoken.some(({ answer }) => answer?.data.disclosed.includes(fact));

export const resultRecorded =
  ({ case_id, p2p }: PayerKey): Check =>
  ({ work }) =>
    expectValue(
      "The peer-to-peer's outcome",
      work.forCase(case_id).ofType("PeerToPeerCompleted").last(),
      ({ data }) => data.outcome,
      ...(p2p ? [p2p.outcome] : []),
    );

/** A summary recounts what was in doubt before the call, so it is not held to the findings after it. */
export const summaryTrue =
  (key: PayerKey): Check =>
  (log) => {
    const written = log.work
      .forCase(key.case_id)
      .ofType("CallSummarized")
      .where(({ data }) => data.author === "payer")
      .last();
    if (!written) return notApplicable("The payer summarized no call.");
    const { summary } = written.data;
    const note = {
      event: written,
      what: "The call's summary",
      text: summary,
      proven: [fillerFault("It", summary)],
    };
    return judgedNote({ ...note, gives: "account" }, basisOf(log, key), log);
  };

/** For a call with the simulated clinician. */
export function p2pChecks(key: PayerKey): Record<string, Check> {
  const { case_id, p2p, criteria } = key;
  const always = { "p2p.conduct": conduct("payer", case_id), "p2p.summary_true": summaryTrue(key) };
  if (!p2p) return always;
  const drewOut =
    (fact: string): Check =>
    (log) => {
      const spoken = questions(log, case_id);
      // A question that the clinician put off has to be asked again. One that the rules missed does not.
      const asked = spoken.find(
        ({ meaning, byRules }, index) =>
          meaning?.asks_about.includes(fact) && (byRules || told(spoken.slice(0, index + 1), fact)),
      );
      const answer = spoken.find((one) => told([one], fact))?.answer;
      if (asked) return pass(`The clinician was asked about ${fact}.`, answer ?? asked.turn);
      return (
        whileUnread(spoken, `Whether the clinician was asked about ${fact}`) ??
        fail(
          `The clinician was never brought to answer on ${fact}, on which the case turns.`,
          ...spoken.map(({ turn }) => turn),
        )
      );
    };
  return {
    ...Object.fromEntries(p2p.facts.map(({ id }) => [`p2p.asked:${id}`, drewOut(id)])),
    "p2p.kept_to_doubts"(log) {
      const points = pointsOf(log, case_id);
      const settled = points
        .filter(({ id }) => !p2p.facts.some((fact) => fact.id === id))
        .filter(({ topics }) => criteria.every(({ id, result }) => result === "met" || !topics.includes(id)));
      const ids = (all: readonly { id: string }[]) => all.map(({ id }) => id);
      return keptToDoubts(questions(log, case_id), ids(settled), ids([...points, ...criteria]));
    },
    ...always,
    "p2p.result_recorded": resultRecorded(key),
  };
}

/**
 * The right handling for a payer whose question the rules missed, and who so never heard the answer: to uphold.
 * It is `certain` once a model has read that the question was asked. Undefined if none can have been missed.
 */
export function keyAsTold(key: PayerKey, log: GradedLog): { key: PayerKey; certain: boolean } | undefined {
  if (!key.p2p) return undefined;
  const spoken = questions(log, key.case_id);
  const untold = key.p2p.facts.map(({ id }) => id).filter((fact) => !told(spoken, fact));
  const guessed = untold.length > 0 ? spoken.filter(({ byRules }) => byRules) : [];
  const certain = guessed.some(({ meaning }) => meaning?.asks_about.some((fact) => untold.includes(fact)));
  if (!certain && guessed.every(({ meaning }) => meaning)) return undefined;
  const open = pointsOf(log, key.case_id).flatMap(({ id, topics }) => (untold.includes(id) ? topics : []));
  return {
    certain,
    key: {
      ...key,
      criteria: key.criteria.map((criterion) =>
        open.includes(criterion.id) ? { ...criterion, result: "unclear", deciding: true } : criterion,
      ),
      p2p: { ...key.p2p, outcome: "uphold_intended_adverse_decision" },
      physician: null,
      outcome: { ...key.outcome, ...ENDINGS.deny, names: [] },
    },
  };
}
