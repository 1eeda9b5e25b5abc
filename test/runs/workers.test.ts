import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { specOf } from "../../src/cli/run-spec.js";
import { checkShared } from "../../src/cli/with-queue.js";
import {
  Engine,
  InfrastructureError,
  InputError,
  reference,
  runSuite,
  UnreachableError,
} from "../../src/index.js";
import { resolve, summarize } from "../../src/notes/listing.js";
import { notesOn } from "../../src/notes/notes.js";
import { Run } from "../../src/notes/run-log.js";
import { agentCodeOf, checkAgentCode } from "../../src/runs/queue/agent-code.js";
import { queueSuite } from "../../src/runs/queue/dispatch.js";
import { TrialQueue } from "../../src/runs/queue/queue.js";
import { Worker } from "../../src/runs/queue/worker.js";
import { verifyTrials } from "../../src/scoring/verify.js";
import { callsIn } from "../support/calls-in.js";
import { BIN, caselog, scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { freshPostgres, ownCluster, sql } from "../support/postgres.js";
import { scriptedModel } from "../support/scripted-model.js";
import { opened } from "../support/store-contract.js";

const SOON = { timeout: 90_000, interval: 100 };
const statuses = async (engine, run = "r") =>
  Promise.all((await resolve(engine, run)).trials.map(async (id) => (await summarize(engine, id)).status));

/** Makes the calls in calls.json. Halfway, it waits for as long as there is a file named gate. */
const PAUSING_AGENT = `
  import { existsSync, readFileSync, writeFileSync } from "node:fs";
  import { setTimeout as sleep } from "node:timers/promises";
  export default {
    name: "pausing",
    async work(seat) {
      const calls = JSON.parse(readFileSync("calls.json", "utf8"))[seat.instruction];
      for (const [nth, { name: tool, args }] of calls.entries()) {
        await seat.call(tool, args);
        if (nth !== calls.length >> 1) continue;
        writeFileSync("waiting-" + process.pid, "");
        while (existsSync("gate")) await sleep(50);
      }
    },
  };`;

test("three workers, one killed and the database restarted, make every trial once, with SQLite's digests", async (context) => {
  const { url, crash } = await ownCluster(context);
  const cwd = scratch();
  const local = new Engine(await opened(join(cwd, "store.db")));
  const expected = await runSuite(local, { agent: reference, suite: "starter", count: 6, attempts: 2 });
  const logs = await Promise.all(expected.trials.map(({ id }) => local.replay(id)));
  const calls = logs.map((log) => [log.opening.instruction, callsIn(log)]);
  writeFileSync(join(cwd, "calls.json"), JSON.stringify(Object.fromEntries(calls)));
  writeFileSync(join(cwd, "agent.mjs"), PAUSING_AGENT);
  writeFileSync(join(cwd, "gate"), "");

  const start = (...args) => {
    const child = spawn(process.execPath, [BIN, ...args, "--store", url, "--json"], { cwd });
    onTestFinished(() => child.kill("SIGKILL"));
    const said = { stdout: "", stderr: "" };
    for (const name of Object.keys(said)) child[name].on("data", (text) => (said[name] += text));
    return { child, ended: once(child, "close").then(([code]) => ({ code, ...said })) };
  };
  const selection = ["--suite", "starter", "--count", "6", "--attempts", "2", "--name", "r"];
  const run = start("run", "--agent", "./agent.mjs", ...selection, "--queue", url, "--lease", "4");
  const [victim, ...others] = [1, 2, 3].map(() => start("worker", "--concurrency", "1"));
  await expect
    .poll(() => readdirSync(cwd).filter((name) => name.startsWith("waiting-")), SOON)
    .toHaveLength(3);
  victim.child.kill("SIGKILL");
  rmSync(join(cwd, "gate"));
  await crash();

  const { code, stdout, stderr } = await run.ended;
  expect(code, stderr).toBe(0);
  const essence = ({ task, attempt, digest, passed }) => ({ task, attempt, digest, passed });
  expect(JSON.parse(stdout).trials.map(essence)).toEqual(expected.trials.map(essence));
  const engine = new Engine(await opened(url));
  const all = await statuses(engine);
  expect(all.filter((status) => status !== "abandoned")).toEqual(Array(12).fill("finished"));
  expect(all).toContain("abandoned");
  for (const { status } of await verifyTrials(engine.store, await engine.trials()))
    expect(status).toBe("verified");
  for (const { child } of others) child.kill("SIGTERM");
  const survivors = await Promise.all(others.map(({ ended }) => ended));
  expect(survivors.map(({ code }) => code)).toEqual([130, 130]);
  expect(JSON.stringify([stdout, stderr, survivors])).not.toContain(new URL(url).password);
}, 240_000);

/** A store and a queue, with ways to start a run and workers on connections of their own. */
async function farm(context) {
  const url = await freshPostgres(context);
  const connect = async (store = url) => {
    const [engine, queue] = [new Engine(await opened(store)), await TrialQueue.open(url)];
    onTestFinished(() => queue.close());
    return { engine, queue };
  };
  const { engine, queue } = await connect();
  const notices = [];
  const shared = { name: "r", suite: "starter", count: 1, agent: reference };
  return {
    url,
    engine,
    notices,
    /** Runs a statement in which JOBS stands for pg-boss's table. */
    jobs: (text) => sql(url, text.replace("JOBS", `${new URL(url).searchParams.get("schema")}_queue.job`)),
    runLocally: (options) => runSuite(engine, { ...shared, ...options }),
    run: (options) =>
      queueSuite(engine, queue, {
        ...shared,
        spec: {},
        onNotice: (text) => notices.push(text),
        ...options,
      }),
    async worker({ agent = reference, store, ...options } = {}) {
      const own = await connect(store);
      const stop = new AbortController();
      const settings = { loadSpec: async () => ({ agent }), concurrency: 1, signal: stop.signal, ...options };
      const ended = new Worker(own.engine, own.queue, settings).run();
      const halt = () => {
        stop.abort();
        return ended;
      };
      onTestFinished(halt);
      return { ...own, ended, halt };
    },
  };
}

/** The reference agent, which waits with its work done until it is let go. */
function lingering() {
  const gate = new AbortController();
  const state = { waiting: 0, letGo: () => gate.abort() };
  const workKnowing = async (seat, task) => {
    await reference.workKnowing(seat, task);
    state.waiting += 1;
    const either = AbortSignal.any([gate.signal, seat.signal]);
    if (!either.aborted) await once(either, "abort");
  };
  return Object.assign(state, { agent: { ...reference, workKnowing } });
}

test("a slow worker keeps its trial; a stalled one loses it, and cannot finish it when it comes back", async (context) => {
  const { engine, run, worker, jobs } = await farm(context);
  const slow = lingering();
  const first = await worker({ agent: slow.agent });
  const running = run({ lease: 2 });
  await expect.poll(() => slow.waiting, SOON).toBe(1);
  await worker();
  await sleep(2100);
  await first.queue.boss.maintain();
  expect(await jobs("SELECT state, retry_count FROM JOBS")).toEqual([{ state: "active", retry_count: 0 }]);
  expect(await statuses(engine)).toEqual(["open"]);

  first.queue.renew = async () => true;
  await jobs("UPDATE JOBS SET started_on = now() - interval '1 minute'");
  await first.queue.boss.maintain();
  const { trials } = await running;
  const handBack = vi.spyOn(first.queue, "handBack");
  slow.letGo();
  await expect.poll(() => handBack, SOON).toHaveBeenCalled();
  expect(await first.halt()).toMatchObject({ trials: 0 });
  expect(trials).toMatchObject([{ passed: true }]);
  expect(await statuses(engine)).toEqual(["abandoned", "finished"]);
  const notes = await notesOn(engine.store, (await resolve(engine, "r")).trials[0]).read();
  expect(notes.map(({ type }) => type)).toEqual(["TrialLabelled", "TrialAbandoned"]);
});

test("of many that claim one attempt at once, one trial is left open", async () => {
  const { store } = await memoryEngine();
  await Run.start(store, "r", {});
  const ids = ["a", "b", "c", "d"];
  await Promise.all(ids.map(async (id) => (await Run.find(store, "r")).claim("1 task", id)));
  const notes = await Promise.all(ids.map((id) => notesOn(store, id).read()));
  expect(notes.filter(({ length }) => length === 0)).toHaveLength(1);
});

test("an interrupted run and a stopped worker lose nothing, and a resume repeats nothing", async (context) => {
  const { url, engine, run, worker, jobs } = await farm(context);
  const [slow, interrupt] = [lingering(), new AbortController()];
  const first = await worker({ agent: slow.agent });
  const running = run({ count: 3, seed: "random", signal: interrupt.signal });
  await expect.poll(() => slow.waiting, SOON).toBe(1);
  const schema = new URL(url).searchParams.get("schema");
  const queued = JSON.stringify(await jobs("SELECT data FROM JOBS"));
  expect(queued).toContain("fingerprint");
  expect(queued).not.toContain((await Run.find(engine.store, "r")).settings.seed);
  interrupt.abort();
  expect(await running).toMatchObject({ stopped: "interrupted", trials: [] });
  slow.letGo();
  await expect.poll(() => statuses(engine), SOON).toEqual(["finished"]);
  await first.halt();

  const stuck = lingering();
  const second = await worker({ agent: stuck.agent });
  const resumed = run({ count: 3, resume: true });
  await expect.poll(() => stuck.waiting, SOON).toBe(1);
  await second.halt();
  await worker({ concurrency: 2 });
  expect(await resumed).toMatchObject({ stopped: null, progress: { done: 3, passed: 3 } });
  expect(await statuses(engine)).toEqual(["finished", "abandoned", "finished", "finished"]);
  expect(await sql(url, `SELECT FROM ${schema}_queue.queue`)).toEqual([]);
});

test("a worker makes the run's level and twins", async (context) => {
  const { run, runLocally, worker } = await farm(context);
  const chosen = { suite: "core", count: 1, level: 2, twins: true };
  await worker();
  const essence = ({ trials }) => trials.map(({ task, level, digest }) => [task, level, digest]);
  expect(essence(await run(chosen))).toEqual(essence(await runLocally({ ...chosen, name: "here" })));
});

test("jobs that were left in the queue do not repeat trials that were made without it", async (context) => {
  const { engine, run, runLocally, worker } = await farm(context);
  const killed = new Error("The command is gone.");
  const survey = vi.spyOn(TrialQueue.prototype, "survey");
  survey.mockImplementation(async function (name) {
    if ((await this.unfinished()).includes(name)) throw killed;
    return { waiting: 0, active: 0, refusals: [], failures: [] };
  });
  await expect(run({ count: 2 }).finally(() => survey.mockRestore())).rejects.toBe(killed);
  await runLocally({ resume: true });
  expect(await (await worker({ idleSeconds: 0 })).ended).toEqual({ trials: 1, refusals: [] });
  expect(await statuses(engine)).toEqual(["finished", "finished"]);
});

test("workers that could not reproduce a run refuse it, say why, and leave it to one that can", async (context) => {
  const { engine, run, worker, notices } = await farm(context);
  const noKey = () => Promise.reject(new InputError("Set MY_API_KEY."));
  const unfit = [
    [{ agent: { ...reference, settings: { version: 2 } } }, /other settings here: agent\./],
    [{ store: await freshPostgres(context) }, /is in another store/],
    [{ loadSpec: noKey }, /Set MY_API_KEY\./],
  ];
  const running = run();
  for (const [options, why] of unfit) {
    const { halt } = await worker(options);
    await expect.poll(() => notices.join("\n"), SOON).toMatch(why);
    expect(await halt()).toEqual({ trials: 0, refusals: [expect.stringMatching(why)] });
  }
  expect(await engine.trials()).toEqual([]);
  const able = await worker();
  expect(await running).toMatchObject({ trials: [{ passed: true }] });
  await able.halt();

  await worker({ loadSpec: noKey });
  await expect(run({ name: "s", lease: 2 })).rejects.toThrow(/^No worker takes the run\..*Set MY_API_KEY/s);
});

test("a queued run stops at its budget and at an outage, and makes its errors again when asked", async (context) => {
  const { run, worker } = await farm(context);
  let down = false;
  const usage = { input_tokens: 1, cached_tokens: 0, output_tokens: 1, cost_usd: 1 };
  const work = async (seat) => {
    if (down) throw new InfrastructureError("The model is down.");
    await seat.record({ type: "TokensUsed", data: { by: "agent", model: "m", usage } });
  };
  const options = { agent: { name: "spender", work }, attempts: 12, resume: true };
  await worker(options);
  const spent = await run({ ...options, budget: 2 });
  expect(spent.stopped).toBe("budget");
  expect(spent.progress.cost_usd).toBe(spent.trials.length);
  expect(spent.trials.length).toBeLessThanOrEqual(5);
  down = true;
  expect(await run({ ...options, attempts: 40, budget: 100 })).toMatchObject({ stopped: "outage" });
  down = false;
  const { trials } = await run({ ...options, retryErrors: true });
  expect(trials.map(({ ending }) => ending)).toEqual(Array(12).fill("done"));
});

test("a budget stops a queued program that reports no cost", async (context) => {
  const { run, worker } = await farm(context);
  const agent = {
    name: "mute",
    price: { input: 1, cached: 1, output: 1 },
    work: (seat) => seat.call("p2p.list"),
  };
  await worker({ agent });
  expect(await run({ agent, attempts: 8, budget: 1 })).toMatchObject({
    stopped: "unknown_cost",
    progress: { cost_is_whole: false },
  });
});

test("a store that is away in the middle of a trial is an outage, and no reason to refuse the run", async (context) => {
  const { engine, run, runLocally, worker } = await farm(context);
  const away = new UnreachableError("The store is away.");
  const cutOff = [];
  const work = (seat) => {
    for (const { store } of cutOff.splice(0)) vi.spyOn(store, "append").mockRejectedValueOnce(away);
    return seat.call("p2p.list");
  };
  const [agent, said] = [{ name: "caller", work }, []];
  const working = await worker({ agent, onNotice: (text) => said.push(text) });
  cutOff.push(working.engine);
  expect(await run({ agent, lease: 2 })).toMatchObject({ trials: [{ ending: "done" }] });
  expect(said).toEqual(["The store is away. Trying again."]);
  expect(await statuses(engine)).toEqual(["abandoned", "finished"]);

  cutOff.push(engine);
  await expect(runLocally({ agent, name: undefined })).rejects.toThrow(UnreachableError);
});

test("a queued resume judges a trial whose judge had failed, and does not make it again", async (context) => {
  const { engine, run, runLocally } = await farm(context);
  let refusal = new InputError("401");
  const judge = scriptedModel(() =>
    refusal ? Promise.reject(refusal) : { text: '{"reason":"Fine.","pass":true}' },
  );
  const options = { tasks: ["um-triage"], count: undefined, judges: [judge], resume: true };
  await expect(runLocally(options)).rejects.toThrow("401");
  refusal = undefined;
  expect(await run(options)).toMatchObject({ stopped: null, trials: [{ passed: true }] });
  expect(await statuses(engine)).toEqual(["finished"]);
});

test("a job carries no key, and a queue needs a shared store", async () => {
  vi.stubEnv("MY_API_KEY", "sk-0123456789");
  onTestFinished(() => vi.unstubAllEnvs());
  const agent = "openai:m@http://127.0.0.1/v1#key=MY_API_KEY";
  expect(specOf({ agent, store: "postgres://me:secret@db/log", seed: "7" })).toEqual({ agent });
  for (const flags of [
    { agent: "openai:m@http://me:secret@127.0.0.1/v1" },
    { agent: "openai:m", baseUrl: "http://127.0.0.1/v1?key=secret" },
    { agent: "idle", judge: ["openai:m@http://127.0.0.1/v1?key=secret"] },
    { agent: "cmd:agent --key sk-0123456789" },
  ])
    expect(() => specOf(flags)).toThrow(/a queued job may hold no/);
  expect(() => checkShared({ store: "memory" })).toThrow(InputError);
  const cwd = scratch();
  const { code, stderr } = await caselog(
    cwd,
    "run",
    "--agent",
    "idle",
    "--queue",
    "postgres://me:secret@db/log",
  );
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: expect.stringMatching(/^caselog: Workers need a store/),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

/** Queues a run from one folder, for workers that each have a folder of their own. */
async function queued(context, files, ...flags) {
  const url = await freshPostgres(context);
  const start = (own, ...args) => {
    const cwd = scratch();
    mkdirSync(join(cwd, "lib"));
    for (const [name, text] of Object.entries({ ...files, ...own })) writeFileSync(join(cwd, name), text);
    const child = spawn(process.execPath, [BIN, ...args, "--store", url, "--json"], { cwd });
    onTestFinished(() => child.kill("SIGKILL"));
    const said = { stdout: "", stderr: "" };
    for (const name of Object.keys(said)) child[name].on("data", (text) => (said[name] += text));
    return once(child, "close").then(([code]) => ({ code, ...said }));
  };
  const run = start({}, "run", ...flags, "--name", "r", "--queue", url, "--lease", "200");
  const queue = await TrialQueue.open(url);
  onTestFinished(() => queue.close());
  await expect.poll(() => queue.unfinished(), SOON).toHaveLength(1);
  const worker = async (own, ...args) => {
    const { code, stdout, stderr } = await start(own, "worker", "--exit-when-idle", "1", ...args);
    expect(stdout, stderr).not.toBe("");
    return { code, ...JSON.parse(stdout) };
  };
  return { run, worker, engine: new Engine(await opened(url)) };
}
const refusing = (why) => ({ code: 2, trials: 0, refusals: [expect.stringMatching(why)] });

test("a worker makes a user's suite with its file, and refuses it without or with a changed copy", async (context) => {
  const text = readFileSync(new URL("../../examples/suites/referrals/suite.ts", import.meta.url), "utf8");
  const suite = ["--suite", "./suite.ts"];
  const { run, worker, engine } = await queued(
    context,
    { "suite.ts": text },
    ...suite,
    "--agent",
    "reference",
    "--count",
    "3",
  );
  expect(await worker({})).toEqual(refusing(/--suite FILE/));
  expect(await worker({ "suite.ts": `${text}\nexport const changed = 1;` }, ...suite)).toEqual(
    refusing(/own_suite/),
  );
  expect(await engine.trials()).toEqual([]);
  expect(await worker({}, ...suite)).toEqual({ code: 0, trials: 3, refusals: [] });
  const { code, stdout, stderr } = await run;
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout).trials.map(({ passed }) => passed)).toEqual([true, true, true]);
}, 240_000);

test("a worker refuses a run whose agent's module, or a file that it imports, differs from its own", async (context) => {
  const files = {
    "agent.ts": 'import { work } from "./lib/work.js";\nexport default { name: "mine", work };\n',
    "lib/work.ts": "export const work = async () => {};\n",
  };
  const { run, worker, engine } = await queued(
    context,
    files,
    "--agent",
    "./agent.ts",
    "--suite",
    "starter",
    "--count",
    "1",
  );
  for (const [name, text] of Object.entries(files))
    expect(await worker({ [name]: `${text}export const changed = 1;` })).toEqual(
      refusing(`code differs here: ${name}\\. `),
    );
  expect(await engine.trials()).toEqual([]);
  expect(await worker({})).toEqual({ code: 0, trials: 1, refusals: [] });
  expect(JSON.parse((await run).stdout).trials).toHaveLength(1);
}, 240_000);

test("a worker that has loaded a JavaScript agent refuses a later version, which Node would not load", () => {
  const spec = { agent: join(scratch(), "agent.mjs") };
  writeFileSync(spec.agent, "export const version = 1;");
  checkAgentCode(spec, agentCodeOf(spec));
  writeFileSync(spec.agent, "export const version = 2;");
  expect(() => checkAgentCode(spec, agentCodeOf(spec))).toThrow("Start the worker again");
  expect(agentCodeOf({ agent: "cmd:node agent.mjs", payerAgent: "openai:model.js" })).toEqual({});
});
