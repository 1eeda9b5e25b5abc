import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { extend, ownEvents, rootOf, stamp, streamsOfWorld, worldOf } from "../../src/engine/world.js";
import { OverlayStore } from "../../src/events/stores/overlay.js";
import { exportArchive } from "../../src/formats/archive/export.js";
import { readArchive } from "../../src/formats/archive/import.js";
import { Engine, openStore, play, reference } from "../../src/index.js";
import { scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { loadTask, loadTasks } from "../support/level-one.js";

let engine;
let tasks;
const trials = [];

beforeAll(async () => {
  engine = await memoryEngine();
  tasks = [...(await loadTasks({ count: 20, seed: 11 })), await loadTask("um-900", { seed: 12 })];
  trials.push(...(await Promise.all(tasks.map((task) => engine.open(task)))));
});

test("a store keeps the base once, whatever the seed, and a few hundred events for each task", async () => {
  const base = streamsOfWorld(tasks[0].world.layer.base);
  const own = (await engine.store.streams("world-")).filter((stream) => !base.includes(stream));
  expect(own).toHaveLength(tasks.length);
  for (const stream of own) expect((await engine.store.read(stream)).length).toBeLessThan(500);
  expect(rootOf(tasks[0].world).events.length).toBeGreaterThan(5000);
});

test("another engine reads the base once for all its trials, and writes it no more", async () => {
  const store = new OverlayStore(engine.store);
  const [read, append] = [store.read.bind(store), store.append.bind(store)];
  const [root] = streamsOfWorld(tasks[0].world);
  const touched = [];
  store.read = (stream, from) => {
    if (stream === root && !from) touched.push("read");
    return read(stream, from);
  };
  store.append = (stream, ...rest) => {
    if (stream === root) touched.push("write");
    return append(stream, ...rest);
  };
  await new Engine(store).open(tasks[0]);
  const fresh = new Engine(store);
  for (const { id } of trials) await fresh.replay(id);
  expect(touched).toEqual(["read"]);
});

test("a layered world read back, or folded from all its events, is the same world", async () => {
  const { world } = tasks[1];
  for (const again of [(await new Engine(engine.store).replay(trials[1].id)).world, worldOf(world.events)]) {
    expect(again.hash).toBe(world.hash);
    expect(again.state).toEqual(world.state);
  }
});

test("the same events on another base are another world, and a forged one is refused", async () => {
  const { world } = tasks[0];
  const added = ownEvents(world);
  expect(extend(world.layer.base, added).hash).toBe(world.hash);
  expect(extend(rootOf(world), added).hash).not.toBe(world.hash);
  const events = [...world.events, stamp({ type: "DayStarted", data: {} }, "2026-03-17T09:00:00")];
  await expect(engine.open({ ...tasks[0], world: { ...world, events } })).rejects.toThrow("states the hash");
});

test("an archive of one trial holds its base, and a store without the base says so", async () => {
  const path = join(scratch(), "one.jsonl");
  await play(reference, trials[1], tasks[1]);
  await exportArchive(engine, { trials: [trials[1].id] }, path);
  const { contents } = await readArchive(path);
  expect((await new Engine(contents).replay(trials[1].id)).digest).toBe(trials[1].log.digest);
  await contents.close();

  const bare = await openStore("memory");
  const { id } = await new Engine(bare, [tasks[1].world.layer.base]).open(tasks[1]);
  await expect(new Engine(bare).replay(id)).rejects.toThrow("the world is not whole");
});
