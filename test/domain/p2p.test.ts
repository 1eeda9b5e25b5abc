// A peer-to-peer, step by step, and what the simulated clinician does by rule.
import { describe, expect, test } from "vitest";
import { counterpartReactions } from "../../src/domain/p2p/counterpart.js";
import {
  findCall,
  offerSlots,
  recordOutcome,
  requestCall,
  schedule,
  summarize,
} from "../../src/domain/p2p/decide.js";
import { p2pRequest } from "../../src/domain/p2p/events.js";
import { answerOffer, signOff } from "../../src/domain/p2p/provider-decide.js";
import { payerTurn } from "../../src/domain/p2p/speak.js";
import { emptyState } from "../../src/domain/state.js";
import { dataOf, NOW, outcomeOf, refused, stateAfter } from "../support/decisions.js";

const [NINE, ONE] = ["2026-03-17T09:00:00", "2026-03-17T13:00:00"];
const [UPHOLD, OVERTURN] = ["uphold_intended_adverse_decision", "overturn_to_approval"];
const requested = (id) => ({
  request: p2pRequest.parse({ id, case_id: "C", status: "requested", created_at: "", updated_at: "" }),
  transcript: [],
  summary: null,
});
/** The payer's record of a call after a decision, beside an older call that must not change. */
function then(call, decision, side = "payer") {
  const { p2p } = stateAfter(
    side,
    { cases: { C: { p2p: [requested("OLD"), call], messages: [] } } },
    decision,
  ).cases.C;
  expect(p2p[0]).toEqual(requested("OLD"));
  return p2p[1];
}

const steps = {
  offer: (call) => offerSlots(call, { payer_contact_id: "MD", slots: [NINE, ONE] }),
  choose: (call) => answerOffer(call, { note: "", selected_slot: ONE }),
  book: (call) => schedule(call, { payer_contact_id: "MD", scheduled_at: "" }),
  speak: (call) =>
    payerTurn(call, { message: "Hello." }, NOW, { cases: { [call.request.case_id]: { documents: [] } } }),
  record: (call) => recordOutcome(call, { payer_contact_id: "DO", outcome: UPHOLD, note: " " }),
  summarize: (call) => summarize(call, { summary: "Done.", proposed_result: UPHOLD }),
  signOff: (call) => signOff(call, { summary: "Done.", proposed_result: OVERTURN }),
};
const callAfter = (...names) => names.reduce((call, name) => then(call, steps[name](call)), requested("R"));

test.each([
  [[], "requested", "ok early early early early early early"],
  [["offer"], "slots_offered", "ok ok ok early early early early"],
  [["offer", "choose"], "slot_selected", "ok ok ok early early early early"],
  [["offer", "book"], "scheduled", "ok ok ok ok ok ok ok"],
  [["offer", "book", "offer"], "slots_offered", "ok ok ok early early early early"],
  [["offer", "book", "speak"], "event_open", "sealed sealed sealed ok ok ok ok"],
  [["offer", "book", "record"], "completed", "sealed sealed sealed sealed sealed ok ok"],
  [["offer", "book", "summarize"], "completed", "sealed sealed sealed sealed sealed sealed sealed"],
])("after %j a call is %s, and each step is: %s", (taken, status, outcomes) => {
  const call = callAfter(...taken);
  const short = (decision) =>
    Array.isArray(decision) ? "ok" : decision.code.replace("out_of_turn", "early");
  expect([
    call.request.status,
    Object.values(steps)
      .map((step) => short(step(call)))
      .join(" "),
  ]).toEqual([status, outcomes]);
});

test("the time booked is the one given, or else the one chosen, or else the first offered", () => {
  const booked = (scheduled_at, ...taken) =>
    schedule(callAfter(...taken), { payer_contact_id: "MD", scheduled_at });
  const times = [
    booked("2026-03-18 10:00", "offer", "choose"),
    booked("", "offer", "choose"),
    booked("", "offer", "choose", "offer"),
  ];
  expect(times.map((events) => dataOf(events, "CallScheduled").scheduled_at)).toEqual([
    "2026-03-18T10:00:00",
    ONE,
    NINE,
  ]);
  expect(booked("noon", "offer")).toEqual(refused("contradicts_record", "noon"));
  for (const slots of [null, []])
    expect(offerSlots(requested("R"), { slots })).toEqual(refused("incomplete"));
  expect(answerOffer(callAfter("offer"), { note: "", selected_slot: "noon" })).toEqual(
    refused("contradicts_record", `${NINE}, ${ONE}`),
  );
});

