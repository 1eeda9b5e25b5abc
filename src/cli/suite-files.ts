import { Console } from "node:console";
import type { Command } from "commander";

const namesFile = (name: string) => /\.[cm]?[jt]s$|[\\/]/i.test(name);

/** Loads the files that `--suite` names. Only the command line names a file: a store or a request never does. */
export async function loadSuiteFiles(command: Command): Promise<void> {
  const { suite }: { suite?: string | string[] } = command.opts();
  const files = [suite ?? []].flat().filter(namesFile);
  if (files.length === 0) return;
  // The file runs in this process, and what it logs must not break the JSON, or MCP, on standard output.
  globalThis.console = new Console(process.stderr);
  const { loadSuite } = await import("../suites/load.js");
  const suites = [];
  for (const file of files) suites.push(await loadSuite(file));
  command.setOptionValue("suites", suites);
  command.setOptionValue("suite", Array.isArray(suite) ? undefined : suites[0]);
}
