import { existsSync } from "node:fs";
import { join } from "node:path";

/** A file or folder of the public data, or undefined for a user who has not fetched it. CI must have it. */
function publicData(variable: string) {
  const path = process.env[variable];
  if (path && existsSync(path)) return path;
  if (path) throw new Error(`${variable} names ${path}, which does not exist.`);
  if (process.env.CASELOG_REQUIRE_DATA)
    throw new Error(`${variable} must be set: this run may skip nothing.`);
  return undefined;
}

export const packets = publicData("CASELOG_PACKETS");
export const toolSchemas = publicData("CASELOG_TOOL_SCHEMAS");
export const medAgentBench = publicData("CASELOG_MEDAGENTBENCH");
export const gradingCases = publicData("CASELOG_GRADING_CASES");

export const needsPackets = (context) =>
  context.skip(!packets, "set CASELOG_PACKETS to a folder of chi-Bench leaderboard packets (docs/import.md)");
export const needsToolSchemas = (context) =>
  context.skip(
    !toolSchemas,
    "set CASELOG_TOOL_SCHEMAS to a JSON listing of chi-Bench's tools (docs/import.md)",
  );
export const needsMedAgentBench = (context) =>
  context.skip(!medAgentBench, "set CASELOG_MEDAGENTBENCH to a folder of MedAgentBench cases (docs/fhir.md)");

export const inPackets = (...parts: string[]) => join(packets ?? "", ...parts);
