import { domainCatalog } from "../../domain/events.js";
import { trialStream } from "../../engine/trial-log.js";
import { Journal } from "../../events/journal.js";
import type { EventStore } from "../../events/store.js";
import type { Notes } from "../../notes/notes.js";
import { readTranscript } from "../../notes/transcript.js";
import { usageIn } from "../../runs/tries.js";
import type { Unscored } from "./results.js";

type Stored = Notes & { id: string };

const madeCalls = async (store: EventStore, id: string) =>
  (await new Journal(store, domainCatalog, trialStream(id)).read()).some(({ type }) => type === "ToolCalled");

/** What the agent spent in the trials that are in no score, beyond what the `scored` ones include. */
export async function spentOutside(
  store: EventStore,
  all: readonly Stored[],
  scored: readonly Stored[],
): Promise<Unscored> {
  const ids = new Set(scored.map(({ id }) => id));
  const included = new Set(scored.flatMap(({ label }) => label?.earlier?.trials ?? []));
  const spent = { cost_usd: 0, unknown: 0 };
  for (const { id } of all.filter(({ id }) => !ids.has(id))) {
    const transcript = await readTranscript(store, id);
    const used = usageIn(transcript, "agent");
    if (!included.has(id)) for (const { cost_usd } of used) spent.cost_usd += cost_usd ?? 0;
    // A model's replies come with their tokens. A program that is killed may have told none.
    const metered =
      used.length > 0 || transcript.some(({ type, data }) => type === "MessageLogged" && data.reply);
    if (metered ? used.some(({ cost_usd }) => cost_usd === null) : await madeCalls(store, id))
      spent.unknown += 1;
  }
  return spent;
}
