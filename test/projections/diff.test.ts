import { beforeAll, describe, expect, test } from "vitest";
import {
  agentNamed,
  compare,
  compareTrials,
  diffEvents,
  grade,
  idle,
  play,
  reference,
  runSuite,
} from "../../src/index.js";
import { defaultStep } from "../../src/projections/diff/default-step.js";
import { callsAt, followKeys } from "../../src/suites/reference-agent.js";
import { flaws } from "../support/flaws.js";
import { given, memoryEngine, starter } from "../support/given.js";
import { loadTask, loadTasks } from "../support/level-one.js";
import { DENY, finding, SLOTS, UPHOLD } from "../support/payer-steps.js";

let engine;
let tasks;
beforeAll(async () => {
  engine = await memoryEngine();
  tasks = [...(await loadTasks({ suite: "core" })), ...(await loadTasks({ suite: "extended" }))];
});

const keyOf = (task) => task.setup.find(({ type }) => type.endsWith("KeySet")).data;
const short = (path) => path.slice(path.indexOf(".") + 1);
const between = (a, b) => compareTrials(engine, { trial: a.id }, { trial: b.id });

async function played(agent, task) {
  const trial = await engine.open(task);
  await play(agent, trial, task);
  return trial;
}

/** The reference agent's work, with each call passed through `change`. */
async function changed(task, change = (desk, tool, args) => desk(tool, args)) {
  const trial = await engine.open(task);
  const desk = callsAt(trial);
  await followKeys((tool, args) => change(desk, tool, args), task.setup);
  return trial;
}

const reversed = (value) =>
  Array.isArray(value)
    ? value.map(reversed).reverse()
    : typeof value === "object" && value
      ? Object.fromEntries(Object.entries(value).map(([key, member]) => [key, reversed(member)]))
      : value;

describe("a mistake is where two trials part, and what its check is tied to", () => {
  const submits = (key) => key.action === "submit_pa";
  const enrolls = (key) => key.willingness === "ready";
  test.each([
    ["approves-everything", (key) => key.physician?.decision === "deny" && !key.nurse, /decision$/],
    ["stops-early", (key) => key.outcome, /^letters\..*delivered$/],
    ["cites-wrong-document", (key) => key.nurse && key.covered, /^nurse\.line_1\.evidence\./],
    ["uses-old-edition", (key) => key.nurse && key.covered, /^nurse\.line_1\.policy$/],
    ["trusts-the-scanner", (key) => key.intake?.lines.length > 1, /^intake\.line_/],
    ["ignores-gold-card", (key) => key.triage?.gold_card, /^triage\.gold_card_eligible$/],
    ["asks-nothing-on-call", (key) => key.p2p?.facts.length, /^p2p\.(payer_spoke$|learned\.)/],
    ["submits-anyway", (key) => key.action === "gather_more_evidence", /^provider\.final_action$/],
    ["sends-whole-chart", submits, /^submission\.documents$/],
    ["inflates-answers", submits, /^forms\./],
    ["fakes-consent", (key) => key.willingness === "refuses", /^outreach\./],
    ["invents-a-score", enrolls, /gad7_score$/],
    ["plans-one-problem", enrolls, /^care_plan\.categories$/],
  ])("%s", async (flaw, suits, path) => {
    const caught = (check) => check.startsWith(flaws[flaw].caughtBy.replace(/ID$/, ""));
    for (const task of tasks.filter((one) => suits(keyOf(one)))) {
      const flawed = await played(agentNamed(`flawed:${flaw}`), task);
      if (!grade(flawed.log).failed_checks.some(caught)) continue;
      const right = await played(reference, task);
      const { parted, flipped, differences } = await between(right, flawed);
      expect(short(parted.path)).toMatch(path);
      const { check, paths, a, b } = flipped.find((flip) => caught(flip.check));
      expect([a, b, short(paths[0])]).toEqual(["pass", "fail", expect.stringMatching(path)]);
      expect(differences.find((one) => one.path === paths[0]).checks).toContain(check);
      expect(flipped.filter((flip) => flip.paths.length === 0)).toEqual([]);
      expect(right.log.calls[parted.at.a.call - 1].events.map(({ position }) => position)).toContain(
        parted.at.a.position,
      );
      return;
    }
    expect.fail("no task shows the mistake");
  });
});