test("a greeting does not begin the call, which can still be moved", () => {
  const greeting = {
    type: "TurnSpoken",
    data: { case_id: "C", request_id: "R", speaker: "provider", message: "Hi", opening: true },
  };
  const greeted = then(callAfter("offer", "book"), greeting);
  expect(then(greeted, steps.book(greeted)).request.status).toBe("event_open");
  expect(steps.book(then(greeted, steps.speak(greeted)))).toEqual(refused("sealed"));
});

test("an outcome names who gave it, and its note and summary stay with the payer", () => {
  const booked = callAfter("offer", "book");
  expect(outcomeOf(steps.record(booked))).toBe("PeerToPeerCompleted");
  expect(callAfter("offer", "book", "record").request).toMatchObject({
    payer_contact_id: "DO",
    outcome: UPHOLD,
    updated_at: NOW,
  });
  expect(then(booked, steps.summarize(booked))).toMatchObject({
    request: { notes: ["Done."] },
    summary: { text: "Done.", proposed_result: UPHOLD },
  });
  expect(then(booked, steps.summarize(booked), "provider")).toMatchObject({
    request: { notes: [], outcome: UPHOLD },
    summary: null,
  });
  expect(summarize(callAfter("offer", "book", "record"), { summary: "", proposed_result: OVERTURN })).toEqual(
    refused("sealed", UPHOLD),
  );
});

test("a call is found by its id, and asked for in the name of the plan's physician, if it has one", () => {
  const state = { cases: { C: { p2p: [requested("A"), requested("B")] } } };
  expect([findCall(state, { request_id: "B" }), findCall(state, { request_id: "Z" })]).toEqual([
    requested("B"),
    refused("not_found"),
  ]);
  const asking = (...contacts) =>
    dataOf(requestCall({ contacts }, { case: { id: "C" } }, "R", NOW), "PeerToPeerRequested");
  expect(
    asking({ id: "RN", payer_role: "um_nurse" }, { id: "MD", payer_role: "physician_reviewer" }),
  ).toMatchObject({
    payer_contact_id: "MD",
    offered_slots: [],
    notes: [expect.stringContaining("physician")],
  });
  expect(asking().payer_contact_id).toBeNull();
});

describe("the simulated clinician", () => {
  const about = { case_id: "C", request_id: "R" };
  const person = (brief, more) => ({ ...emptyState.person, briefs: brief ? { C: brief } : {}, ...more });
  const AGENT = { cast: { provider: "agent" } };

  test.each([
    [undefined, "abc", "a"],
    [{ slot_rule: "middle_offered" }, "ab", "a"],
    [{ slot_rule: "middle_offered" }, "abc", "b"],
    [{ slot_rule: "middle_offered" }, "abcd", "c"],
    [{ slot_rule: "last_offered" }, "abc", "c"],
    [{ slot_rule: null }, "abc", ""],
  ])("with the brief %j, of slots %s takes %j", (brief, slots, taken) => {
    const choosing = (more) =>
      counterpartReactions.SlotsOffered(person(brief, more), { ...about, slots: [...slots] });
    expect(choosing().map(({ data }) => data.slot)).toEqual([...taken]);
    expect(choosing(AGENT)).toEqual([]);
  });

  test("greets once, unless they wait to be spoken to or an agent plays them", () => {
    const greeting = (...who) => counterpartReactions.CallScheduled(person(...who), about);
    expect(greeting({ opening: "Hi" })).toMatchObject([
      { data: { speaker: "provider", message: "Hi", opening: true } },
    ]);
    expect([
      greeting({ opening: null }),
      greeting(undefined, AGENT),
      greeting(undefined, { calls: { R: {} } }),
    ]).toEqual([[], [], []]);
  });

  test("remembers what they have told, through later turns and after hanging up", () => {
    const spoke = { type: "TurnSpoken", data: { ...about, speaker: "payer", message: "?", opening: false } };
    const told = (...disclosed) => ({
      type: "CounterpartAnswered",
      data: { ...about, speaker: "provider", understood: [], disclosed, message: "" },
    });
    const hungUp = { type: "ProviderHungUp", data: about };
    const memory = (...events) => stateAfter("person", {}, ...events).calls.R;
    expect(memory(spoke, told("a"), spoke, told("a", "b"))).toMatchObject({
      disclosed: ["a", "b"],
      ended: false,
    });
    expect(memory(spoke, told("a"), hungUp)).toMatchObject({ disclosed: ["a"], ended: true });
    expect([memory(hungUp), memory(told("a"))]).toMatchObject([{ disclosed: [], ended: true }, undefined]);
  });
});
