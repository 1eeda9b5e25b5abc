import { z } from "zod";
import { trialStream } from "../../engine/trial-log.js";
import { notesStream } from "../../notes/notes.js";
import { transcriptStream } from "../../notes/transcript.js";

export const ARCHIVE_FORMAT = 1;

export const archiveHeader = z.object({
  caselog: z.int(),
  run: z.string().nullable(),
  trials: z.array(z.string()),
});
export type ArchiveHeader = z.output<typeof archiveHeader>;

/** Events and blobs travel as the text that was hashed, so their chains can be checked anywhere. */
export const archiveLine = z.union([
  z.object({ stream: z.string(), position: z.int(), hash: z.string(), body: z.string() }),
  z.object({ blob: z.string(), body: z.string() }),
  /** The last line: how many came between the header and it. */
  z.object({ end: z.int() }),
]);
export type ArchiveLine = z.output<typeof archiveLine>;

/** All that is stored of one trial, apart from its world. */
export const streamsOf = (trial: string) => [trialStream(trial), notesStream(trial), transcriptStream(trial)];
