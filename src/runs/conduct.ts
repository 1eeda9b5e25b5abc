import type { Agent, Oracle } from "../agents/agent.js";
import type { Side } from "../domain/trial/events.js";
import type { Message } from "../models/model.js";
import { isArena, nextTurn } from "../projections/turn.js";
import { briefing } from "../tasks/turns.js";
import type { Sitting } from "./sitting.js";

export interface Players {
  agent: Agent | Oracle;
  /** Plays the payer in a task that has both parties. By default, `agent` does. */
  payerAgent?: Agent | Oracle;
}

/** A fork cuts each side's conversation at a call. The side that was not at work must hear that its turn ended. */
function historyOf(sitting: Sitting, side: Side): readonly Message[] {
  const history = sitting.history(side);
  const atWork = sitting.trial.log.work.ofType("ToolCalled").last()?.data.side === side;
  if (atWork || history.length === 0 || history.at(-1)?.role === "assistant") return history;
  return [...history, { role: "assistant", text: "That ends my turn.", calls: [] }];
}

async function takeTurns(sitting: Sitting, { agent, payerAgent = agent }: Players): Promise<void> {
  for (let last: Side | undefined; ; ) {
    const { log } = sitting.trial;
    const side = nextTurn(log)?.side;
    if (!side || side === last) return;
    const turn = { side, instruction: briefing(log, side), history: historyOf(sitting, side) };
    await sitting.seat(side === "payer" ? payerAgent : agent, turn);
    last = side;
  }
}

/** Seats whoever is to act, until the task is over. A trial that is already under way goes on from there. */
export function conduct(sitting: Sitting, players: Players): Promise<void> {
  if (isArena(sitting.trial.log.state)) return takeTurns(sitting, players);
  return sitting.seat(players.agent, { history: sitting.history(sitting.task.side) });
}
