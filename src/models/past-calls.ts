import { isJsonObject, type JsonObject, tryParseJson } from "../events/json.js";
import type { ToolCall } from "./model.js";

/** An id or a name that every API takes, whichever model wrote it. */
export const plainName = (text: string) => text.replace(/[^\w-]/g, "_").slice(0, 64) || "_";

/** Servers refuse a conversation in which a call's arguments are not an object, even one that their model wrote. */
export function pastArguments({ arguments: written }: ToolCall): JsonObject {
  const parsed = written.trim() === "" ? {} : tryParseJson(written);
  return isJsonObject(parsed) ? parsed : { malformed_arguments: written };
}
