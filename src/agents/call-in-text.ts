import { isJsonObject, tryParseJson } from "../events/json.js";
import type { ToolSpec } from "../models/model.js";

/** How chat templates mark a call. A server that reads them takes these out of the text. */
const MARKUP =
  /<\/?(tool_call|toolcall|function_calls?|minimax:tool_call)>|<function=|<invoke name=|\[TOOL_CALLS\]|<\|(python_tag|tool_call\w*)\|>|<｜tool▁call|to=functions\./;
const HERMES = /<tool_call>(.*?)<\/tool_call>/s;
/** A reply that is a call from its first character, even to a tool that the model made up. */
const BARE_CALL = /^\s*\[?\s*\{\s*"name"\s*:\s*"[^"]*"\s*,\s*"(arguments|parameters)"\s*:/;

const escaped = (name: string) => name.replace(/[^\w]/g, "\\$&").replace("__", "(?:__|\\.)");

/**
 * A tool's name where a call would have it: as a JSON name with arguments, as a function that opens the reply or a block
 * of code, or as a ReAct action.
 */
function namesCall(text: string, tools: readonly ToolSpec[]): boolean {
  const name = `(?:${tools.map((tool) => escaped(tool.name)).join("|")})`;
  const inJson = new RegExp(
    `"(?:name|tool|function|tool_name)"\\s*:\\s*"${name}"\\s*,\\s*"(?:arguments|parameters|args|input)"`,
  );
  const called = `(?:\\w+\\s*=\\s*)?(?:\\[|print\\(\\s*|await\\s+)?(?:\\w+\\.)?${name}\\s*[({]`;
  const inCode = new RegExp(`(?:^|\`{3}\\w*)\\s*${called}|\`{3}tool_(?:code|call)\\s[^\`]*${name}`);
  const asAction = new RegExp(`^[ *#>-]*Action\\W+(?:\\w+\\.)?${name}\\W+Action[ _]Input\\b`, "im");
  return [inJson, inCode, asAction].some((form) => form.test(text));
}

/**
 * Whether a reply with no call holds one in its text. `well_formed`: it is in a template's own markup, for a tool that
 * there is, so a server that parses calls would have made it.
 */
export function callInText(
  text: string,
  tools: readonly ToolSpec[],
): "well_formed" | "malformed" | undefined {
  if (tools.length === 0) return undefined;
  const call = tryParseJson(HERMES.exec(text)?.[1] ?? "");
  if (isJsonObject(call) && isJsonObject(call.arguments) && tools.some(({ name }) => name === call.name))
    return "well_formed";
  return MARKUP.test(text) || BARE_CALL.test(text) || namesCall(text, tools) ? "malformed" : undefined;
}
