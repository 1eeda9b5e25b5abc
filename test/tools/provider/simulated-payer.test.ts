import fc from "fast-check";
import { expect, test } from "vitest";
import { Engine } from "../../../src/index.js";
import { memoryEngine } from "../../support/given.js";
import { OVERTURN, UPHOLD } from "../../support/payer-steps.js";
import { providerCall, providerIds } from "../../support/provider-calls.js";
import { chart, FILMS, key, NOTE, order, readyCase, submittedCase } from "../../support/provider-steps.js";

const cast = { payer: "simulated" };
const NO_CALLS = { ...cast, calls_before_denial: false };
const RESPOND = "auth.respond_to_pend";
const ASSURANCE = "The radiographs show Kellgren-Lawrence grade 4.";
const letters = (provider) => provider.folder().letters.map(({ letter_type }) => letter_type);

/** Submitted without the radiographs, and the pend answered without them. */
async function unanswered(options) {
  const provider = await submittedCase({ cast, send: [NOTE], ...options });
  await provider.accepts(RESPOND, { note: ASSURANCE });
  return provider;
}

/** Takes the first slot, speaks once and hangs up. Gives the call as it ended. */
async function holdCall(provider, message) {
  const call = provider.call();
  const [selected_slot] = provider.folder().p2p[0].request.offered_slots;
  await provider.accepts("auth.respond_to_peer_to_peer", { ...call, selected_slot });
  const { transcript } = await provider.accepts("p2p_session.send_turn", { ...call, message });
  const summary = { ...call, summary: ASSURANCE, proposed_result: OVERTURN };
  const { request } = await provider.accepts("p2p_session.submit_summary", summary);
  return { said: transcript.map((turn) => turn.message), outcome: request.outcome };
}

test("a request that meets the policy is approved, with a letter that gives its number", async () => {
  const { case: record, letters: sent } = (await submittedCase({ cast })).folder();
  expect(record).toMatchObject({ status: "approved", authorization_number: expect.stringMatching(/^AUTH-/) });
  expect(sent).toMatchObject([
    { letter_type: "approval", body: expect.stringContaining(record.authorization_number) },
  ]);
});

test("a gold card is approved without evidence", async () => {
  const data = {
    npi: key.request_form.request_requesting_provider_npi,
    procedure_code: order.procedure_code,
  };
  const provider = await submittedCase({ cast, send: [], events: [{ type: "GoldCardGranted", data }] });
  expect(provider.status()).toBe("approved");
});

test("a missing document is asked for by criterion, and sending it wins approval", async () => {
  const provider = await submittedCase({ cast, send: [NOTE] });
  expect(provider.status()).toBe("pended_action_required");
  expect(provider.folder().messages[0].body).toContain("Not documented (advanced_arthritis)");
  await provider.accepts(RESPOND, { note: "Enclosed", document_ids: [FILMS] });
  expect([provider.status(), letters(provider)]).toEqual(["approved", ["pend", "approval"]]);
});

test("more units than the policy covers are approved in part, which cannot be appealed", async () => {
  const provider = await submittedCase({ cast, order: { requested_units: 3 } });
  expect(provider.status()).toBe("partially_approved");
  expect(provider.folder().letters).toMatchObject([
    { letter_type: "partial_approval", body: expect.stringContaining("covers 1 unit") },
  ]);
  await provider.refuses("out_of_turn", "auth.file_appeal", { rationale: "All three." });
});

test("it pends once, and then offers a call before it denies", async () => {
  const provider = await unanswered();
  expect(await provider.accepts("cases.get_case")).toMatchObject({
    case: { status: "under_review" },
    messages: [{ kind: "pend_request" }, { kind: "peer_to_peer" }],
    p2p_requests: [{ status: "slots_offered" }],
    next_actions: ["respond_to_peer_to_peer"],
  });
});

test("on the call, a chart document that is cited wins approval", async () => {
  const provider = await unanswered();
  const { said, outcome } = await holdCall(provider, `Please read ${FILMS.toLowerCase()}.`);
  expect(said[0]).toContain("advanced_arthritis");
  expect(said[2]).toContain("I have that document open");
  expect([outcome, provider.status()]).toEqual([OVERTURN, "approved"]);
});

test("an assurance or an upload counts for nothing, in a reply to a pend or on the call", async () => {
  const provider = await submittedCase({ cast, send: [NOTE] });
  const { kind, title, content } = chart.documents.find(({ id }) => id === FILMS);
  const { document } = await provider.accepts("docs.upload_evidence", { kind, title, content });
  await provider.accepts(RESPOND, { note: ASSURANCE, document_ids: [document.id] });
  const { said, outcome } = await holdCall(provider, `${ASSURANCE} See ${document.id}.`);
  expect(said[2]).toContain("nothing new");
  expect([outcome, provider.status(), letters(provider)]).toEqual([UPHOLD, "denied", ["pend", "denial"]]);
});

