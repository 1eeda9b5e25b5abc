import { Option } from "commander";
import { command, TRIALS } from "./command.js";

command("export", "write trials to a file that `import` reads back whole")
  .argument("<trials>", TRIALS)
  .requiredOption("--out <path>", "the file to write")
  .addOption(new Option("--format <format>", "the file's format").choices(["jsonl"]).default("jsonl"))
  .action(async (trials, options) => (await import("../commands/export.js")).exportTrials(trials, options));

command("import", "re-execute chi-Bench packets or trial folders, or read our own exports")
  .argument("<paths...>")
  .option("--name <run>", "the run's name")
  .action(async (paths, options) => (await import("../commands/import.js")).importTrials(paths, options));
