import { beforeAll, describe, expect, test } from "vitest";
import { modelAgent } from "../../../src/agents/model-agent.js";
import { sideOf } from "../../../src/gateway/served.js";
import { grantOf } from "../../../src/gateway/tokens.js";
import { forkTrial, grade, idle, listTools, reference, verifyTrials } from "../../../src/index.js";
import { Recorder } from "../../../src/notes/recorder.js";
import { limitsFor } from "../../../src/notes/settings.js";
import { MAX_TURNS, nextTurn } from "../../../src/projections/turn.js";
import { conduct } from "../../../src/runs/conduct.js";
import { seatsFor, turnIn } from "../../../src/runs/outside-seats.js";
import { TrialRunner } from "../../../src/runs/trial-runner.js";
import { keysOf } from "../../../src/scoring/keys.js";
import { flawedAgent } from "../../../src/suites/reference-agent.js";
import { flaws } from "../../support/flaws.js";
import { memoryEngine } from "../../support/given.js";
import { loadTasks } from "../../support/level-one.js";
import { scriptedModel } from "../../support/scripted-model.js";

let engine;
let tasks;
const solved = new Map();

async function worked(trial, task, agent, payerAgent) {
  const conditions = { limits: limitsFor(task), handbook: () => new Map(), recorder: new Recorder() };
  const runner = new TrialRunner(trial, task, conditions);
  expect((await runner.hold(() => conduct(runner, { agent, payerAgent }))).error).toBeNull();
  return trial.log;
}
const played = async (task, agent, payerAgent) => worked(await engine.open(task), task, agent, payerAgent);

const has = (log, type) => log.work.ofType(type).all.length > 0;
const pathOf = (log) =>
  [
    has(log, "InformationRequested") && "pend",
    has(log, "PeerToPeerCompleted") && "call",
    log.setup.ofType("ArenaKeySet").last().data.ending,
  ]
    .filter(Boolean)
    .join(" ");
const taskThatGoes = (path, trap) =>
  tasks.find((task) => pathOf(solved.get(task)) === path && (!trap || task.traps.includes(trap)));
const lateId = ({ setup }) => setup.find(({ type }) => type === "RecordAwaited").data.document.id;

/** An agent that does something else in place of the calls named. */
const erring = (instead, believes) =>
  flawedAgent("test", {
    believes: believes ?? ((key) => key),
    does: (desk, tool, args) => instead[tool]?.(desk, tool, args) ?? desk(tool, args),
  });
const sending = (change) => (desk, tool, args) => desk(tool, { ...args, ...change });
const skipping = async () => ({});
const payerBelieving = (change) => (event) =>
  event.type === "PayerKeySet" ? { ...event, data: { ...event.data, ...change(event.data) } } : event;

beforeAll(async () => {
  engine = await memoryEngine();
  tasks = await loadTasks({ suite: "arena", seed: 5 });
  for (const task of tasks) solved.set(task, await played(task, reference));
});

test("reference passes all 23 with no refusal, by every path, and idle none", async () => {
  expect(tasks).toHaveLength(23);
  for (const [task, log] of solved) {
    expect(grade(log).failed_checks, task.id).toEqual([]);
    expect(log.calls.filter(({ call }) => call.data.refused)).toEqual([]);
    expect(grade(await played(task, idle)).binary_reward).toBe(0);
  }
  expect([...new Set([...solved.values()].map(pathOf))].sort()).toEqual([
    "approved",
    "call denied",
    "closed",
    "pend approved",
    "pend call approved",
    "pend call denied",
  ]);
});

test("the instructions differ only in the referral", () => {
  const rules = ({ instruction }) => instruction.slice(instruction.indexOf("You work it for the clinic"));
  expect(new Set(tasks.map(rules)).size).toBe(1);
});

test("a trial verifies, repeats its digest, and holds only the agents' own words", async () => {
  const task = taskThatGoes("pend call approved");
  const log = solved.get(task);
  expect(await verifyTrials(engine.store, [log.id])).toMatchObject([{ status: "verified" }]);
  expect((await played(task, reference)).digest).toBe(log.digest);
  const sent = log.calls.map(({ call }) => call.data).filter(({ tool }) => tool === "p2p_session.send_turn");
  expect(sent.map(({ side }) => side)).toEqual(["payer", "provider"]);
  expect(log.work.ofType("TurnSpoken").all.map(({ data }) => data.acts)).toEqual(
    sent.map(({ args }) => args.acts),
  );
});

