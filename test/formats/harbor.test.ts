import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { parse as parseToml } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { exportHarbor } from "../../src/formats/harbor/export.js";
import { callOverHttp } from "../../src/gateway/client.js";
import { importPaths, reference, runSuite } from "../../src/index.js";
import { summarize } from "../../src/notes/listing.js";
import { scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { loadTask } from "../support/level-one.js";
import { mockModel } from "../support/mock-model.js";
import { chatInProse } from "../support/prose.js";

const engine = await memoryEngine();
const run = { agent: reference, suite: "starter", tasks: ["um-md-review"], seed: "random", attempts: 2 };
const { trials } = await runSuite(engine, { ...run, ablation: "no_medical", maxSeconds: 600 });
const ids = trials.map(({ id }) => id);
const out = scratch();
const folders = await exportHarbor(engine, ids, out);
const [task] = folders;
const read = (...path) => readFileSync(join(...path), "utf8");
// In place of the image's `npm install`.
symlinkSync(resolve("node_modules"), join(out, "node_modules"));

/** Starts the simulator as its Dockerfile does, but on a free port of loopback. */
async function simulator(folder = task, variables = {}) {
  const cwd = join(folder, "environment/simulator");
  const [, ...args] = JSON.parse(/^CMD (.*)/m.exec(read(cwd, "Dockerfile"))[1]).slice(0, -2);
  const child = spawn(process.execPath, [...args, "127.0.0.1", "0"], {
    cwd,
    env: { ...process.env, ...variables },
    stdio: ["ignore", "pipe", 2],
  });
  onTestFinished(() => child.kill());
  const [url] = await once(createInterface({ input: child.stdout }), "line");
  const logs = scratch();
  const env = { PATH: process.env.PATH, CASELOG_SIMULATOR: url, CASELOG_LOGS: logs };
  const script = (path) =>
    new Promise((ended) => execFile(join(folder, path), { env }, (error) => ended(error?.code ?? 0)));
  return { url, logs, script, stop: () => child.kill() && once(child, "exit") };
}

test("an exported task's solution passes by its own scripts, and the trial imports back", async () => {
  const { logs, script } = await simulator();
  expect([await script("solution/solve.sh"), await script("tests/test.sh")]).toEqual([0, 0]);
  expect(JSON.parse(read(logs, "reward.json"))).toEqual({ reward: 1 });

  const other = await memoryEngine();
  await importPaths(other, [join(logs, "trial.jsonl")]);
  const { trial } = JSON.parse(read(logs, "scorecard.json"));
  expect(await summarize(other, trial)).toMatchObject({ passed: true, digest: trials[0].digest });
});

test("an idle agent fails, cannot fetch the grade, and cannot go on once it is graded", async () => {
  const { url, logs, script, stop } = await simulator();
  const hash = read(task, "environment/simulator/verifier.sha256").trim();
  for (const headers of [{}, { authorization: `Bearer ${hash}` }])
    expect((await fetch(`${url}/verifier/scorecard.json`, { method: "POST", headers })).status).toBe(401);
  const list = () => callOverHttp(`${url}/mcp`, "none", "workspace.list_files", {});
  expect((await list()).ok).toBe(true);

  expect(await script("tests/test.sh")).toBe(1);
  expect(JSON.parse(read(logs, "reward.json"))).toEqual({ reward: 0 });
  await expect(list()).rejects.toThrow("has been graded");

  await stop();
  writeFileSync(join(logs, "reward.json"), '{"reward":1}');
  expect(await script("tests/test.sh")).toBe(2);
  expect(existsSync(join(logs, "reward.json"))).toBe(false);
});

test("a trial in prose is unjudged, unless the simulator is given a reader", async () => {
  const chat = await chatInProse();
  const server = await mockModel(chat.script);
  onTestFinished(() => server.close());
  const [{ id }] = (await runSuite(engine, { agent: reference, ...chat.selection })).trials;
  const [folder] = await exportHarbor(engine, [id], join(out, "chats"));
  for (const [reader, code, reward] of [
    ["", 3, { reward: 0, unjudged: 1 }],
    [server.spec(), 0, { reward: 1 }],
  ]) {
    const { url, logs, script } = await simulator(folder, { CASELOG_READER: reader });
    for (const { tool, args, text } of chat.steps)
      await callOverHttp(`${url}/mcp`, "none", tool, text ? { message: text } : args);
    expect([await script("tests/test.sh"), JSON.parse(read(logs, "reward.json"))]).toEqual([code, reward]);
  }
});

test("a task is exported once, under our name, and its agent's container holds only the run's handbook", () => {
  expect(folders).toEqual([join(out, "um-md-review")]);
  const { services } = parseYaml(read(task, "environment/docker-compose.yaml"));
  expect(parseToml(read(task, "task.toml"))).toMatchObject({
    task: { name: "caselog/um-md-review" },
    metadata: { dataset: "caselog-starter", seed: "secret" },
    agent: { timeout_sec: 600 },
    environment: { mcp_servers: [{ url: `http://caselog:${services.caselog.expose[0]}/mcp` }] },
  });
  expect(Object.keys(services.main)).toEqual(["depends_on"]);
  expect(read(task, "environment/Dockerfile").match(/^(COPY|ADD) .*/gm)).toEqual(["COPY handbook handbook"]);
  const pages = readdirSync(join(task, "environment/handbook"));
  expect([pages.includes("payer"), pages.includes("policies")]).toEqual([true, false]);
  const token = read(task, "tests/token").trim();
  const holders = readdirSync(task, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && read(entry.parentPath, entry.name).includes(token),
  );
  expect(holders.map(({ name }) => name)).toEqual(["token"]);
});

test("what cannot be exported is refused, and leaves nothing behind", async () => {
  const parent = scratch();
  const exporting = (...trials) => exportHarbor(engine, trials, join(parent, "out"));
  await expect(exportHarbor(engine, ids, out)).rejects.toThrow("not an empty folder");

  const handbook = scratch();
  writeFileSync(join(handbook, "SKILL.md"), "Mine.");
  const [mounted] = (await runSuite(engine, { agent: reference, tasks: ["um-triage"], handbook })).trials;
  await expect(exporting(mounted.id)).rejects.toThrow("Give its folder with --handbook");
  const triage = await loadTask("um-triage");
  const keyless = await engine.open({ ...triage, setup: [] });
  await expect(exporting(ids[0], keyless.id)).rejects.toThrow("has no answer key");
  const cast = { payer: "agent", provider: "agent", calls_before_denial: true };
  const arena = await engine.open({ ...triage, setup: [...triage.setup, { type: "CastSet", data: cast }] });
  await expect(exporting(arena.id)).rejects.toThrow("needs two agents");
  expect(readdirSync(parent)).toEqual([]);
});
