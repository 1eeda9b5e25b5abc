import { InvalidArgumentError, Option } from "commander";
import { seeds, suiteFiles, wholeNumber } from "../options.js";
import { command, TRIALS } from "./command.js";

const wholeNumbers = (text: string, earlier: number[] = []) => [
  ...earlier,
  ...text.split(",").map((part) => wholeNumber(1)(part.trim())),
];

function rate(text: string): number {
  const [, figure, percent] = /^(\d*\.?\d+) ?(%)?$/.exec(text.trim()) ?? [];
  const share = Number(figure) / (percent ? 100 : 1);
  if (share <= 1) return share;
  throw new InvalidArgumentError(
    "It must be a share from 0 to 1, such as 0.8, or a percentage, such as 80%.",
  );
}

command("report", "score runs or packets, with intervals, cost and causes of failure; compare two")
  .argument("<sources...>", "runs, RUN/TEXT, folders of packets or trials, or exported files")
  .option(
    "-k, --k <list>",
    "the k of pass@k and pass^k, such as 2,5 (default: 3 and the most attempts)",
    wholeNumbers,
  )
  .option("--compare", "compare each with the first (default: when there are two)")
  .option("--fail-under <rate>", "exit 1 if pass@1 is below this, such as 0.8 or 80%", rate)
  .option("--fail-on-drop", "exit 1 if a run is significantly worse than the first")
  .addOption(
    new Option("--format <format>", "by default, terminal").choices([
      "terminal",
      "json",
      "csv",
      "markdown",
      "md",
      "junit",
    ]),
  )
  .action(async (sources, options) => (await import("../commands/report.js")).showReport(sources, options));

command(
  "export",
  "write trials as a file for `import`, a leaderboard packet, Harbor tasks, or conversations for training",
)
  .argument("<trials>", TRIALS)
  .requiredOption("--out <path>", "the file to write, or the folder to write in")
  .addOption(
    new Option("--format <format>", "what to write")
      .choices(["jsonl", "packet", "harbor", "chat"])
      .default("jsonl"),
  )
  .option("--replace", "replace an earlier export that differs")
  .option("--team <name>", "packet: whose it is")
  .option("--contact <address>", "packet: how to reach them")
  .option("--id <id>", "packet: its id (default: from the run's name)")
  .option("--notes <text>", "packet: notes for its readers")
  .option("--attempt <n>", "packet: only this attempt at each task", wholeNumber(1))
  .option("--withhold-seed", "packet: leave a secret seed out, and refuse a public one")
  .addOption(
    new Option("--reveal-seed", "packet: put a secret seed in, so that others can import it").conflicts(
      "withholdSeed",
    ),
  )
  .option("--handbook <dir>", "harbor: the handbook, if the run had one of its own")
  .addOption(suiteFiles())
  .action(async (trials, options) => (await import("../commands/export.js")).exportTrials(trials, options));

command("import", "re-execute packets or trial folders, or read an exported file")
  .argument("<paths...>")
  .option("--name <run>", "the run's name. The same import, given again, finishes one that was stopped")
  .addOption(seeds())
  .action(async (paths, options) => (await import("../commands/import.js")).importTrials(paths, options));
