import { join } from "node:path";
import type { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import { writeOfficialOutputs } from "../runs/fhir/outputs.js";
import type { RunResult } from "../runs/runner.js";
import { plural, progress } from "./terminal.js";

type OutputFlags = { taskFile?: string; out?: string };

export function checkOutputFlags({ taskFile, out }: OutputFlags): void {
  if (out !== undefined && taskFile === undefined)
    throw new InputError("--out is for a run of --task-file. `caselog export` writes out any other.");
}

/** Writes MedAgentBench's own result files, for a run of its task file. */
export async function writeOutputs(engine: Engine, result: RunResult, { taskFile, out }: OutputFlags) {
  if (taskFile === undefined || result.trials.length === 0) return {};
  const outputs = await writeOfficialOutputs(engine, result, taskFile, out ?? join("outputs", result.run));
  progress(`Wrote ${outputs.join(" and ")}.`);
  return { outputs };
}

export const describeRecord = (
  url: string,
  { trial, token }: { trial: string; token: string },
  resources: number,
  open: boolean,
) =>
  `FHIR is at ${url}/ with ${plural(resources, "resource")}.

Trial: ${trial}
Token: ${token} (${open ? "for MCP; FHIR needs none" : "needed, as the server is not on loopback"})

Afterwards, every request:
  caselog replay ${trial}`;
