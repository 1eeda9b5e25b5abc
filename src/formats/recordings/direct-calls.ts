import { isJsonObject, type Json, type JsonObject, tryParseJson } from "../../events/json.js";
import type { Echo } from "./echoes.js";
import type { RecordedCall } from "./recorded-call.js";
import { readReply } from "./reply.js";
import type { Exchange } from "./steps.js";
import type { ToolFinder } from "./tool-names.js";

/** Names of tools that pass a call on, such as Hermes's `tool_call`. */
const WRAPPER = /(?:tool_?call|(?:call|use)_?(?:mcp_?)?tool|^mcp)$/i;

/** The simulator's tool that an exchange calls, by its own name or through a wrapper. */
export function addressee(exchange: Exchange, findTool: ToolFinder): Pick<RecordedCall, "tool" | "args"> {
  const tool = findTool(exchange.name);
  if (tool) return withArguments(tool, exchange.args);
  if (!WRAPPER.test(exchange.name) || !isJsonObject(exchange.args)) return {};
  const { name, tool_name, toolName, tool: inner, arguments: args, args: shortArgs } = exchange.args;
  const spelling = name ?? tool_name ?? toolName ?? inner;
  const wrapped = typeof spelling === "string" ? findTool(spelling) : undefined;
  return wrapped ? withArguments(wrapped, args ?? shortArgs) : {};
}

function withArguments(tool: string, given: Json | undefined): { tool: string; args?: JsonObject } {
  const args = typeof given === "string" ? tryParseJson(given || "{}") : (given ?? {});
  return isJsonObject(args) ? { tool, args } : { tool };
}

export function lostCall({ echo, repeats }: Echo, findTool: ToolFinder): RecordedCall[] {
  const { tool, args } = repeats ? addressee(repeats, findTool) : {};
  const reply = readReply(echo, tool);
  if (!reply || (repeats && !tool)) return [];
  const spelling =
    reply.outcome.kind === "refused" ? /Error executing tool ([\w.-]+)/.exec(echo)?.[1] : undefined;
  const named = spelling && findTool(spelling);
  return [{ ...(named && { tool: named }), ...reply, ...(tool && args && { repeats: { tool, args } }) }];
}
