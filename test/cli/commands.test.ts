import { spawnSync } from "node:child_process";
import { existsSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { Engine, openStore } from "../../src/index.js";
import { BIN, caselog, json, scratch } from "../support/cli.js";
import { given } from "../support/given.js";

const cwd = scratch();
let run;

beforeAll(async () => {
  run = await json(cwd, "run", "--agent", "reference", "--suite", "starter", "--name", "ref");
  await json(cwd, "run", "--agent", "idle", "--name", "idle", "--task", "um-p2p");
});

test("tools and tasks are listed", async () => {
  expect(await json(cwd, "tools")).toContainEqual(
    expect.objectContaining({ name: "triage.get", side: "payer", inputSchema: expect.any(Object) }),
  );
  expect(await json(cwd, "tasks", "--count", "2")).toMatchObject([
    { id: "pa-001", domain: "pa_provider" },
    { id: "um-001", domain: "pa_um" },
  ]);
});

test("a run gives the same digests in another store", async () => {
  const digests = ({ trials }) =>
    trials.map(({ task, passed, failed_checks, digest }) => [task, passed, failed_checks, digest]);
  expect(
    digests(await json(cwd, "run", "--agent", "reference", "--suite", "starter", "--store", "memory")),
  ).toEqual(digests(run));
});

test("replay shows any moment, whole or as one app", async () => {
  const start = await json(cwd, "replay", "ref/um-p2p", "--at", "0", "--view", "p2p");
  const end = await json(cwd, "replay", "ref/um-p2p", "--view", "p2p");
  expect([start[0].status, end[0].status]).toEqual(["requested", "completed"]);
  expect((await json(cwd, "replay", run.trials[0].id)).digest).toBe(run.trials[0].digest);
});

test("grade gives reasons, and diff the missing steps", async () => {
  const [card] = await json(cwd, "grade", "idle");
  expect(card.reasons["outcome.letter_delivered"]).toBe("No approval letter was delivered.");
  const { differences } = await json(cwd, "diff", "ref/um-p2p", "idle");
  expect(differences[0]).toMatchObject({ kind: "decision", a: "approved", b: "unchanged" });
  expect((await json(cwd, "diff", "idle", "idle")).differences).toEqual([]);
});

test.each([
  [["run", "--agent", "nobody"], "no agent nobody"],
  [["run", "--agent", "idle", "--task", "nothing"], "no task nothing"],
  [["run", "--agent", "idle", "--name", "ref"], "already exists"],
  [["run", "--agent", "idle", "--name", "ref", "--resume"], "other settings: agent"],
  [["run", "--agent", "idle", "--name", "a/b"], "cannot name a run"],
  [["run", "--agent", "idle", "--attempts", "0"], "whole number"],
  [["tasks", "--seed", "abc"], "seed must be"],
  [["tasks", "--suite", "constructor"], "no suite"],
  [["replay", "nothing"], "No trial or run matches"],
  [["replay", "ref/um-p2p", "--at", "99"], "Choose a call from 0"],
  [["replay", "ref/um-p2p", "--view", "nothing"], "The apps are"],
  [["diff", "ref@1", "idle"], "a moment of one"],
  [["grade", "ref", "--store", "typo.db"], "no store at typo.db"],
  [["export", "ref", "--out", ".caselog/store.db"], "the store itself"],
  [["export", "ref", "--out", "-"], "written to a file"],
  [["run", "--agent", "idle", "--task", "um-1"], "ids such as um-001"],
  [["mcp", "--task", "um-001", "--task", "um-002"], "serves one trial"],
  [["trials", "--store", ""], "store is blank"],
  [["trials", "--store", "."], "it is a folder"],
  [["import", "nothing"], "does not exist"],
  [["mcp"], "--task"],
  [["call", "--url", "nowhere", "--token", "t", "triage.get", "{"], "not JSON"],
  [["tasks", "--split", "dev"], "train, test"],
  [["seeds", "check", "nowhere"], "not a folder"],
  [["nothing"], "unknown command"],
])("%j exits 2 and names the cause", async (args, cause) => {
  const { code, stdout, stderr } = await caselog(cwd, ...args);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(join(cwd, "typo.db"))).toBe(false);
});

test("an agent's text cannot drive the terminal", async () => {
  const store = join(scratch(), "store.db");
  const { trial } = await given("um-intake", { engine: new Engine(await openStore(store)) });
  await trial.call("\u001b[2Jwiped\nfake row");
  const { stdout } = await caselog(cwd, "replay", trial.id, "--store", store);
  expect(stdout).toContain("[2Jwiped fake row");
  expect(stdout).not.toContain("\u001b");
});

test.each([
  ["a rejection", 'void Promise.reject(new Error("stray"))'],
  ["a throw in a timer", 'setTimeout(() => { throw new Error("stray"); })'],
])("%s that an agent's module leaves unhandled ends its own trial alone", async (_, stray) => {
  const folder = scratch();
  writeFileSync(
    join(folder, "agent.mjs"),
    `let trials = 0;
    export default { async work() {
      if (++trials === 1) { ${stray}; await new Promise(() => {}); }
      await new Promise((resolve) => setTimeout(resolve, 50));
    } };`,
  );
  const { trials } = await json(
    folder,
    ..."run --agent ./agent.mjs --task um-intake --attempts 2".split(" "),
  );
  expect(trials.map(({ ending, error }) => [ending, error]).sort()).toEqual([
    ["agent_error", "stray"],
    ["done", null],
  ]);
});

test("output that cannot be written gets one line", () => {
  const readOnly = openSync(BIN, "r");
  const { status, stderr } = spawnSync(process.execPath, [BIN, "tools"], {
    stdio: ["ignore", readOnly, "pipe"],
  });
  expect([status, String(stderr)]).toEqual([
    2,
    expect.stringMatching(/^caselog: Cannot write to standard output: .*\n$/),
  ]);
});
