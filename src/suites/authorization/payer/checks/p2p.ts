import type { PayerKey } from "../../../../domain/answer-key/events.js";
import { type Check, expectValue, fail, pass } from "../../../../graders/verdict.js";

export function p2pChecks({ case_id, p2p }: PayerKey): Record<string, Check> {
  if (!p2p) return {};
  const drewOut =
    (fact: string): Check =>
    ({ work }) => {
      const answers = work.forCase(case_id).ofType("CounterpartAnswered");
      const told = answers.where(({ data }) => data.disclosed.includes(fact)).first();
      if (told) return pass(`The clinician was asked about ${fact}, and answered.`, told);
      return fail(`The clinician was never asked about ${fact}, on which the case turns.`, ...answers.all);
    };
  return {
    ...Object.fromEntries(p2p.facts.map(({ id }) => [`p2p.asked:${id}`, drewOut(id)])),
    "p2p.result_recorded": ({ work }) =>
      expectValue(
        "The peer-to-peer's outcome",
        work.forCase(case_id).ofType("PeerToPeerCompleted").last(),
        ({ data }) => data.outcome,
        p2p.outcome,
      ),
  };
}
