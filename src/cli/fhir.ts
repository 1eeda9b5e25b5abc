import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import type { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import { alreadyThere, type Replacing, staged } from "../files/output.js";
import { writeOfficialOutputs } from "../formats/medagentbench-outputs.js";
import type { RunResult } from "../runs/runner.js";
import { plural, progress } from "./terminal.js";

type OutputFlags = Replacing & { taskFile?: string; out?: string; name?: string; resume?: string | boolean };

const RESULTS = "runs.jsonl";

const resultsIn = (folder: string): string[] =>
  existsSync(join(folder, RESULTS))
    ? readFileSync(join(folder, RESULTS), "utf8").split("\n").filter(Boolean)
    : [];

export function checkOutputFlags({ taskFile, out, name, resume, replace }: OutputFlags): void {
  if (taskFile === undefined) {
    if (out === undefined && !replace) return;
    throw new InputError(
      `${replace ? "--replace" : "--out"} is for a run of --task-file. \`caselog export\` writes out any other.`,
    );
  }
  // Before the run, so that nothing is spent on results that have no place.
  const folder = out ?? (name && join("outputs", name));
  if (folder && !resume && !replace && resultsIn(folder).length > 0)
    throw alreadyThere(join(folder, RESULTS));
}

/** Writes MedAgentBench's own result files, for a run of its task file. A resumed run only adds to its results. */
export async function writeOutputs(
  engine: Engine,
  result: RunResult,
  { taskFile, out, replace }: OutputFlags,
) {
  if (taskFile === undefined || result.trials.length === 0) return {};
  const folder = out ?? join("outputs", result.run);
  const outputs = await staged(folder, folder, async (staging) => {
    const names = (await writeOfficialOutputs(engine, result, taskFile, staging)).map((path) =>
      basename(path),
    );
    const results = new Set(resultsIn(staging));
    if (!replace && !resultsIn(folder).every((line) => results.has(line)))
      throw alreadyThere(join(folder, RESULTS));
    for (const name of names) renameSync(join(staging, name), join(folder, name));
    // Left from before the run was resumed, they would speak for it.
    for (const name of ["error.jsonl", "overall.json"])
      if (!names.includes(name)) rmSync(join(folder, name), { force: true });
    return names.map((name) => join(folder, name));
  });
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
