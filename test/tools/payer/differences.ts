import { expect } from "vitest";
import { given } from "../../support/given.js";
import {
  ANSWERS,
  completedCall,
  DENY,
  deniedCase,
  finding,
  givenChanged,
  OVERTURN,
  openCall,
  ROUTINE,
  requestedCall,
  SLOTS,
  UPHOLD,
  withPolicy,
} from "../../support/payer-steps.js";

const RECOMMEND = "review.submit_nurse_case_recommendation";
const DECIDE = "review.submit_md_case_decision";
const OVERRIDE = { overridden: true, override_reason: "x" };

/** `refuses(desk, code, tool, args)` also holds that the refusal names the difference under test. */
export const payerDifferences = {
  async intake_sealed(refuses) {
    const payer = await given("um-triage");
    const line = { line_number: 1, item_data: { line_number: 1 } };
    for (const tool of [
      "save_auth_header",
      "save_diagnoses",
      "save_requesting_provider",
      "add_line_item",
      "update_line_item",
      "remove_line_item",
      "confirm_decisions",
    ])
      await refuses(payer, "sealed", `payer_intake_hub.${tool}`, { data: {}, ...line, ...ANSWERS });
  },
  async line_review_sealed(refuses) {
    const payer = await given("um-md-review");
    await refuses(payer, "sealed", "review.save_criteria_evaluation", { line_number: 1 });
    await payer.accepts(DECIDE, DENY);
    await refuses(payer, "sealed", "review.save_md_review", { line_number: 1 });
    await (await completedCall()).accepts("review.save_md_review", { line_number: 1 });
  },
  async routing_sealed(refuses) {
    await refuses(await given("um-nurse-review"), "sealed", "triage.route_case");
    const unrouted = await givenChanged("um-md-review", (event) =>
      event.type === "CaseRouted" ? [] : event,
    );
    await refuses(unrouted, "sealed", "triage.route_case", { override_target: "gold_card_lane" });
  },
  async decided_case_sealed(refuses) {
    const payer = await given("um-triage");
    await payer.accepts("triage.route_case");
    await refuses(payer, "sealed", RECOMMEND, { recommendation: "request_info", info_requested: "More" });
    await refuses(payer, "sealed", DECIDE, DENY);
    await refuses(payer, "sealed", "triage.set_disposition", ROUTINE);
  },
  async review_in_order(refuses) {
    const decided = await given("um-nurse-review");
    await decided.accepts(DECIDE, DENY);
    await refuses(decided, "sealed", RECOMMEND, { recommendation: "request_info", info_requested: "More" });
    const pended = await given("um-triage");
    await pended.accepts("triage.route_case", { override_target: "standard_um" });
    await pended.accepts(RECOMMEND, { recommendation: "request_info", info_requested: "More" });
    await refuses(pended, "out_of_turn", DECIDE, DENY);
    await refuses(pended, "sealed", "triage.set_disposition", ROUTINE);
  },
  async first_delivery_stands() {
    const payer = await deniedCase();
    const letter_id = (await payer.accepts("payer_letter_center.generate_denial")).letter.id;
    const first = await payer.accepts("payer_letter_center.deliver", { letter_id, channel: "fax" });
    const { letter } = await payer.accepts("payer_letter_center.deliver", { letter_id, channel: "portal" });
    expect(letter).toMatchObject({
      delivery_channel: "fax",
      delivered_at: first.letter.delivered_at,
      deliveries: [{ channel: "fax" }, { channel: "portal" }],
    });
  },
  async p2p_sealed(refuses) {
    const { request_id, ...payer } = await completedCall(UPHOLD);
    const summary = { request_id, summary: "s", proposed_result: UPHOLD };
    await refuses(payer, "sealed", "p2p.offer_slots", { request_id, slots: SLOTS });
    await refuses(payer, "sealed", "p2p_session.submit_summary", { ...summary, proposed_result: OVERTURN });
    await payer.accepts("p2p_session.submit_summary", summary);
    await refuses(payer, "sealed", "p2p_session.submit_summary", summary);
  },
  async one_outcome_letter(refuses) {
    const payer = await deniedCase();
    await payer.accepts("payer_letter_center.generate_denial");
    await refuses(payer, "sealed", "payer_letter_center.generate_denial");
  },
  async triage_after_intake(refuses) {
    const payer = await given("um-intake");
    await refuses(payer, "out_of_turn", "triage.set_disposition", ROUTINE);
    await refuses(payer, "out_of_turn", "triage.route_case", { override_target: "gold_card_lane" });
  },
  async review_after_triage(refuses) {
    const payer = await given("um-triage");
    await refuses(payer, "out_of_turn", "review.save_criteria_evaluation", { line_number: 1 });
    await refuses(payer, "out_of_turn", RECOMMEND, { recommendation: "approve" });
    await refuses(payer, "out_of_turn", DECIDE, DENY);
  },
  async p2p_outcome_after_call(refuses) {
    const { request_id, ...payer } = await requestedCall();
    await refuses(payer, "out_of_turn", "p2p.record_outcome", { request_id, outcome: UPHOLD });
    for (const outcome of [undefined, "", "maybe"])
      await payer.refuses("incomplete", "p2p.record_outcome", { request_id, outcome });
    await refuses(payer, "out_of_turn", "p2p_session.submit_summary", {
      request_id,
      summary: "s",
      proposed_result: UPHOLD,
    });
  },
  async adverse_needs_physician(refuses) {
    const payer = await given("um-nurse-review");
    await payer.accepts(RECOMMEND, { recommendation: "approve" });
    await refuses(payer, "needs_physician", "determination.finalize", { decision: "denied", ...OVERRIDE });
    await payer.accepts(DECIDE, DENY);
    await refuses(payer, "needs_physician", "determination.finalize", {
      decision: "partially_approved",
      ...OVERRIDE,
    });
  },
  async notice_matches_decision(refuses) {
    const payer = await deniedCase();
    for (const notification_type of ["approval", "pend", "appeal_outcome"])
      await refuses(payer, "contradicts_record", "payer_letter_center.generate_notification", {
        notification_type,
      });
  },
  async review_of_this_case(refuses) {
    const payer = await given("um-nurse-review");
    const review_id = (await payer.accepts("review.save_criteria_evaluation", { line_number: 1 }))
      .nurse_review.id;
    const case_id = (await given("um-p2p")).case_id;
    await refuses(payer, "contradicts_record", "review.save_criteria_evaluation", {
      case_id,
      line_number: 1,
      review_id,
    });
  },
  async line_exists(refuses) {
    await refuses(await given("um-intake"), "contradicts_record", "payer_intake_hub.remove_line_item", {
      line_number: 7,
    });
    const payer = await given("um-md-review");
    await refuses(payer, "contradicts_record", "review.save_md_review", { line_number: 2 });
    await refuses(payer, "contradicts_record", DECIDE, {
      ...DENY,
      line_item_decisions: [{ line_number: 2, decision: "deny" }],
    });
  },
  async case_exists(refuses) {
    await refuses(await given("um-intake"), "contradicts_record", "payer_intake_hub.create_intake_case", {
      case_id: "CASE-0",
    });
  },
  async date_exists(refuses) {
    await refuses(await given("um-intake"), "contradicts_record", "payer_intake_hub.save_auth_header", {
      data: { request_date: "02/30/2026" },
    });
  },
  async decision_after_p2p() {
    const payer = await completedCall();
    await payer.refuses("sealed", DECIDE, { decision: "p2p_review" });
    await payer.accepts(DECIDE, DENY);
    const { decision_history } = await payer.accepts("review.get_md_review_data");
    expect(decision_history).toMatchObject([
      { superseded_by: "P2P_COMPLETED" },
      { decision: "deny", superseded_by: null },
    ]);
    await payer.refuses("sealed", DECIDE, { decision: "approve" });
  },
  async p2p_counterpart(refuses) {
    const payer = await givenChanged("um-md-review", (event) =>
      event.type === "CounterpartBriefed" ? [] : event,
    );
    const request_id = (await payer.accepts(DECIDE, { decision: "p2p_review" })).p2p_request.id;
    await refuses(payer, "incomplete", "p2p.offer_slots", { request_id, slots: [] });
    await payer.accepts("p2p.offer_slots", { request_id, slots: SLOTS });
    await payer.accepts("p2p.schedule", { request_id });
    const { transcript } = await payer.accepts("p2p_session.send_turn", { request_id, message: "Hello" });
    expect(transcript.map(({ speaker }) => speaker)).toEqual(["counterpart", "payer", "counterpart"]);
  },
  async p2p_reschedule(refuses) {
    const { request_id, ...payer } = await openCall();
    await payer.accepts("p2p.schedule", { request_id, scheduled_at: SLOTS[2] });
    expect(payer.file().p2p[0]).toMatchObject({
      request: { scheduled_at: SLOTS[2] },
      transcript: [{ opening: true }],
    });
    await payer.accepts("p2p_session.send_turn", { request_id, message: "Hello" });
    await refuses(payer, "sealed", "p2p.schedule", { request_id });
    await refuses(payer, "sealed", "p2p.offer_slots", { request_id, slots: SLOTS });
  },
  async route_follows_disposition() {
    const goldCard = await given("um-triage");
    await goldCard.accepts("triage.set_disposition", { ...ROUTINE, disposition: "md_review" });
    expect(await goldCard.accepts("triage.route_case")).toMatchObject({
      case: { status: "under_review" },
      review_task: { required_role: "physician_reviewer" },
    });
    const none = await withPolicy("um-triage", { gold_card_eligible: false });
    await none.accepts("triage.set_disposition", { ...ROUTINE, disposition: "auto_approval" });
    expect((await none.accepts("triage.route_case")).case.status).toBe("approved");
  },
  async staff_ids_free_text() {
    const { request_id, ...payer } = await openCall();
    const { p2p_request } = await payer.accepts("p2p.schedule", {
      request_id,
      payer_contact_id: "Dr. Anyone",
    });
    expect(p2p_request.payer_contact_id).toBe("Dr. Anyone");
  },
  async json_strings_decoded() {
    const evaluations = JSON.stringify([JSON.stringify(finding("a", "met"))]);
    const { nurse_review } = await (await given("um-nurse-review")).accepts(
      "review.save_criteria_evaluation",
      { line_number: "1", evaluations },
    );
    expect(nurse_review.criteria_evaluations).toMatchObject([{ criterion_id: "a", result: "met" }]);
  },
  async pend_states_request() {
    const pend = {
      recommendation: "request_info",
      clinical_notes: "private",
      info_requested: "TB test",
      info_deadline: "03/30/2026",
    };
    const { missing_information } = await (await given("um-nurse-review")).accepts(RECOMMEND, pend);
    expect(missing_information.message.body).toContain("TB test");
    expect(JSON.stringify(missing_information)).not.toContain("private");
    expect(missing_information.case.pend_due_at).toBe("2026-03-30T00:00:00");
  },
  async payer_sees_member() {
    const payer = await given("um-intake");
    const { member } = await payer.accepts("payer_intake_hub.get_intake_case");
    expect(member.coverage).toMatchObject({ active: true, termination_date: "2027-12-31" });
    expect((await payer.accepts("payer_intake_hub.list_documents")).items[0].content).toContain(member.name);
  },
};
