import type { LoggedEvent } from "../../graders/query.js";
import type { Entry } from "./shapes.js";

/** The fields that say most about an event, best first. */
const TELLING = [
  "to",
  "final_decision",
  "decision",
  "recommendation",
  "final_action",
  "disposition",
  "recommended_target",
  "urgency_level",
  "engagement_status",
  "outcome",
  "letter_type",
  "message",
  "text",
  "title",
  "path",
];

function gistOf(event: LoggedEvent): string {
  if (event.type === "ToolCalled") return event.data.refused ?? "";
  const data: Readonly<Record<string, unknown>> = event.data;
  const telling = TELLING.map((key) => data[key]).find((value) => typeof value === "string");
  return telling?.slice(0, 80) ?? "";
}

export function timelineOf(events: readonly LoggedEvent[]): Entry[] {
  let calls = 0;
  return events.map((event) => {
    const { position, audience } = event;
    const gist = gistOf(event);
    if (event.type !== "ToolCalled")
      return { position, name: event.type, gist, kind: "event", call: calls, audience };
    const kind = event.data.refused === null ? "call" : "refusal";
    return { position, name: event.data.tool.slice(0, 120), gist, kind, call: ++calls, audience };
  });
}
