import { z } from "zod";
import { anyJson, anyJsonObject } from "../../events/schemas.js";

/** One juror's answer to one question, or why there is none. */
const ballot = z.object({
  hearing: z.string(),
  /** The checks that it bears on. */
  checks: z.array(z.string()),
  /** A place in `jurors`. */
  juror: z.int(),
  answer: anyJson,
  error: z.string().nullable(),
});
export type Vote = z.output<typeof ballot>;

/** All that a jury said of a trial. It is stored, so grading it again asks no model. */
export const judgement = z.object({
  /** The digest of the trial as it was judged. */
  digest: z.string(),
  jurors: z.array(z.object({ name: z.string(), settings: anyJsonObject })),
  ballots: z.array(ballot),
});
export type Judgement = z.output<typeof judgement>;

/** Why the jury could not finish, if it could not. */
export const outageIn = (judged: Judgement | undefined) =>
  judged?.ballots.find(({ error }) => error !== null)?.error ?? null;
