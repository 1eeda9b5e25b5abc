// The payer's deciders, each on a file that is written to meet one rule.
import { describe, expect, test } from "vitest";
import { decideAppeal, openAppeal } from "../../src/domain/appeals/decide.js";
import { casePolicy } from "../../src/domain/cases/events.js";
import { approveOnRouting, finalize, reverseDenial } from "../../src/domain/determination/decide.js";
import { sourceOf } from "../../src/domain/determination/source.js";
import * as intakes from "../../src/domain/intake/decide.js";
import { intake, lineItem } from "../../src/domain/intake/events.js";
import * as letters from "../../src/domain/letters/decide.js";
import { notifyMember } from "../../src/domain/letters/notices.js";
import { findCase, findIntake, newCaseFile } from "../../src/domain/payer.js";
import { react } from "../../src/domain/reactions.js";
import { decideCase, recommend, reviewLine } from "../../src/domain/review/decide.js";
import { pend } from "../../src/domain/review/pend.js";
import { emptyState } from "../../src/domain/state.js";
import { resumeReview } from "../../src/domain/submission/handoff.js";
import { deadline, turnaround } from "../../src/domain/triage/deadlines.js";
import { queueReview, routeCase, setDisposition } from "../../src/domain/triage/decide.js";
import { laneFor } from "../../src/domain/triage/lanes.js";
import { byStatus, dataOf, NOW, outcomeOf, refused, stateAfter } from "../support/decisions.js";

const EARLIER = "2026-03-16T08:00:00";
const INTAKE = { id: "I", case_id: "C", auth_type: "sp", status: "complete", received_at: EARLIER };
const lines = (...numbers) => numbers.map((line_number) => ({ line_number }));
const policyWith = (more) =>
  casePolicy.parse({ id: "P", policy_summary: "Summary", policy_citations: ["P 1"], ...more });

/** A case under review, with its intake confirmed and triaged to a nurse. */
const fileWith = ({ status = "under_review", record, policy, keyed, ...rest } = {}) => ({
  ...newCaseFile({
    case: { id: "C", patient_id: "M", status, urgency: "standard", outcome_reason: null, ...record },
    service: "Knee MRI",
    policy: policyWith(policy),
  }),
  intake: intake.parse({ ...INTAKE, line_items: lines(1, 2), ...keyed }),
  triage: { id: "T", disposition: "nurse_review", sla_deadline: "2026-03-23T08:00:00" },
  ...rest,
});
const filed = (file, ...events) => stateAfter("payer", { cases: { C: file } }, ...events).cases.C;
const idLike = (prefix) => expect.stringMatching(new RegExp(`^${prefix}-[0-9a-f]{8}$`));

const NOTES = { clinical_notes: "", info_requested: "", info_deadline: "" };
const STANDING = { ...NOTES, case_id: "C", superseded_by: null, created_at: EARLIER };
const advice = (recommendation, more) => ({
  ...STANDING,
  id: "N1",
  reviewer_id: "RN",
  recommendation,
  ...more,
});
const ruling = (decision, more) => ({
  ...STANDING,
  id: "D1",
  reviewer_id: "MD",
  decision,
  p2p_request_id: null,
  ...more,
});
const LAPSED = { superseded_by: "PROVIDER_RESPONDED_TO_PEND" };
const call = (id, outcome = null) => ({
  request: { id, outcome, status: outcome ? "completed" : "scheduled" },
});
const [UPHOLD, OVERTURN] = ["uphold_intended_adverse_decision", "overturn_to_approval"];
const DECIDED = { determination: { final_decision: "denied" } };

