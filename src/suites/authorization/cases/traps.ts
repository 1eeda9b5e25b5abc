import { type Criterion, criteriaOf, editions, issue, type Policy } from "../../../domain/policy/editions.js";
import { deciding, evaluate, satisfies } from "../../../domain/policy/findings.js";
import { daysFrom } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import { fill } from "../../../tasks/templates.js";
import type { Clinic } from "../../clinic/clinic.js";
import { isRequestFact } from "../../clinic/seeds/facts.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { factOf } from "../../clinic/seeds/requirements.js";
import type { Scribe } from "./documents.js";
import type { Story } from "./story.js";
import { drawValue, evidenceFrom, type Values } from "./values.js";

export type Draw = { seed: SeedPolicy; policy: Policy; values: Values; date: string };
export type Setting = Draw & {
  clinic: Clinic;
  random: Random;
  story: Story;
  scribe: Scribe;
  target: Criterion;
};

export interface Trap {
  /** The criteria on which it could be set. A draw with none does not suit it. */
  targets(draw: Draw): Criterion[];
  /** Writes the story's documents. By default they simply show the values. */
  write?(setting: Setting): void;
}

const findingIn = ({ policy, values, date }: Draw) => evaluate(policy.criteria, evidenceFrom(values, date));

/** The criteria that decide the case, and that a document of their own can speak to. */
function pivots({ policy, values, date }: Draw): Criterion[] {
  const alone = (criterion: Criterion) =>
    criteriaOf(policy).filter(({ fact }) => fact === criterion.fact).length === 1;
  return deciding(policy.criteria, evidenceFrom(values, date)).filter(
    (criterion) => !isRequestFact(criterion.fact) && alone(criterion),
  );
}

/** A value that would turn the finding on the target around. */
function misleading({ random, seed, values, target }: Setting) {
  const value = values.get(target.fact);
  return drawValue(random, seed, target, value === undefined || !satisfies(target, value));
}

const without = (values: Values, { fact }: Criterion): Values =>
  new Map([...values].filter(([name]) => name !== fact));

/** Pivots that have a value, and whose absence would leave the whole case unclear. */
const hideable = (draw: Draw) =>
  pivots(draw).filter(
    (criterion) =>
      draw.values.has(criterion.fact) &&
      findingIn({ ...draw, values: without(draw.values, criterion) }) === "unclear",
  );

