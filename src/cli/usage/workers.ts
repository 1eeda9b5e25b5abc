import { type Command, Option } from "commander";
import { numberFrom, suiteFiles, wholeNumber } from "../options.js";
import { command } from "./command.js";

export const withQueueOptions = (run: Command): Command =>
  run
    .optionsGroup("Many machines:")
    .addOption(
      new Option("--queue <url>", "leave the trials to workers, through this postgres://…").conflicts(
        "concurrency",
      ),
    )
    .option(
      "--lease <s>",
      "how long a worker may be silent before its trial goes to another (default: 30)",
      wholeNumber(2, 3600),
    );

export function addWorkerCommand(): void {
  command("worker", "work the trials that `run --queue` queues")
    .option("--queue <url>", "the queue's postgres://… (default: the store)")
    .option("--concurrency <n>", "trials at once", wholeNumber(1, 1000), 4)
    .option("--exit-when-idle <s>", "end once there has been nothing to do for so long", numberFrom(0))
    .addOption(suiteFiles())
    .action(async (options) => (await import("../commands/worker.js")).worker(options));
}