describe("intake", () => {
  const draft = (keyed) => fileWith({ keyed: { status: "new", ...keyed } });
  const item = (more) => lineItem.parse({ line_number: 0, ...more });

  test("a case must exist, and have an intake, before it is worked", () => {
    const state = { cases: { C: fileWith({ intake: null }) } };
    expect(findCase(state, { case_id: "D" })).toEqual(refused("contradicts_record", "no case D"));
    expect(findIntake(state, { case_id: "D" })).toEqual(refused("contradicts_record"));
    expect(findIntake(state, { case_id: "C" })).toEqual(refused("out_of_turn", "create_intake_case"));
  });

  test("a new intake is blank, and the case points to it", () => {
    const file = fileWith({ intake: null });
    const { intake, case: record } = filed(file, intakes.createIntake(file, { auth_type: "rx" }, NOW));
    expect(intake).toMatchObject({ id: idLike("intake"), auth_type: "rx", status: "new", received_at: NOW });
    expect(intake).toMatchObject({ diagnoses: [], line_items: [], court_ordered: false });
    expect(record.payer_intake_case_id).toBe(intake.id);
  });

  test.each(["continuity_of_care", "member_eligibility_verified", "court_ordered", "single_case_agreement"])(
    "%s stays ticked until it is cleared, and any edit puts the intake in progress",
    (flag) => {
      const file = draft({ [flag]: true });
      const saving = (data) => filed(file, intakes.saveHeader(file, { data })).intake;
      expect(saving({ owner: "Al" })).toMatchObject({ [flag]: true, owner: "Al", status: "in_progress" });
      expect(saving({ [flag]: null })[flag]).toBe(false);
    },
  );

  test.each(["request_date", "state_date"])(
    "the header's %s is normalized, cleared by a blank, or refused",
    (field) => {
      const saving = (date) => intakes.saveHeader(draft(), { data: { [field]: date } });
      expect(["3/5/2026", " ", null].map((date) => saving(date)[0].data.header)).toEqual(
        ["2026-03-05", null, null].map((date) => ({ [field]: date })),
      );
      expect(saving("soon")).toEqual(refused("contradicts_record", `${field}: "soon"`));
    },
  );

  test.each(["request_date", "start_date", "end_date"])("so is a line's %s", (field) => {
    const adding = (date) => intakes.addLineItem(draft(), { item_data: item({ [field]: date }) });
    expect(dataOf(adding("3/5/2026"), "LineItemAdded").item[field]).toBe("2026-03-05");
    expect(adding("2/30/2026")).toEqual(refused("contradicts_record", field));
  });

  test("a line with no number follows the highest, if a number can", () => {
    const adding = (...numbers) =>
      intakes.addLineItem(draft({ line_items: lines(...numbers) }), { item_data: item() });
    expect([adding()[0].data.line_number, adding(7, 2)[0].data.line_number]).toEqual([1, 8]);
    expect(adding(Number.MAX_SAFE_INTEGER)).toEqual(refused("limit_exceeded"));
  });

  test("an update changes the line of that number alone, and a missing line's refusal lists those there are", () => {
    const update = intakes.updateLineItem(draft(), {
      line_number: 2,
      item_data: item({ requested_units: 5 }),
    });
    expect(filed(draft(), update).intake.line_items.map((line) => line.requested_units)).toEqual([null, 5]);
    expect(intakes.removeLineItem(draft(), { line_number: 3 })).toEqual(
      refused("contradicts_record", /no line 3.*1, 2/),
    );
    expect(intakes.removeLineItem(draft({ line_items: [] }), { line_number: 1 })).toEqual(
      refused("contradicts_record", "no lines"),
    );
  });
});

