import type { Agent, Oracle } from "../agents/agent.js";
import { InputError } from "../events/errors.js";
import { baselines } from "./core/baselines.js";
import { flawedFhirAgents } from "./fhir/flawed.js";
import { flawedAgent, flaws } from "./flawed-agent.js";
import { patientFlaws } from "./patient/flawed.js";
import { reference } from "./reference-agent.js";

/** Makes no call, which shows that a task cannot be passed by doing nothing. */
export const idle: Agent = { name: "idle", async work() {} };

const agents: readonly (Agent | Oracle)[] = [
  reference,
  idle,
  ...baselines,
  ...Object.entries({ ...flaws, ...patientFlaws }).map(([flaw, how]) => flawedAgent(flaw, how)),
  ...flawedFhirAgents,
];

export const isBuiltIn = (agent: Agent | Oracle) => agents.includes(agent);

export function agentNamed(name: string): Agent | Oracle {
  const agent = agents.find((candidate) => candidate.name === name);
  if (agent) return agent;
  throw new InputError(
    `There is no agent ${name}. Built in: ${agents.map((known) => known.name).join(", ")}. Connect your own with \`caselog serve --task ID\`.`,
  );
}