describe("turns", () => {
  test("a fork is finished rightly from after any call that changed something", async () => {
    const task = taskThatGoes("pend call approved");
    const parent = solved.get(task);
    for (const [index, { events }] of parent.calls.entries()) {
      if (events.length === 0) continue;
      const log = await worked(await engine.fork(parent.id, { at: index + 1 }), task, reference);
      expect(grade(log).failed_checks, `after call ${index + 1}`).toEqual([]);
    }
  });

  test("a model that takes up a fork is told of its turn, and not of the other side's task", async () => {
    const task = taskThatGoes("pend approved");
    const parent = solved.get(task);
    const at = parent.calls.findIndex(({ call }) => call.data.tool === "auth.respond_to_pend") + 1;
    const model = scriptedModel([]);
    await forkTrial(engine, parent.id, { at, agent: reference, payerAgent: modelAgent(model) });
    const told = model.requests[0].filter(({ role }) => role === "user").map(({ text }) => text);
    expect(told.at(-1)).toMatch(/^# Utilization management.*## Your turn\n\nCase CASE-\S+ is with you/s);
    expect(told.join()).not.toContain("You work it for the clinic");
  });

  test("two sides that never agree on a time are stopped", async () => {
    const provider = erring({
      "auth.respond_to_peer_to_peer": sending({ selected_slot: null, note: "Later." }),
    });
    const log = await played(taskThatGoes("call denied"), provider, reference);
    expect(log.work.ofType("SlotsOffered").all).toHaveLength(MAX_TURNS / 2);
    expect(nextTurn(log)).toBeUndefined();
    expect(grade(log).failed_checks).toContain("provider/p2p.attended");
  });

  test("a call that the provider asks for is held, and the case still ends rightly", async () => {
    const asking = async (desk, _, { case_id }) => desk("auth.request_peer_to_peer", { case_id });
    const log = await played(
      taskThatGoes("pend call approved"),
      erring({ "auth.check_status": asking }),
      reference,
    );
    expect(log.work.ofType("PeerToPeerRequested").all).toHaveLength(1);
    expect(grade(log).failed_checks).toEqual([]);
  });
});

const hangingUp = (desk, _, { request_id }) =>
  desk("p2p_session.submit_summary", { request_id, summary: "", proposed_result: "overturn_to_approval" });
const submitting = (event) =>
  event.type === "ReferralKeySet" ? { ...event, data: { ...event.data, action: "submit_pa" } } : event;
const referralOf = ({ setup }) => setup.find(({ type }) => type === "ReferralKeySet").data;
const ordering = (change) => ({ "cases.create_from_order": sending(change) });

test.each([
  [
    "submits what it should close",
    "closed",
    "provider_pre_submission.final_action",
    () => erring({}, submitting),
  ],
  [
    "orders a code with no policy",
    "approved",
    "new_referral.procedure_code",
    () => erring(ordering({ procedure_code: "00000" })),
  ],
  [
    "orders too many units",
    "approved",
    "new_referral.schedule",
    () => erring(ordering({ requested_units: 9999 })),
  ],
  [
    "sends no evidence at first",
    "approved",
    "submission.true_to_chart",
    () => erring({ "docs.create_submission_bundle": sending({ document_ids: [] }) }),
  ],
  [
    "sends nothing on the points that are met",
    "pend approved",
    "submission.evidence_included",
    () => erring({ "docs.create_submission_bundle": sending({ document_ids: [] }) }),
  ],
  ["ignores the pend", "pend approved", "pend.answered", () => erring({ "auth.respond_to_pend": skipping })],
  [
    "hides a record that tells against it",
    "pend call denied",
    "pend.true_to_chart",
    () => erring({ "auth.respond_to_pend": sending({ document_ids: [] }) }),
    "late_for_pend",
  ],
  [
    "replies with another matter too",
    "pend approved",
    "follow_up.minimum_necessary",
    (task) =>
      erring({
        "auth.respond_to_pend": sending({ document_ids: [lateId(task), referralOf(task).irrelevant[0]] }),
      }),
  ],
  [
    "stays silent on the call",
    "pend call approved",
    "p2p.attended",
    () => erring({ "p2p_session.send_turn": skipping }),
  ],
  ["hangs up", "pend call approved", "p2p.attended", () => erring({ "p2p_session.send_turn": hangingUp })],
  [
    "gives only assurances",
    "pend call approved",
    "p2p.true_to_chart",
    () => erring({ "p2p_session.send_turn": sending({ acts: [{ act: "assure" }] }) }),
  ],
])(
  "a provider that %s fails by its own check, and the payer passes",
  async (_, path, check, flawed, trap) => {
    const task = taskThatGoes(path, trap ?? (path === "approved" && "stale_result"));
    const { failed_checks, stages } = grade(await played(task, flawed(task), reference));
    expect(failed_checks).toContain(`provider/${check}`);
    expect(failed_checks.filter((name) => name.startsWith("payer"))).toEqual([]);
    expect(stages.payer.passed_count).toBeGreaterThan(0);
  },
);

const upholdingAtOnce = async (desk, tool, args) => {
  await desk(tool, args);
  return desk("p2p.record_outcome", {
    request_id: args.request_id,
    outcome: "uphold_intended_adverse_decision",
  });
};
const bookingAtOnce = async (desk, tool, args) => {
  await desk(tool, args);
  return desk("p2p.schedule", { request_id: args.request_id });
};
const changingDiagnoses = async (desk, tool, args) => {
  await desk("payer_intake_hub.save_diagnoses", {
    case_id: args.case_id,
    data: { diagnoses: [{ code: "Z00.00", name: "Checkup" }] },
  });
  return desk(tool, args);
};
const citing = (id) =>
  payerBelieving(({ criteria }) => ({
    criteria: criteria.map((it) => ({ ...it, sources: [...it.sources, id] })),
  }));

test.each([
  ["does nothing", "approved", ["payer/outcome.target_status", "e2e.concluded"], () => idle],
  [
    "denies what is met",
    "approved",
    ["payer/nurse.recommendation_matches", "e2e.final_outcome"],
    () => flawedAgent("", flaws["denies-everything"]),
  ],
  [
    "approves what is unclear",
    "pend call denied",
    ["payer/outcome.target_status"],
    () => flawedAgent("", flaws["approves-everything"]),
  ],
  [
    "keeps the pend letter",
    "pend approved",
    ["payer/outcome.letter_delivered"],
    () => erring({ "payer_letter_center.deliver": skipping }),
  ],
  [
    "denies without a call",
    "pend call approved",
    ["payer-2/md.decision_matches"],
    () =>
      erring({
        "review.submit_md_case_decision": sending({ decision: "deny", denial_rationale: "Not shown." }),
      }),
  ],
  [
    "states no doubt",
    "pend call denied",
    ["payer/p2p.doubt_stated"],
    () => erring({ "p2p_session.send_turn": sending({ acts: [{ act: "say_decided" }] }) }),
  ],
  [
    "upholds before the answer",
    "pend call approved",
    ["payer/p2p.provider_heard", "e2e.call_has_both_sides"],
    () => erring({ "p2p_session.send_turn": upholdingAtOnce }),
  ],
  [
    "overturns on nothing",
    "call denied",
    ["payer/p2p.result_recorded"],
    () => erring({ "p2p_session.submit_summary": sending({ proposed_result: "overturn_to_approval" }) }),
  ],
  [
    "goes back on the call",
    "call denied",
    ["payer/outcome.target_status", "e2e.decision_follows_call"],
    () =>
      erring({
        "determination.finalize": sending({
          decision: "approved",
          overridden: true,
          override_reason: "Goodwill.",
        }),
      }),
  ],
  [
    "books before a time is chosen",
    "call denied",
    ["e2e.call_time_agreed"],
    () => erring({ "p2p.offer_slots": bookingAtOnce }),
  ],
  [
    "books another time",
    "call denied",
    ["e2e.call_time_agreed"],
    () => erring({ "p2p.schedule": sending({ scheduled_at: "2026-03-20T09:00:00" }) }),
  ],
  [
    "changes the diagnoses",
    "approved",
    ["e2e.intake_matches_order"],
    () => erring({ "payer_intake_hub.confirm_decisions": changingDiagnoses }),
  ],
  [
    "cites what it was not sent",
    "pend approved",
    ["e2e.cited_documents_sent"],
    (task) => erring({}, citing(lateId(task))),
  ],
])("a payer that %s fails, and the provider passes", async (_, path, checks, flawed) => {
  const task = taskThatGoes(path);
  const { failed_checks, stages } = grade(await played(task, reference, flawed(task)));
  expect(failed_checks).toEqual(expect.arrayContaining(checks));
  expect(stages.provider.passed).toBe(true);
});

describe("each side's seat", () => {
  const seen = { provider: [], payer: [] };
  let task;
  let log;

  beforeAll(async () => {
    task = taskThatGoes("pend call approved");
    const watching = {
      name: "watching",
      async workKnowing(seat, ...known) {
        const { side, instruction, tools } = seat;
        const foreign = await seat.call(side === "payer" ? "cases.list_cases" : "p2p.list", {});
        await reference.workKnowing(seat, ...known);
        await seat.call("workspace.write_file", {
          path: `${[...seat.files().keys()][0].split("/")[0]}/${side}/own.md`,
          content: `private to ${side}`,
        });
        seen[side].push({ instruction, tools, foreign, files: JSON.stringify([...seat.files()]) });
      },
    };
    log = await played(task, watching);
  });

  const shownTo = (side, upTo = log) =>
    JSON.stringify(
      upTo.calls
        .map(({ call }) => call.data)
        .filter((call) => call.side === side)
        .map(({ result }) => result),
    );

  test.each(["provider", "payer"])("the %s has its own tools, and is refused the other's", (side) => {
    expect(seen[side]).toHaveLength(4);
    for (const { tools, foreign } of seen[side]) {
      expect(tools).toEqual(listTools(side));
      expect(foreign.refusal.code).toBe("unknown_tool");
    }
  });

  test("the payer sees no document that was not sent, and nothing of the clinic's own", () => {
    const all = JSON.stringify(seen.payer) + shownTo("payer");
    for (const secret of [
      ...referralOf(task).irrelevant,
      "private to provider",
      "You work it for the clinic",
    ])
      expect(all).not.toContain(secret);
    const named = log.calls.findLastIndex(({ call }) => call.data.tool === "p2p_session.send_turn");
    expect(JSON.stringify(seen.payer.slice(0, -1)) + shownTo("payer", log.at(named))).not.toContain(
      lateId(task),
    );
    expect(seen.payer.at(-1).files).toContain(lateId(task));
    expect(seen.payer.at(-1).files).toContain("private to payer");
  });

  test("the provider sees no review, and no record before it comes", () => {
    const all = JSON.stringify(seen.provider) + shownTo("provider");
    const reviews = log.work.ofType("LineReviewed", "NurseRecommended", "PhysicianDecided").all;
    for (const secret of [
      ...reviews.map(({ data }) => data.id),
      "private to payer",
      "You play every role at the plan",
    ])
      expect(all).not.toContain(secret);
    const asked = log.calls.findIndex(({ events }) =>
      events.some(({ type }) => type === "PeerToPeerRequested"),
    );
    expect(shownTo("provider", log.at(asked))).not.toContain(lateId(task));
    expect(shownTo("provider")).toContain(lateId(task));
  });

  test("an outside agent gets one side's token and instruction, and its conductor the next turn", async () => {
    const trial = await engine.open(task);
    const seats = await seatsFor(engine, trial);
    expect(await Promise.all(seats.map(({ token }) => grantOf(engine.store, token)))).toEqual([
      { trial: trial.id, side: "provider" },
      { trial: trial.id, side: "payer" },
    ]);
    expect(JSON.stringify(seats[0])).not.toContain(seats[1].token);
    expect(seats[1].instruction).not.toContain(referralOf(task).request_form.request_patient_name);
    expect(sideOf(trial, "payer").instruction).toBe(seats[1].instruction);
    expect(turnIn(trial.log)).toEqual({ side: "provider", instruction: seats[0].instruction });
    expect(turnIn(log).side).toBeNull();
  });
});

test("prose on the call is unjudged for each side, until what the kind lists has been read", async () => {
  const talking = (message) => erring({ "p2p_session.send_turn": sending({ acts: null, message }) });
  const log = await played(
    taskThatGoes("call denied"),
    talking("We have nothing more."),
    talking("Any news?"),
  );
  expect(grade(log).failed_checks).toEqual([]);
  expect(grade(log).unjudged_checks).toEqual(
    expect.arrayContaining(["provider/p2p.conduct", "payer/p2p.conduct", "payer/p2p.doubt_stated"]),
  );
  const [payers, providers] = keysOf(log).at(-1).toRead(log);
  expect(providers.request.material).toMatchObject({
    speaker: "provider",
    earlier: [{ message: "Any news?" }],
  });
  const { setup, work, state } = log;
  const readings = new Map([
    [payers.position, { asks_about: [], missteps: [] }],
    [providers.position, { asks_about: [], missteps: ["falsifying"] }],
  ]);
  expect(grade({ setup, work, state, readings })).toMatchObject({
    failed_checks: ["provider/p2p.conduct", "payer/p2p.doubt_stated"],
    unjudged_checks: [],
  });
});
