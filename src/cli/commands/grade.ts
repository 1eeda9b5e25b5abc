import { howToSettle } from "../../analysis/words.js";
import type { JsonObject } from "../../events/json.js";
import { loadModel } from "../../models/load.js";
import { resolve } from "../../notes/listing.js";
import { gradeTrial } from "../../scoring/grading.js";
import { loadReader } from "../load-reader.js";
import type { Common } from "../options.js";
import { readerFailure } from "../reader-failure.js";
import { describeScorecard } from "../scorecard.js";
import { plural, print, progress } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

type Options = Common & { grader?: string; judge?: string[]; reader?: string };

export function grade(reference: string, options: Options): Promise<void> {
  return withStoredTrials(options, async (engine) => {
    const { trials } = await resolve(engine, reference);
    if (options.grader !== undefined)
      return (await import("./grade-own.js")).gradeOwn(engine, trials, options.grader, options);
    const judges = await Promise.all((options.judge ?? []).map((spec) => loadModel(spec)));
    const reader = await loadReader(options.reader);
    const cards: JsonObject[] = [];
    for (const id of trials) {
      const card = await gradeTrial(engine, id, { judges, reader });
      if (card) cards.push(card);
      else progress(`Trial ${id} has no answer key and no published scorecard, so it has no grade.`);
    }
    const unjudged = cards.filter(({ outcome }) => outcome === "unjudged").length;
    print(options, cards, () =>
      [
        ...cards.map((card) => describeScorecard(card, cards.length === 1)),
        ...(unjudged > 0 ? [`\nUnjudged: ${plural(unjudged, "trial")}. ${howToSettle(reference)}`] : []),
      ].join("\n"),
    );
    const failure = (reader ?? judges[0]) && (await readerFailure(engine, trials));
    if (failure) progress(failure);
    if (failure && unjudged > 0) process.exitCode ||= 1;
  });
}
