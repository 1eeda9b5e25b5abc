import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { ofCase, text } from "../fields.js";
import { sides } from "../trial/events.js";

const writtenFile = ofCase.extend({
  author: z.enum(sides),
  /** A shared file is the provider's and the payer's alike. */
  shared: z.boolean(),
  /** Below the case's folder and its scope. */
  path: text,
  content: text,
  written_at: text,
});
export type WrittenFile = z.output<typeof writtenFile>;

export const workspaceEvents = [
  eventType("FileWritten", sides, writtenFile, {
    only: ({ author, shared }) => (shared ? ["provider", "payer"] : [author]),
  }),
];
