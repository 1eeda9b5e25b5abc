import { basename, extname } from "node:path";
import { InputError } from "../../events/errors.js";
import { isObject } from "../../events/json.js";
import type { Agent } from "../agent.js";
import { importUserFile } from "../user-file.js";

const isAgent = (value: unknown): value is Omit<Agent, "name"> & { name?: unknown } =>
  isObject(value) && typeof value.work === "function";

/** The agent that a user's file exports, as its default or as `agent`. */
export async function moduleAgent(path: string): Promise<Agent> {
  const exported = await importUserFile(path);
  const agent = [exported.default, exported.agent, exported].find(isAgent);
  if (!agent)
    throw new InputError(
      `${path} exports no agent. Write \`export default { name: "mine", async work(seat) { … } }\`. It exports: ${Object.keys(exported).join(", ") || "nothing"}.`,
    );
  const { name, settings, price } = agent;
  if (settings !== undefined && !isObject(settings))
    throw new InputError(`The \`settings\` of the agent in ${path} must be an object.`);
  return {
    name: typeof name === "string" && name !== "" ? name : basename(path, extname(path)),
    price,
    get settings() {
      return agent.settings;
    },
    check: async () => agent.check?.(),
    work: async (seat) => agent.work(seat),
  };
}
