import { expect, test } from "vitest";
import { viewApp } from "../../src/index.js";
import { ANSWERS, DENY, ROUTINE, SLOTS, UPHOLD } from "../support/payer-steps.js";
import {
  answers,
  BUNDLE,
  CASE,
  clinic,
  FILMS,
  LETTER,
  NOTE,
  order,
  PORTAL,
} from "../support/provider-steps.js";

const pick = (record, ...keys) => Object.fromEntries(keys.map((key) => [key, record[key]]));
const ofCase = (rows) => rows.filter((row) => (row.case_id ?? row.case?.id ?? row.id) === CASE);
const delivered = (letters) => letters.filter(({ delivered_at }) => delivered_at);
const CASE_KEYS = ["status", "urgency", "updated_at", "pend_due_at", "authorization_number", "expires_at"];

/** What each of the provider's views says, by subject and then by view. */
async function providerViews({ trial, accepts }) {
  const app = (name) => viewApp(trial.log.state, name, "provider");
  const detail = await accepts("cases.get_case");
  const checked = await accepts("auth.check_status", PORTAL);
  const chart = await accepts("chart.get_patient_chart_by_patient", order);
  const [row] = (await accepts("cases.list_cases")).items;
  const [[auth], [listed]] = [app("auth"), app("cases")];
  const contexts = [];
  for (const { id } of detail.p2p_requests)
    contexts.push(await accepts("p2p_session.get_context", { request_id: id }));
  return {
    status: [detail.case, detail.summary, checked.case, row, listed, auth.case].map(({ status }) => status),
    record: [detail.case, checked.case, auth.case, ...chart.prior_auth_history],
    stage: [detail, detail.summary, row, listed].map(({ workflow_state }) => workflow_state),
    intake: detail.payer_intake_case ? [detail.payer_intake_case] : [],
    letters: [detail.letters, checked.letters, auth.letters],
    messages: [detail.messages, checked.messages, (await accepts("inbox.list_messages")).items, app("inbox")],
    requests: [
      detail.p2p_requests,
      ...[contexts, app("p2p_session")].map((all) => all.map((one) => one.request)),
    ],
    contexts: [contexts, app("p2p_session")],
    appeals: [detail.appeals, auth.appeals],
    files: [(await accepts("workspace.list_files")).items],
  };
}

async function payerViews({ trial, accepts, file }) {
  const app = (name) => viewApp(trial.log.state, name, "payer");
  const summaries = [await accepts("determination.get_summary"), ...ofCase(app("determination"))];
  const withIntake = (name) => app(name).filter(({ intake_case }) => intake_case.case_id === CASE);
  const reviews = [await accepts("review.get_md_review_data"), ...withIntake("review")];
  const desks = [await accepts("triage.get"), await accepts("review.get_nurse_review_data"), ...reviews];
  const intakes = [
    await accepts("payer_intake_hub.get_intake_case"),
    ...ofCase((await accepts("payer_intake_hub.list_intake_queue")).result),
    ...ofCase(app("payer_intake_hub")),
    ...[...desks, ...withIntake("triage")].map(({ intake_case }) => intake_case),
  ];
  const [letters, requests] = [await accepts("payer_letter_center.list"), await accepts("p2p.list")];
  const [opened, contexts] = [[], []];
  for (const { id } of letters.items)
    opened.push((await accepts("payer_letter_center.get", { letter_id: id })).letter);
  for (const { id } of requests.items)
    contexts.push(await accepts("p2p_session.get_context", { request_id: id }));
  const center = app("payer_letter_center");
  return {
    status: summaries.map(({ case_status }) => case_status),
    record: [file().case],
    stage: [...summaries, ...intakes].map(({ workflow_state }) => workflow_state),
    intake: intakes,
    letters: [letters.items, opened, ofCase(center.letters)].map(delivered),
    messages: [ofCase(center.messages)],
    requests: [requests.items, ofCase(app("p2p")), ...reviews.map(({ p2p_requests }) => p2p_requests)],
    contexts: [contexts, app("p2p_session").filter(({ request }) => request.case_id === CASE)],
    appeals: [...summaries, ...reviews].map(({ appeals }) => appeals),
    files: [(await accepts("workspace.list_files")).items],
  };
}

/** The part of each subject that both parties are meant to know. */
const common = {
  status: (status) => status,
  record: (record) => pick(record, ...CASE_KEYS),
  stage: (stage) => pick(stage, "outcome", "action_owner"),
  intake: (intake) => pick(intake, "id", "diagnoses", "line_items", "requesting_provider"),
  letters: (letters) => letters,
  messages: (all) => all.filter(({ kind }) => kind === "pend_request").map((one) => pick(one, "id", "body")),
  requests: (all) => all.map(({ notes: _, updated_at: __, ...request }) => request),
  contexts: (all) => all.flatMap(({ transcript }) => transcript.map(({ message }) => message)),
  appeals: (appeals) => appeals,
  files: (all) => all.map(({ path }) => path).filter((path) => /shared\/(letters|peer_to_peer)/.test(path)),
};

