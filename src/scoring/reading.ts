import pLimit from "p-limit";
import type { TrialLog } from "../engine/trial-log.js";
import { tryParseJson } from "../events/json.js";
import type { EventStore } from "../events/store.js";
import { type Model, totalUsage } from "../models/model.js";
import { notesOn, type Readings } from "../notes/notes.js";
import type { Recorder } from "../notes/recorder.js";
import type { Unread } from "../people/reader.js";
import { modelReader, ReadingFailed } from "./model-reader.js";
import { unreadIn } from "./unread.js";

/** Requests at once, for one trial. */
const AT_ONCE = 4;

interface Reading {
  reader: Model;
  /** Its tokens are recorded here. */
  recorder: Recorder;
  signal?: AbortSignal;
}

/**
 * Has a model read what none has yet, stores its readings beside the trial, and gives the log with them. What it
 * cannot read stays unread. Only an interruption or a fault in the set-up throws, and what was read by then is kept.
 */
export async function readUnread(
  store: EventStore,
  log: TrialLog,
  { reader, recorder, signal }: Reading,
): Promise<TrialLog> {
  const unread = unreadIn(log);
  if (unread.length === 0) return log;
  const paidBefore = recorder.paid("reader").length;
  const read = modelReader(recorder.metered(reader, "reader"), signal);
  const readings: Readings["readings"] = [];
  let error: string | null = null;
  const faults: unknown[] = [];

  async function readOne({ position, request }: Unread): Promise<void> {
    if (faults.length > 0) return;
    try {
      const answer = tryParseJson(JSON.stringify(await read(request))) ?? null;
      const reading = recorder.secrets.redactKeys(answer, () => [JSON.stringify(request)]);
      readings.push({ position, reading });
    } catch (thrown) {
      if (thrown instanceof ReadingFailed) error = recorder.secrets.redactText(thrown.message);
      else faults.push(thrown);
    }
  }

  await pLimit(AT_ONCE).map(unread, readOne);
  readings.sort((a, b) => a.position - b.position);
  const usage = totalUsage(recorder.paid("reader").slice(paidBefore));
  if (readings.length > 0 || error !== null)
    await notesOn(store, log.id).note({
      type: "WordsRead",
      data: { reader: reader.name, readings, usage, error },
    });
  if (faults.length > 0) throw faults[0];
  return log.withReadings(readings.map(({ position, reading }) => [position, reading]));
}
