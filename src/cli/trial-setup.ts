import { Console } from "node:console";
import { textProtocol } from "../agents/text-protocol.js";
import { InputError } from "../events/errors.js";
import { readText } from "../files/text.js";
import { loadModel, namesModel } from "../models/load.js";
import { type AgentOptions, loadAgent, namesProgram } from "../runs/load-agent.js";
import type { TrialSetup } from "../runs/plan.js";
import { loadReader } from "./load-reader.js";
import { progress } from "./terminal.js";

export type SetupFlags = Omit<AgentOptions, "protocol"> &
  Pick<TrialSetup, "maxTurns" | "maxSeconds" | "maxCost" | "ablation" | "handbook"> & {
    protocol?: "tools" | "text";
    payerAgent?: string;
    people?: string;
    reader?: string | false;
    judge?: string[];
  };

const FOR_PROGRAMS = ["tools", "documents", "unconfined", "allowRead", "allowWrite", "allowEnv"] as const;

const readPrompt = (path: string) => readText(path, { what: `the prompt in ${path}` }).trim();

/** The first Ctrl-C lets trials under way be marked as abandoned. The second does not wait. */
export function interruption(): AbortSignal {
  const interrupt = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"])
    process.on(name, () => {
      if (interrupt.signal.aborted) process.exit(130);
      process.exitCode = 130;
      progress("\nStopping. Finished trials are stored.");
      interrupt.abort(new Error("The run was interrupted."));
    });
  return interrupt.signal;
}

/** Loads the agents and models that the flags name. */
export async function loadSetup(agent: string, flags: SetupFlags): Promise<TrialSetup> {
  const { payerAgent, people, judge = [], maxTurns, maxSeconds, maxCost, ablation, handbook } = flags;
  const protocol = flags.protocol === "text" ? textProtocol : undefined;
  if (protocol && !namesModel(agent))
    throw new InputError(`--protocol is for a model, and ${agent} is none.`);
  const players = [agent, payerAgent ?? agent];
  const forPrograms = FOR_PROGRAMS.find((flag) => flags[flag] !== undefined);
  if (forPrograms && !players.some(namesProgram))
    throw new InputError(
      `--${forPrograms.replace(/[A-Z]/, "-$&").toLowerCase()} is for an agent program, and ${agent.replace(/[@#].*/s, "")} is none.`,
    );
  // A user's module runs in this process, and what it logs must not break the JSON on standard output.
  globalThis.console = new Console(process.stderr);
  const options = {
    ...flags,
    protocol,
    prompt: flags.prompt === undefined ? undefined : readPrompt(flags.prompt),
  };
  return {
    agent: await loadAgent(agent, options),
    payerAgent: payerAgent === undefined ? undefined : await loadAgent(payerAgent, options),
    people: people === undefined ? undefined : await loadModel(people),
    reader: await loadReader(flags.reader),
    judges: await Promise.all(judge.map((spec) => loadModel(spec))),
    maxTurns,
    maxSeconds,
    maxCost,
    ablation,
    handbook,
  };
}

export const setupFrom = async (agent: string, flags: SetupFlags): Promise<TrialSetup> => ({
  ...(await loadSetup(agent, flags)),
  signal: interruption(),
  onNotice: progress,
});