test("from referral to appeal, every view of both sides agrees after every step", async () => {
  const provider = await clinic();
  const { payer, call } = provider;
  let agreed;

  async function step(side, tool, args, status) {
    const result = await side.accepts(tool, args);
    const sides = [await providerViews(provider), ...(provider.file() ? [await payerViews(payer)] : [])];
    agreed = {};
    for (const [subject, known] of Object.entries(common)) {
      const shown = sides.flatMap((views) => views[subject]).map(known);
      for (const [index, view] of shown.entries())
        expect(view, `view ${index} of ${subject} after ${tool}`).toEqual(shown[0]);
      agreed[subject] = shown[0];
    }
    expect(agreed.status, `after ${tool}`).toBe(status);
    return result;
  }
  const deliverNewest = (status) =>
    step(
      payer,
      "payer_letter_center.deliver",
      { letter_id: provider.file().letters.at(-1).id, ...PORTAL },
      status,
    );
  const letterTypes = () => agreed.letters.map(({ letter_type }) => letter_type);

  await step(provider, "cases.create_from_order", order, "draft");
  await step(provider, "forms.save_form_response", { answers }, "draft");
  const { document } = await step(provider, "docs.upload_evidence", LETTER, "draft");
  await step(provider, BUNDLE, { document_ids: [document.id] }, "ready_to_submit");
  await step(provider, "auth.submit_authorization", PORTAL, "submitted");
  expect(agreed.intake.diagnoses).toMatchObject([{ code: order.diagnosis_codes[0] }]);

  await step(payer, "payer_intake_hub.confirm_decisions", ANSWERS, "submitted");
  await step(payer, "triage.set_disposition", ROUTINE, "under_review");
  await step(payer, "triage.route_case", {}, "under_review");
  const pend = { recommendation: "request_info", info_requested: "Notes", info_deadline: "2026-03-23" };
  await step(payer, "review.submit_nurse_case_recommendation", pend, "pended_action_required");
  expect(agreed).toMatchObject({ messages: [{ body: expect.stringContaining("Notes") }], letters: [] });
  await deliverNewest("pended_action_required");
  await step(provider, "auth.respond_to_pend", { note: "Enclosed", document_ids: [NOTE] }, "under_review");

  await step(
    payer,
    "review.submit_nurse_case_recommendation",
    { recommendation: "escalate" },
    "under_review",
  );
  await step(payer, "review.submit_md_case_decision", { decision: "p2p_review" }, "under_review");
  for (const [side, tool, args, status] of [
    [payer, "p2p.offer_slots", { slots: SLOTS }, "slots_offered"],
    [provider, "auth.respond_to_peer_to_peer", { selected_slot: SLOTS[1] }, "slot_selected"],
    [payer, "p2p.schedule", {}, "scheduled"],
    [payer, "p2p_session.send_turn", { message: "Are there films?" }, "event_open"],
    [provider, "p2p_session.send_turn", { message: "Not to hand." }, "event_open"],
    [provider, "p2p_session.submit_summary", { summary: "Lost", proposed_result: UPHOLD }, "event_open"],
    [payer, "p2p_session.submit_summary", { summary: "No films", proposed_result: UPHOLD }, "completed"],
  ]) {
    await step(side, tool, { ...call(), ...args }, "under_review");
    expect(agreed.requests).toMatchObject([{ status }]);
  }
  expect(agreed).toMatchObject({
    requests: [{ scheduled_at: SLOTS[1], outcome: UPHOLD }],
    contexts: ["Are there films?", "Not to hand."],
  });

  await step(payer, "review.submit_md_case_decision", { ...DENY, reviewer_id: "Dr. First" }, "under_review");
  await step(payer, "determination.finalize", { decision: "denied" }, "denied");
  await step(payer, "payer_letter_center.generate_denial", {}, "denied");
  expect(letterTypes()).toEqual(["pend"]);
  await deliverNewest("denied");

  await step(provider, "auth.file_appeal", { rationale: "Grade 4.", document_ids: [FILMS] }, "appealed");
  expect(agreed.appeals).toMatchObject([{ status: "filed" }]);
  await step(
    payer,
    "determination.finalize",
    { decision: "approved", actor: "Dr. Second" },
    "appeal_overturned",
  );
  await step(payer, "payer_letter_center.generate_approval", {}, "appeal_overturned");
  await deliverNewest("appeal_overturned");
  expect(letterTypes()).toEqual(["pend", "denial", "approval"]);
  expect(agreed).toMatchObject({
    record: { authorization_number: expect.stringMatching(/^AUTH-/) },
    stage: { outcome: "approved", action_owner: "none" },
    appeals: [
      { status: "appeal_overturned", original_reviewer_id: "Dr. First", independence_validated: true },
    ],
  });
});
