import type { z } from "zod";
import type { JsonObject } from "../events/json.js";

/** Makes a call that is expected to succeed, and gives its result. A refusal throws. */
export type CallTool = (tool: string, args: JsonObject) => Promise<JsonObject>;

export async function read<T>(
  callTool: CallTool,
  tool: string,
  args: JsonObject,
  shape: z.ZodType<T>,
): Promise<T> {
  return shape.parse(await callTool(tool, args));
}
