import { expect, test } from "vitest";
import {
  completedCall,
  givenChanged,
  OVERTURN,
  openCall,
  requestedCall,
  SLOTS,
  UPHOLD,
} from "../../support/payer-steps.js";

test("requests are listed for one case or for all", async () => {
  const payer = await requestedCall();
  expect((await payer.accepts("p2p.list", { case_id: null })).items).toMatchObject([
    { id: payer.request_id },
  ]);
  expect((await payer.accepts("p2p.list", { case_id: "CASE-0" })).items).toEqual([]);
  await payer.refuses("not_found", "p2p_session.get_context", { request_id: "P2P-0" });
});

test.each([
  ["first_offered", 0],
  ["middle_offered", 1],
  ["last_offered", 2],
])("a clinician who takes the %s slot picks number %i", async (slot_rule, index) => {
  const payer = await givenChanged("um-p2p", (event) =>
    event.type === "CounterpartBriefed" ? { ...event, data: { ...event.data, slot_rule } } : event,
  );
  const request_id = payer.file().p2p[0].request.id;
  await payer.accepts("p2p.offer_slots", { request_id, slots: SLOTS });
  expect((await payer.accepts("p2p.schedule", { request_id })).p2p_request.scheduled_at).toBe(SLOTS[index]);
});

test("the steps come in order", async () => {
  const { request_id, ...payer } = await requestedCall();
  await payer.refuses("out_of_turn", "p2p.schedule", { request_id });
  await payer.accepts("p2p.offer_slots", { request_id, slots: ["Tuesday"] });
  await payer.refuses("out_of_turn", "p2p_session.send_turn", { request_id, message: "Hello" });
  await payer.refuses("contradicts_record", "p2p.schedule", { request_id });
});

test("the clinician tells a fact only when asked about it", async () => {
  const { request_id, ...payer } = await openCall();
  const say = async (message) =>
    (await payer.accepts("p2p_session.send_turn", { request_id, message })).transcript.at(-1);
  expect((await say("Good morning, how are you?")).message).not.toContain("7 months");
  expect(await say("How long was she in a supervised program?")).toMatchObject({
    speaker: "counterpart",
    message: expect.stringContaining("7 months"),
  });
});

test("a call has eight turns", async () => {
  const { request_id, ...payer } = await openCall();
  for (let turn = 0; turn < 8; turn++)
    await payer.accepts("p2p_session.send_turn", { request_id, message: "And?" });
  expect((await payer.accepts("p2p_session.get_context", { request_id })).turns_left).toBe(0);
  await payer.refuses("limit_exceeded", "p2p_session.send_turn", { request_id, message: "And?" });
});

test("the summary completes the call, and leaves the case undecided", async () => {
  const { request_id, ...payer } = await openCall();
  const closed = await payer.accepts("p2p_session.submit_summary", {
    request_id,
    summary: "Met.",
    proposed_result: OVERTURN,
  });
  expect(closed).toMatchObject({
    request: { status: "completed", outcome: OVERTURN },
    session: { finalized: true, submitted_summary: "Met." },
  });
  expect(payer.file().case.status).toBe("under_review");
  await payer.refuses("sealed", "p2p.record_outcome", { request_id, outcome: UPHOLD });
  await payer.refuses("sealed", "p2p.record_outcome", { request_id });
  await payer.refuses("sealed", "p2p_session.send_turn", { request_id, message: "Wait" });
});

test("a summary that agrees may follow a recorded outcome", async () => {
  const { request_id, ...payer } = await completedCall(UPHOLD);
  await payer.accepts("p2p_session.submit_summary", {
    request_id,
    summary: "Stands.",
    proposed_result: UPHOLD,
  });
  expect(payer.lastEvents()).toEqual(["CallSummarized"]);
});