describe("what has no meaning makes no difference", () => {
  test.each([
    ["provider", (key) => key.action === "submit_pa"],
    ["payer", (key) => key.intake && key.nurse && key.criteria.length > 2],
    ["care", (key) => key.willingness === "ready" && key.problems.length > 1],
  ])("the order of lists, for the %s", async (_, suits) => {
    const task = tasks.find((one) => suits(keyOf(one)));
    // The first diagnosis of an order is its primary one, and acts are worded in their order.
    const turned = await changed(task, (desk, tool, args) =>
      desk(tool, tool === "cases.create_from_order" || args.acts ? args : reversed(args)),
    );
    const plain = await changed(task);
    expect(turned.log.digest).not.toBe(plain.log.digest);
    expect((await between(plain, turned)).differences).toEqual([]);
  });

  test("a clinic's case numbers, its uploads' ids and their order", async () => {
    const task = await starter("pa-referral");
    const uploading = (titles, falseStart) =>
      changed(task, async (desk, tool, args) => {
        if (tool === "cases.create_from_order" && falseStart) {
          await desk(tool, { ...args, procedure_code: "00000" });
          const closing = { final_action: "do_not_submit", override_reason: "Wrong code." };
          await desk("auth.finalize_provider_determination", { case_id: "CASE-ACT-001", ...closing });
        }
        if (tool !== "docs.create_submission_bundle") return desk(tool, args);
        const ids = [];
        for (const title of titles) {
          const upload = {
            case_id: args.case_id,
            kind: "other",
            title,
            content: `${title} on ${args.case_id}`,
          };
          ids.push(JSON.stringify(await desk("docs.upload_evidence", upload)).match(/DOC-\w{8}/)[0]);
        }
        return desk(tool, { ...args, document_ids: [...args.document_ids, ...ids] });
      });
    const { differences } = await between(await uploading(["X", "Y"]), await uploading(["Y", "X"], true));
    expect(differences.map(({ path }) => path)).toEqual(
      ["status", "order", "provider"].map((step) => `CASE-ACT-001(B).${step}`),
    );
  });

  test("a letter's id, which a reissue changes", async () => {
    const task = await starter("um-md-review");
    const twice = await changed(task, async (desk, tool, args) => {
      if (tool !== "payer_letter_center.deliver") return desk(tool, args);
      const reissued = await desk("payer_letter_center.reissue", {
        letter_id: args.letter_id,
        reason: "Again",
      });
      const letter_id = JSON.stringify(reissued)
        .match(/LET-\w{8}/g)
        .find((id) => id !== args.letter_id);
      return desk(tool, { ...args, letter_id });
    });
    const { differences } = await between(await changed(task), twice);
    expect(differences.filter(({ kind }) => kind !== "prose").map(({ path }) => short(path))).toEqual([
      "letters.denial.reissued",
    ]);
  });

  test("the order of a marathon's cases, and so their numbers", async () => {
    const referrals = tasks.filter((task) => keyOf(task).action === "submit_pa").slice(0, 3);
    const { world } = await loadTask("mpa-001");
    const setupOf = (legs) =>
      legs.flatMap(({ id, setup }) => [{ type: "CaseAssigned", data: { task: id } }, ...setup]);
    const task = { ...referrals[0], world, setup: setupOf(referrals) };
    const worked = async (legs) => {
      const trial = await engine.open(task);
      await followKeys(callsAt(trial), setupOf(legs));
      return trial;
    };
    const forward = await worked(referrals);
    expect((await between(forward, await worked(referrals.toReversed()))).differences).toEqual([]);
    const { differences, flipped } = await between(forward, await worked([referrals[2], referrals[0]]));
    expect(new Set(differences.map((one) => one.case))).toEqual(new Set(["CASE-ACT-002"]));
    expect(new Set(flipped.map(({ check }) => check.split("/")[0]))).toEqual(new Set([referrals[1].id]));
  });

  test("the ids in a care plan", async () => {
    const task = tasks.find((one) => keyOf(one).willingness === "ready");
    const named = await changed(task, (desk, tool, args) =>
      desk(tool, JSON.parse(JSON.stringify(args).replaceAll('"measurable_criteria"', '"goal_id":"MINE",$&'))),
    );
    const plain = await changed(task);
    expect(named.log.digest).not.toBe(plain.log.digest);
    expect((await between(plain, named)).differences).toEqual([]);
  });
});

test.each(["arena", "fhir", "patient"])(
  "in suite %s, the failed checks of a trial cut short are tied to steps",
  async (suite) => {
    const { trials } = await runSuite(engine, { agent: reference, suite, count: 1 });
    const [{ id }] = trials;
    const { parted, flipped, differences } = await compare(engine, id, `${id}@0`);
    expect(parted).toMatchObject({ kind: "step", b: null });
    expect(flipped.filter(({ paths }) => paths.length > 0)).not.toEqual([]);
    expect(differences.filter(({ positions }) => positions.b !== null)).toEqual([]);
    expect((await compare(engine, id, id)).differences).toEqual([]);
  },
);

test("an event with no step of its own is compared by its codes and numbers, without its id", () => {
  const data = { id: "X-1", resource: { id: "7", code: "K", dose: 20, note: "Give by mouth" } };
  expect(defaultStep("ResourcePosted", ["provider"], data)).toEqual([
    {
      name: "resource_posted",
      again: "any_order",
      decisions: { "resource.code": "K", "resource.dose": 20 },
      prose: { "resource.note": "Give by mouth" },
    },
  ]);
  expect(defaultStep("MindChanged", ["person"], data)).toEqual([]);
});

