// Works one trial after another until it is killed: `node writer.mjs STORE SCRIPTS [TRIAL]`.
// It prints a trial's number of calls when it takes the trial up, and after each call is acknowledged.
import { readFileSync, writeSync } from "node:fs";
import { Engine } from "../../dist/engine/engine.js";
import { openStore } from "../../dist/events/stores/open.js";
import { taskOf } from "../../dist/runs/fork.js";

const [path, scriptsFile, interrupted] = process.argv.slice(2);
const scripts = JSON.parse(readFileSync(scriptsFile, "utf8"));
const say = (news) => writeSync(1, `${JSON.stringify(news)}\n`);

async function finish(trial, event) {
  say({ event, trial: trial.id, calls: trial.calls });
  const { calls } = scripts.find(({ task }) => task === trial.opening.task);
  for (const { tool, args } of calls.slice(trial.calls)) {
    await trial.call(tool, args);
    say({ event: "acknowledged", trial: trial.id, calls: trial.calls });
  }
}

say({ event: "starting" });
const engine = new Engine(await openStore(path));
if (interrupted) await finish(await engine.resume(interrupted), "found");
for (let turn = process.pid; ; turn++) {
  const { trial } = scripts[turn % scripts.length];
  await finish(await engine.open(taskOf(await engine.replay(trial))), "opened");
}
