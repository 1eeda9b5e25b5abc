import { Option } from "commander";
import { repeated, suiteFiles, wholeNumber } from "../options.js";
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
  .addOption(suiteFiles())
  .action(async (trials, options) => (await import("../commands/replay.js")).replay(trials, options));

command("grade", "grade trials, with the reason and evidence for each check")
  .argument("<trials>", TRIALS)
  .option(
    "--judge <model>",
    "a model that grades the prose, and reads what is unread; repeat it for a jury",
    repeated,
  )
  .option("--reader <model>", "a model that reads the messages that none has, which settles unjudged trials")
  .addOption(
    new Option("--grader <file>", "apply your own checks, from a TypeScript file").conflicts([
      "judge",
      "reader",
    ]),
  )
  .addOption(suiteFiles())
  .action(async (trials, options) => (await import("../commands/grade.js")).grade(trials, options));

command("query", "filter and count trials, calls, events or verdicts, or ask in SQL")
  .argument("[trials]", `${TRIALS}; by default, all`)
  .addOption(
    new Option("--from <view>", "what to list (default: trials)").choices([
      "trials",
      "calls",
      "events",
      "verdicts",
    ]),
  )
  .option("--where <test>", "COLUMN=VALUE, or with != ~ !~ < <= > >=; may be repeated", repeated)
  .option("--select <columns>", "the columns to show, with commas; data.letter_type looks inside one")
  .addOption(new Option("--count-by <columns>", "count the rows for each value").conflicts("select"))
  .addOption(new Option("--count", "count the rows").conflicts(["select", "countBy"]))
  .option("--limit <n>", "at most n rows", wholeNumber(0))
  .addOption(
    new Option("--sql <select>", "one SELECT over the views of a SQLite store").conflicts([
      "from",
      "where",
      "select",
      "count",
      "countBy",
    ]),
  )
  .addOption(new Option("--format <format>", "(default: table)").choices(["table", "json", "csv"]))
  .action(async (trials, options) => (await import("../commands/query.js")).query(trials, options));
