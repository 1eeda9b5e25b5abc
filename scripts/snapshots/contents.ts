import { Engine } from "../../src/engine/engine.js";
import { sha256 } from "../../src/events/hash.js";
import { canonicalJson } from "../../src/events/json.js";
import type { EventStore } from "../../src/events/store.js";
import { summarize } from "../../src/notes/listing.js";
import { notesOn, readNotes } from "../../src/notes/notes.js";
import { Run } from "../../src/notes/run-log.js";
import { readTranscript } from "../../src/notes/transcript.js";

export const FORMAT_1 = new URL("../../test/compatibility/format-1/", import.meta.url);

/** Of events as they were written, so that an upcast changes nothing. */
const fingerprint = (events: readonly { type: string; written: unknown }[]) =>
  `${events.length} events, ${sha256(canonicalJson(events.map(({ type, written }) => [type, written])))}`;

/** What today's code reads from a store. None of it depends on how the engine decides or the graders grade. */
export async function contentsOf(store: EventStore) {
  const engine = new Engine(store);
  const trials = [];
  for (const id of (await engine.trials()).sort()) {
    const { run, task, agent, status, ending, calls, passed, digest } = await summarize(engine, id);
    const { grades, judgements } = await readNotes(store, id);
    trials.push({
      ...{ id, run, task, agent, status, ending, calls, passed, digest },
      grades: grades.map(({ scorecard }) => sha256(canonicalJson(scorecard))),
      jurors: judgements.flatMap(({ jurors }) => jurors.map(({ name }) => name)),
      events: fingerprint((await engine.replay(id)).events),
      notes: fingerprint(await notesOn(store, id).read()),
      transcript: fingerprint(await readTranscript(store, id)),
    });
  }
  const runs: Record<string, string[] | undefined> = {};
  for (const name of await Run.names(store)) runs[name] = (await Run.find(store, name))?.trials;
  return { runs, trials };
}
