import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Engine, openStore, reference, runSuite, verifyTrials } from "../../src/index.js";
import { BIN, json, scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";

const ATTEMPTS = 8;
const RUN = [
  "run",
  "--agent",
  "reference",
  "--suite",
  "starter",
  "--attempts",
  `${ATTEMPTS}`,
  "--name",
  "r",
  "--resume",
];

test("a run that is killed and interrupted at random moments, and resumed, has the digests of one left alone", async () => {
  const cwd = scratch();
  const path = join(cwd, ".caselog", "store.db");
  let engine;
  const opened = async () => {
    if (existsSync(path)) engine ??= new Engine(await openStore(path));
    return (await engine?.trials())?.length ?? 0;
  };
  const moments = [];
  for (const signal of ["SIGKILL", "SIGINT"]) {
    const until = (await opened()) + randomInt(1, 12);
    const child = spawn(process.execPath, [BIN, ...RUN], { cwd, stdio: "ignore" });
    const exited = once(child, "exit");
    while ((await opened()) < until && child.exitCode === null) await sleep(5);
    child.kill(signal);
    await exited;
    moments.push(await opened());
  }
  const { trials } = await json(cwd, ...RUN);

  const alone = await runSuite(await memoryEngine(), {
    agent: reference,
    suite: "starter",
    attempts: ATTEMPTS,
  });
  const essence = ({ task, attempt, digest }) => [task, attempt, digest];
  expect(trials.map(essence), `stopped after ${moments} trials`).toEqual(alone.trials.map(essence));
  expect(moments[0]).toBeLessThan(trials.length);
  const verified = await verifyTrials(engine.store, await engine.trials());
  expect(new Set(verified.map(({ status }) => status))).toEqual(new Set(["verified"]));
});
