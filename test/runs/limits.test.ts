import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { setupFrom } from "../../src/cli/trial-setup.js";
import { InputError } from "../../src/events/errors.js";
import { report } from "../../src/formats/report-sources.js";
import {
  estimateRun,
  InfrastructureError,
  modelAgent,
  readTranscript,
  reference,
  runSuite,
} from "../../src/index.js";
import { resolve, summarize } from "../../src/notes/listing.js";
import { readNotes } from "../../src/notes/notes.js";
import { memoryEngine } from "../support/given.js";
import { calling, scriptedModel } from "../support/scripted-model.js";

const ONE = { tasks: ["um-triage"] };
const endless = (options) => modelAgent(scriptedModel(() => calling("p2p__list"), options));
const statuses = async (engine, run) =>
  Promise.all((await resolve(engine, run)).trials.map(async (id) => (await summarize(engine, id)).status));

afterEach(() => vi.unstubAllEnvs());

test.each([
  [{ maxTurns: 3 }, { ending: "turn_limit", calls: 3, usage: { input_tokens: 300 } }],
  [{ maxCost: 0.025 }, { ending: "spend_limit", calls: 2, usage: { cost_usd: 0.03 } }],
])("a trial stops at %j, and is graded on what it did", async (limit, expected) => {
  const { trials } = await runSuite(await memoryEngine(), { ...ONE, ...limit, agent: endless() });
  expect(trials).toMatchObject([{ ...expected, status: "finished", passed: false }]);
});

test("when time is up, what the agent left running can change nothing", async () => {
  let late;
  async function work(seat) {
    await once(seat.signal, "abort");
    late = seat.call("p2p.list").catch((error) => error.message);
  }
  const { trials } = await runSuite(await memoryEngine(), {
    ...ONE,
    maxSeconds: 0.02,
    agent: { name: "slow", work },
  });
  expect(trials).toMatchObject([{ ending: "time_limit", calls: 0 }]);
  expect(await late).toContain("limit of 0.02 s");
});

test("an unknown cost stays unknown, and cannot be limited", async () => {
  const engine = await memoryEngine();
  const options = { ...ONE, maxTurns: 1, agent: endless({ cost: null }) };
  expect(await runSuite(engine, options)).toMatchObject({
    trials: [{ usage: { cost_usd: null, output_tokens: 10 } }],
    progress: { cost_is_whole: false },
  });
  await expect(runSuite(engine, { ...options, budget: 1 })).rejects.toThrow("price of scripted is not known");
});

/** Its server reports no tokens for the replies that `silent` picks. */
function sometimesUncounted(silent) {
  const model = scriptedModel(() => calling("p2p__list"));
  const usage = { input_tokens: 0, cached_tokens: 0, output_tokens: 0, cost_usd: null };
  const reply = async (request) => ({
    ...(await model.reply(request)),
    ...(silent(model.requests.length) && { usage }),
  });
  return { requests: model.requests, agent: modelAgent({ ...model, reply }) };
}

test("one reply that is not counted makes the cost unknown", async () => {
  const engine = await memoryEngine();
  const run = (silent) => runSuite(engine, { ...ONE, maxTurns: 3, agent: sometimesUncounted(silent).agent });
  const progress = { cost_is_whole: false };
  expect(await run((nth) => nth === 2)).toMatchObject({ trials: [{ usage: { cost_usd: null } }], progress });
  expect(await run(() => true)).toMatchObject({ trials: [{ usage: null }], progress });
});

test.each([{ maxCost: 1 }, { budget: 1 }])(
  "under %j, a server that counts nothing is asked once",
  async (limit) => {
    const { agent, requests } = sometimesUncounted(() => true);
    await expect(runSuite(await memoryEngine(), { ...ONE, ...limit, agent })).rejects.toThrow(
      /reported no tokens.*\nWhat was done is stored as run scripted-/,
    );
    expect(requests).toHaveLength(1);
  },
);

test("a budget stops a priced program that reports nothing", async () => {
  const agent = {
    name: "mute",
    price: { input: 1, cached: 1, output: 1 },
    work: (seat) => seat.call("p2p.list"),
  };
  expect(await runSuite(await memoryEngine(), { ...ONE, attempts: 3, budget: 1, agent })).toMatchObject({
    stopped: "unknown_cost",
    progress: { done: 1, cost_is_whole: false },
  });
});

