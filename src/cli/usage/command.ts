import { Command } from "commander";
import { withoutPasswordsOf } from "../../events/stores/location.js";
import { DEFAULT_STORE } from "../../events/stores/open.js";
import { VERSION } from "../../gateway/version.js";
import { loadSuiteFiles } from "../suite-files.js";

export const program = new Command("caselog")
  .description("An event-sourced world for testing and training AI agents on US healthcare operations.")
  .version(VERSION)
  .configureOutput({ outputError: (text, write) => write(withoutPasswordsOf(process.argv, text)) })
  .hook("preAction", (_, chosen) => loadSuiteFiles(chosen))
  .exitOverride();

export const TRIALS =
  "a trial's id, a run's name, or RUN/TEXT for its trials whose task, agent or folder has TEXT";

export function command(name: string, description: string, parent = program): Command {
  return parent
    .command(name)
    .description(description)
    .option("--store <store>", "a SQLite path, postgres://…, esdb://… or `memory`", DEFAULT_STORE)
    .option("--json", "print one JSON document");
}
