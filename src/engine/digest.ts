import type { DomainEvent } from "../domain/events.js";
import { sha256OfParts } from "../events/hash.js";
import type { Logged, Timed } from "../events/journal.js";
import { canonicalJson } from "../events/json.js";

type Event = Timed<DomainEvent, string | null> & Partial<Pick<Logged<DomainEvent>, "written">>;

/** It reads events as they were written, so a stored trial keeps its digest through every upcast. */
function essence(event: Event): unknown {
  const { version, data } = event.written ?? event;
  const { type, audience, time } = event;
  const written: Record<string, unknown> = data;
  if (type === "TrialOpened") return [type, written.task, written.world];
  if (type === "ToolCalled") return [type, written.side, written.tool, written.args, written.refused];
  return [type, version, audience, time, written];
}

function* asJsonList(events: readonly Event[]): Generator<string> {
  yield "[";
  for (const [index, event] of events.entries())
    yield `${index > 0 ? "," : ""}${canonicalJson(essence(event))}`;
  yield "]";
}

/** Identifies what happened, apart from the store, the wall clock and whether the trial is a fork or has ended. */
export function digestOf(events: readonly Event[]): string {
  return sha256OfParts(
    asJsonList(events.filter(({ type }) => type !== "TrialForked" && type !== "TrialEnded")),
  );
}
