import type { Agent, Oracle } from "../agents/agent.js";
import type { Task } from "../engine/task.js";
import type { Trial } from "../engine/trial.js";
import { Recorder } from "../notes/recorder.js";
import { limitsFor } from "../notes/settings.js";
import { asSuite } from "../tasks/suite.js";
import { conduct } from "./conduct.js";
import { chooseHandbook } from "./handbook.js";
import { TrialRunner } from "./trial-runner.js";

/** Lets an agent work a trial, outside any run and with no transcript kept. It gives the agent's error, if any. */
export async function play(agent: Agent | Oracle, trial: Trial, task: Task): Promise<string | null> {
  const handbook = () => chooseHandbook({ suite: asSuite(task.suite) }).pages;
  const runner = new TrialRunner(trial, task, {
    limits: limitsFor(task),
    handbook,
    recorder: new Recorder(),
  });
  return (await runner.hold(() => conduct(runner, { agent }))).error;
}
