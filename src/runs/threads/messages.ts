import type { TrialSummary } from "../../notes/listing.js";
import type { RunSettings } from "../../notes/settings.js";
import type { Selection } from "../../suites/select.js";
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

/** A thread's answer for each trial of a batch, in order. Nothing is made for one that stands. */
export interface Answer {
  key: string;
  made?: { summary: TrialSummary; parcel: Parcel };
}