test("a run stops at its budget, which counts what it spent before a resume", async () => {
  const engine = await memoryEngine();
  const options = { ...ONE, name: "r", resume: true, attempts: 4, maxTurns: 2, agent: endless() };
  const counts = [];
  for (const budget of [0.03, 0.03, 1]) {
    const { trials, stopped } = await runSuite(engine, { ...options, budget });
    counts.push([trials.length, stopped]);
  }
  expect(counts).toEqual([
    [2, "budget"],
    [2, "budget"],
    [4, null],
  ]);
});

test("trials run together up to the limit, and are listed in the tasks' order with the same digests", async () => {
  let [now, most, started] = [0, 0, 0];
  async function workKnowing(seat, task) {
    most = Math.max(most, ++now);
    await sleep(started++ === 0 ? 200 : 1);
    await reference.workKnowing(seat, task);
    now -= 1;
  }
  const engine = await memoryEngine();
  const together = await runSuite(engine, {
    suite: "starter",
    concurrency: 3,
    agent: { name: "r", workKnowing },
  });
  const alone = await runSuite(engine, { suite: "starter", agent: reference });
  expect(most).toBe(3);
  expect(together.trials.map(({ digest }) => digest)).toEqual(alone.trials.map(({ digest }) => digest));
});

test("infrastructure errors count, stop a run when they keep coming, and are made again only on request", async () => {
  const engine = await memoryEngine();
  let down = true;
  const workKnowing = (seat, task) =>
    down ? Promise.reject(new InfrastructureError("529")) : reference.workKnowing(seat, task);
  const options = { ...ONE, name: "r", resume: true, attempts: 6, agent: { name: "flaky", workKnowing } };
  expect(await runSuite(engine, options)).toMatchObject({
    stopped: "outage",
    progress: { errors: 5, done: 5 },
  });
  down = false;
  expect((await runSuite(engine, options)).progress).toMatchObject({ errors: 5, passed: 1, done: 6 });
  expect((await runSuite(engine, { ...options, retryErrors: true })).progress).toMatchObject({
    errors: 0,
    passed: 6,
  });
  expect((await statuses(engine, "r")).filter((status) => status === "abandoned")).toHaveLength(5);
});

test("an error that is not made again stays in the denominator", async () => {
  const engine = await memoryEngine();
  const agent = { name: "down", work: () => Promise.reject(new InfrastructureError("529")) };
  const options = { ...ONE, name: "r", resume: true, agent };
  await runSuite(engine, { ...options, attempts: 3 });
  await runSuite(engine, { ...options, attempts: 1, retryErrors: true });
  expect(await report(["r"], { engine })).toMatchObject([
    { overall: { n_trials: 3, n_infrastructure_errors: 3 }, left_out: { abandoned: 1, unfinished: 0 } },
  ]);
});

test.each([
  ["an interruption", (interrupt) => interrupt.abort() ?? interrupt.signal.reason],
  ["a wrong key", () => new InputError("401")],
  ["an outage", () => new InfrastructureError("529")],
])("after %s of the judge, a resume judges the trial and does not make it again", async (cause, fault) => {
  const engine = await memoryEngine();
  const interrupt = new AbortController();
  let down = true;
  const judge = scriptedModel(() =>
    down ? Promise.reject(fault(interrupt)) : { text: '{"reason":"Fine.","pass":true}' },
  );
  const workKnowing = vi.fn(reference.workKnowing);
  const options = { ...ONE, name: "r", resume: true, agent: { name: "r", workKnowing }, judges: [judge] };
  await runSuite(engine, { ...options, signal: interrupt.signal }).catch(() => {});
  expect((await report(["r"], { engine }))[0].overall).toMatchObject({
    n_passed: 0,
    n_infrastructure_errors: 1,
  });
  down = false;
  const { trials, progress } = await runSuite(engine, { ...options, retryErrors: cause === "an outage" });
  expect(trials).toMatchObject([{ passed: true, ending: "done" }]);
  expect(progress.cost_usd).toBeGreaterThan(0);
  expect(workKnowing).toHaveBeenCalledTimes(1);
});

