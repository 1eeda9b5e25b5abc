import { basename, extname } from "node:path";
import { z } from "zod";
import { InputError, messageOf } from "../../events/errors.js";
import { isObject } from "../../events/json.js";
import { describeIssues } from "../../events/schemas.js";
import type { Agent } from "../agent.js";
import { importUserFile } from "../user-file.js";
import { owningStrays } from "./stray-errors.js";

const isAgent = (value: unknown): value is Omit<Agent, "name"> & { name?: unknown } =>
  isObject(value) && typeof value.work === "function";

const dollars = z.number().min(0);
const described = z.object({
  settings: z.record(z.string(), z.json().optional()).optional(),
  price: z.object({ input: dollars, cached: dollars, output: dollars }).nullish(),
});

/** The agent that a user's file exports, as its default or as `agent`. */
export async function moduleAgent(path: string): Promise<Agent> {
  const exported = await importUserFile(path);
  const agent = [exported.default, exported.agent, exported].find(isAgent);
  if (!agent)
    throw new InputError(
      `${path} exports no agent. Write \`export default { name: "mine", async work(seat) { … } }\`. It exports: ${Object.keys(exported).join(", ") || "nothing"}.`,
    );
  const { name, settings, price } = agent;
  const { error } = described.safeParse({ settings, price });
  if (error)
    throw new InputError(
      `The agent in ${path} may have \`settings\`, an object of JSON, and a \`price\` of {input, cached, output}. ${describeIssues(error)[0]}`,
    );
  return {
    name: typeof name === "string" && name !== "" ? name : basename(path, extname(path)),
    price,
    get settings() {
      return agent.settings;
    },
    async check() {
      try {
        await agent.check?.();
      } catch (error) {
        throw new InputError(`The agent in ${path} failed its own check: ${messageOf(error)}`);
      }
    },
    work: (seat) => owningStrays(() => agent.work(seat)),
  };
}