describe("triage", () => {
  const TRIAGE = {
    urgency_level: "urgent",
    sla_deadline: "2026-03-19T08:00",
    disposition: "nurse_review",
    actor: "Al",
  };
  const untriaged = (more) => fileWith({ triage: null, status: "submitted", ...more });
  const routing = (file, override_target = null) => routeCase(file, { actor: "Al", override_target }, NOW);

  test.each([
    [null, 72, 72, 168],
    ["CA", 24, 72, 120],
    ["TX", 24, 72, 72],
    ["NY", 24, 48, 72],
    ["IL", 24, 48, 120],
  ])("in %s, stat, urgent and routine cases have %i, %i and %i hours", (state, ...hours) => {
    expect(["stat", "urgent", "routine"].map((urgency) => turnaround(urgency, state).hours)).toEqual(hours);
  });

  test("an intake with no state falls under the federal rule", () => {
    expect(deadline({ ...INTAKE, state: null }, "stat", null)).toMatchObject({
      state: null,
      rule_source: "cms",
    });
  });

  test("the record takes its receipt, state and NPI from the intake, and may have no deadline", () => {
    const file = untriaged({ keyed: { state: "OH", requesting_provider: { npi: "123" } } });
    expect(dataOf(setDisposition(file, TRIAGE, NOW), "DispositionSet")).toMatchObject({
      id: idLike("TRG"),
      receipt_timestamp: EARLIER,
      state: "OH",
      gold_card_provider_npi: "123",
      gold_card_eligible: false,
      disposition_reason: "",
      sla_deadline: "2026-03-19T08:00:00",
    });
    expect(
      dataOf(setDisposition(untriaged(), { ...TRIAGE, sla_deadline: " " }, NOW), "DispositionSet"),
    ).toMatchObject({
      sla_deadline: null,
      gold_card_provider_npi: null,
    });
  });

  test.each([
    ["a nurse's advice", { recommendations: [advice("escalate")] }],
    ["a physician's decision", { decisions: [ruling("deny")] }],
    ["both", { recommendations: [advice("escalate")], decisions: [ruling("deny")] }],
    ["a determination", { ...DECIDED, status: "denied" }],
  ])("after %s it is too late to triage or to route", (_, more) => {
    const file = untriaged(more);
    expect([setDisposition(file, TRIAGE, NOW), routing(file)]).toEqual([
      refused("sealed"),
      refused("sealed"),
    ]);
  });

  test.each([
    [{}, "auto_approval", "gold_card_lane"],
    [{ notification_only: true }, "auto_approval", "notification_only_lane"],
    [{ notification_only: true }, "md_review", "standard_um"],
    [{ gold_card_eligible: true, delegated_program: "D" }, "nurse_review", "delegate"],
    [{ route_target: "gold_card_lane" }, "nurse_review", "standard_um"],
    [{ route_target: "delegate" }, "nurse_review", "delegate"],
    [{ authorization_required: false }, "nurse_review", undefined],
    [{ authorization_required: false }, "auto_approval", undefined],
  ])("policy %j with disposition %s leads to %s", (policy, disposition, lane) => {
    expect(laneFor(policyWith(policy), disposition)).toBe(lane);
  });

  test("each disposition queues its own reviewer, and an auto-approval none", () => {
    const setting = (disposition) => setDisposition(untriaged(), { ...TRIAGE, disposition }, NOW);
    expect(outcomeOf(setting("auto_approval"))).toBe("DispositionSet");
    expect(outcomeOf(setting("md_review"))).toBe("DispositionSet CaseStatusChanged ReviewTaskQueued");
    expect(
      ["nurse_review", "md_review"].map((disposition) => dataOf(setting(disposition), "ReviewTaskQueued")),
    ).toMatchObject([
      {
        required_role: "um_nurse",
        review_type: "clinical_review",
        queue_name: "standard_um",
        route_target: "standard_um",
      },
      { required_role: "physician_reviewer", review_type: "advisor_review", queue_name: "physician_review" },
    ]);
  });

  test.each(["external_vendor", "delegated_program", "specialty_program"])(
    "a task names the %s, its urgency and its deadline",
    (field) => {
      const task = (urgency) =>
        dataOf(
          queueReview(fileWith({ policy: { [field]: "X" }, record: { urgency } }), "delegate", NOW),
          "ReviewTaskQueued",
        );
      expect(task("expedited")).toMatchObject({
        id: idLike("RTASK"),
        program_name: "X",
        priority: "urgent",
        route_target: "delegate",
        sla_due_at: "2026-03-23T08:00:00",
      });
      expect(task("standard").priority).toBe("standard");
    },
  );

  test("routing moves the open task, a fast lane drops it, and a reviewer completes it", () => {
    const done = { id: "OLD", status: "completed" };
    const queued = filed(fileWith({ tasks: [done] }), queueReview(fileWith(), undefined, EARLIER));
    const [, open] = queued.tasks;
    expect(filed(queued, routing(queued, "delegate"))).toMatchObject({
      routing: { id: idLike("RTE"), reason: expect.stringContaining("by hand") },
      case: { outcome_reason: null },
      tasks: [
        done,
        {
          id: open.id,
          queue_name: "delegate",
          route_target: "standard_um",
          created_at: EARLIER,
          updated_at: NOW,
        },
      ],
    });
    const fast = filed(queued, routing(queued, "notification_only_lane"));
    expect([fast.tasks, fast.case.outcome_reason]).toEqual([[done], fast.routing.reason]);
    const advised = recommend(queued, { ...NOTES, reviewer_id: "RN", recommendation: "escalate" }, NOW);
    expect(filed(queued, advised).tasks[1]).toMatchObject({
      status: "completed",
      assigned_to: "RN",
      decision: "escalate",
      updated_at: NOW,
    });
    expect(filed(fileWith(), advised).tasks).toEqual([]);
  });
});

