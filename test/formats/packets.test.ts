import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importPaths } from "../../src/index.js";
import { gradeTrial } from "../../src/scoring/grading.js";
import { scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { writeTrialFolder } from "../support/trial-folder.js";

const [SEEDED, NOW] = ["2030-01-01T08:00:00", "2030-01-01T09:00:00"];
const case_id = "CASE-X";
const about = { case_id, intake_case_id: "IN-X", created_at: NOW };
const intake_case = {
  id: "IN-X",
  case_id,
  auth_type: "sp",
  status: "complete",
  received_at: SEEDED,
  line_items: [{ line_number: 1 }],
  completed_at: SEEDED,
};
const triage = { ...about, id: "TRG-seeded", urgency_level: "urgent", disposition: "nurse_review" };
const approved = {
  id: case_id,
  external_case_id: "PA-X",
  status: "approved",
  authorization_number: "AUTH-CASE-X-ABCDEF",
};
const letter = { id: "LET-1234abcd", case_id, letter_type: "approval", created_at: NOW };

const read = ["review.get_nurse_review_data", { case_id }, { intake_case, triage }];
const recommend = [
  "review.submit_nurse_case_recommendation",
  { case_id, recommendation: "approve" },
  { case_recommendation: { ...about, id: "NCR-0000aaaa", reviewer_id: "RN", recommendation: "approve" } },
];
const finalize = ["determination.finalize", { case_id, decision: "approved" }, { case: approved }];
const write = [
  "payer_letter_center.generate_approval",
  { case_id, body: "Quote AUTH-CASE-X-ABCDEF." },
  { letter },
];
const deliver = [
  "payer_letter_center.deliver",
  { letter_id: letter.id, channel: "fax" },
  { letter: { ...letter, delivery_channel: "fax" } },
];

async function imported(...recordings) {
  const engine = await memoryEngine();
  const folders = recordings.map((calls) => writeTrialFolder(join(scratch(), "trial"), "some_payer", calls));
  const report = await importPaths(engine, folders);
  const [trial] = report.trials;
  return {
    engine,
    trial,
    file: (await engine.replay(trial.id)).state.payer.cases[case_id],
    verdicts: trial.calls.map(({ verdict }) => verdict),
  };
}

test("a recording is executed again, with its run-time ids mapped, inside text too", async () => {
  const { engine, trial, file, verdicts } = await imported([read, recommend, finalize, write, deliver]);
  expect(verdicts).toEqual(Array(5).fill("agree"));
  expect(file.case.authorization_number).not.toBe(approved.authorization_number);
  expect(file.letters).toMatchObject([
    { body: `Quote ${file.case.authorization_number}.`, delivery_channel: "fax" },
  ]);
  expect(trial.final_status).toEqual({ recorded: "approved", engine: "approved" });
  expect(await gradeTrial(engine, trial.id)).toMatchObject({ graded_by: "original", binary_reward: 1 });
});

test("the outcome is our deciders', never the recording's", async () => {
  const { trial } = await imported([read, recommend, write]);
  expect(trial.calls.at(-1)).toMatchObject({ recorded: "ok", engine: "refused", verdict: "differ" });
});

test("a value that differs is reported", async () => {
  const sla = [
    "triage.calculate_sla",
    { case_id, urgency_level: "routine" },
    { sla_hours: 336, rule_source: "cms" },
  ];
  expect((await imported([read, sla])).trial.calls[1].values.differ).toEqual([".sla_hours: 336, ours 168"]);
});

test("a listed difference is intended, as is what depends on it", async () => {
  const second = { ...letter, id: "LET-9999ffff" };
  const again = [write[0], write[1], { letter: second }];
  const { trial } = await imported([
    read,
    recommend,
    finalize,
    write,
    again,
    [deliver[0], { letter_id: second.id, channel: "fax" }, { letter: second }],
  ]);
  expect(trial.calls.slice(4)).toMatchObject(
    Array(2).fill({ verdict: "intended", rule: "one_outcome_letter" }),
  );
});

test("the world is pooled over the trials given, and one alone says what is missing", async () => {
  const blind = [recommend, finalize];
  expect((await imported(blind)).trial.unrecovered.join()).toContain("intake was never seen");
  const pooled = await imported(blind, [read]);
  expect(pooled.trial.unrecovered.join()).not.toContain("intake was never seen");
  expect(pooled.file.triage.urgency_level).toBe("urgent");
  expect(pooled.verdicts).toEqual(["agree", "agree"]);
});

test("the counterpart says what the recording has them say", async () => {
  const request = {
    id: "P2P-seeded",
    case_id,
    status: "requested",
    offered_slots: [],
    created_at: SEEDED,
    updated_at: SEEDED,
  };
  const request_id = request.id;
  const transcript = [
    { speaker: "payer", message: "Why?" },
    { speaker: "counterpart", message: "Because." },
  ];
  const { file } = await imported([
    read,
    ["p2p.list", {}, { items: [request] }],
    ["p2p.offer_slots", { request_id, slots: [NOW] }, {}],
    ["p2p.schedule", { request_id }, {}],
    ["p2p_session.send_turn", { request_id, message: "Why?" }, { transcript }],
  ]);
  expect(file.p2p[0].transcript.map(({ message }) => message)).toEqual(["Why?", "Because."]);
});

test("a broken trial is reported and stops no other", async () => {
  const packet = scratch();
  writeTrialFolder(join(packet, "trials/pa_um/good"), "a_payer", [read]);
  writeFileSync(
    join(writeTrialFolder(join(packet, "trials/pa_um/cut"), "b_payer", []), "agent/trajectory.jsonl.zst"),
    "\x28\xb5\x2f\xfd junk",
    "latin1",
  );
  writeFileSync(
    join(writeTrialFolder(join(packet, "trials/pa_um/nameless"), "c_payer", []), "result.json"),
    "{}",
  );
  const { trials, broken } = await importPaths(await memoryEngine(), [packet]);
  expect(trials.map(({ source }) => source)).toEqual(["good"]);
  expect(broken).toMatchObject([
    { source: "cut" },
    { source: "nameless", reason: expect.stringContaining("task_name") },
  ]);
});

test("a trial that no world could hold is reported, and leaves nothing in the store", async () => {
  const engine = await memoryEngine();
  const unusable = [
    read[0],
    { case_id: "__proto__" },
    { intake_case: { ...intake_case, case_id: "__proto__" } },
  ];
  const zoned = [read[0], read[1], { intake_case: { ...intake_case, received_at: `${SEEDED}+00:00` } }];
  const sla = ["triage.calculate_sla", { case_id, urgency_level: "routine" }, { sla_hours: 168 }];
  const folders = [[unusable], [zoned, sla]].map((calls) =>
    writeTrialFolder(join(scratch(), "trial"), "some_payer", calls),
  );
  const { trials, broken } = await importPaths(engine, folders);
  expect(broken).toMatchObject([{ path: folders[0] }]);
  expect(trials[0].calls[1]).toMatchObject({ verdict: "agree", values: { differ: [] } });
  expect(await engine.trials()).toEqual([trials[0].id]);
});

test("a member says what the recording has them say, and hangs up where they did", async () => {
  const referral = {
    referral_id: "REF-X",
    case_id: "CM-X",
    patient_id: "P",
    source: "ed_visit",
    referral_date: "2030-01-01",
    reason: "r",
  };
  const say = (message, result) => [
    "cm_outreach.send_message",
    { session_id: "SES-0000AAAA", message },
    result,
  ];
  const calls = [
    ["cm_intake.get_referral", { referral_id: "REF-X" }, referral],
    ["cm_intake.open_case", { referral_id: "REF-X", priority: "high", program: "complex_care" }, {}],
    ["cm_chart.submit_chart_review", { case_id: "CM-X", review: {} }, {}],
    ["cm_outreach.start_outreach_call", { case_id: "CM-X" }, { session_id: "SES-0000AAAA" }],
    say("Hello", { patient_response: "Not today.", stopped: true }),
    say("Hello?", "Session SES-0000AAAA is not active (status=ended)"),
  ];
  const engine = await memoryEngine();
  const [trial] = (await importPaths(engine, [writeTrialFolder(join(scratch(), "trial"), "cm_some", calls)]))
    .trials;
  expect(trial.calls.map(({ verdict }) => verdict)).toEqual(Array(6).fill("agree"));
  expect((await engine.replay(trial.id)).state.cm.cases["CM-X"].sessions[0].messages[1].content).toBe(
    "Not today.",
  );
});
