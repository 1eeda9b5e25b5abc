import type { Scorecard } from "../../src/graders/scorecard.js";
import type { Reader } from "../../src/people/reader.js";
import { playCase } from "../../test/support/grading-cases/play.js";

/** Plays one grading case of suite `patient`, on the nth fitting task of a seed, with `reader` reading its prose. */
export async function playPatientCase(
  one: object,
  reader: Reader,
  choice: { seed?: number; nth?: number } = {},
): Promise<Scorecard | undefined> {
  return (await playCase(one, { reader, ...choice })).scorecard;
}
