import type { Agent, Oracle } from "../agents/agent.js";
import type { Side } from "../domain/trial/events.js";
import type { Message } from "../models/model.js";
import { isArena, nextTurn } from "../projections/turn.js";
import { briefing } from "../tasks/turns.js";
import type { TrialRunner } from "./trial-runner.js";

export interface Players {
  agent: Agent | Oracle;
  /** Plays the payer in a task that has both parties. By default, `agent` does. */
  payerAgent?: Agent | Oracle;
}

/** A fork cuts each side's conversation at a call. The side that was not at work must hear that its turn ended. */
function historyOf(runner: TrialRunner, side: Side): readonly Message[] {
  const history = runner.history(side);
  const atWork = runner.trial.log.work.ofType("ToolCalled").last()?.data.side === side;
  if (atWork || history.length === 0 || history.at(-1)?.role === "assistant") return history;
  return [...history, { role: "assistant", text: "That ends my turn.", calls: [] }];
}

async function takeTurns(runner: TrialRunner, { agent, payerAgent = agent }: Players): Promise<void> {
  for (let last: Side | undefined; ; ) {
    const { log } = runner.trial;
    const side = nextTurn(log)?.side;
    if (!side || side === last) return;
    const turn = { side, instruction: briefing(log, side), history: historyOf(runner, side) };
    await runner.seat(side === "payer" ? payerAgent : agent, turn);
    last = side;
  }
}

/** Seats whoever is to act, until the task is over. A trial that is already under way goes on from there. */
export function conduct(runner: TrialRunner, players: Players): Promise<void> {
  if (isArena(runner.trial.log.state)) return takeTurns(runner, players);
  return runner.seat(players.agent, { history: runner.history(runner.task.side) });
}
