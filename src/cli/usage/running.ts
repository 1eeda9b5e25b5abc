import { count, repeated, selecting, suiteFile, suiteFiles, twins, wholeNumber } from "../options.js";
import { AGENTS, positive, withAgentOptions } from "./agent-options.js";
import { command } from "./command.js";
import { withFhirOptions } from "./fhir-options.js";
import { addWorkerCommand, withQueueOptions } from "./workers.js";

command("tools", "list the tools that agents can call")
  .argument("[name]", "show one tool in full")
  .option("--side <side>", "only one side's: provider, payer, cm, fhir, or assistant for suite patient")
  .addOption(suiteFile())
  .action(async (name, options) => (await import("../commands/tools.js")).tools(name, options));

withFhirOptions(selecting(command("tasks", "list a suite's tasks")))
  .addOption(count())
  .addOption(twins())
  .action(async (options) => (await import("../commands/tasks.js")).tasks(options));

const run = withAgentOptions(
  withFhirOptions(selecting(command("run", "run an agent on a suite, and grade each trial")))
    .requiredOption("--agent <agent>", AGENTS)
    .addOption(count())
    .addOption(twins())
    .option("--task <id>", "only this task; may be repeated", repeated)
    .option("--seed-of <run>", "use the seed of a stored run, so that the two can be compared")
    .option("--attempts <k>", "trials of each task", wholeNumber(1), 1)
    .option("--concurrency <n>", "trials at once", wholeNumber(1, 1000), 4)
    .option("--name <run>", "the run's name")
    .option("--resume", "carry on with the named run, or start it if it is new")
    .option("--retry-errors", "with --resume, make again the trials that met an infrastructure error")
    .option("--out <dir>", "with --task-file, where runs.jsonl and overall.json go (default: outputs/RUN)")
    .option("--replace", "with --task-file, replace the results of another run in that folder")
    .option("--dry-run", "check the set-up and estimate the cost, with no model asked and nothing stored"),
).option("--budget <usd>", "start no further trial once the run has spent this much", positive);
withQueueOptions(run).action(async (options) => (await import("../commands/run.js")).run(options));

addWorkerCommand();

withAgentOptions(
  command("fork", "carry on from any call of a trial, in a new one with the same settings")
    .argument("<trial>", "one trial: its id, or RUN/TASK[/AGENT]")
    .addOption(suiteFiles())
    .option("--at <n>", "how many of its calls to keep (default: all)", wholeNumber(0))
    .option("--agent <agent>", "who carries on; without it, the fork is left open for you"),
)
  .optionsGroup("Unlike the parent:")
  .option("--no-people", "the people's scripts, where the parent had a model for them")
  .option("--no-judge", "no judge, where the parent had one")
  .action(async (trial, options) => (await import("../commands/fork.js")).fork(trial, options));
