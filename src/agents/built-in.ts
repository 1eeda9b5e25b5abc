import { InputError } from "../events/errors.js";
import type { Agent, Oracle } from "./agent.js";
import { baselines } from "./baselines.js";
import { flawedFhirAgents } from "./fhir/flawed.js";
import { flawedAgent, flaws } from "./flawed.js";
import { patientFlaws } from "./patient/flaws.js";
import { reference } from "./reference.js";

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