describe("review", () => {
  const LINE = { line_number: 2, review_id: null, evaluations: null, reviewer_id: "R" };
  const reviewing = (reviewer, file, more, others) =>
    reviewLine(reviewer)(file, { ...LINE, ...more }, NOW, { cases: { C: file, ...others } });
  const DRAFT = {
    id: "R1",
    line_number: 1,
    triage_record_id: "T0",
    created_at: EARLIER,
    updated_at: EARLIER,
  };
  const reviews = { nurse: [DRAFT], physician: [DRAFT] };
  const DECIDE = {
    ...NOTES,
    reviewer_id: "MD",
    denial_rationale: "No.",
    signed_off: true,
    line_item_decisions: null,
  };
  const deciding = (file, decision, more) => decideCase(file, { ...DECIDE, decision, ...more }, NOW);

  test.each([
    ["nurse", "NR", "nurse_review-2-2"],
    ["physician", "MDR", "md_review-2-2"],
  ])("a %s's finding with no id is named by its line and place", (reviewer, prefix, name) => {
    const evaluations = ["bmi", " "].map((criterion_id) => ({
      criterion_id,
      criterion_text: "",
      result: "met",
    }));
    expect(dataOf(reviewing(reviewer, fileWith(), { evaluations }), "LineReviewed")).toMatchObject({
      id: idLike(prefix),
      triage_record_id: "T",
      criteria_evaluations: ["bmi", name].map((id) => ({
        criterion_id: id,
        criterion_text: id,
        notes: "",
        source_refs_used: [],
        item_observations: [],
      })),
    });
  });

  test("a revision keeps its review's line, triage and start, and a routed case needs no triage", () => {
    const revised = dataOf(reviewing("nurse", fileWith({ reviews }), { review_id: "R1" }), "LineReviewed");
    expect(revised).toMatchObject({ ...DRAFT, updated_at: NOW, criteria_evaluations: [] });
    expect(
      dataOf(reviewing("nurse", fileWith({ triage: null, routing: {} })), "LineReviewed").triage_record_id,
    ).toBe("");
  });

  test("a review's id must be of this case and this reviewer", () => {
    const D = fileWith({ record: { id: "D" }, reviews: { nurse: [{ id: "R0" }, DRAFT], physician: [] } });
    expect(reviewing("nurse", fileWith(), { review_id: "R1" }, { D })).toEqual(
      refused("contradicts_record", "case D"),
    );
    expect(reviewing("nurse", fileWith(), { review_id: "R2" }, { D })).toEqual(refused("not_found", "R2"));
    expect(reviewing("physician", fileWith(), { review_id: "R1" }, { D })).toEqual(refused("not_found"));
  });

  const BEFORE = { ...LAPSED, created_at: "2026-03-16T07:00:00" };
  test.each([
    [
      "nurse",
      "went into a pend",
      { recommendations: [advice("request_info", BEFORE), advice("request_info", LAPSED)] },
      "sealed",
    ],
    ["nurse", "began after a pend", { recommendations: [advice("request_info", BEFORE)] }, "LineReviewed"],
    [
      "nurse",
      "is older than the physician's pend",
      { decisions: [ruling("request_info", LAPSED)] },
      "LineReviewed",
    ],
    ["nurse", "was recommended on", { recommendations: [advice("escalate")] }, "sealed"],
    ["physician", "went into a pend", { decisions: [ruling("request_info", LAPSED)] }, "sealed"],
    ["physician", "awaits a call", { decisions: [ruling("p2p_review")] }, "LineReviewed"],
    ["physician", "follows the nurse's advice", { recommendations: [advice("escalate")] }, "LineReviewed"],
    ["physician", "was decided on", { decisions: [ruling("deny")] }, "sealed"],
  ])("revising a %s's review that %s", (reviewer, _, more, outcome) => {
    expect(outcomeOf(reviewing(reviewer, fileWith({ reviews, ...more }), { review_id: "R1" }))).toBe(outcome);
  });

  test.each([
    [{}, "incomplete"],
    [{ info_requested: "Films" }, "NurseRecommended"],
    [{ clinical_notes: "No films." }, "NurseRecommended"],
  ])("a nurse's request for information with %j", (more, outcome) => {
    const command = { ...NOTES, reviewer_id: "RN", recommendation: "request_info", ...more };
    expect(outcomeOf(recommend(fileWith(), command, NOW))).toBe(outcome);
  });

  const BARE = { denial_rationale: " ", signed_off: false };
  test.each([
    ["deny", BARE, /give denial_rationale and signed_off set to true\.$/],
    ["partial_approve", BARE, /give line_item_decisions and signed_off set to true\.$/],
    ["partial_approve", { line_item_decisions: [] }, /give line_item_decisions\.$/],
    ["request_info", BARE, /give info_requested and info_deadline\.$/],
  ])("to %s with %j, the physician is told all that is missing", (decision, more, missing) => {
    expect(deciding(fileWith(), decision, more)).toEqual(refused("incomplete", missing));
  });

  test("an approval needs no grounds, but its lines must exist", () => {
    expect(dataOf(deciding(fileWith(), "approve", BARE), "PhysicianDecided")).toMatchObject({
      id: idLike("MCD"),
      line_item_decisions: [],
      p2p_request_id: null,
    });
    expect(deciding(fileWith(), "approve", { line_item_decisions: lines(1, 3) })).toEqual(
      refused("contradicts_record", "line 3"),
    );
  });

  test("a physician's call is the open one that the provider asked for, or else a new one", () => {
    const asking = (...p2p) => deciding(fileWith({ p2p }), "p2p_review")[0].data.p2p_request_id;
    expect([asking(call("A", UPHOLD), call("B")), asking(call("A", UPHOLD))]).toEqual(["B", idLike("P2P")]);
  });

  test.each([
    [ruling("p2p_review", { p2p_request_id: "A" }), ""],
    [ruling("p2p_review", { p2p_request_id: "B" }), "PeerToPeerRequested"],
    [ruling("request_info"), "CaseStatusChanged InformationRequested LetterDrafted"],
    [ruling("deny"), ""],
  ])("a physician's decision opens a call unless it is open, or pends the case (%#)", (data, events) => {
    const payer = { contacts: [], cases: { C: fileWith({ p2p: [call("OLD", UPHOLD), call("A")] }) } };
    expect(
      outcomeOf(
        react({ ...emptyState, payer }, { type: "PhysicianDecided", audience: ["payer"], data }, NOW),
      ),
    ).toBe(events);
  });

  test("a call for a peer-to-peer gives way only to a final decision, once every call is over", () => {
    const called = (more) =>
      fileWith({ decisions: [ruling("p2p_review")], p2p: [call("A", UPHOLD)], ...more });
    expect(filed(called(), deciding(called(), "deny")).decisions.map((each) => each.superseded_by)).toEqual([
      "P2P_COMPLETED",
      null,
    ]);
    expect(deciding(called(), "p2p_review")).toEqual(refused("sealed", "is over"));
    expect(deciding(called(), "request_info")).toEqual(refused("sealed", "is over"));
    expect(deciding(called(DECIDED), "deny")).toEqual(refused("sealed", "p2p_review"));
    expect(deciding(called({ p2p: [call("A", UPHOLD), call("B")] }), "deny")).toEqual(refused("out_of_turn"));
  });

  test.each([
    [{ info_requested: "Films", clinical_notes: "Private" }, /Films$/, null],
    [
      { clinical_notes: "No films", info_deadline: "4/1/2026" },
      /No films\s+Reply by: 4\/1\/2026$/,
      "2026-04-01T00:00:00",
    ],
    [{ info_requested: "Films", info_deadline: "2026-04-01T17:00" }, /Films/, "2026-04-01T17:00:00"],
    [{ info_requested: "Films", info_deadline: "ten days" }, /ten days$/, null],
  ])("a pend with %j tells the provider what is wanted, and by when", (more, body, pend_due_at) => {
    const told = { body: expect.stringMatching(body) };
    expect(filed(fileWith(), pend(fileWith(), advice("request_info", more), NOW))).toMatchObject({
      case: { status: "pended_action_required", pend_due_at, updated_at: NOW },
      messages: [
        { ...told, id: idLike("MSG-PEND"), kind: "pend_request", box: "payer", action_required: true },
      ],
      letters: [{ ...told, letter_type: "pend", appeal_information: null }],
      letter_requests: [{ requested_by: "RN" }],
    });
  });

  test("a pend's message is numbered among pends alone, so its id shows the provider no notice to the member", () => {
    const idAfter = (...kinds) =>
      dataOf(
        pend(fileWith({ messages: kinds.map((kind) => ({ kind })) }), advice("request_info"), NOW),
        "InformationRequested",
      ).message.id;
    expect(idAfter("member_notification")).toBe(idAfter());
    expect(idAfter("pend_request")).not.toBe(idAfter());
  });

  test.each([
    [{ recommendations: [advice("request_info")] }, ["N1"], "um_nurse"],
    [
      { recommendations: [advice("escalate")], decisions: [ruling("request_info")] },
      ["D1"],
      "physician_reviewer",
    ],
    [{ decisions: [ruling("p2p_review")] }, [], "physician_reviewer"],
  ])(
    "a reply lapses the request for information, and sends the case back to whoever made it (%#)",
    (more, lapsed, role) => {
      const file = fileWith({ status: "resubmitted", ...more });
      const back = filed(file, resumeReview(file, NOW));
      const records = [...back.recommendations, ...back.decisions];
      expect(
        records.filter((each) => each.superseded_by === LAPSED.superseded_by).map(({ id }) => id),
      ).toEqual(lapsed);
      expect(back).toMatchObject({ case: { status: "under_review" }, tasks: [{ required_role: role }] });
    },
  );
});

