import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

import { InputError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import type { JsonObject } from "../../events/json.js";
import { modulesOf } from "../../files/imports.js";
import { namesModel } from "../../models/load.js";
import { namesProgram } from "../load-agent.js";

/** The hash of each file, by its path as the run names it. */
export type AgentCode = Record<string, string>;

const isModule = (name: unknown): name is string =>
  typeof name === "string" && /\.[cm]?[jt]s$/i.test(name) && !namesModel(name) && !namesProgram(name);

/** The modules that a run's spec names as agents, and all of the user's own that they load. */
export function agentCodeOf({ agent, payerAgent }: JsonObject): AgentCode {
  const code: AgentCode = {};
  for (const entry of [agent, payerAgent].filter(isModule)) {
    if (!existsSync(entry)) throw new InputError(`There is no file ${resolve(entry)}.`);
    const folder = dirname(realpathSync(entry));
    for (const [file, text] of modulesOf(entry))
      code[join(dirname(entry), relative(folder, file))] = sha256(text);
  }
  return code;
}

/** The JavaScript files that this process has loaded. Node keeps those as they were, whatever is on disk now. */
const loaded = new Map<string, string>();

/** To be called before the agents are loaded. Throws `InputError` unless they would be the run's own. */
export function checkAgentCode(spec: JsonObject, wanted: AgentCode): void {
  const own = agentCodeOf(spec);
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
