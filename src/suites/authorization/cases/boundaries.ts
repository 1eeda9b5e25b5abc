import { criteriaOf, editionOn, issue, plans } from "../../../domain/policy/editions.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import { isRequestFact } from "../../clinic/seeds/facts.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { writeChart } from "./chart/write.js";
import { openStory } from "./generate.js";
import type { Story } from "./story.js";
import { drawValues, valuesFor } from "./values.js";

const BOUNDARY_DATE = daysFrom(TODAY, 14);
export const boundaryEdition = (seed: SeedPolicy) => issue(seed, plans[0], editionOn(BOUNDARY_DATE));

/** For each criterion, the cases that turn on it: just met, just missed, and undocumented. */
export function boundaryStories(
  clinic: Clinic,
  random: Random,
  seed: SeedPolicy,
): { setting: string; story: Story }[] {
  const policy = boundaryEdition(seed);
  return criteriaOf(policy).flatMap((criterion) =>
    (["met", "not_met", "unclear"] as const).flatMap((want) => {
      const values = drawValues(random, seed, policy, want, criterion.id);
      if (!values || (want === "unclear" && isRequestFact(criterion.fact))) return [];
      const [edge] = want === "unclear" ? [] : valuesFor(seed, criterion, want === "met");
      if (edge === undefined) values.delete(criterion.fact);
      else values.set(criterion.fact, edge);
      const age = Number(values.get("age") ?? random.int(...seed.patient.age));
      const story = openStory(
        clinic,
        random,
        { seed, policy, values, date: BOUNDARY_DATE },
        { today: TODAY, age, plan: policy.plan },
      );
      writeChart(clinic, random.for(story.member.patient.id), story, {
        values,
        criteria: criteriaOf(policy),
        level: 1,
      });
      return [{ setting: `${criterion.fact} ${edge === undefined ? "undocumented" : `= ${edge}`}`, story }];
    }),
  );
}