describe("determination", () => {
  const finalizing = (more, decision, command) =>
    finalize(
      fileWith(more),
      { decision, overridden: false, override_reason: "", actor: "SYSTEM", ...command },
      NOW,
    );
  const APPROVED = { recommendations: [advice("approve", { clinical_notes: "Met." })] };
  const OVERRIDE = { overridden: true, override_reason: "Goodwill." };

  test.each([
    ["no review", {}, "No reviewer"],
    ["an escalation", { recommendations: [advice("escalate")] }, "awaits a physician"],
    ["a nurse's pend", { recommendations: [advice("request_info")] }, "pended"],
    ["a physician's pend", { ...APPROVED, decisions: [ruling("request_info")] }, "pended"],
    ["a physician's lapsed pend", { decisions: [ruling("request_info", LAPSED)] }, "awaits a physician"],
    [
      "that, and a nurse's approval",
      { ...APPROVED, decisions: [ruling("request_info", LAPSED)] },
      "awaits a physician",
    ],
    ["a call with no outcome", { decisions: [ruling("p2p_review")], p2p: [call("A")] }, "no outcome"],
    ["a call that was never opened", { decisions: [ruling("p2p_review")] }, "no outcome"],
    ["an unconfirmed intake", { ...APPROVED, keyed: { status: "in_progress" } }, "Intake is not confirmed"],
    ["no intake", { ...APPROVED, intake: null }, "Intake is not confirmed"],
  ])("after %s, an approval is told what is awaited", (_, more, awaited) => {
    expect(finalizing(more, "approved")).toEqual(refused("out_of_turn", awaited));
  });

  test.each([
    [{}, "denied", "needs_physician"],
    [APPROVED, "partially_approved", "needs_physician"],
    [{ decisions: [ruling("partial_approve")] }, "denied", "needs_physician"],
    [{ decisions: [ruling("p2p_review")] }, "denied", "out_of_turn"],
    [{ decisions: [ruling("deny")] }, "denied", "CaseDetermined CaseStatusChanged"],
    [{ ...APPROVED, ...DECIDED }, "approved", "sealed"],
  ])("no override makes an adverse decision that a physician did not (%#)", (more, decision, outcome) => {
    expect(outcomeOf(finalizing(more, decision, OVERRIDE))).toBe(outcome);
  });

  test("only a case that is with the payer and undecided can be decided", () => {
    expect(byStatus((status) => finalizing({ ...APPROVED, status }, "approved"))).toEqual({
      "CaseDetermined CaseStatusChanged AuthorizationIssued": ["submitted", "resubmitted", "under_review"],
      out_of_turn: expect.anything(),
    });
  });

  test("the record says whose word it rests on, and is an override only if it departs from it", () => {
    const record = (...given) => dataOf(finalizing(...given), "CaseDetermined");
    expect(record(APPROVED, "approved", OVERRIDE)).toMatchObject({
      id: idLike("DET"),
      source: "nurse_recommendation",
      source_record_id: "N1",
      original_recommendation: "approve",
      overridden: false,
      override_reason: "",
      determined_by: "RN",
    });
    const denial = { decisions: [ruling("deny")] };
    expect(record(denial, "approved", { ...OVERRIDE, actor: "Al" })).toMatchObject({
      ...OVERRIDE,
      source: "md_decision",
      determined_by: "Al",
    });
    expect(record(denial, "denied", { actor: " " }).determined_by).toBe("MD");
    for (const half of [{ overridden: true }, { override_reason: "Goodwill." }])
      expect(finalizing(denial, "approved", half)).toEqual(refused("incomplete", "leads to denied"));
  });

  test("the physician's own call gives the outcome, or else the last", () => {
    const p2p = [call("A", UPHOLD), call("B", UPHOLD), call("C", OVERTURN)];
    const source = (p2p_request_id) =>
      sourceOf(fileWith({ p2p, decisions: [ruling("p2p_review", { p2p_request_id })] }));
    expect([source("A").recommendation, source("C").recommendation, source(null).recommendation]).toEqual([
      "deny",
      "approve",
      "approve",
    ]);
  });

  test("a fast lane's approval is the router's, with a number that lasts 30 days", () => {
    const events = approveOnRouting(fileWith(), { id: "RTE", intake_case_id: "I", actor: "Al" }, NOW);
    expect(filed(fileWith(), events)).toMatchObject({
      determination: {
        original_recommendation: "approved",
        overridden: false,
        override_reason: "",
        determined_by: "Al",
      },
      case: {
        authorization_number: expect.stringMatching(/^AUTH-C-[0-9A-F]{6}$/),
        expires_at: "2026-04-15T09:00:00",
      },
      rulings: ["approved"],
    });
  });

  test("a call reverses a denial only by overturning it, and nothing but a denial", () => {
    const file = fileWith({ status: "denied", rulings: ["denied"] });
    const ending = (outcome) =>
      react(
        { ...emptyState, payer: { cases: { C: file } } },
        {
          type: "PeerToPeerCompleted",
          audience: ["payer"],
          data: { case_id: "C", request_id: "A", outcome },
        },
        NOW,
      );
    expect(ending(UPHOLD)).toEqual([]);
    expect(filed(file, ending(OVERTURN))).toMatchObject({
      case: { status: "approved" },
      rulings: ["denied", "approved"],
    });
    expect(reverseDenial(fileWith({ status: "appealed" }), "A", NOW)).toEqual([]);
  });

  test.each([
    ["internal", "approved", "appeal_overturned"],
    ["internal", "denied", "appeal_upheld"],
    ["external", "approved", "external_appeal_overturned"],
    ["external", "denied", "external_appeal_upheld"],
  ])("an %s appeal that is %s ends %s, and names both reviewers", (level, decision, outcome) => {
    const appeals = [
      { id: "A0", outcome: "appeal_upheld" },
      { id: "A1", level, outcome: null },
    ];
    const file = fileWith({ appeals, decisions: [{}, {}, ruling("deny")] });
    const decided = filed(
      file,
      decideAppeal(file, openAppeal(file), { decision, override_reason: "Why", actor: "DO" }, NOW),
    );
    expect(decided).toMatchObject({ case: { status: outcome }, rulings: [decision] });
    expect(decided.appeals).toMatchObject([
      appeals[0],
      {
        outcome,
        outcome_reason: "Why",
        assigned_reviewer_id: "DO",
        original_reviewer_id: "MD",
        decided_at: NOW,
      },
    ]);
    expect(decided.appeals[0].decided_at).toBeUndefined();
    expect("authorization_number" in decided.case).toBe(decision === "approved");
  });

  test("an appeal is decided whole", () => {
    expect(decideAppeal(fileWith(), {}, { decision: "partially_approved" }, NOW)).toEqual(
      refused("contradicts_record"),
    );
  });
});

