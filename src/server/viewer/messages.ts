import type { TranscriptEntry } from "../../agents/transcript.js";
import type { Said } from "./shapes.js";

/** A long conversation holds every tool's result again. The timeline has them whole. */
const RESULT_LENGTH = 400;

/** What the agent was told and said, or what its program printed. */
export function messagesOf(transcript: readonly TranscriptEntry[]): Said[] {
  return transcript.flatMap((entry): Said[] => {
    if (entry.type === "ProgramExited") {
      const { side, code, stdout, stderr } = entry.data;
      const heading = code === null ? "Was stopped" : `Exited with code ${code}`;
      const text = [stdout, stderr].filter(Boolean).join("\n");
      return [{ side, role: "program", heading, text, failed: code !== 0, call: null }];
    }
    if (entry.type !== "MessageLogged") return [];
    const { side, message } = entry.data;
    const said = { side, role: message.role, heading: null, text: message.text, failed: false, call: null };
    if (message.role === "user") return [{ ...said, call: message.calls ?? null }];
    if (message.role !== "tool") return message.text ? [said] : [];
    const { name, text, is_error, calls } = message;
    return [
      {
        ...said,
        heading: name,
        text: is_error ? text.slice(0, RESULT_LENGTH) : "",
        failed: is_error,
        call: calls,
      },
    ];
  });
}
