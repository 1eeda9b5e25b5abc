import type { Agent, Oracle } from "../agents/agent.js";
import type { Sitting } from "./sitting.js";

export interface Players {
  agent: Agent | Oracle;
  /** Plays the payer in a task that has both parties. By default, `agent` does. */
  payerAgent?: Agent | Oracle;
}

/** Seats whoever is to act, until the task is over. A trial that is already under way goes on from there. */
export function conduct(sitting: Sitting, { agent }: Players): Promise<void> {
  return sitting.seat(agent, { history: sitting.history(sitting.task.side) });
}
