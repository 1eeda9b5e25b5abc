import type { z } from "zod";

/** What a model is asked about one message. It is made from the conversation so far, and holds no answer key. */
export interface ReadingRequest<Reading> {
  /** Ours alone. Nothing that an agent wrote may be put here. */
  instructions: string;
  /** The message and the turns before it. */
  material: unknown;
  shape: z.ZodType<Reading>;
}

/** The port through which a model reads prose. Its answer is recorded, and graded by code. */
export type Reader = <Reading>(request: ReadingRequest<Reading>) => Promise<Reading>;

/** Words that no model has read yet, by the position of their event. */
export interface Unread {
  position: number;
  request: ReadingRequest<unknown>;
}
