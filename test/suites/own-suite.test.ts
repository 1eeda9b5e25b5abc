import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { caselog, json, scratch, serving } from "../support/cli.js";

const EXAMPLE = readFileSync(new URL("../../examples/suites/referrals/suite.ts", import.meta.url), "utf8");
const SUITE = ["--suite", "./suite.ts"];

/** A folder outside the checkout, with the example or a changed copy of it. */
function folderWith(from = "", to = "") {
  const folder = scratch();
  expect(EXAMPLE).toContain(from);
  writeFileSync(join(folder, "suite.ts"), EXAMPLE.replace(from, to));
  return folder;
}

const lineOf = (text) => EXAMPLE.slice(0, EXAMPLE.indexOf(text)).split("\n").length;
const run = (folder, agent, ...more) =>
  json(folder, "run", ...SUITE, "--agent", agent, "--name", agent.slice(-4), ...more);
const passes = ({ trials }) => trials.filter(({ passed }) => passed).length;

describe("the example suite", () => {
  test("is passed by reference and not by idle, on any seed", async () => {
    const folder = folderWith();
    expect(passes(await run(folder, "reference", "--seed", "random"))).toBe(10);
    const idle = await run(folder, "idle", "--count", "12", "--split", "test");
    expect([idle.trials.length, passes(idle)]).toEqual([12, 0]);
    const [report] = [await json(folder, "report", "idle")].flat();
    expect(Object.keys(report.per_group.specialty)).toEqual(["dermatology"]);
    expect(report.failures.filter(({ n_trials }) => n_trials).map(({ cause }) => cause)).toEqual(["gave_up"]);
  });

  test("holds the generated tests", async () => {
    const { ok, findings } = await json(folderWith(), "suite", "check", "suite.ts");
    expect([ok, findings.length]).toEqual([true, 8]);
  });

  test("is verified, graded, viewed and forked with its file", async () => {
    const folder = folderWith();
    const { trials } = await run(folder, "flawed:never-calls", "--count", "2");
    const [{ id }] = trials;
    expect((await json(folder, "replay", "alls", "--verify", ...SUITE)).ok).toBe(true);
    const [card] = await json(folder, "grade", id, ...SUITE);
    expect(card.failed_checks).toEqual(["referral.called_first"]);
    const view = await json(folder, "replay", id, "--view", "referrals", ...SUITE);
    expect(view.cases[0].routing.case_id).toMatch(/^REF-/);
    const fork = await json(folder, "fork", id, "--at", "1", "--agent", "reference", ...SUITE);
    expect(fork.passed).toBe(true);
    const again = await json(folder, "fork", fork.id, "--agent", "reference", ...SUITE);
    expect([again.calls, again.passed]).toEqual([fork.calls + 1, true]);
    const { flipped } = await json(folder, "diff", id, fork.id);
    expect(flipped.map(({ check }) => check)).toEqual(["referral.called_first"]);
  });

  test("lists, reports, exports and is queried without its file, and asks for it to do more", async () => {
    const folder = folderWith();
    const [{ id }] = (await run(folder, "reference")).trials;
    writeFileSync(join(folder, "suite.ts"), 'throw new Error("A store loaded this.");');
    expect(await json(folder, "trials")).toHaveLength(10);
    expect([await json(folder, "report", "ence")].flat()[0].overall.pass_at_1).toBe(1);
    await json(folder, "export", "ence", "--out", "run.jsonl");
    await json(folder, "import", "run.jsonl", "--store", "other.db");
    expect(await json(folder, "trials", "--store", "other.db")).toHaveLength(10);
    const routed = ["query", "--from", "events", "--count", "--where"];
    expect((await caselog(folder, ...routed, "type=referrals.ReferralRouted")).stdout).toContain("10");
    expect((await caselog(folder, ...routed, "type=referrals.Routed")).code).toBe(2);
    for (const asked of [["grade"], ["fork"], ["replay", "--view", "referrals"], ["replay", "--verify"]]) {
      const { code, stdout, stderr } = await caselog(folder, ...asked, id);
      expect([code, stdout + stderr]).toEqual([2, expect.stringContaining("--suite FILE")]);
    }
  });

  test("is not resumed from a changed file, nor graded by another version", async () => {
    const folder = folderWith();
    await run(folder, "reference", "--count", "1");
    writeFileSync(join(folder, "suite.ts"), EXAMPLE.replace("apps: [desk],", "apps: [desk], version: 2,"));
    const resumed = await caselog(
      folder,
      "run",
      ...SUITE,
      "--agent",
      "reference",
      "--name",
      "ence",
      "--resume",
    );
    expect([resumed.code, resumed.stderr]).toEqual([2, expect.stringContaining("own_suite")]);
    expect((await caselog(folder, "grade", "ence", ...SUITE)).stderr).toContain(
      "version 1 of suite referrals",
    );
  });

  test("is served: its tools, its episodes and its app, and no file that a request names", async () => {
    const folder = folderWith();
    const { url, token, trial, instruction, control_url, control_token } = await serving(
      folder,
      ...[...SUITE, "--task", "referrals-004"],
    );
    const case_id = /REF-\w+/.exec(instruction)[0];
    const call = (tool) =>
      json(folder, "call", "--url", url, "--token", token, tool, JSON.stringify({ case_id }));
    const before = JSON.stringify(await call("referrals.get"));
    const { answer } = await call("referrals.call_patient");
    expect(before).not.toContain(answer);

    const api = (path, body) =>
      fetch(`${control_url}${path}`, {
        headers: { authorization: `Bearer ${control_token}`, "content-type": "application/json" },
        ...(body && { method: "POST", body: JSON.stringify(body) }),
      }).then((reply) => reply.json());
    const { entries } = await api(`/viewer/trial?id=${trial}`);
    const shown = await api(`/viewer/moment?id=${trial}&at=${entries.length - 1}&as=staff`);
    expect(JSON.stringify(shown)).toContain(answer);

    const { episode, observation } = await api("/episodes", { task: "referrals-777", suite: "referrals" });
    expect(observation.tools.map((tool) => tool.function.name)).toContain("referrals__route");
    const page = await api(`/episodes/${episode}/step`, { tool: "handbook.read", args: {} });
    expect(page.observation.messages.at(-1).content).toContain("Routing referrals");
    expect((await api("/episodes", { task: "referrals-001", suite: "./suite.ts" })).error).toContain(
      "no suite",
    );
  });
});

