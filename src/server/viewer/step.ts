import { isObject } from "../../events/json.js";
import type { Comparison } from "../../notes/notes.js";
import { seenBy } from "./moment.js";
import type { Playback } from "./playback.js";
import { blocksOf, general, words } from "./screens/layouts.js";
import type { Step } from "./shapes.js";

/** Where the original and our engine parted on an imported call. */
function parting(comparison: Comparison | undefined, number: number, tool: string): string | null {
  const compared = comparison?.calls.filter(({ engine }) => engine !== "skipped")[number - 1];
  if (compared?.tool !== tool || (compared.verdict !== "differ" && compared.verdict !== "intended"))
    return null;
  const answer = compared.recorded === "ok" ? "accepted" : "refused";
  const why = compared.rule ? `caselog differs on purpose, by its rule ${compared.rule}.` : compared.detail;
  return `In the recording, chi-Bench ${answer} this call. ${why ?? ""}`.trim();
}

export function stepOf(
  playback: Playback,
  at: number,
  as: string | undefined,
  comparison?: Comparison,
): Step {
  const current = playback.event(at);
  const { number, events } = playback.stepAt(at);
  // A long task's set-up is thousands of events, so it is shown one at a time.
  const seen = (number === 0 ? [current] : events).filter(seenBy(as));
  const call = seen.find((event) => event.type === "ToolCalled")?.data;
  return {
    call: call
      ? {
          number,
          tool: call.tool,
          side: call.side,
          refused: call.refused,
          blocks: [
            general("Arguments", isObject(call.args) ? call.args : { sent: call.args }),
            ...blocksOf("What the agent saw", call.result),
          ],
        }
      : null,
    original: call ? parting(comparison, number, call.tool) : null,
    events: seen
      .filter(({ type }) => type !== "ToolCalled")
      .map(({ position, audience, type, data }) => ({
        position,
        audience,
        block: general(words(type), data),
      })),
  };
}
