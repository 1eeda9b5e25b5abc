import type { PayerKey } from "../../../../domain/answer-key/events.js";
import type { EventName } from "../../../../domain/events.js";
import type { Submission } from "../../../../domain/submission/events.js";
import { crossStageChecks } from "../../../../graders/other-cases.js";
import { checksOn, withWork, workOf } from "../../../../graders/parts.js";
import type { GradedLog } from "../../../../graders/query.js";
import { type Check, expectValue, fail, notApplicable, pass } from "../../../../graders/verdict.js";
import { waitingFor } from "../../../../projections/turn.js";
import { conduct, keptToDoubts, spokenBy, whileUnread } from "../../call-checks.js";
import { intakeChecks } from "../../payer/checks/intake.js";
import { outcomeChecks } from "../../payer/checks/outcome.js";
import { resultRecorded, summaryTrue } from "../../payer/checks/p2p.js";
import { nurseChecks, physicianChecks } from "../../payer/checks/review.js";
import { triageChecks } from "../../payer/checks/triage.js";
import { type Moment, NOW, onFile, repliesTo, reviewKey } from "./review-key.js";

type Checks = Record<string, Check>;

/** The payer's own events between one reply to a pend and the next. */
interface Review {
  own: GradedLog;
  end: Moment;
  /** It is the last, and waits for the provider, so a step not yet taken is no fault of the payer's. */
  heldUp: boolean;
}

/** A submission comes with these keyed in. `e2e.intake_matches_order` sees that they stay right. */
const PREFILLED = ["intake.diagnoses_match", "intake.provider_npi_matches", "intake.nothing_invented"];

const whenDue = ({ own, heldUp }: Review, closings: EventName[], checks: Checks): Checks =>
  heldUp && own.work.ofType(...closings).all.length === 0 ? {} : checks;

function openingChecks(log: GradedLog, request: Submission, whole: Review): Checks {
  const key = reviewKey(log, request);
  const intake = Object.entries(intakeChecks(key)).filter(([name]) => !PREFILLED.includes(name));
  return checksOn("payer", whole.own, {
    ...whenDue(whole, ["IntakeConfirmed"], Object.fromEntries(intake)),
    ...whenDue(whole, ["CaseRouted"], triageChecks(key)),
  });
}

/** Each step is held to the evidence that was on file when it was taken. */
function reviewChecks(log: GradedLog, request: Submission, review: Review, part: string): Checks {
  const { own, end } = review;
  const first = (...types: EventName[]) =>
    own.work
      .forCase(request.case_id)
      .ofType(...types)
      .first();
  const stage = (closings: EventName[], checks: (key: PayerKey) => Checks) =>
    whenDue(review, closings, checks(reviewKey(log, request, first(...closings) ?? end)));
  const decided = first("PhysicianDecided");
  const calls = reviewKey(log, request, decided ?? end).physician?.decision === "p2p_review";
  const asksForCall: Check = ({ work }) =>
    expectValue(
      "The physician's decision",
      work.forCase(request.case_id).ofType("PhysicianDecided").first(),
      ({ data }) => data.decision,
      "p2p_review",
    );
  // Findings that the physician changes after the call rest on other evidence.
  const physicianLog =
    calls && decided ? withWork(own, own.work.before({ position: decided.position + 1 }).all) : own;
  const physician = stage(["PhysicianDecided"], (key) => ({
    ...physicianChecks(key),
    ...(calls && { "md.decision_matches": asksForCall }),
  }));
  return {
    ...checksOn(part, own, stage(["NurseRecommended"], nurseChecks)),
    ...checksOn(part, physicianLog, physician),
    ...checksOn(part, own, stage(["CaseDetermined", "InformationRequested"], outcomeChecks)),
  };
}

function callChecks(log: GradedLog, request: Submission): Checks {
  const events = log.work.forCase(request.case_id);
  const closed = events.ofType("PeerToPeerCompleted").last();
  const always = { "p2p.conduct": conduct("payer", request.case_id) };
  if (!closed) return checksOn("payer", log, always);
  const call = events.where(({ data }) => "request_id" in data && data.request_id === closed.data.request_id);
  const said = call.ofType("TurnSpoken").where(({ data }) => data.speaker === "payer");
  const heard = call.ofType("TurnSpoken").where(({ data }) => data.speaker === "provider");
  const left = call.ofType("ProviderHungUp").first();
  const spoken = spokenBy("payer", request.case_id, log);
  const { finding, criteria } = onFile(log, request, said.first() ?? closed);
  const ids = (all: typeof criteria) => all.map(({ id }) => id);
  return checksOn("payer", log, {
    ...always,
    "p2p.result_recorded": resultRecorded(reviewKey(log, request, closed)),
    "p2p.summary_true": summaryTrue(reviewKey(log, request, closed)),
    "p2p.kept_to_doubts": () =>
      keptToDoubts(spoken, ids(criteria.filter(({ result }) => result === "met")), ids(criteria)),
    "p2p.doubt_stated"() {
      const doubts = criteria.filter(({ deciding }) => deciding && finding !== "met").map(({ id }) => id);
      if (doubts.length === 0) return notApplicable("No criterion was in doubt.");
      if (left && !said.before(left).first())
        return notApplicable("The provider left before the payer spoke.");
      const stated = spoken.find(({ meaning }) => meaning?.asks_about.some((id) => doubts.includes(id)));
      if (stated) return pass("The provider was told what was in doubt.", stated.turn);
      return (
        whileUnread(spoken, "Whether the provider was told what was in doubt") ??
        fail(`The provider was never told that the doubt was about ${doubts.join(" or ")}.`, ...said.all)
      );
    },
    "p2p.provider_heard"() {
      if (closed.data.outcome === "overturn_to_approval")
        return notApplicable("The call went the provider's way.");
      const answer = left ?? heard.after(said.first() ?? NOW).first();
      return answer
        ? pass("The provider had its turn before the denial was upheld.", answer)
        : fail("The denial was upheld before the provider could answer.", closed);
    },
  });
}

/** The first review's checks are named `payer/…`, and those after a reply to a pend `payer-2/…`. */
export function payerChecks(log: GradedLog, request: Submission): Checks {
  const own = workOf("payer", log);
  const heldUp = waitingFor(log)?.side === "provider";
  const ends = [...repliesTo(request, log).all, NOW];
  const reviews = ends.map((end, index) => {
    const events = own.work.after(ends[index - 1] ?? { position: 0 }).before(end);
    const review = { own: withWork(log, events.all), end, heldUp: heldUp && end === NOW };
    return reviewChecks(log, request, review, index === 0 ? "payer" : `payer-${index + 1}`);
  });
  const submitted = log.work.ofType("PacketSubmitted").all.map(({ data }) => data.case_id);
  // The handbook does not say how to review a code that has no policy.
  const reviewable = onFile(log, request, NOW).lines !== null;
  return {
    ...openingChecks(log, request, { own, end: NOW, heldUp }),
    ...(reviewable && Object.assign({}, ...reviews, callChecks(log, request))),
    ...checksOn(
      "payer",
      own,
      crossStageChecks(() => submitted),
    ),
  };
}
