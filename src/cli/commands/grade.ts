import type { JsonObject } from "../../events/json.js";
import { loadModel } from "../../models/load.js";
import { resolve } from "../../notes/listing.js";
import { gradeTrial } from "../../scoring/grading.js";
import type { Common } from "../options.js";
import { describeScorecard } from "../scorecard.js";
import { print, progress } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

type Options = Common & { grader?: string; judge?: string[] };

export function grade(reference: string, options: Options): Promise<void> {
  return withStoredTrials(options, async (engine) => {
    const { trials } = await resolve(engine, reference);
    if (options.grader !== undefined)
      return (await import("./grade-own.js")).gradeOwn(engine, trials, options.grader, options);
    const judges = await Promise.all((options.judge ?? []).map((spec) => loadModel(spec)));
    const cards: JsonObject[] = [];
    for (const id of trials) {
      const card = await gradeTrial(engine, id, { judges });
      if (card) cards.push(card);
      else progress(`Trial ${id} has no answer key and no published scorecard, so it has no grade.`);
    }
    print(options, cards, () => cards.map((card) => describeScorecard(card, cards.length === 1)).join("\n"));
  });
}
