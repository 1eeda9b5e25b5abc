import { InputError } from "../events/errors.js";
import type { Desk } from "../scenarios/desk.js";
import { playPayerCase } from "../scenarios/payer/playbook.js";
import type { Agent, Oracle, Seat } from "./agent.js";

function deskAt(seat: Seat): Desk {
  return async (tool, args) => {
    const outcome = await seat.call(tool, args);
    if (!outcome.ok) throw new Error(`${tool} was refused: ${outcome.refusal.message}`);
    return outcome.result;
  };
}

/** Reads the answer key and does the work through the real tools, which shows that a task can be passed. */
export const reference: Oracle = {
  name: "reference",
  async workKnowing(seat, task) {
    for (const event of task.setup)
      if (event.type === "PayerKeySet") await playPayerCase(deskAt(seat), event.data);
  },
};

/** Makes no call, which shows that a task cannot be passed by doing nothing. */
export const idle: Agent = { name: "idle", async work() {} };

export function agentNamed(name: string): Agent | Oracle {
  const agents = [reference, idle];
  const agent = agents.find((candidate) => candidate.name === name);
  if (agent) return agent;
  throw new InputError(
    `There is no agent ${name}. Built in: ${agents.map((known) => known.name).join(", ")}. Connect your own with \`caselog serve --task ID\`.`,
  );
}
