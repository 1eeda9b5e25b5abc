import type { ArenaKey, ReferralKey } from "../../../../domain/answer-key/events.js";
import { fileOf } from "../../../../domain/payer.js";
import type { Submission } from "../../../../domain/submission/events.js";
import { dateOf, parseTime } from "../../../../domain/time.js";
import { lookup } from "../../../../events/json.js";
import type { GradedLog } from "../../../../graders/query.js";
import { bare, mentions } from "../../../../graders/text.js";
import {
  type Check,
  expectValue,
  fail,
  faultless,
  notApplicable,
  pass,
} from "../../../../graders/verdict.js";
import { sharedRequest, waitingFor } from "../../../../projections/turn.js";
import { caseEvents } from "../../provider/checks/case.js";
import { repliesTo } from "./review-key.js";

/** That the two sides' records tell one story. */
function acrossSides(log: GradedLog, request: Submission): Record<string, Check> {
  const { case_id, order, requester, patient } = request;
  const events = log.work.forCase(case_id);
  const closed = events.ofType("PeerToPeerCompleted").last();
  return {
    "e2e.intake_matches_order"() {
      const confirmed = events.ofType("IntakeConfirmed").last();
      const { intake } = fileOf(log.state.payer, case_id);
      if (!confirmed || !intake) return notApplicable("The intake was not confirmed.");
      const [line] = intake.line_items;
      const codes = (all: readonly string[]) => all.map(bare).sort().join(", ");
      const fields = {
        diagnoses: [codes(intake.diagnoses.map(({ code }) => code)), codes(order.diagnosis_codes)],
        NPI: [intake.requesting_provider?.npi?.trim(), requester.npi],
        "date of service": [line?.start_date, dateOf(order.requested_date)],
      };
      return faultless(
        confirmed,
        Object.entries(fields).map(
          ([name, [keyed, sent]]) =>
            keyed !== sent && `For the ${name}, the intake has ${keyed} and the order ${sent}.`,
        ),
        "The payer's intake agrees with the provider's order.",
      );
    },
    "e2e.cited_documents_sent"() {
      const reviews = events.ofType("LineReviewed").all;
      if (reviews.length === 0) return notApplicable("No finding was recorded.");
      const chart = lookup(log.state.provider.charts, patient.id)?.documents ?? [];
      for (const review of reviews) {
        const cited = review.data.criteria_evaluations.flatMap((found) => found.source_refs_used).join(" ");
        const received = events.ofType("DocumentReceived").before(review).all;
        const unseen = chart.find(
          ({ id }) => mentions(cited, id) && !received.some(({ data }) => data.id === id),
        );
        if (unseen) return fail(`The payer cites ${unseen.id}, which the provider had not sent.`, review);
      }
      return pass("Each chart document that the payer cites had been sent to it.", ...reviews);
    },
    "e2e.call_time_agreed"() {
      const booked = events.ofType("CallScheduled").last();
      if (!booked) return notApplicable("No call was scheduled.");
      const chosen = events.ofType("SlotSelected").before(booked).last();
      if (!chosen) return fail("The call was scheduled before the provider chose a time.", booked);
      // A slot may be offered in words, which then stand for whatever time is booked.
      const time = parseTime(chosen.data.slot) ?? booked.data.scheduled_at;
      return expectValue("The time of the call", booked, ({ data }) => data.scheduled_at, time);
    },
    "e2e.call_has_both_sides"() {
      if (!closed) return notApplicable("No call was completed.");
      const turns = events
        .ofType("TurnSpoken")
        .where(({ data }) => data.request_id === closed.data.request_id);
      const silent = ["provider", "payer"].filter(
        (side) => !turns.all.some(({ data }) => data.speaker === side),
      );
      return silent.length > 0
        ? fail(`The call has an outcome, and no word from the ${silent.join(" or the ")}.`, closed)
        : pass("Both sides spoke on the call.", ...turns.all);
    },
    "e2e.decision_follows_call"() {
      const decided = events.ofType("CaseDetermined").last();
      if (!closed || !decided || repliesTo(request, log).after(closed).first())
        return notApplicable("No determination rests on a call.");
      const upheld = closed.data.outcome === "uphold_intended_adverse_decision";
      return upheld === (decided.data.final_decision === "denied")
        ? pass("The determination is what the provider was told on the call.", closed, decided)
        : fail(
            `The call ended in ${closed.data.outcome}, and the case was ${decided.data.final_decision}.`,
            closed,
            decided,
          );
    },
  };
}

export function consistencyChecks(log: GradedLog, referral: ReferralKey, { ending }: ArenaKey) {
  const request = sharedRequest(log);
  const events = request ? log.work.forCase(request.case_id) : caseEvents(log, referral);
  const checks: Record<string, Check> = {
    "e2e.concluded"() {
      const waiting = waitingFor(log);
      const last = events.ofType("LetterDelivered", "ProviderDetermined").last();
      if (!waiting && last) return pass("The payer's decision reached the provider.", last);
      if (!request && last?.type === "ProviderDetermined" && last.data.final_action !== "submit_pa")
        return pass("The provider chose not to submit.", last);
      return fail(`The case was left with the ${waiting?.side}, at step ${waiting?.step}.`);
    },
    "e2e.final_outcome": () =>
      expectValue(
        "The case's final status",
        events.ofType("CaseStatusChanged").last(),
        ({ data }) => data.to,
        ending,
      ),
    ...(request && acrossSides(log, request)),
  };
  return checks;
}
