import { isJsonObject, type Json, type JsonObject } from "../../events/json.js";
import { fragmentsOf, salvage, withoutRepeats } from "./fragments.js";
import { memberOf, readPrefix, type Shown, stringOf } from "./json-prefix.js";
import type { Reply } from "./recorded-call.js";
import { readRefusal } from "./refusal.js";

const whole = (result: Json): Reply => ({ outcome: { kind: "ok", result }, fragments: [] });
export const inPart = (fragments: JsonObject[]): Reply => ({
  outcome: { kind: "ok" },
  fragments: withoutRepeats(fragments),
});
export const unknown = (fragments: JsonObject[] = []): Reply => ({ outcome: { kind: "unknown" }, fragments });

export const isWhole = ({ outcome }: Reply) => outcome.kind === "ok" && outcome.result !== undefined;

export const isTextBlock = (value: Json | undefined) => isJsonObject(value) && value.type === "text";

export const isContent = (value: Json | undefined) => Array.isArray(value) && isTextBlock(value[0]);

export const isEnvelope = (value: Json | undefined) =>
  isJsonObject(value) && (isContent(value.content) || "structuredContent" in value || "isError" in value);

export const isListing = (tool = "") => /\.list(?:_|$)/.test(tool);

/** MCP sends a list as one block per item, so only the tool's verb tells one item from a lone object. */
export function isListItem(payload: Json | undefined, tool: string | undefined): boolean {
  return isListing(tool) && isJsonObject(payload) && !Object.values(payload).some(isItems(payload));
}

/** A listing that is an object holds its items in an array and, unlike an item, has no id. */
const isItems = (payload: JsonObject) => (member: Json) =>
  Array.isArray(member) &&
  (member === payload.items || !Object.keys(payload).some((key) => /(?:^|_)id$/.test(key)));

/** The payload itself, in which a list may be wrapped as `{"result": [...]}`. */
export function readPayload(shown: Shown): Reply {
  const { value, cut } = shown;
  if (typeof value !== "object" || value === null) return unknown();
  const list = isJsonObject(value) && Object.keys(value).length === 1 && Array.isArray(value.result);
  if (list) return readPayload(memberOf(shown, "result"));
  return cut ? inPart(fragmentsOf(shown)) : whole(value);
}

/** The text of one block: a refusal, or the payload as JSON. */
export function readText(text: string): Reply {
  const refusal = readRefusal(text);
  if (refusal) return refusal.reply;
  if (!/^\s*(?:\{\s*["}]|\[\s*[{\]])/.test(text)) return unknown();
  const first = readPrefix(text);
  if (first.cut) return inPart(salvage(text));
  // Some clients join a list's blocks with line breaks.
  const items = [first.value ?? null];
  for (let at = first.end; at < text.trimEnd().length; ) {
    const item = readPrefix(text, at);
    if (item.cut || !isJsonObject(item.value)) return inPart(salvage(text));
    items.push(item.value);
    at = item.end;
  }
  return items.length > 1 ? whole(items) : readPayload(first);
}

/** One text block, or an array of them. */
export function readContent(shown: Shown, tool: string | undefined): Reply {
  const blocks = Array.isArray(shown.value) ? shown.value.map((_, index) => memberOf(shown, index)) : [shown];
  const replies = blocks.map((block) => readText(stringOf(memberOf(block, "text")) ?? ""));
  const results = replies.flatMap(({ outcome }) =>
    outcome.kind === "ok" && outcome.result !== undefined ? [outcome.result] : [],
  );
  const [first] = replies;
  if (!first) return shown.cut ? unknown() : whole([]);
  if (first.outcome.kind !== "ok" || (blocks.length === 1 && !isListItem(results[0], tool))) return first;
  return !shown.cut && results.length === blocks.length ? whole(results) : inPart(fragmentsOf(shown));
}

/** MCP's own result: `content`, `structuredContent` and `isError`. */
export function readEnvelope(shown: Shown, tool: string | undefined): Reply {
  const content = memberOf(shown, "content");
  const fromContent = Array.isArray(content.value) ? readContent(content, tool) : unknown();
  const isError = memberOf(shown, "isError").value;
  if (fromContent.outcome.kind === "refused") return fromContent;
  if (isError === true) return unknown();
  const structured = readPayload(memberOf(shown, "structuredContent"));
  if (isWhole(structured)) return structured;
  if (fromContent.outcome.kind === "ok") return fromContent;
  return structured.outcome.kind === "ok" || isError === false ? inPart(structured.fragments) : unknown();
}
