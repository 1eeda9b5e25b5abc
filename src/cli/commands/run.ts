import { agentNamed } from "../../agents/built-in.js";
import { runSuite } from "../../runs/runner.js";
import type { Selecting } from "../options.js";
import { print, progress } from "../terminal.js";
import { withEngine } from "../with-engine.js";
import { trialTable } from "./trials.js";

type Options = Selecting & { agent: string; attempts: number; name?: string; resume?: boolean };

export function run(options: Options): Promise<void> {
  const agent = agentNamed(options.agent);
  return withEngine(options, async (engine) => {
    const report = await runSuite(engine, {
      ...options,
      agent,
      tasks: options.task,
      onTrial({ task, passed, error }) {
        if (error) progress(`${task}: the agent stopped with an error: ${error}`);
        else if (process.stderr.isTTY) progress(`${task}: ${passed ? "passed" : "failed"}`);
      },
    });
    const passed = report.trials.filter((trial) => trial.passed).length;
    print(
      options,
      report,
      () => `${trialTable(report.trials)}\n\nRun ${report.run}: ${passed} of ${report.trials.length} passed.`,
    );
  });
}
