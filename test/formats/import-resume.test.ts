import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { resultsInStore } from "../../src/analysis/report/from-store.js";
import { NoRoomError } from "../../src/events/store.js";
import { MemoryStore } from "../../src/events/stores/memory.js";
import { copyStream } from "../../src/formats/archive/store.js";
import { exportPacket } from "../../src/formats/packets/own/export.js";
import { Engine, exportArchive, importPaths, reference, runSuite, verifyTrials } from "../../src/index.js";
import { Run } from "../../src/notes/run-log.js";
import { scratch } from "../support/cli.js";
import { writeTrialFolder } from "../support/trial-folder.js";

/** Takes only so many appends, as if the process ended after them. */
class Stopping extends MemoryStore {
  left = Infinity;
  async append(...args) {
    if (this.left-- <= 0) throw new NoRoomError("Stopped.");
    return super.append(...args);
  }
}

const folder = scratch();
const paths = {};
const recorded = (name, case_id) =>
  writeTrialFolder(join(folder, name), `${name}_payer`, [["triage.get", { case_id }, "No such case"]]);

beforeAll(async () => {
  const engine = new Engine(new MemoryStore());
  const run = await runSuite(engine, { agent: reference, suite: "starter", name: "r", count: 3 });
  paths.archive = [join(folder, "r.jsonl")];
  await exportArchive(engine, { run: "r", trials: run.trials.map(({ id }) => id) }, paths.archive[0]);
  paths.own = [(await exportPacket(engine, "r", { out: folder })).path];
  paths.recorded = ["a", "b", "c"].map((name) => recorded(name, `CASE-${name}`));
});

const withoutIds = ({ trials, run, ...rest }) => ({
  ...rest,
  trials: trials.map(({ id, ...trial }) => trial),
});

test.each([
  ["recorded", "n"],
  ["recorded", undefined],
  ["own", "n"],
  ["archive", undefined],
  ["archive", "n"],
])(
  "an import of %s trials, named %s, that stops at any append is unfinished, and resumes",
  { timeout: 120_000 },
  async (kind, name) => {
    const whole = withoutIds(await importPaths(new Engine(new MemoryStore()), paths[kind], { name }));
    let stops = 0;
    for (; ; stops++) {
      const store = Object.assign(new Stopping(), { left: stops });
      const engine = new Engine(store);
      const error = await importPaths(engine, paths[kind], { name }).then(
        () => undefined,
        (thrown) => thrown,
      );
      if (!error) break;
      expect(error.message).toBe("Stopped.");
      for (const run of await Run.names(store)) {
        const { results, left_out } = await resultsInStore(engine, run);
        expect(left_out.unfinished).toBe(3 - results.length);
      }
      store.left = Infinity;
      const resumed = await importPaths(engine, paths[kind], { name });
      expect(withoutIds(resumed)).toEqual(whole);
      expect(await Run.names(store)).toEqual([resumed.run]);
      const { trials } = await Run.find(store, resumed.run);
      expect(await engine.trials()).toEqual(trials);
      expect((await verifyTrials(store, trials)).map(({ status }) => status)).toEqual(
        Array(3).fill("verified"),
      );
      expect((await resultsInStore(engine, resumed.run)).left_out.unfinished).toBe(0);
    }
    expect(stops).toBeGreaterThan(9);
  },
);

test("other trials cannot take over a run's name", async () => {
  const engine = new Engine(new MemoryStore());
  await importPaths(engine, paths.recorded.slice(0, 2), { name: "n" });
  await expect(importPaths(engine, paths.recorded, { name: "n" })).rejects.toThrow("already exists");
  expect(await engine.trials()).toHaveLength(2);
});

test("a half import with no hash or plan, as version 0.1.0 left it, is finished by the same trials alone", async () => {
  const [source, engine] = [new Engine(new MemoryStore()), new Engine(new MemoryStore())];
  const whole = await importPaths(source, paths.recorded, { name: "n" });
  const [first, unlisted, last] = whole.trials.map(({ id }) => id);
  for (const stream of await source.store.streams(""))
    if (stream !== "run-n" && !stream.endsWith(last)) await copyStream(source.store, stream, engine.store);
  await (await Run.start(engine.store, "n", { imported: true })).add(first);

  await expect(importPaths(engine, paths.recorded.toReversed(), { name: "n" })).rejects.toThrow(
    "already exists",
  );
  const resumed = await importPaths(engine, paths.recorded, { name: "n" });
  expect(withoutIds(resumed)).toEqual(withoutIds(whole));
  expect(await engine.trials()).toEqual([first, unlisted, resumed.trials[2].id]);
  expect((await Run.find(engine.store, "n")).trials).toEqual(await engine.trials());
});
