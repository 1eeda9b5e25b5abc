import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { FORMAT_1 } from "../../scripts/snapshots/contents.js";
import { leaves } from "../../src/domain/policy/tree.js";
import { worldOf } from "../../src/engine/world.js";
import { exportHarbor } from "../../src/formats/harbor/export.js";
import { Engine, forkTrial, handbookPages, openStore } from "../../src/index.js";
import { handbookAsBefore, handbookOf } from "../../src/runs/kept-handbook.js";
import { scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { loadTasks } from "../support/level-one.js";

const { runs } = JSON.parse(readFileSync(new URL("contents.json", FORMAT_1), "utf8"));

async function released() {
  const path = join(scratch(), "store.db");
  writeFileSync(path, brotliDecompressSync(readFileSync(new URL("store.db.br", FORMAT_1))));
  const store = await openStore(path);
  onTestFinished(() => store.close());
  return new Engine(store);
}

test("every trial of format 1 is forked with today's handbook", async () => {
  const engine = await released();
  const trials = Object.values(runs).flat();
  expect(trials).toHaveLength(8);
  for (const id of trials)
    expect(await handbookOf(engine, (await forkTrial(engine, id, { at: 0 })).id)).toEqual(handbookPages());
});

test("a run of format 1 is exported to Harbor with today's handbook", async () => {
  const folders = await exportHarbor(await released(), runs.starter, join(scratch(), "tasks"));
  expect(
    folders.map((folder) => readFileSync(join(folder, "environment/handbook/SKILL.md"), "utf8")),
  ).toEqual(runs.starter.map(() => handbookPages().get("SKILL.md")));
});

test("a trial is refused today's handbook only if a rule of its own policy has changed", async () => {
  const [task] = await loadTasks({ suite: "starter", tasks: ["um-nurse-review"] });
  const engine = await memoryEngine();
  const own = ({ id }) => JSON.stringify(task.setup).includes(id);
  async function after(chosen, change) {
    const events = structuredClone(task.world.events);
    for (const { type, data } of events)
      if (type === "PolicyWritten" && chosen(data.policy))
        Object.assign(leaves(data.policy.criteria)[0], change);
    const { log } = await engine.open({ ...task, world: worldOf(events) });
    return handbookAsBefore(engine.store, log, { own: false, ablation: "full", version: "earlier" });
  }
  await expect(after(own, { within_days: 1 })).rejects.toThrow(/Policy .* has changed.*--handbook/);
  expect((await after(own, { text: "In other words." })).pages).toEqual(handbookPages());
  expect((await after((policy) => !own(policy), { within_days: 1 })).pages).toEqual(handbookPages());
});

test("so is one whose full policy another rule now changes otherwise", async () => {
  const [task] = await loadTasks({ tasks: ["um-001"], level: 3 });
  const engine = await memoryEngine();
  const amends = task.setup.at(-1).data.policy.number.replace(/-\w+$/, "");
  async function withProvisions(...provisions) {
    const events = structuredClone(task.world.events);
    events.find(({ type }) => type === "RuleWritten").data.rule.provisions.push(...provisions);
    const { log } = await engine.open({ ...task, world: worldOf(events) });
    return handbookAsBefore(engine.store, log, { own: false, ablation: "full", version: "earlier" });
  }
  await expect(withProvisions({ amends, criterion: "any", at_least: 1 })).rejects.toThrow(/has changed/);
  expect((await withProvisions({ amends: "ANOTHER", criterion: "any", at_least: 1 })).pages).toEqual(
    handbookPages(),
  );
});
