import { suiteFiles } from "../options.js";
import { command } from "./command.js";

command("diff", "show where two trials, two moments or two runs parted")
  .argument("<a>", "a trial (its id, or RUN/TASK[/AGENT]), TRIAL@N for its first n calls, or a run")
  .argument("<b>", "the other")
  .option("--prose", "also show differences of wording")
  .addOption(suiteFiles())
  .action(async (a, b, options) => (await import("../commands/diff.js")).diff(a, b, options));
