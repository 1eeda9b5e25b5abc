import { Command, Option } from "commander";
import { DEFAULT_STORE } from "../events/stores/open.js";
import { VERSION } from "../gateway/version.js";
import { count, repeated, seeds, selecting, wholeNumber } from "./options.js";

export const program = new Command("caselog")
  .description("An event-sourced world for testing and training AI agents on US healthcare operations.")
  .version(VERSION)
  .exitOverride();

const TRIALS = "a trial's id, a run's name, or RUN/TEXT for its trials whose task, agent or folder has TEXT";

function command(name: string, description: string, parent = program): Command {
  return parent
    .command(name)
    .description(description)
    .option("--store <store>", "a SQLite path, or `memory`", DEFAULT_STORE)
    .option("--json", "print one JSON document");
}

// Each command loads its own code, so that `caselog call` does not wait for the engine, nor `run` for a server.
command("tools", "list the tools that agents can call")
  .argument("[name]", "show one tool in full")
  .action(async (name, options) => (await import("./commands/tools.js")).tools(name, options));

selecting(command("tasks", "list a suite's tasks"))
  .addOption(count())
  .action(async (options) => (await import("./commands/tasks.js")).tasks(options));

selecting(command("run", "run an agent on a suite, and grade each trial"))
  .requiredOption("--agent <agent>", "`reference`, `idle`, `baseline:NAME` or `flawed:NAME`")
  .addOption(count())
  .option("--task <id>", "only this task; may be repeated", repeated)
  .option("--attempts <k>", "trials of each task", wholeNumber(1), 1)
  .option("--name <run>", "the run's name")
  .option("--resume", "carry on with the named run, or start it if it is new")
  .action(async (options) => (await import("./commands/run.js")).run(options));

selecting(
  command("serve", "serve MCP over HTTP; with --task, open a trial and print its instruction, URL and token"),
)
  .option("--task <id>", "open a trial of this task; may be repeated", repeated)
  .option("--port <n>", "0 picks a free one", wholeNumber(0, 65_535), 8100)
  .option("--host <address>", "the address to bind", "127.0.0.1")
  .option("--allow-host <name>", "another name by which clients reach the server; may be repeated", repeated)
  .action(async (options) => (await import("./commands/serve.js")).serve(options));

selecting(command("mcp", "serve one trial over MCP on standard input and output"))
  .option("--task <id>", "open a trial of this task")
  .addOption(new Option("--trial <id>", "carry on with a stored trial").conflicts("task"))
  .action(async (options) => (await import("./commands/mcp.js")).mcp(options));

command("call", "make one call to a running server")
  .argument("<tool>", "for example triage.get")
  .argument("[json]", "the arguments, or - to read them from standard input", "{}")
  .addOption(new Option("--url <url>", "as `serve` printed it").env("CASELOG_URL").makeOptionMandatory())
  .addOption(new Option("--token <token>", "the trial's token").env("CASELOG_TOKEN").makeOptionMandatory())
  .action(async (tool, json, options) => (await import("./commands/call.js")).call(tool, json, options));

command("trials", "list stored trials")
  .argument("[trials]", TRIALS)
  .action(async (trials, options) => (await import("./commands/trials.js")).trials(trials, options));

command("replay", "show a trial from its log alone, or verify it")
  .argument("<trials>", TRIALS)
  .option("--at <n>", "as it stood after n calls", wholeNumber(0))
  .option("--view <app>", "what one app shows, for example triage")
  .addOption(
    new Option("--verify", "check the hash chain and execute every call again").conflicts(["at", "view"]),
  )
  .action(async (trials, options) => (await import("./commands/replay.js")).replay(trials, options));

command("grade", "grade trials, with the reason and evidence for each check")
  .argument("<trials>", TRIALS)
  .action(async (trials, options) => (await import("./commands/grade.js")).grade(trials, options));

command("diff", "show where two trials parted")
  .argument("<a>", "one trial: its id, or RUN/TASK[/AGENT]")
  .argument("<b>", "the other")
  .option("--prose", "also show differences of wording")
  .action(async (a, b, options) => (await import("./commands/diff.js")).diff(a, b, options));

command("export", "write trials to a file that `import` reads back whole")
  .argument("<trials>", TRIALS)
  .requiredOption("--out <path>", "the file to write")
  .addOption(new Option("--format <format>", "the file's format").choices(["jsonl"]).default("jsonl"))
  .action(async (trials, options) => (await import("./commands/export.js")).exportTrials(trials, options));

command("import", "re-execute chi-Bench packets or trial folders, or read our own exports")
  .argument("<paths...>")
  .option("--name <run>", "the run's name")
  .action(async (paths, options) => (await import("./commands/import.js")).importTrials(paths, options));

command("handbook", "write the handbook to a folder, as an agent skill")
  .requiredOption("--out <dir>", "the folder to write")
  .addOption(seeds())
  .action(async (options) => (await import("./commands/handbook.js")).handbook(options));

command("workspace", "write a trial's case folders to a folder, as its agent could see them")
  .argument("<trial>", "one trial: its id, or RUN/TASK[/AGENT]")
  .requiredOption("--out <dir>", "the folder to write")
  .option("--collect", "first log the files that were added or changed in that folder, as the agent's writes")
  .action(async (trial, options) => (await import("./commands/workspace.js")).workspace(trial, options));

command(
  "check",
  "check seed files, show each policy with its boundary cases, and run `reference` on them",
  program.command("seeds").description("work with your own seed files"),
)
  .argument("[dir]", "by default, the built-in seeds")
  .action(async (dir, options) => (await import("./commands/seeds.js")).checkSeeds(dir, options));