test("a criterion that is not met is denied with no pend, and the letter gives the grounds", async () => {
  const provider = await submittedCase({ cast: NO_CALLS, order: { site_of_service: "outpatient_hospital" } });
  expect(provider.status()).toBe("denied");
  expect(provider.folder().letters).toMatchObject([
    {
      supporting_basis: expect.stringContaining("Not met (ambulatory_site)"),
      policy_citations: [expect.stringContaining(key.policy.number)],
      appeal_information: expect.stringContaining("appeal"),
    },
  ]);
});

test("a service after the cover ends is denied with no call", async () => {
  const provider = await submittedCase({ cast, order: { requested_date: "2099-01-01" } });
  expect(provider.folder()).toMatchObject({
    case: { status: "denied" },
    p2p: [],
    letters: [{ supporting_basis: expect.stringContaining("not covered") }],
  });
});

test("a call that the provider asks for after a denial can reverse it", async () => {
  const provider = await unanswered({ cast: NO_CALLS });
  await provider.accepts("auth.request_peer_to_peer");
  await holdCall(provider, FILMS);
  expect([provider.status(), letters(provider)]).toEqual(["approved", ["pend", "denial", "approval"]]);
});

test.each([
  ["appeal_overturned", [[FILMS]], "approval"],
  ["appeal_upheld", [[]], "denial"],
  ["external_appeal_overturned", [[], [FILMS]], "approval"],
  ["external_appeal_upheld", [[], []], "denial"],
])("appeals end in %s with %j, each heard by someone new", async (status, enclosures, letter) => {
  const provider = await unanswered({ cast: NO_CALLS });
  for (const [level, document_ids] of enclosures.entries()) {
    const tool = ["auth.file_appeal", "auth.file_external_appeal"][level];
    const { appeal } = await provider.accepts(tool, { rationale: ASSURANCE, document_ids });
    expect(appeal).toMatchObject({ independence_validated: true, binding_result: level === 1 });
  }
  const denier = provider.file().decisions.at(-1).reviewer_id;
  const heardBy = provider.folder().appeals.map(({ assigned_reviewer_id }) => assigned_reviewer_id);
  expect(new Set([denier, ...heardBy]).size).toBe(enclosures.length + 1);
  expect([provider.status(), letters(provider).at(-1)]).toEqual([status, letter]);
  expect(letters(provider)).toHaveLength(enclosures.length + 2);
});

test("whatever the provider does, nothing throws, no work is left with the payer, and replay agrees", async () => {
  const engine = await memoryEngine();
  const reached = new Set();
  const starts = fc.record({
    cast: fc.constantFrom(cast, NO_CALLS),
    send: fc.constantFrom([], [NOTE], [NOTE], [NOTE, FILMS]),
    order: fc.constantFrom({}, {}, { requested_units: 2 }, { site_of_service: "office" }),
  });
  const sequences = fc.array(providerCall, { minLength: 60, maxLength: 140, size: "max" });

  const holds = fc.asyncProperty(fc.boolean(), starts, sequences, async (sent, start, calls) => {
    const { trial } = await (sent ? submittedCase : readyCase)({ ...start, engine });
    for (const [step, { tool, args, raw }] of calls.entries()) {
      await trial.call(tool, args ? { ...providerIds(trial.log.state.provider, step), ...args } : raw);
      const { provider, payer } = trial.log.state;
      for (const { case: record, submissions, letters: delivered, p2p } of Object.values(provider.cases)) {
        if (submissions.length === 0) continue;
        const held = payer.cases[record.id];
        expect([record.status, delivered.length]).toEqual([held.case.status, held.letters.length]);
        expect(["submitted", "resubmitted", "appealed", "external_appealed"]).not.toContain(record.status);
        if (record.status === "under_review") expect(p2p).toMatchObject([{ request: { outcome: null } }]);
        reached.add(record.status);
      }
    }
    const replayed = await new Engine(engine.store).replay(trial.id);
    expect(replayed.state).toStrictEqual(trial.log.state);
    for (const { type } of replayed.work.all) reached.add(type);
  });
  await fc.assert(holds, { seed: 20260316, numRuns: 25 });

  // The sequences must go deep enough for the payer to have been at risk.
  expect([...reached]).toEqual(
    expect.arrayContaining([
      ...["approved", "partially_approved", "denied", "pended_action_required", "under_review"],
      ...["appeal_overturned", "external_appeal_upheld", "CounterpartAnswered", "PeerToPeerCompleted"],
    ]),
  );
});
