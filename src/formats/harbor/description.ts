import { stringify } from "smol-toml";
import { PROMPT, worksOnCases } from "../../agents/programs/briefing.js";
import { ENGINE_VERSION } from "../../engine/execute.js";
import type { Task } from "../../engine/task.js";
import { VERSION } from "../../gateway/version.js";
import { limitsFor, type RunSettings } from "../../notes/settings.js";
import type { Handbook } from "../../runs/handbook.js";
import { GRADER_VERSION } from "../../scoring/grade.js";
import type { Files } from "./containers.js";
import { DATASET, ORIGIN } from "./layout.js";

export interface Exported {
  /** The name of its folder. */
  name: string;
  task: Task;
  book: Handbook;
  /** Those of the run that it was part of, if any. */
  settings?: RunSettings;
}

function taskToml({ name, task, book, settings }: Exported): string {
  return stringify({
    schema_version: "1.2",
    artifacts: [],
    task: {
      name: `${DATASET}/${name}`,
      description: `A ${task.domain} task in caselog's simulation of US healthcare operations.`,
      authors: [],
      keywords: ["healthcare", "mcp", task.domain],
    },
    metadata: {
      benchmark: DATASET,
      dataset: settings ? `${DATASET}-${settings.suite}` : DATASET,
      domain: task.domain,
      difficulty: task.difficulty,
      level: task.level,
      twin_of: task.twin?.of,
      // A secret seed would regenerate the answers of tasks that were not exported.
      seed: settings && (settings.secret_seed ? "secret" : settings.seed),
      world: task.world.hash,
      caselog_version: VERSION,
      engine_version: ENGINE_VERSION,
      task_version: task.version,
      grader_version: GRADER_VERSION,
      handbook_version: book.version,
    },
    verifier: { timeout_sec: 300 },
    agent: { timeout_sec: limitsFor(task, settings?.limits).seconds },
    environment: {
      build_timeout_sec: 1200,
      os: "linux",
      cpus: 2,
      memory_mb: 4096,
      storage_mb: 10_240,
      gpus: 0,
      network_mode: "public",
      mcp_servers: [{ name: "caselog", transport: "streamable-http", url: `${ORIGIN}/mcp` }],
    },
  });
}

function instruction({ side, instruction }: Task): string {
  const surroundings = [
    "The tools are on the MCP server `caselog`.",
    ...(worksOnCases(side)
      ? [
          "The handbook is in `/workspace/handbook/`. Start at its `SKILL.md`.",
          "The workspace tools list and read each case's documents.",
        ]
      : []),
  ];
  return `${PROMPT}\n\n${surroundings.join("\n")}\n\n${instruction.trimEnd()}\n`;
}

const readme = ({ name, task }: Exported) => `# ${DATASET}/${name}

A \`${task.domain}\` task, exported by caselog ${VERSION}. Its people and policies are fictional. It is not one of
chi-Bench's tasks, and a score on it is not a chi-Bench score.

The agent works in the service \`main\`. The simulator and the answer key are in a second service, built from
\`environment/simulator\`. Keep that folder, \`tests\` and \`solution\` from the agent.
`;

/** The files that tell Harbor, the agent and a reader what the task is. */
export const descriptionOf = (exported: Exported): Files => [
  ["task.toml", taskToml(exported)],
  ["instruction.md", instruction(exported.task)],
  ["README.md", readme(exported)],
];
