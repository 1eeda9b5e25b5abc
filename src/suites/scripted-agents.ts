import type { Agent, Oracle } from "../agents/agent.js";
import { InputError } from "../events/errors.js";
import type { AnyFlaw, AnyKind } from "../tasks/kind.js";
import type { Suite } from "../tasks/suite.js";
import {
  baselines,
  careShortcuts,
  fhirShortcuts,
  patientShortcuts,
  payerShortcuts,
  providerShortcuts,
} from "./built-in.js";
import { builtInKinds } from "./kinds.js";
import { flawedAgent, reference } from "./reference-agent.js";

/** Makes no call, which shows that a task cannot be passed by doing nothing. */
export const idle: Agent = { name: "idle", async work() {} };

export const flawsOf = (kinds: readonly AnyKind[]): Record<string, AnyFlaw> =>
  Object.assign({}, ...kinds.map(({ flaws }) => flaws));

const flawedAgents = (kinds: readonly AnyKind[]) =>
  Object.entries(flawsOf(kinds)).map(([name, flaw]) => flawedAgent(name, flaw));

const builtIn: readonly (Agent | Oracle)[] = [
  reference,
  idle,
  ...baselines,
  ...patientShortcuts,
  ...careShortcuts,
  ...payerShortcuts,
  ...providerShortcuts,
  ...fhirShortcuts,
  ...flawedAgents(builtInKinds),
];

export const isBuiltIn = (agent: Agent | Oracle) => builtIn.includes(agent);

/** With a suite of your own, the flawed agents are that suite's. */
export function agentNamed(name: string, suite?: Suite): Agent | Oracle {
  const agents = suite ? [reference, idle, ...flawedAgents(suite.kinds)] : builtIn;
  const agent = agents.find((candidate) => candidate.name === name);
  if (agent) return agent;
  const known = `${suite ? `Suite ${suite.name} has` : "Built in"}: ${agents.map((one) => one.name).join(", ")}`;
  throw new InputError(
    `There is no agent ${name}. ${known}. Connect your own with \`caselog serve --task ID\`.`,
  );
}