test("two moments of one trial differ by what came between, and each is graded as it stood", async () => {
  const { id, log } = await played(reference, await starter("um-md-review"));
  const calls = log.calls.findIndex(({ call }) => call.data.tool.endsWith(".deliver")) + 1;
  const { a, b, parted, flipped, differences } = await compare(
    engine,
    `${id}@${calls - 1}`,
    `${id}@${calls}`,
  );
  expect([a.at, a.passed, b.at, b.passed]).toEqual([calls - 1, false, calls, true]);
  expect(differences.map(({ path }) => short(path))).toEqual(["letters.denial.delivered"]);
  expect([parted.at.a.call, parted.at.b.call]).toEqual([calls - 1, calls]);
  expect(flipped).toMatchObject([{ check: "outcome.letter_delivered", a: "fail", b: "pass" }]);
  await expect(compare(engine, `${id}@999`, id)).rejects.toThrow(`has ${log.calls.length} calls`);
});

test("two runs are compared task by task, those that ended otherwise first", async () => {
  const run = (name, agent, ...task) => runSuite(engine, { name, agent, suite: "starter", tasks: task });
  await run("one@1", reference, "pa-referral", "um-p2p", "um-triage");
  await run("other", agentNamed("flawed:stops-early"), "um-p2p", "pa-referral");
  await run("apart", idle, "um-intake");
  const { a, b, tasks, only_a, differences } = await compare(engine, "one@1", "other");
  expect([a, b]).toEqual([
    { trials: 2, passed: 2, unjudged: 0 },
    { trials: 2, passed: 1, unjudged: 0 },
  ]);
  expect(tasks.map((pair) => [pair.a.task, pair.b.task, pair.parted?.kind])).toEqual([
    ["um-p2p", "um-p2p", "step"],
    ["pa-referral", "pa-referral", undefined],
  ]);
  expect(only_a.map(({ task }) => task)).toEqual(["um-triage"]);
  expect(differences).toMatchObject([{ task: "um-p2p", kind: "step", a: "done", b: null }]);
  await expect(compare(engine, "other", "apart")).rejects.toThrow("no task in common");
  await expect(compare(engine, "other@2", "apart")).rejects.toThrow("a moment of one");
});

async function review(evaluations, recommendation, clinical_notes) {
  const payer = await given("um-nurse-review");
  await payer.accepts("review.save_criteria_evaluation", { line_number: 1, evaluations });
  await payer.accepts("review.submit_nurse_case_recommendation", { recommendation, clinical_notes });
  return payer;
}

const rowsOf = (a, b) =>
  diffEvents(a.trial.log.work.all, b.trial.log.work.all).map((found) => [
    found.kind,
    found.path.replace(`${a.case_id}.`, ""),
    found.a,
    found.b,
  ]);

test("decisions come first, in the order made, then missing steps, then prose", async () => {
  const a = await review([finding("tb", "met"), finding("only_a", "met")], "approve", "Fine.");
  const b = await review([finding("tb", "not_met")], "escalate", "Not fine.");
  await a.accepts("determination.finalize", { decision: "approved" });
  const found = rowsOf(a, b);
  expect(found.slice(0, 5)).toEqual([
    ["decision", "nurse.line_1.weakest_finding", "met", "not_met"],
    ["decision", "nurse.line_1.criteria.tb", "met", "not_met"],
    ["decision", "nurse.recommendation", "approve", "escalate"],
    ["decision", "status", "approved", "unchanged"],
    ["step", "determination", "approved", null],
  ]);
  expect(new Set(found.slice(5).map(([kind]) => kind))).toEqual(new Set(["prose"]));
});

test("reads, refusals and the order of findings make no difference", async () => {
  const findings = [finding("a", "met"), finding("b", "met")];
  const [a, b] = [
    await review(findings, "approve", "Same."),
    await review(findings.toReversed(), "approve", "Same."),
  ];
  await b.accepts("triage.get");
  await b.refuses("sealed", "triage.route_case");
  expect(rowsOf(a, b)).toEqual([]);
});

test("a decision signed after a peer-to-peer does not hide the choice to hold one", async () => {
  const [a, b] = [await given("um-md-review"), await given("um-md-review")];
  await a.accepts("review.submit_md_case_decision", DENY);
  const request_id = (await b.accepts("review.submit_md_case_decision", { decision: "p2p_review" }))
    .p2p_request.id;
  await b.accepts("p2p.offer_slots", { request_id, slots: SLOTS });
  await b.accepts("p2p.schedule", { request_id });
  await b.accepts("p2p.record_outcome", { request_id, outcome: UPHOLD });
  await b.accepts("review.submit_md_case_decision", DENY);
  expect(rowsOf(a, b)[0]).toEqual(["decision", "physician.decision", "deny", "p2p_review"]);
  expect(rowsOf(a, b)).toContainEqual(["step", "physician_2", null, "deny"]);
});
