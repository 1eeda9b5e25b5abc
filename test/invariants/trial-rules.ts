// The rules that take a whole trial to break.
import assert from "node:assert/strict";
import { Engine } from "../../src/engine/engine.js";
import { reexecute } from "../../src/engine/reexecute.js";
import { readWorld, writeWorld } from "../../src/engine/world.js";
import { CorruptionError } from "../../src/events/errors.js";
import { MemoryStore } from "../../src/events/stores/memory.js";
import { grade } from "../../src/scoring/grade.js";
import { tellsSecret, withOtherSecrets } from "./secrecy.js";

/** Reading a world takes as long as a hundred trials, so it is checked once, and its trials are then given it. */
export async function holdWorldsReplay(tasks) {
  for (const world of new Set(tasks.map((task) => task.world))) await holdWorldReplays(world);
}

async function holdWorldReplays(world) {
  const store = new MemoryStore();
  await writeWorld(store, world);
  assert.deepEqual(
    (await readWorld(store, world.hash)).state,
    world.state,
    "Rule 1: the stored world folds to another state",
  );
}

export async function holdReplay({ trial, store, task }) {
  const replayed = await new Engine(store, [task.world]).replay(trial.id);
  assert.deepEqual(replayed.state, trial.log.state, "Rule 1: the log folds to another state");
  return replayed;
}

export async function holdChain({ trial, store, task }, pick) {
  const flip = (text) => {
    const at = pick % text.length;
    return `${text.slice(0, at)}${text[at] === "1" ? "2" : "1"}${text.slice(at + 1)}`;
  };
  const stored = await store.read(`trial-${trial.id}`);
  const hasBlobs = stored.some(({ body }) => !body.includes('"blobs":{}'));
  store.tamper =
    hasBlobs && pick % 3 === 0
      ? {
          blobs: (blobs) =>
            new Map(
              [...blobs].map(([hash, text], at) => [hash, at === pick % blobs.size ? flip(text) : text]),
            ),
        }
      : {
          events: (events) =>
            events.map((event, at) =>
              at === pick % events.length ? { ...event, body: flip(event.body) } : event,
            ),
        };
  await assert.rejects(
    new Engine(store, [task.world]).replay(trial.id),
    CorruptionError,
    "Rule 4: a changed byte went unnoticed",
  );
  store.tamper = undefined;
}

const broken = () => ({
  planted: {
    broken() {
      throw new Error("planted");
    },
  },
});

export function holdGrading({ trial, store }, replayed) {
  store.appends = [];
  const { verdicts, reasons, evidence } = grade(trial.log);
  for (const [name, verdict] of Object.entries(verdicts)) {
    assert.ok(verdict !== "error" && reasons[name], `Rule 6: ${name} gave ${verdict}: ${reasons[name]}`);
    assert.ok(
      evidence[name].every((position) => replayed.events[position]),
      `Rule 6: ${name} cites an event that is not in the log`,
    );
  }
  const again = grade(replayed, broken);
  assert.deepEqual(
    [again.verdicts, again.reasons, again.evidence],
    [
      { ...verdicts, broken: "error" },
      { ...reasons, broken: again.reasons.broken },
      { ...evidence, broken: [] },
    ],
    "Rule 6: the stored log is graded otherwise",
  );
  assert.ok(again.failed_checks.includes("broken") && again.binary_reward === 0, "Rule 6: an error passed");
  assert.deepEqual(store.appends, [], "Rule 6: grading wrote to the log");
}

const textOf = ({ result }) => JSON.stringify(result);

/** Ways to go through a trial's calls a second time. Each trial takes one. */
export const secondRuns = {
  /** Later, on another store, and taken over midway by an engine that has only the log. */
  async elsewhere({ task, trial, made }, { otherStore, pick }) {
    let twin = await new Engine(otherStore, [task.world]).open(task);
    for (const [index, { side, tool, args, outcome }] of made.entries()) {
      if (index === pick % made.length) twin = await new Engine(otherStore, [task.world]).resume(twin.id);
      assert.equal(
        textOf(await twin.call(tool, args, side)),
        textOf(outcome),
        `Rule 5: call ${index + 1} gave another result`,
      );
    }
    assert.equal(twin.log.digest, trial.log.digest, "Rule 5: the same calls gave another digest");
  },

  async fromTheLog({ trial }, { replayed }) {
    assert.equal(replayed.digest, trial.log.digest, "Rule 5: the stored trial has another digest");
    assert.equal(await reexecute(replayed), undefined, "Rule 5: the stored calls execute otherwise");
  },

  async withOtherSecrets({ task, start, made }) {
    const twin = await new Engine(new MemoryStore(), [task.world]).open(withOtherSecrets(task, start));
    for (const [index, { side, tool, args, outcome }] of made.entries()) {
      const { length } = twin.log.events;
      const other = await twin.call(tool, args, side);
      if (tellsSecret(twin.log.events.slice(length))) return;
      assert.equal(
        textOf(other),
        textOf(outcome),
        `Rule 3: call ${index + 1} depends on the answer key, or on what a person has not said`,
      );
    }
  },
};
