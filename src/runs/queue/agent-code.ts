import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import type { JsonObject } from "../../events/json.js";
import { readText } from "../../files/text.js";
import { namesModel } from "../../models/load.js";
import { namesProgram } from "../load-agent.js";

/** The hash of each file, by its path as the run names it. */
export type AgentCode = Record<string, string>;

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?(?:\/[^"'\n]*)?)["']/g;

const isModule = (name: unknown): name is string =>
  typeof name === "string" && /\.[cm]?[jt]s$/i.test(name) && !namesModel(name) && !namesProgram(name);

/** The modules that a run's spec names as agents, and all that they import by a relative path. */
export async function agentCodeOf({ agent, payerAgent }: JsonObject): Promise<AgentCode> {
  const code: AgentCode = {};
  for (const entry of [agent, payerAgent].filter(isModule)) {
    const jiti = (await import("jiti")).createJiti(import.meta.url);
    const root = realpathOf(entry);
    // A set grows as it is walked.
    const files = new Set([root]);
    for (const file of files) {
      const text = readText(file, { lenient: true });
      code[join(dirname(entry), relative(dirname(root), file))] = sha256(text);
      for (const [, name = ""] of text.matchAll(RELATIVE_IMPORT)) {
        const found = jiti.esmResolve(name, { parentURL: pathToFileURL(file).href, try: true });
        if (found) files.add(fileURLToPath(found));
      }
    }
  }
  return code;
}

function realpathOf(path: string): string {
  if (!existsSync(path)) throw new InputError(`There is no file ${resolve(path)}.`);
  return realpathSync(path);
}

/** The JavaScript files that this process has loaded. Node keeps those as they were, whatever is on disk now. */
const loaded = new Map<string, string>();

/** To be called before the agents are loaded. Throws `InputError` unless they would be the run's own. */
export async function checkAgentCode(spec: JsonObject, wanted: AgentCode): Promise<void> {
  const own = await agentCodeOf(spec);
  const unlike = Object.keys({ ...wanted, ...own }).filter((path) => own[path] !== wanted[path]);
  if (unlike.length > 0)
    throw new InputError(
      `The agent's code differs here: ${unlike.join(", ")}. Give the worker the same files.`,
    );
  const scripts = Object.entries(own).filter(([path]) => /\.[cm]?js$/i.test(path));
  for (const [path, hash] of scripts)
    if ((loaded.get(resolve(path)) ?? hash) !== hash)
      throw new InputError(`${path} has changed since this worker loaded it. Start the worker again.`);
  for (const [path, hash] of scripts) loaded.set(resolve(path), hash);
}