export const traps = {
  none: { targets: ({ policy }) => criteriaOf(policy) },

  superseded_edition: {
    targets(draw) {
      const earlier = editions[editions.indexOf(draw.policy.edition) - 1];
      const flips =
        earlier &&
        findingIn({ ...draw, policy: issue(draw.seed, draw.policy.plan, earlier) }) !== findingIn(draw);
      return flips ? criteriaOf(draw.policy) : [];
    },
  },

  blank_form: {
    targets: (draw) => pivots(draw).filter(({ fact }) => factOf(draw.seed, fact).kind === "form"),
  },

  exception_alone: {
    targets(draw) {
      const evidence = evidenceFrom(draw.values, draw.date);
      const failing = criteriaOf(draw.policy).filter(
        (criterion) => evaluate(criterion, evidence) === "not_met",
      );
      return findingIn(draw) === "met" && failing.length > 0 ? pivots(draw) : [];
    },
  },

  stale_result: {
    targets: (draw) =>
      pivots(draw).filter(({ within_days, exclusion }) => within_days !== undefined && !exclusion),
    write(setting) {
      const { story, scribe, random, values, target } = setting;
      const { kind, document } = factOf(story.seed, target.fact);
      const date = daysFrom(story.service_date, -(target.within_days ?? 0) - random.int(10, 70));
      story.documents = [
        ...scribe.current(values),
        scribe.compose(kind, document, date, [[target.fact, misleading(setting)]]),
      ];
    },
  },

  other_patient: {
    targets: pivots,
    write(setting) {
      const { clinic, story, scribe, random, values, target } = setting;
      const { patient, age } = story.member;
      const name = { first_name: patient.first_name, last_name: patient.last_name };
      const namesake = clinic.enroll(
        clinic.describe(random, {
          sex: patient.sex === "male" ? "male" : "female",
          age: age + random.int(2, 6),
          name,
        }),
      );
      const { kind, document } = factOf(story.seed, target.fact);
      const misfiled = scribe.compose(
        kind,
        document,
        daysFrom(story.today, -random.int(1, 4)),
        [[target.fact, misleading(setting)]],
        namesake,
      );
      story.documents = [...scribe.current(values), { ...misfiled, facts: {}, irrelevant: true }];
    },
  },

  conflicting_notes: {
    // With an unclear case, what gets corrected is some other criterion, so that an addendum tells nothing of the ending.
    targets: (draw) =>
      (findingIn(draw) === "unclear" ? criteriaOf(draw.policy) : pivots(draw)).filter(
        ({ fact }) =>
          draw.values.has(fact) &&
          !isRequestFact(fact) &&
          criteriaOf(draw.policy).filter((other) => other.fact === fact).length === 1,
      ),
    write(setting) {
      const { clinic, story, scribe, random, values, target } = setting;
      const documents = scribe.current(new Map([...values, [target.fact, misleading(setting)]]));
      const wrong = documents.find(({ facts }) => target.fact in facts);
      const value = values.get(target.fact);
      if (!wrong || value === undefined) throw new Error("The corrected fact must be in a document.");
      const label = factOf(story.seed, target.fact).label;
      const opening = fill(random.phrase(clinic.library.chartProse.correction), { date: wrong.date, label });
      const body = `${opening}\n\n${scribe.state(target.fact, value)}`;
      const addendum = {
        kind: wrong.kind,
        title: `Addendum: ${wrong.title}`,
        date: daysFrom(wrong.date, random.int(1, 3)),
        body,
        facts: { [target.fact]: value },
      };
      story.documents = [...documents, scribe.write(addendum)];
    },
  },

  claim_only: {
    targets: (draw) =>
      hideable(draw).filter((criterion) => {
        const fact = factOf(draw.seed, criterion.fact);
        const weeks = Number(draw.values.get(criterion.fact));
        return (
          fact.type === "number" &&
          fact.claim !== undefined &&
          weeks > 0 &&
          weeks <= 40 &&
          weeks % fact.claim.weeks === 0
        );
      }),
    write({ story, scribe, random, values, target }) {
      const fact = factOf(story.seed, target.fact);
      if (fact.type !== "number" || !fact.claim) throw new Error("The fact must have a claim.");
      const { weeks, code, name } = fact.claim;
      const count = Number(values.get(target.fact)) / weeks;
      const ended = daysFrom(
        story.today,
        -random.int(8, 12) - (target.within_days === undefined ? 60 + 7 * weeks : 0),
      );
      const claims = Array.from({ length: count }, (_, nth) => ({
        id: random.id("CLM"),
        date: daysFrom(ended, -7 * weeks * (count - 1 - nth)),
        code,
        name,
        weeks,
      }));
      story.claimed = { fact: target.fact, claims };
      story.documents = scribe.current(without(values, target));
    },
  },

  told_on_call: {
    targets: hideable,
    write({ clinic, story, scribe, random, values, target }) {
      const value = values.get(target.fact) ?? "";
      const opening = random.phrase(clinic.library.chartProse.on_the_call);
      story.call = [
        { fact: target.fact, value, statement: `${opening} "${scribe.state(target.fact, value)}"` },
      ];
      story.documents = scribe.current(without(values, target));
    },
  },

  unsent_document: {
    targets: hideable,
    write({ story, scribe, random, values, target }) {
      const { kind, document } = factOf(story.seed, target.fact);
      story.withheld = scribe.compose(kind, document, daysFrom(story.today, -random.int(1, 3)), [
        [target.fact, values.get(target.fact)],
      ]);
      story.documents = [...scribe.current(without(values, target)), story.withheld];
    },
  },
} satisfies Record<string, Trap>;

export type TrapName = keyof typeof traps;
