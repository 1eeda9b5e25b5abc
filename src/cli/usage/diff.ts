import { command } from "./command.js";

command("diff", "show where two trials parted")
  .argument("<a>", "one trial: its id, or RUN/TASK[/AGENT]")
  .argument("<b>", "the other")
  .option("--prose", "also show differences of wording")
  .action(async (a, b, options) => (await import("../commands/diff.js")).diff(a, b, options));
