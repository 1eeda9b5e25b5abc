import type { MessagePort } from "node:worker_threads";
import type { TrialSummary } from "../../notes/listing.js";
import type { RunSettings } from "../../notes/settings.js";
import type { Selection } from "../../suites/select.js";
import type { Batch } from "./batches.js";
import type { Parcel } from "./outbox.js";

/** What a thread starts with. It is then sent batches. */
export interface Brief {
  run: string;
  settings: RunSettings;
  selection: Selection;
  handbook?: string;
  attempts: number;
  /** By `attemptKey`: the trials from before a resume that stand. */
  standing: ReadonlySet<string>;
}

/** Answers go back one by one, so that storing them need not wait for the end of the batch. */
export interface Order {
  batch: Batch;
  port: MessagePort;
}

/** A thread's answer for each trial of a batch, in order. Nothing is made for one that stands. */
export interface Answer {
  key: string;
  made?: { summary: TrialSummary; parcel: Parcel };
}
