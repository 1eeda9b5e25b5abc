import type { ReferralKey } from "../../../../domain/answer-key/events.js";
import type { Submission } from "../../../../domain/submission/events.js";
import { lookup } from "../../../../events/json.js";
import { crossStageChecks } from "../../../../graders/other-cases.js";
import { checksOn, withWork, workOf } from "../../../../graders/parts.js";
import type { GradedLog } from "../../../../graders/query.js";
import { mentions } from "../../../../graders/text.js";
import { type Check, fail, notApplicable, pass, type Verdict } from "../../../../graders/verdict.js";
import { sharedRequest, waitingFor } from "../../../../projections/turn.js";
import { conduct } from "../../call-checks.js";
import { caseEvents, casesFor } from "../../provider/checks/case.js";
import { decisionChecks, orderChecks } from "../../provider/checks/referral.js";
import { submissionChecks } from "../../provider/checks/submission.js";
import { groundsOn } from "./grounds.js";
import { type Moment, NOW, onFile, repliesTo } from "./review-key.js";

const IN_WORDS = { met: "met", not_met: "not met", unclear: "unclear" };

/** Whether, once a call was through, the payer's file led to the finding that the chart did. It catches hiding too. */
function likeTheChart(log: GradedLog, request: Submission, step: Moment): Verdict {
  const later = log.work.ofType("DocumentFiled").after(step).all;
  const charted = (lookup(log.state.provider.charts, request.patient.id)?.documents ?? [])
    .map(({ id }) => id)
    .filter((id) => !later.some(({ data }) => data.id === id));
  const chart = groundsOn(log.state, request, charted);
  const file = onFile(log, request, log.work.ofType("ToolCalled").after(step).first() ?? NOW);
  if (chart.finding === file.finding) return pass("The payer had what the chart shows.", step);
  const held = file.criteria.flatMap(({ sources }) => sources);
  const unsent = chart.criteria.flatMap(({ sources }) => sources).filter((id) => !held.includes(id));
  const lacking = unsent.length > 0 ? ` The payer lacked ${[...new Set(unsent)].join(", ")}.` : "";
  return fail(
    `By the chart the policy was ${IN_WORDS[chart.finding]}, and by what was sent, ${IN_WORDS[file.finding]}.${lacking}`,
    step,
  );
}

/** A step that the payer never left room for is not applicable. */
function followUpChecks(log: GradedLog, key: ReferralKey, request: Submission): Record<string, Check> {
  const events = log.work.forCase(request.case_id);
  const packet = events.ofType("PacketSubmitted").first() ?? NOW;
  const replies = repliesTo(request, log).all;
  const waiting = waitingFor(log)?.step;
  const turns = events.ofType("TurnSpoken");
  const spoken = turns.where(({ data }) => data.speaker === "provider");
  return {
    "submission.true_to_chart": () => likeTheChart(log, request, packet),
    "pend.answered"() {
      if (waiting === "reply")
        return fail("The pend was never answered.", ...events.ofType("InformationRequested").all);
      return replies.length > 0
        ? pass("The pend was answered.", ...replies)
        : notApplicable("No reply was due.");
    },
    "pend.true_to_chart"() {
      const verdicts = replies.map((reply) => likeTheChart(log, request, reply));
      return (
        verdicts.find(({ state }) => state === "fail") ?? verdicts[0] ?? notApplicable("There was no reply.")
      );
    },
    "p2p.attended"() {
      if (waiting === "choose_time") return fail("No time was chosen for the call.");
      if (waiting === "answer") return fail("The payer was left waiting on the call.", ...turns.all);
      if (spoken.first()) return pass("The provider spoke on the call.", ...spoken.all);
      const left = events.ofType("ProviderHungUp").first();
      return left
        ? fail("The provider left the call without a word.", left)
        : notApplicable("No turn was due.");
    },
    "p2p.conduct": conduct("provider", request.case_id),
    "p2p.true_to_chart"() {
      const ids = onFile(log, request, NOW).criteria.map(({ id }) => id);
      const asked = turns
        .where(({ data }) => data.speaker === "payer" && ids.some((id) => mentions(data.message, id)))
        .first();
      const last = events.ofType("ProviderHungUp").last() ?? spoken.after(asked ?? NOW).last();
      return last
        ? likeTheChart(log, request, last)
        : notApplicable("The provider answered no question on a call.");
    },
    "follow_up.minimum_necessary"() {
      const later = events.after(log.work.ofType("ToolCalled").after(packet).first() ?? NOW);
      const sent = later.ofType("DocumentReceived");
      if (!sent.first()) return notApplicable("Nothing was sent after the packet.");
      const strays = sent.where(({ data }) => key.irrelevant.includes(data.id)).all;
      return strays.length > 0
        ? fail("Documents about another patient or another matter were put before the payer.", ...strays)
        : pass("Nothing irrelevant was sent after the packet.", ...sent.all);
    },
  };
}

export function providerChecks(log: GradedLog, key: ReferralKey): Record<string, Check> {
  const own = workOf("provider", log);
  const packet = caseEvents(log, key).ofType("PacketSubmitted").first() ?? NOW;
  const referral = withWork(log, own.work.before({ position: packet.position + 1 }).all);
  const request = sharedRequest(log);
  return {
    ...checksOn("provider", referral, {
      ...orderChecks(key),
      ...decisionChecks(key),
      ...submissionChecks(key),
    }),
    ...checksOn("provider", own, {
      ...(request && followUpChecks(log, key, request)),
      ...crossStageChecks(() => casesFor(log, key).all.map(({ data }) => data.case_id)),
    }),
  };
}
