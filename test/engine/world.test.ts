import { expect, test } from "vitest";
import { emptyState } from "../../src/domain/state.js";
import { Engine } from "../../src/engine/engine.js";
import { verified } from "../../src/engine/world.js";
import { MemoryStore } from "../../src/events/stores/memory.js";
import { score } from "../../src/graders/scorecard.js";
import { pass } from "../../src/graders/verdict.js";
import { loadTasks } from "../support/level-one.js";

const [task] = await loadTasks({ suite: "starter" });
const { world } = task;

test("a world whose events are not those of its hash is refused, and nothing is stored", async () => {
  const engine = new Engine(new MemoryStore());
  const cut = { ...world, events: world.events.slice(0, -1) };
  await expect(engine.open({ ...task, world: cut })).rejects.toThrow(`states the hash ${world.hash}`);
  expect(await engine.store.streams("")).toEqual([]);
  await engine.open(task);
  await expect(engine.open({ ...task, world: cut })).rejects.toThrow("states the hash");
  expect(() => new Engine(new MemoryStore(), [cut])).toThrow("states the hash");
});

test("a trial starts from the state that its world's events give, whatever state is stated", async () => {
  const trial = await new Engine(new MemoryStore()).open({ ...task, world: { ...world, state: emptyState } });
  expect(trial.log.world.state).toEqual(world.state);
});

test("a generated world is not folded again and cannot be changed, and a copy is folded once", () => {
  expect(verified(world)).toBe(world);
  expect(() => world.events.pop()).toThrow(TypeError);
  expect(() => Object.assign(world, { state: emptyState })).toThrow(TypeError);
  const copy = { ...world };
  expect(verified(copy)).toBe(verified(copy));
});

test("a check cannot change an event, of a live trial or a stored one", async () => {
  const engine = new Engine(new MemoryStore());
  const trial = await engine.open(task);
  await trial.call("no.such_tool", { ids: ["a"] });
  const changing = (change) => (log) => {
    change(log.work.calls().first());
    return pass("changed");
  };
  const checks = {
    list: changing((call) => call.data.args.ids.push("b")),
    field: changing((call) => Object.assign(call.data, { refused: null })),
    event: changing((call) => Object.assign(call, { position: 0 })),
    written: changing((call) => Object.assign(call.written.data, { tool: "other" })),
    none: changing(() => {}),
  };
  for (const log of [trial.log, await engine.replay(trial.id)])
    expect(score({ checks }, log).verdicts).toEqual({
      list: "error",
      field: "error",
      event: "error",
      written: "error",
      none: "pass",
    });
});
