import { type Command, InvalidArgumentError, Option } from "commander";
import { numberFrom, repeated, wholeNumber } from "../options.js";

export const AGENTS =
  "anthropic:MODEL, openai:MODEL, claude-code, codex, gemini-cli, cmd:COMMAND, ./your-module.ts, reference or idle";

export const positive = numberFrom(0, { above: true });

function price(text: string) {
  const parts = text.split(",").map(numberFrom(0));
  const [input, output, cached] = parts;
  if (input === undefined || output === undefined || parts.length > 3)
    throw new InvalidArgumentError("Write INPUT,OUTPUT or INPUT,OUTPUT,CACHED, such as 3,15,0.3.");
  return { input, output, cached: cached ?? input };
}

/** The options that say how a trial is worked and graded. */
export function withAgentOptions(command: Command): Command {
  return command
    .optionsGroup("The agent:")
    .option("--payer-agent <agent>", "in suite arena, who plays the payer (default: the same agent)")
    .option("--base-url <url>", "the model's server, such as OpenRouter or a local one")
    .option("--temperature <t>", "the model's temperature", numberFrom(0))
    .option("--max-tokens <n>", "the most tokens in one reply", wholeNumber(1))
    .option("--context <n>", "the tokens that the model's context holds (default: as listed)", wholeNumber(1))
    .option("--effort <level>", "how hard a reasoning model thinks, in its vendor's words")
    .option("--price <in,out[,cached]>", "US dollars for a million tokens", price)
    .option("--prompt <file>", "a system prompt in place of ours")
    .addOption(
      new Option(
        "--protocol <how>",
        "how a model acts; text is MedAgentBench's GET, POST and FINISH",
      ).choices(["tools", "text"]),
    )
    .addOption(new Option("--tools <how>", "how a program reaches the tools").choices(["mcp", "shell"]))
    .addOption(new Option("--documents <as>", "how a program gets documents").choices(["markdown", "pdf"]))
    .optionsGroup("A program's sandbox:")
    .option("--allow-read <path>", "a further file or folder that it may read; repeat it for more", repeated)
    .option("--allow-write <path>", "a file or folder that it may change; repeat it for more", repeated)
    .option("--allow-env <name>", "a further variable that it is given; repeat it for more", repeated)
    .option("--unconfined", "run it with no sandbox, where it can read the answers; marks the run")
    .optionsGroup("The world:")
    .option("--handbook <dir>", "a folder to use as the handbook")
    .addOption(
      new Option("--ablation <name>", "leave out part of the handbook").choices([
        "full",
        "no_domain",
        "no_medical",
        "none",
      ]),
    )
    .option("--people <model>", "a model that speaks for patients and clinicians, and reads for them")
    .option(
      "--reader <model>",
      "the model that reads the agent's prose (default: one at the agent's own server)",
    )
    .option("--no-reader", "no model reads it, so trials that rest on it are unjudged")
    .option("--judge <model>", "a model that grades the prose; repeat it for a jury", repeated)
    .optionsGroup("Limits:")
    .option("--max-turns <n>", "model replies in one trial (default: 150 for a case)", wholeNumber(1))
    .option("--max-seconds <s>", "time for one trial (default: 1800 for a case)", positive)
    .option("--max-cost <usd>", "spend on one trial", positive);
}
