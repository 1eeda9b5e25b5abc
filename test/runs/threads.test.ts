import { expect, test } from "vitest";
import { Engine, InputError, openStore, reference, runSuite } from "../../src/index.js";
import { summarize } from "../../src/notes/listing.js";
import { Run } from "../../src/notes/run-log.js";
import { batchesOf } from "../../src/runs/threads/batches.js";
import { threadsFor } from "../../src/runs/threads/pool.js";
import { agentNamed } from "../../src/suites/scripted-agents.js";

const essence = ({ id, seconds, ...rest }) => rest;

test("threads store the same trials in the same order, through an interruption and a resume", async () => {
  const options = { agent: reference, suite: "starter", count: 2, attempts: 15, name: "r", resume: true };
  const alone = await runSuite(new Engine(await openStore("memory")), options);

  const store = await openStore("memory");
  const engine = new Engine(store);
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 3 && stop.abort();
  const first = await runSuite(engine, { ...options, threads: 2, signal: stop.signal, onProgress });
  expect(first.stopped).toBe("interrupted");
  expect(await engine.trials()).toHaveLength(3);

  const { trials } = await runSuite(engine, { ...options, threads: 2 });
  expect(trials.map(essence)).toEqual(alone.trials.map(essence));
  const ids = trials.map(({ id }) => id);
  expect([(await Run.find(store, "r")).trials, await engine.trials()]).toEqual([ids, ids]);
  expect(await summarize(new Engine(store), ids.at(-1))).toEqual(trials.at(-1));
});

test("bad input that a thread meets is still bad input, and leaves no run", async () => {
  const engine = new Engine(await openStore("memory"));
  const run = runSuite(engine, { agent: reference, tasks: ["um-000"], threads: 2 });
  await expect(run).rejects.toThrow(InputError);
  expect(await Run.names(engine.store)).toEqual([]);
});

test("only a large run of built-in agents with no model goes to threads", () => {
  const agent = agentNamed("flawed:stops-early");
  expect(threadsFor({ agent, threads: 3 }, 1)).toBe(3);
  expect(threadsFor({ agent, threads: "auto", concurrency: 4 }, 299)).toBe(1);
  for (const other of [{ agent: { ...reference } }, { people: {} }, { judges: [{}] }, { taskFile: "t.json" }])
    expect(threadsFor({ agent, threads: 3, ...other }, 1000)).toBe(1);
});

test("a batch is a whole group of tasks where there are enough of them, and never crosses one", () => {
  const counts = (...args) => batchesOf(...args).map(({ group, from, count }) => [group, from, count]);
  expect(counts(160, 75, 2)).toEqual([
    [0, 0, 75],
    [1, 0, 75],
    [2, 0, 10],
  ]);
  expect(counts(40, 30, 2)).toEqual([
    [0, 0, 25],
    [0, 25, 5],
    [1, 0, 10],
  ]);
});
