import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { DatabaseSync } from "@photostructure/sqlite";
import { Engine, openStore, reference, runSuite, verifyTrials } from "../../src/index.js";

const WRITER = fileURLToPath(new URL("writer.mjs", import.meta.url));
const LONGEST_LIFE_MS = 150;
/** One kill in so many is timed from before the store is opened, so that it may fall on the recovery from the last. */
const EARLY_ONE_IN = 10;

/** The reference agent's trials, with nothing going wrong. The store at `path` starts as a copy of theirs. */
async function cleanRun(path: string, tasks?: readonly string[]) {
  const engine = new Engine(await openStore(`${path}.clean`));
  const { trials } = await runSuite(engine, { agent: reference, suite: "starter", tasks });
  const logs = await Promise.all(trials.map(({ id }) => engine.replay(id)));
  await engine.store.close();
  // The driver's connection outlives `close`, and one that stays open would spare each writer its recovery.
  copyFileSync(`${path}.clean`, path);
  return logs;
}

/** Kills a writer again and again. Each takes up the trial that the last was killed in. */
export async function killDrill(folder: string, kills: number, tasks?: readonly string[]) {
  const [path, scripts] = [join(folder, "killed.db"), join(folder, "scripts.json")];
  const clean = await cleanRun(path, tasks);
  const scriptOf = ({ id, opening, calls }) => ({
    trial: id,
    task: opening.task,
    calls: calls.map(({ call }) => call.data),
  });
  writeFileSync(scripts, JSON.stringify(clean.map(scriptOf)));

  const acknowledged = new Map<string, number>();
  const tally = { kills, calls: 0, storedUnacknowledged: 0 };
  let last: string | undefined;
  for (let kill = 1; kill <= kills; kill++) {
    const writer = spawn(process.execPath, [WRITER, path, scripts, last ?? ""], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(writer, "exit");
    const fuse = kill % EARLY_ONE_IN === 0 ? "starting" : "acknowledged";
    let timer: NodeJS.Timeout | undefined;
    try {
      for await (const line of createInterface({ input: writer.stdout })) {
        const { event, trial, calls } = JSON.parse(line);
        if (event === fuse)
          timer ??= setTimeout(() => writer.kill("SIGKILL"), Math.random() * LONGEST_LIFE_MS);
        if (event === "starting") continue;
        if (event === "found") {
          const more = calls - (acknowledged.get(trial) ?? 0);
          assert(more === 0 || more === 1, `Trial ${trial} has ${more} calls more than were acknowledged.`);
          tally.storedUnacknowledged += more;
        }
        if (event === "acknowledged") tally.calls++;
        acknowledged.set(trial, calls);
        last = trial;
      }
    } finally {
      clearTimeout(timer);
      writer.kill("SIGKILL");
    }
    assert.deepEqual(await exited, [null, "SIGKILL"], "The writer ended by itself.");
  }

  const engine = new Engine(await openStore(path));
  const trials = await engine.trials();
  for (const verdict of await verifyTrials(engine.store, trials))
    assert.equal(verdict.status, "verified", JSON.stringify(verdict));
  for (const [id, calls] of acknowledged) {
    const log = await engine.replay(id);
    assert(log.calls.length >= calls, `Trial ${id} lost an acknowledged call.`);
    const twin = clean.find(({ opening }) => opening.task === log.opening.task);
    assert.equal(log.digest, twin?.at(log.calls.length).digest, `Trial ${id} differs from a clean one.`);
  }
  await engine.store.close();
  assert.deepEqual(new DatabaseSync(path).prepare("PRAGMA integrity_check").get().integrity_check, "ok");
  return { ...tally, trials: acknowledged.size };
}
