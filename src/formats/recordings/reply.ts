import { isJsonObject } from "../../events/json.js";
import {
  inPart,
  isContent,
  isEnvelope,
  isTextBlock,
  isWhole,
  readContent,
  readEnvelope,
  readPayload,
  readText,
  unknown,
} from "./envelope.js";
import { salvage } from "./fragments.js";
import { memberOf, readPrefix, stringOf } from "./json-prefix.js";
import type { Reply } from "./recorded-call.js";

/** What clients say when they did not send a call. Only their own words are tested, never a payload. */
const NEVER_SENT = new RegExp(
  [
    "^<tool_use_error>",
    "is not a deferrable tool",
    "^Tool '[^']*' does not exist",
    "^MCP server '[^']*' is (?:unreachable|not connected)",
    "^tool_call 'arguments' is not valid JSON",
    "Invalid JSON input for tool",
    "^(?:Error: )?(?:Unknown tool|No such tool)",
    "^Tool \\S+ not found",
  ].join("|"),
);
const OVERSIZE = /^(?:<persisted-output>|Error: result \([\d,]+ characters[^)]*\) exceeds maximum allowed)/;
const FAILURE_FLAG = "[error] tool reported failure";

/** Reads the output of a direct call, whichever client wrapped it. Undefined when the call was never sent. */
export function readReply(output: string | undefined, tool: string | undefined): Reply | undefined {
  const text = unwrapped(output ?? "");
  // A refusal is never large enough to be set aside.
  if (OVERSIZE.test(text)) return inPart(salvage(text));
  if (!/^[[{]/.test(text)) return readWords(text);

  const shown = readPrefix(text);
  const { value } = shown;
  if (isEnvelope(value)) return readEnvelope(shown, tool);
  if (isTextBlock(value) || isContent(value)) {
    const reply = readContent(shown, tool);
    const words = stringOf(memberOf(Array.isArray(value) ? memberOf(shown, 0) : shown, "text"));
    return reply.outcome.kind === "unknown" ? readWords(words ?? "") : reply;
  }
  const error = memberOf(shown, "error").value;
  if (error && isJsonObject(value) && Object.keys(value).length <= 3)
    return typeof error === "string" ? readWords(error) : unknown();
  const inner = stringOf(memberOf(shown, "result"));
  if (inner !== undefined && Object.keys(value ?? {}).length <= 1) return readText(inner);
  const reply = readText(text);
  // A client may add a notice after a complete payload.
  const noticeFollows = !isWhole(reply) && !shown.cut && !/^\s*\{/.test(text.slice(shown.end));
  return noticeFollows && isJsonObject(value) ? readPayload(shown) : reply;
}

function readWords(text: string): Reply | undefined {
  const reply = readText(text);
  return reply.outcome.kind === "unknown" && NEVER_SENT.test(text.slice(0, 500)) ? undefined : reply;
}

/** Takes off Claude Code's failure flag, and Hermes's tag with the notice that follows it. */
function unwrapped(output: string): string {
  const text = output.trim();
  if (text.endsWith(FAILURE_FLAG)) return text.slice(0, -FAILURE_FLAG.length).trimEnd();
  if (!text.startsWith("<untrusted_tool_result")) return text;
  const blank = /\r?\n\r?\n/.exec(text);
  const end = text.lastIndexOf("</untrusted_tool_result>");
  return text.slice(blank?.index ?? text.indexOf(">") + 1, end < 0 ? undefined : end).trim();
}
