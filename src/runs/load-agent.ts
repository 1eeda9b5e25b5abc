import type { Agent, AgentDefaults, Oracle } from "../agents/agent.js";
import { type ModelAgentOptions, modelAgent } from "../agents/model-agent.js";
import type { Preset } from "../agents/programs/preset.js";
import type { Program, ProgramOptions } from "../agents/programs/program.js";
import { InputError } from "../events/errors.js";
import { lookup } from "../events/json.js";
import { loadModel, namesModel } from "../models/load.js";
import { agentNamed } from "../suites/scripted-agents.js";
import { ownSuiteOf } from "../suites/select.js";
import type { Suite } from "../tasks/suite.js";

export interface AgentOptions extends ProgramOptions, ModelAgentOptions {
  /** With a suite of your own, `flawed:NAME` is one of its flawed agents. */
  suite?: string | Suite;
}

const presets: Record<string, () => Promise<Preset>> = {
  "claude-code": async () => (await import("../agents/programs/claude-code.js")).claudeCode,
  codex: async () => (await import("../agents/programs/codex.js")).codex,
  "gemini-cli": async () => (await import("../agents/programs/gemini-cli.js")).geminiCli,
};

const FORMS = [
  "anthropic:MODEL",
  "openai:MODEL",
  ...Object.keys(presets).map((name) => `${name}[:MODEL]`),
  "cmd:COMMAND",
  "./your-module.ts",
];

export const namesProgram = (spec: string) =>
  ["cmd", ...Object.keys(presets)].includes(spec.replace(/:.*/s, ""));

/** A fork's agent is the same agent, so it has the same reader. */
const withReader = (agent: Agent, reader: Agent["reader"]): Agent => {
  const { withDefaults } = agent;
  return Object.assign(agent, {
    reader,
    withDefaults: withDefaults && ((given: AgentDefaults) => withReader(withDefaults(given), reader)),
  });
};

async function programNamed(spec: string, options: AgentOptions): Promise<Agent | undefined> {
  const asAgent = async (program: Program) =>
    (await import("../agents/programs/program-agent.js")).programAgent(program, options);
  const [, kind = "", rest] = /^([^:]*)(?::\s*(.*?)\s*)?$/s.exec(spec) ?? [];
  if (kind === "cmd") {
    if (!rest) throw new InputError('Give cmd a command, as in --agent "cmd:python agent.py".');
    return asAgent((await import("../agents/programs/command.js")).commandProgram(rest, options));
  }
  const preset = lookup(presets, kind);
  if (!preset) return undefined;
  if (rest === "") throw new InputError(`"${spec}" names no model. Write ${kind} or ${kind}:MODEL.`);
  const loaded = await preset();
  const program = (await import("../agents/programs/preset.js")).presetProgram(loaded, rest, options);
  return withReader(await asAgent(program), async () =>
    (await import("./preset-reader.js")).presetReader(loaded.vendor, rest, options),
  );
}

/** The agent that `--agent` names. */
export async function loadAgent(spec: string, options: AgentOptions = {}): Promise<Agent | Oracle> {
  if (namesModel(spec)) return modelAgent(await loadModel(spec, options), options);
  const program = await programNamed(spec, options);
  if (program) return program;
  if (/\.[cm]?[jt]s$/i.test(spec))
    return (await import("../agents/programs/own-module.js")).moduleAgent(spec);
  try {
    return agentNamed(spec, ownSuiteOf(options));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} Or write one of: ${FORMS.join(", ")}.`);
  }
}
