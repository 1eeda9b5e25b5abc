import { Option } from "commander";
import { repeated, wholeNumber } from "../options.js";
import { command, TRIALS } from "./command.js";

command("trials", "list stored trials")
  .argument("[trials]", TRIALS)
  .action(async (trials, options) => (await import("../commands/trials.js")).trials(trials, options));

command("replay", "show a trial from its log alone, or verify it")
  .argument("<trials>", TRIALS)
  .option("--at <n>", "as it stood after n calls", wholeNumber(0))
  .option("--view <app>", "what one app shows, for example triage")
  .addOption(
    new Option("--verify", "check the hash chain and execute every call again").conflicts(["at", "view"]),
  )
  .action(async (trials, options) => (await import("../commands/replay.js")).replay(trials, options));

command("grade", "grade trials, with the reason and evidence for each check")
  .argument("<trials>", TRIALS)
  .option("--judge <model>", "a model that grades the prose; repeat it for a jury", repeated)
  .action(async (trials, options) => (await import("../commands/grade.js")).grade(trials, options));