test.each([
  ["a syntax error", "const PLANS =", "const PLANS", /suite\.ts:\d+/],
  ["no default export", "export default defineSuite", "defineSuite", /exports no suite/],
  ["a misspelt part", "  groups: (", "  group: (", /suite\.ts:\d+: in task kind route-referral: .*"group"/],
  [
    "an evolver of a hidden event",
    "    SpecialistListed: (",
    "    PatientFeels: (",
    /PatientFeels, which is hidden/,
  ],
  ["a final step with no such field", 'per: "case_id"', 'per: "id"', /ReferralRouted has no such field/],
  ["a built-in app's name", 'name: "referrals",', 'name: "triage",', /a built-in app has that name/],
  [
    "an event that does not fit",
    "plan, reason })",
    "plan })",
    `suite.ts:${lineOf("plan, reason })")}: in app referrals`,
  ],
  [
    "a task with no key",
    "routeReferral.key({ ...right, specialty, out_of_network }),",
    "",
    /has no answer key/,
  ],
  ["an app left out", "apps: [desk],", "", /whose app is not in `apps`/],
  [
    "a generator that throws",
    "random.pick(PLANS)",
    "random.pick([])",
    `suite.ts:${lineOf("random.pick(PLANS)")}`,
  ],
  ["chance of its own, now and then", "random.chance(50)", "Math.random() < 0.25", /two different tasks/],
  [
    "a refusal code that there is not",
    "find: findCase",
    'find: () => refuse("too_early", "Wait.")',
    /no refusal code/,
  ],
  ["chance of its own", 'random.id("REF")', "String(Math.random())", /two different tasks/],
  [
    "a tool that throws",
    "answers.at(-1)",
    "answers.no.such",
    `suite.ts:${lineOf("answers.at(-1)")}: in tool referrals.call_patient, view`,
  ],
  [
    "a tool that emits a hidden event",
    'type: "PatientCalled"',
    'type: "PatientFeels"',
    /cannot emit PatientFeels/,
  ],
  [
    "an async tool",
    "decide: ({ case_id })",
    "decide: async ({ case_id })",
    /decide: it must return a list of events at once/,
  ],
  [
    "reactions without end",
    'type: "PatientAnswered", data',
    'type: "PatientCalled", data',
    /reactions do not end/,
  ],
  [
    "a misspelt event in a check",
    'type("ReferralRouted")',
    'type("Routed")',
    `suite.ts:${lineOf('type("ReferralRouted")')}`,
  ],
])("%s stops the run, and is named", async (_, from, to, cause) => {
  const { code, stderr } = await caselog(
    folderWith(from, to),
    "run",
    ...SUITE,
    "--agent",
    "reference",
    "--count",
    "1",
  );
  expect(stderr).toMatch(cause);
  expect(code).toBe(2);
});

test.each([
  ["a misspelt safety check", "  groups: (", '  safety: ["referral.urgncy"],\n  groups: (', /^each check/],
  ["a page that is not there", "  groups: (", '  pages: () => ["routing.md"],\n  groups: (', /^each check/],
  ["a check that cannot fail", "key.urgency),", '"routine", "urgent"),', /all-routine/],
  [
    "a reference that is wrong",
    "specialist_id, urgency });",
    'specialist_id, urgency: "routine" });',
    /^reference/,
  ],
  [
    "a tool that throws on a stray id",
    "({ id }) => id === routed",
    "({ id }) => id === routed.specialist_id || routed.specialist_id.match(/^DR/)[0] === routed",
    /^generated/,
  ],
])("`suite check` finds %s", async (_, from, to, rule) => {
  const { code, stdout } = await caselog(folderWith(from, to), "suite", "check", "suite.ts", "--json");
  const failed = JSON.parse(stdout).findings.filter(({ fault }) => fault);
  expect([code, failed.map((finding) => finding.rule)]).toEqual([1, [expect.stringMatching(rule)]]);
});

test("a reference that does not await a call is told so", async () => {
  const folder = folderWith('await callTool("referrals.route"', 'callTool("referrals.rout"');
  const { trials } = await run(folder, "reference", "--count", "1");
  expect(trials[0].error).toContain("did not await its call to referrals.rout");
});
