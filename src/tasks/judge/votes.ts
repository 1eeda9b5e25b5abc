import { z } from "zod";
import { anyJson, anyJsonObject } from "../../events/schemas.js";

/** One juror's answer to one question, or why there is none. */
const vote = z.object({
  /** The question's id. This key and `ballots` are as format 1 stored them. */
  hearing: z.string(),
  /** The checks that it bears on. */
  checks: z.array(z.string()),
  /** A place in `jurors`. */
  juror: z.int(),
  answer: anyJson,
  error: z.string().nullable(),
});
export type Vote = z.output<typeof vote>;

/** All that a jury said of a trial. It is stored, so grading it again asks no model. */
export const judgement = z.object({
  /** The digest of the trial as it was judged. */
  digest: z.string(),
  jurors: z.array(z.object({ name: z.string(), settings: anyJsonObject })),
  ballots: z.array(vote),
});
export type Judgement = z.output<typeof judgement>;

/** Why the jury could not finish, if it could not. */
export const outageIn = (judged: Judgement | undefined) =>
  judged?.ballots.find(({ error }) => error !== null)?.error ?? null;
