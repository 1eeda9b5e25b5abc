import type { Task } from "../../src/engine/task.js";
import {
  type Agent,
  Engine,
  type Oracle,
  openStore,
  play,
  type Selection,
  streamTasks,
} from "../../src/index.js";
import { rewardOf } from "../../src/training/reward.js";

export function report(holds: boolean, finding: string): void {
  console.log(`${holds ? "ok    " : "FAILED"} ${finding}`);
  if (!holds) process.exitCode = 1;
}

export interface Played extends Pick<Task, "domain" | "traps"> {
  agent: string;
  /** Enough to make it again. */
  task: string;
  failed_checks: string[];
  passed: boolean;
  unjudged: boolean;
  reward: number;
}

/** Has each task worked by the agents that `agentsFor` gives it, with no model. */
export async function playAll(
  agentsFor: (task: Task) => readonly (Agent | Oracle)[],
  selections: readonly Selection[],
): Promise<Played[]> {
  const played: Played[] = [];
  for (const selection of selections)
    for await (const task of streamTasks(selection))
      for (const agent of agentsFor(task)) {
        const trial = await new Engine(await openStore("memory"), [task.world]).open(task);
        const error = await play(agent, trial, task);
        if (error)
          report(
            false,
            `${agent.name} on ${task.id} of ${JSON.stringify(selection)}: ${error.replace(/\s+/g, " ").slice(0, 200)}`,
          );
        const { binary, partial, scorecard } = rewardOf(trial.log);
        const unjudged = binary === 0 && scorecard.failed_checks.length === 0;
        const { domain, traps } = task;
        played.push({
          agent: agent.name,
          task: `${task.id} of ${JSON.stringify(selection)}`,
          failed_checks: scorecard.failed_checks,
          domain,
          traps,
          passed: binary === 1,
          unjudged,
          reward: partial,
        });
      }
  return played;
}

export function tally(played: readonly Played[], agent: string, among = (_: Played) => true) {
  const own = played.filter((trial) => trial.agent === agent && among(trial));
  return {
    of: own.length,
    passed: own.filter(({ passed }) => passed).length,
    unjudged: own.filter(({ unjudged }) => unjudged).length,
    reward: own.reduce((sum, { reward }) => sum + reward, 0) / own.length,
  };
}