test("a run can borrow a secret seed, which stays secret and makes the two comparable", async () => {
  const engine = await memoryEngine();
  const options = { ...ONE, agent: reference };
  const first = await runSuite(engine, { ...options, name: "a", seed: "random" });
  const second = await runSuite(engine, { ...options, name: "b", seedOf: "a" });
  expect(second.trials[0].digest).toBe(first.trials[0].digest);
  expect((await report(["a", "b"], { engine }))[1]).toMatchObject({
    public_seed: false,
    settings: { seed: null },
    comparison: { same_tasks: true, unlike: [] },
  });
  await expect(runSuite(engine, { ...options, seedOf: "c" })).rejects.toThrow("no run c");
  await expect(runSuite(engine, { ...options, seedOf: "a", seed: 1 })).rejects.toThrow("not both");
});

test("an interruption marks the trials under way as abandoned", async () => {
  const engine = await memoryEngine();
  const interrupt = new AbortController();
  const model = scriptedModel((turn) => (turn === 1 && interrupt.abort()) || calling("p2p__list"));
  const run = await runSuite(engine, {
    ...ONE,
    name: "r",
    attempts: 3,
    signal: interrupt.signal,
    agent: modelAgent(model),
  });
  expect(run).toMatchObject({ stopped: "interrupted", trials: [] });
  expect(await statuses(engine, "r")).toEqual(["abandoned"]);
});

test("a key in a reply's words or in an error reaches no stream and no blob", async () => {
  const key = "sk-dummy-0123456789";
  vi.stubEnv("PGPASSWORD", key);
  const engine = await memoryEngine();
  const written = vi.spyOn(engine.store, "append");
  const model = scriptedModel((turn) => {
    if (turn > 0) throw new Error(`Bad key ${key}`);
    return { text: key.repeat(100), ...calling("p2p__list") };
  });
  const { trials } = await runSuite(engine, { ...ONE, agent: modelAgent(model) });
  expect(trials[0].error).toBe("Bad key [redacted]");
  expect(JSON.stringify(written.mock.calls.map(([, , events, blobs]) => [events, [...blobs]]))).not.toContain(
    key,
  );
  const work = () => Promise.reject(new InputError(`Bad key ${key}`));
  await expect(runSuite(engine, { ...ONE, agent: { name: "a", work } })).rejects.toThrow(
    "Bad key [redacted]",
  );
});

test("a flag for programs is refused for any other agent", async () => {
  await expect(setupFrom("reference", { tools: "shell" })).rejects.toThrow("--tools is for an agent program");
});

test.each([
  ["full", ["payer/letters.md"], true],
  ["no_medical", ["payer/letters.md"], false],
  ["no_domain", [], true],
  ["none", [], false],
])(
  "under ablation %s the desk gives only what is left, and the pages read are noted",
  async (ablation, read, policies) => {
    const engine = await memoryEngine();
    const model = scriptedModel([
      calling("handbook__read", { path: "payer/letters.md" }),
      calling("handbook__search", { query: "knee MRI criteria" }),
    ]);
    const { trials } = await runSuite(engine, {
      tasks: ["um-nurse-review"],
      ablation,
      agent: modelAgent(model),
    });
    const { label, finished } = await readNotes(engine.store, trials[0].id);
    expect(finished.effort.pages_read).toEqual(read);
    expect(label.needed_pages.some((path) => path.startsWith("policies/"))).toBe(policies);
    expect(model.requests[2].at(-1).text.includes('"policies/')).toBe(policies);
    expect(trials[0].calls).toBe(0);
    expect(await readTranscript(engine.store, trials[0].id)).toContainEqual(
      expect.objectContaining({ type: "TokensUsed" }),
    );
  },
);

test("a dry run asks no model and stores nothing, and its estimate grows with the trials", async () => {
  const { store } = await memoryEngine();
  const model = scriptedModel([]);
  const [one, three] = await Promise.all(
    [1, 3].map((attempts) => estimateRun(store, { ...ONE, attempts, agent: modelAgent(model) })),
  );
  expect(one.cost_usd.low).toBeGreaterThan(0);
  expect(one.cost_usd.high).toBeGreaterThan(one.cost_usd.low);
  expect(one.context_tokens).toBeGreaterThan(one.output_tokens);
  expect(one.context_tokens).toBeLessThan(one.input_tokens);
  expect(three.cost_usd.low).toBeCloseTo(3 * one.cost_usd.low);
  expect([model.requests, await store.streams("")]).toEqual([[], []]);
});
