import { wholeNumber } from "../options.js";
import { command, program, TRIALS } from "./command.js";

const labels = program
  .command("labels")
  .description("check the graders and the jury of suite patient against your own labels");

command("sample", "write conversations to a CSV file, with empty columns to label", labels)
  .argument("<trials>", TRIALS)
  .requiredOption("--out <file>", "the file to write")
  .option("--replace", "replace a file that differs, with any labels in it")
  .option("--count <n>", "how many", wholeNumber(1), 30)
  .action(async (trials, options) => (await import("../commands/labels.js")).sample(trials, options));

command("agreement", "compare labelled samples with the graders and the jury", labels)
  .argument("<files...>", "one for each person who labelled")
  .action(async (files, options) => (await import("../commands/labels.js")).agreement(files, options));
