import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Writes a trial folder as chi-Bench lays it out. A call is `[tool, args, result]`; a string result is a refusal. */
export function writeTrialFolder(folder, task, calls) {
  const steps = calls.map(([tool, args, result], index) => ({
    step_id: index + 2,
    source: "agent",
    message: "",
    tool_calls: [
      { tool_call_id: `c${index}`, function_name: `mcp__any__${tool.replace(".", "_")}`, arguments: args },
    ],
    observation: {
      results: [
        {
          source_call_id: `c${index}`,
          content:
            typeof result === "string" ? `Error executing tool ${tool}: ${result}` : JSON.stringify(result),
        },
      ],
    },
  }));
  const lines = [
    { _atif_header: { schema_version: "ATIF-v1.7" } },
    { step_id: 1, source: "user", message: "Work the case." },
    ...steps,
  ];
  for (const part of ["agent", "verifier"]) mkdirSync(join(folder, part), { recursive: true });
  writeFileSync(
    join(folder, "result.json"),
    JSON.stringify({ task_name: `org/${task}`, agent_info: { name: "test" } }),
  );
  writeFileSync(
    join(folder, "verifier/scorecard.json"),
    JSON.stringify({ binary_reward: 1, failed_checks: [] }),
  );
  writeFileSync(join(folder, "agent/trajectory.jsonl"), lines.map((line) => JSON.stringify(line)).join("\n"));
  return folder;
}