describe("letters", () => {
  const writing = (type, file, wording = {}) => letters.generateLetter(type)(file, wording, NOW);
  const denied = fileWith({ rulings: ["denied"] });
  const drafted = () => filed(denied, writing("denial", denied));

  test.each([
    ["approved", "approval", null],
    ["partially_approved", "partial_approval", letters.APPEAL_RIGHTS],
    ["denied", "denial", letters.APPEAL_RIGHTS],
  ])("a case that is %s gets one %s letter, worded from its policy", (decision, type, appeal_information) => {
    const file = fileWith({
      rulings: ["denied", "denied", decision],
      letter_requests: [{ ruling: 2, letter_type: "denial" }],
    });
    const written = filed(file, writing(type, file));
    expect(written.letters).toMatchObject([
      {
        id: idLike("LET"),
        body: letters.subjects[type],
        supporting_basis: "Summary",
        policy_citations: ["P 1"],
        appeal_information,
        deliveries: [],
      },
    ]);
    expect(written.letter_requests[1]).toMatchObject({
      id: idLike("LREQ"),
      requested_by: "SYSTEM",
      generated_letter_id: written.letters[0].id,
    });
    expect(writing(type, written)).toEqual(refused("sealed", written.letters[0].id));
    expect(writing(type === "denial" ? "approval" : "denial", file)).toEqual(
      refused("contradicts_record", `generate_${type}`),
    );
  });

  test("an outcome letter needs a ruling, and a pend letter a pend", () => {
    expect(writing("approval", fileWith())).toEqual(refused("out_of_turn"));
    expect(letters.letterDue(fileWith())).toBeUndefined();
    expect(letters.letterDue({ ...denied, letter_requests: [{ ruling: 1, letter_type: "pend" }] })).toBe(
      "denial",
    );
    expect(byStatus((status) => writing("pend", fileWith({ status })))).toEqual({
      LetterDrafted: ["pended_action_required"],
      contradicts_record: expect.anything(),
    });
  });

  test("sending again adds a delivery, and a reissue is a new, unsent letter that keeps what it is not given", () => {
    const [letter] = drafted().letters;
    const first = letters.deliver({ file: drafted(), letter }, { channel: "fax" }, EARLIER)[0].data;
    const sent = dataOf(
      letters.deliver({ file: drafted(), letter: first }, { channel: "portal" }, NOW),
      "LetterDelivered",
    );
    expect(sent).toMatchObject({
      delivery_channel: "fax",
      delivered_at: EARLIER,
      deliveries: [
        { channel: "fax", at: EARLIER },
        { channel: "portal", at: NOW },
      ],
    });
    const again = (more) =>
      dataOf(
        letters.reissue({ file: drafted(), letter: sent }, { reason: "Typo", ...more }, NOW),
        "LetterReissued",
      );
    expect(again()).toEqual({
      ...letter,
      id: expect.not.stringMatching(letter.id),
      body: expect.stringMatching(/denied\s+Reissued: Typo$/),
      reissued_from_letter_id: letter.id,
      reason: "Typo",
    });
    const wording = { supporting_basis: "B", policy_citations: ["Q"], appeal_information: "A" };
    expect(again(wording)).toMatchObject(wording);
    expect(letters.findLetter({ cases: { C: drafted() } }, { letter_id: "LET-0" })).toEqual(
      refused("not_found", "LET-0"),
    );
  });

  test("every letter needs a body, and a denial its grounds and appeal rights", () => {
    const blank = (letter_type) => letters.missingFields({ letter_type, body: " ", policy_citations: [] });
    expect(blank("approval")).toEqual(["body"]);
    expect(blank("denial")).toEqual(["body", "supporting_basis", "policy_citations", "appeal_information"]);
  });

  const notifying = (notification_type, status, members = {}) =>
    notifyMember(
      fileWith({ status, record: { authorization_number: "AUTH-1" } }),
      { notification_type, actor: null },
      NOW,
      { members },
    );

  test.each([
    ["approval", "approved partially_approved appeal_overturned external_appeal_overturned"],
    ["denial", "partially_approved denied appealed appeal_upheld external_appealed external_appeal_upheld"],
    ["pend", "pended_action_required"],
    ["appeal_outcome", "appeal_upheld appeal_overturned external_appeal_upheld external_appeal_overturned"],
  ])("a notice of %s goes only when it is true: %s", (notice, statuses) => {
    expect(byStatus((status) => notifying(notice, status))).toEqual({
      MemberNotified: statuses.split(" "),
      contradicts_record: expect.anything(),
    });
  });

  test.each([
    ["approval", "approved", /approved, under authorization number AUTH-1/],
    ["approval", "partially_approved", /approved in part/],
    ["denial", "denied", /not approve it\. .*may appeal/],
    ["denial", "partially_approved", /not approve all of it/],
    ["pend", "pended_action_required", /more information/],
    ["appeal_rights", "submitted", /may appeal/],
    ["appeal_outcome", "external_appeal_upheld", /decision stands/],
    ["appeal_outcome", "appeal_overturned", /is approved/],
  ])("a notice of %s on a case that is %s says so", (notice, status, says) => {
    const { message } = dataOf(notifying(notice, status), "MemberNotified");
    expect(message).toMatchObject({
      id: idLike("MSG-MBR"),
      body: expect.stringMatching(says),
      action_required: notice === "denial",
    });
    expect([message.subject, message.body]).toEqual([
      expect.not.stringContaining("_"),
      expect.stringMatching(/^Dear member,/),
    ]);
  });
});
