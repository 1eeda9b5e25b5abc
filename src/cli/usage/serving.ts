import { InvalidArgumentError, Option } from "commander";
import { repeated, selecting, twins, wholeNumber } from "../options.js";
import { command } from "./command.js";
import { withFhirOptions } from "./fhir-options.js";

const PEOPLE = "the model for the simulated people, in a stored trial that had one";
const READER = "the model that reads the agent's prose; without one, trials that rest on it are unjudged";
const NO_READER = "none, in a stored trial that had one";

function onlyOne(id: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("`mcp` serves one trial. `serve` takes several.");
  return id;
}

withFhirOptions(
  selecting(
    command(
      "serve",
      "serve the viewer, and MCP and FHIR over HTTP; with --task, open a trial and print its URL and token",
    ),
  ),
)
  .option("--task <id>", "open a trial of this task; may be repeated", repeated)
  .addOption(twins())
  .option("--trial <id>", "carry on with this stored trial, such as a fork; may be repeated", repeated)
  .option("--people <model>", PEOPLE)
  .option("--reader <model>", READER)
  .option("--no-reader", NO_READER)
  .option("--port <n>", "0 picks a free one", wholeNumber(0, 65_535), 8100)
  .option("--host <address>", "the address to bind", "127.0.0.1")
  .option("--allow-host <name>", "another name by which clients reach the server; may be repeated", repeated)
  .action(async (options) => (await import("../commands/serve.js")).serve(options));

withFhirOptions(selecting(command("mcp", "serve one trial over MCP on standard input and output")))
  .option("--task <id>", "open a trial of this task", onlyOne)
  .addOption(new Option("--trial <id>", "carry on with a stored trial").conflicts(["task", "level"]))
  .option("--people <model>", PEOPLE)
  .option("--reader <model>", READER)
  .option("--no-reader", NO_READER)
  .action(async (options) => (await import("../commands/mcp.js")).mcp(options));

command("call", "make one call to a running server")
  .argument("<tool>", "for example triage.get")
  .argument("[json]", "the arguments, or - to read them from standard input", "{}")
  .addOption(new Option("--url <url>", "as `serve` printed it").env("CASELOG_URL").makeOptionMandatory())
  .addOption(new Option("--token <token>", "the trial's token").env("CASELOG_TOKEN").makeOptionMandatory())
  .action(async (tool, json, options) => (await import("../commands/call.js")).call(tool, json, options));
