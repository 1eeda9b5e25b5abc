import { Option } from "commander";
import { count, level, seeds, suiteFile } from "../options.js";
import { command, program } from "./command.js";

command("handbook", "write the handbook to a folder, as an agent skill")
  .requiredOption("--out <dir>", "the folder to write")
  .option("--replace", "replace pages that differ")
  .addOption(seeds())
  .addOption(
    new Option("--trial <id>", "the handbook of this stored trial, such as a fork").conflicts("seeds"),
  )
  .addOption(suiteFile().conflicts("seeds"))
  .action(async (options) => (await import("../commands/handbook.js")).handbook(options));

command("workspace", "write a trial's case folders to a folder, as its agent could see them")
  .argument("<trial>", "one trial: its id, or RUN/TASK[/AGENT]")
  .requiredOption("--out <dir>", "the folder to write")
  .option("--collect", "first log the files that were added or changed in that folder, as the agent's writes")
  .action(async (trial, options) => (await import("../commands/workspace.js")).workspace(trial, options));

command(
  "check",
  "check seed files, show each policy with its boundary cases, and run `reference` on them",
  program.command("seeds").description("work with your own seed files"),
)
  .argument("[dir]", "by default, the built-in seeds")
  .action(async (dir, options) => (await import("../commands/seeds.js")).checkSeeds(dir, options));

command(
  "check",
  "hold that a suite's checks can pass and fail, and that generated calls break nothing",
  program.command("suite").description("work with a suite of your own"),
)
  .argument("<file>", "the suite's file")
  .option("--seed <n>", "a whole number, or `random` (default: 0)")
  .addOption(level())
  .addOption(count())
  .action(async (file, options) => (await import("../commands/suite.js")).check(file, options));
