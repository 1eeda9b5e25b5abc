import { criteriaOf, plans } from "../../../domain/policy/editions.js";
import { HOSPITAL, inForce, testsFact } from "../../../domain/policy/in-force.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import { isRequestFact } from "../../clinic/seeds/facts.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { writeStory } from "./generate.js";
import { statesOf } from "./members.js";
import type { Story } from "./story.js";
import { drawValues, valuesFor } from "./values.js";

const BOUNDARY_DATE = daysFrom(TODAY, 14);

/** For each criterion of a first request, the cases that turn on it: just met, just missed, and undocumented. */
export function boundaryStories(
  clinic: Clinic,
  random: Random,
  seed: SeedPolicy,
): { setting: string; story: Story }[] {
  const sites = seed.service.sites.filter((site) => !seed.site_review || site !== HOSPITAL);
  const { rules } = clinic.library;
  const members = plans.flatMap((plan) =>
    statesOf(rules).map((state) => {
      const at = { plan, date: BOUNDARY_DATE, state, group: "G10000", site: "", claims: [] };
      return { at, policy: inForce(seed, rules, at) };
    }),
  );
  // A member for whom no rule settles a criterion by itself, if there is one.
  const isPlain = ({ policy }: (typeof members)[number]) =>
    criteriaOf(policy).every((one) =>
      testsFact(one) ? !one.settled && valuesFor(seed, one, false).length > 0 : one.settled === "met",
    );
  const { at, policy } = members.find(isPlain) ?? random.pick(members);
  return criteriaOf(policy)
    .filter(({ settled }) => !settled)
    .flatMap((criterion) =>
      (["met", "not_met", "unclear"] as const).flatMap((finding) => {
        const values = drawValues(random, seed, policy, finding, criterion.id);
        if (!values || (finding === "unclear" && isRequestFact(criterion.fact))) return [];
        const [edge] = finding === "unclear" ? [] : valuesFor(seed, criterion, finding === "met");
        if (edge === undefined) values.delete(criterion.fact);
        else values.set(criterion.fact, edge);
        const age = Number(values.get("age") ?? random.int(...seed.patient.age));
        const site = String(values.get("site") ?? random.pick(sites));
        const draw = { seed, policy, values, age, at: { ...at, site }, lines: [], clean: true };
        const setting = `${criterion.fact} ${edge === undefined ? "undocumented" : `= ${edge}`}`;
        const own = random.for(`${criterion.id} ${finding}`);
        return [
          { setting, story: writeStory(clinic, own, { draw, brief: { finding, difficulty: "easy" } }) },
        ];
      }),
    );
}
