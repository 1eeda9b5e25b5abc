import type { Reply } from "./recorded-call.js";

const REFUSAL = /^\s*(?:Error: )?Error executing tool ([\w.-]+): /;
const SCHEMA_ERROR = /^(?:\d+ validation errors? for \w+Arguments\b|Input validation error)/;
const MODEL_FAULT = new RegExp(
  [
    "^\\w+ simulator failed",
    "^'\\w+Block' object has no attribute",
    "^Error code: \\d{3}\\b",
    "^.?Could not resolve authentication method",
    "^(?:Connection error|Request timed out)\\b",
    "\\b(?:ANTHROPIC|OPENAI)_API_KEY is not set",
  ].join("|"),
);

export function refused(reason: string, isSchemaError = SCHEMA_ERROR.test(reason)): Reply {
  const cause = isSchemaError ? "schema" : MODEL_FAULT.test(reason) ? "model_fault" : "state";
  return { outcome: { kind: "refused", cause, reason }, fragments: [] };
}

/** Reads the simulator's own refusal, which names the tool. */
export function readRefusal(text: string): { tool: string; reply: Reply } | undefined {
  const match = REFUSAL.exec(text);
  if (!match?.[1]) return undefined;
  return { tool: match[1], reply: refused(text.slice(match[0].length).trimEnd()) };
}
