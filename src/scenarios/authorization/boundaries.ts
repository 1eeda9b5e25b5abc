import { criteriaOf, editionOn, issue, plans } from "../../domain/policy/editions.js";
import type { Dice } from "../dice.js";
import { isRequestFact } from "../seeds/facts.js";
import type { SeedPolicy } from "../seeds/library.js";
import { type Clinic, daysFrom, TODAY } from "../world/clinic.js";
import { Scribe } from "./documents.js";
import { openStory, withUnrelated } from "./generate.js";
import type { Story } from "./story.js";
import { drawValues, valuesFor } from "./values.js";

const BOUNDARY_DATE = daysFrom(TODAY, 14);
export const boundaryEdition = (seed: SeedPolicy) => issue(seed, plans[0], editionOn(BOUNDARY_DATE));

/** For each criterion, the cases that turn on it: just met, just missed, and undocumented. */
export function boundaryStories(
  clinic: Clinic,
  dice: Dice,
  seed: SeedPolicy,
): { setting: string; story: Story }[] {
  const policy = boundaryEdition(seed);
  return criteriaOf(policy).flatMap((criterion) =>
    (["met", "not_met", "unclear"] as const).flatMap((want) => {
      const values = drawValues(dice, seed, policy, want, criterion.id);
      if (!values || (want === "unclear" && isRequestFact(criterion.fact))) return [];
      const [edge] = want === "unclear" ? [] : valuesFor(seed, criterion, want === "met");
      if (edge === undefined) values.delete(criterion.fact);
      else values.set(criterion.fact, edge);
      const age = Number(values.get("age") ?? dice.int(...seed.patient.age));
      const story = openStory(
        clinic,
        dice,
        { seed, policy, values, date: BOUNDARY_DATE },
        { today: TODAY, age, plan: policy.plan },
      );
      const scribe = new Scribe(clinic, dice, story);
      story.documents = scribe.current(values);
      story.documents = withUnrelated(story, scribe, 0);
      return [{ setting: `${criterion.fact} ${edge === undefined ? "undocumented" : `= ${edge}`}`, story }];
    }),
  );
}
