import assert from "node:assert/strict";
import { findTool } from "../../src/tools/toolbox.js";
import { holdAddresses } from "./secrecy.js";
import { holdSubmitted } from "./submitted.js";
import { DiskFull } from "./watched-store.js";

/** Makes a call, and holds the rules that one call can break. A throw from the engine fails too. */
export async function checkedCall({ trial, store, workflow }, call) {
  const before = trial.log;
  store.appends = [];
  const outcome = await trial.call(call.tool, call.args, call.side);
  const { state, events: all } = trial.log;
  const [logged, ...events] = all.slice(before.events.length);

  assert.deepEqual(
    store.appends,
    [1 + events.length],
    "Rule 2: the call was not one append, finished before the reply",
  );
  assert.ok(
    logged.type === "ToolCalled" && logged.data.side === call.side,
    "Rule 2: the call was not logged",
  );
  assert.deepEqual(
    logged.data.result,
    outcome.result,
    "Rule 2: the log has another result than the agent saw",
  );
  if (logged.data.args !== undefined || outcome.ok)
    assert.equal(
      JSON.stringify(logged.data.args),
      JSON.stringify(call.args ?? {}),
      "Rule 2: the log has other arguments than were sent",
    );
  assert.equal(logged.data.refused, outcome.refusal?.code ?? null, "Rule 2: the log has another outcome");
  if (!outcome.ok || !findTool(call.side, call.tool).writes)
    assert.ok(events.length === 0, "Rule 2: a refusal or a read added an event");
  if (events.length === 0) assert.ok(state === before.state, "Rule 1: the state changed with no event");
  else {
    holdAddresses(logged.data, events, before.state, state);
    holdSubmitted(before.state, state);
    workflow.follow(logged.data.tool, events, state);
  }
  return { outcome, events, state };
}

/** A call that the store fails to keep is not answered, and leaves nothing behind. */
export async function failedCall({ trial, store }, { side, tool, args }) {
  const before = trial.log;
  store.failsNext = true;
  await assert.rejects(trial.call(tool, args, side), DiskFull, "Rule 2: a call was answered and not stored");
  const { state, events } = trial.log;
  assert.ok(
    state === before.state && events.length === before.events.length,
    "Rule 2: a call that was not stored took effect",
  );
}
