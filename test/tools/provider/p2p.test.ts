import { expect, test } from "vitest";
import { OVERTURN, SLOTS, UPHOLD } from "../../support/payer-steps.js";
import {
  caseInReview,
  deniedRequest,
  draftCase,
  offeredCall,
  order,
  pendedCase,
  scheduledCall,
  submittedCase,
} from "../../support/provider-steps.js";

const REQUEST = "auth.request_peer_to_peer";
const RESPOND = "auth.respond_to_peer_to_peer";
const CONTEXT = "p2p_session.get_context";
const SPEAK = "p2p_session.send_turn";
const SUMMARIZE = "p2p_session.submit_summary";
const WORDS = { message: "Hello", summary: "It went our way.", proposed_result: OVERTURN };

test.each([
  ["submitted", submittedCase],
  ["under_review", caseInReview],
  ["pended_action_required", pendedCase],
  ["denied", deniedRequest],
])("a case that is %s can ask for one call", async (status, start) => {
  const provider = await start();
  const asked = await provider.accepts(REQUEST, { preferred_contact_id: "Dr. Anyone" });
  expect(asked).toMatchObject({
    case: { status },
    p2p_request: { status: "requested", payer_contact_id: "Dr. Anyone" },
  });
  expect((await provider.payer.accepts("p2p.list")).items).toEqual([asked.p2p_request]);
  await provider.refuses("sealed", REQUEST);
});

test("no call is asked for on a draft or an approved case", async () => {
  await (await draftCase()).refuses("out_of_turn", REQUEST);
  const approved = await submittedCase({ cast: { payer: "simulated" } });
  expect((await approved.refuses("out_of_turn", REQUEST)).message).toContain("approved");
});

test("an offer is answered with a note, an offered slot or both", async () => {
  const provider = await offeredCall();
  const call = provider.call();
  await provider.refuses("incomplete", RESPOND, call);
  await provider.refuses("contradicts_record", RESPOND, { ...call, selected_slot: "2026-04-01T09:00:00" });
  const noted = await provider.accepts(RESPOND, { ...call, note: "Checking" });
  expect(noted.p2p_request.status).toBe("slots_offered");
  const chosen = await provider.accepts(RESPOND, { ...call, note: "This one", selected_slot: SLOTS[2] });
  expect(chosen.provider_reply.content).toContain(SLOTS[2]);
  expect(provider.file().p2p[0].request).toMatchObject({
    status: "slot_selected",
    provider_selected_slot: SLOTS[2],
    notes: expect.arrayContaining(["Checking", "This one"]),
  });
});

test("a slot cannot be chosen before an offer, on another case or once the call has begun", async () => {
  const slot = { selected_slot: SLOTS[0] };
  const early = await caseInReview();
  await early.accepts(REQUEST);
  await early.refuses("out_of_turn", RESPOND, { ...early.call(), ...slot });

  const provider = await scheduledCall();
  await provider.accepts("cases.create_from_order", order);
  await provider.refuses("not_found", RESPOND, { ...provider.call(), ...slot, case_id: "CASE-ACT-002" });
  await provider.accepts(SPEAK, { ...provider.call(), ...WORDS });
  await provider.refuses("sealed", RESPOND, { ...provider.call(), ...slot });
});

test.each([CONTEXT, SPEAK, SUMMARIZE])("%s refuses another clinic's request", async (tool) => {
  const provider = await draftCase();
  const [theirs] = Object.values(provider.trial.log.state.payer.cases).flatMap(({ p2p }) => p2p);
  await provider.refuses("not_found", tool, { request_id: theirs.request.id, ...WORDS });
});

test.each([SPEAK, SUMMARIZE])("%s needs a scheduled call", async (tool) => {
  const provider = await offeredCall();
  await provider.refuses("out_of_turn", tool, { ...provider.call(), ...WORDS });
});

test("each party hears the other as its counterpart, and the provider has eight turns", async () => {
  const provider = await scheduledCall();
  const turn = { ...provider.call(), message: "Hello" };
  await provider.accepts(SPEAK, turn);
  await provider.payer.accepts(SPEAK, { ...turn, message: "Go on" });
  expect(await provider.accepts(CONTEXT, provider.call())).toMatchObject({
    request: { status: "event_open" },
    transcript: [{ speaker: "provider" }, { speaker: "counterpart", message: "Go on" }],
    turns_left: 7,
  });
  for (let left = 7; left > 0; left--) await provider.accepts(SPEAK, turn);
  await provider.refuses("limit_exceeded", SPEAK, turn);
});

test("the provider's summary is its own, is final, and decides nothing", async () => {
  const provider = await scheduledCall();
  const words = { ...provider.call(), ...WORDS };
  await provider.refuses("invalid_arguments", SUMMARIZE, { ...words, proposed_result: "approved" });
  expect(await provider.accepts(SUMMARIZE, words)).toMatchObject({
    request: { outcome: null },
    session: { finalized: true, submitted_summary: WORDS.summary },
  });
  expect(provider.status()).toBe("under_review");
  expect(JSON.stringify(provider.file())).not.toContain(WORDS.summary);
  await provider.refuses("sealed", SUMMARIZE, words);
  await provider.refuses("sealed", SPEAK, words);
});

test("a call that the payer has completed takes no more words, but can still be summarized", async () => {
  const provider = await scheduledCall();
  const words = { ...provider.call(), ...WORDS, note: "One more thing" };
  await provider.payer.accepts("p2p.record_outcome", { ...provider.call(), outcome: UPHOLD });
  await provider.refuses("sealed", SPEAK, words);
  await provider.refuses("sealed", RESPOND, words);
  expect((await provider.accepts(SUMMARIZE, words)).request.outcome).toBe(UPHOLD);
});
