import type { TranscriptEntry } from "../agents/transcript.js";
import { tryParseJson } from "../events/json.js";
import { message } from "../models/model.js";
import type { Secrets } from "./secrets.js";

/**
 * A transcript's entry as it is stored. A fork or a resume sends messages to a model again, so they lose only a key
 * that came from outside: none of `known`, which is what the trial itself holds or tells its agent.
 */
export function redacted(
  entry: TranscriptEntry,
  secrets: Secrets,
  known: () => readonly string[],
): TranscriptEntry {
  if (entry.type === "ProgramExited") {
    const { stdout, stderr } = entry.data;
    const output = { stdout: secrets.redactText(stdout), stderr: secrets.redactText(stderr) };
    return { type: entry.type, data: { ...entry.data, ...output } };
  }
  if (entry.type !== "MessageLogged") return entry;
  const { side, message: said, reply } = entry.data;
  const written = tryParseJson(JSON.stringify([said, reply?.unusable])) ?? null;
  const clean = secrets.redactKeys(written, known);
  if (clean === written || !Array.isArray(clean)) return entry;
  // It is no longer the reply that the model gave, so a resume will ask again.
  return { type: entry.type, data: { side, message: message.parse(clean[0]) } };
}
