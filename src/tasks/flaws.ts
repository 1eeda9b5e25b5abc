import type { JsonObject } from "../events/json.js";
import type { Flaw } from "./kind.js";

type Does = Flaw<unknown>["does"];

/** Changes the arguments of each call whose name ends so. */
export const sends =
  (name: string, change: (args: JsonObject) => JsonObject): Does =>
  (callTool, tool, args) =>
    tool.endsWith(name) ? callTool(tool, { ...args, ...change(args) }) : undefined;

/** Leaves out each call whose name ends so. */
export const skips =
  (...names: string[]): Does =>
  (_, tool) =>
    names.some((name) => tool.endsWith(name)) ? Promise.resolve({}) : undefined;
