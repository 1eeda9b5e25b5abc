import { criteriaOf, editionOn, issue, type Plan, plans } from "../../../domain/policy/editions.js";
import { evaluate } from "../../../domain/policy/findings.js";
import { depthOf } from "../../../domain/policy/tree.js";
import type { Finding } from "../../../domain/review/events.js";
import type { Difficulty } from "../../../engine/task.js";
import { InputError } from "../../../events/errors.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Variant } from "../../../tasks/level.js";
import { type Random, splitOf } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { Timeline } from "../../clinic/timeline/timeline.js";
import { writeChart } from "./chart/write.js";
import type { Story } from "./story.js";
import { type Draw, type TrapName, traps } from "./traps.js";
import { drawValues, evidenceFrom, type Values } from "./values.js";

/** What a story is to be like. The policy, the person and the evidence are drawn to fit. */
export interface Brief extends Partial<Variant> {
  finding: Finding;
  difficulty: Difficulty;
  trap?: TrapName;
  lapsed_cover?: boolean;
  gold_card?: boolean;
  /** More units than the policy allows, or a second line. */
  extra?: "units" | "add_on";
  today?: string;
}

/** The count is the same whatever the ending, so that it cannot give the ending away. */
const DOCUMENTS = { easy: 5, medium: 7, hard: 10 };
const DEPTHS = { easy: [0, 1], medium: [2], hard: [2, 3, 4, 5] };
const ATTEMPTS = 3000;

function suits(seed: SeedPolicy, { extra }: Brief): boolean {
  if (extra === "units") return [seed.service.max_units].flat().every((units) => units > 1);
  return extra !== "add_on" || seed.add_on !== undefined;
}

export function generateStory(clinic: Clinic, random: Random, brief: Brief): Story {
  const { finding, difficulty, trap: trapName = "none", today = TODAY } = brief;
  const pool = clinic.library.policies.filter(
    (seed) => (!random.split || splitOf(seed.family) === random.split) && suits(seed, brief) && !seed.notes,
  );
  for (let attempt = 0; attempt < ATTEMPTS && pool.length > 0; attempt++) {
    const seed = random.pick(pool);
    // A rare trap may have no policy of the usual depth; then any will do.
    if (attempt < ATTEMPTS / 2 && !DEPTHS[difficulty].includes(depthOf(seed.criteria))) continue;
    const date = daysFrom(today, random.int(6, 30));
    const plan = random.pick(plans);
    const policy = issue(seed, plan, editionOn(date));
    const values = drawValues(random, seed, policy, finding);
    if (!values || evaluate(policy.criteria, evidenceFrom(values, date)) !== finding) continue;
    const age = Number(values.get("age") ?? random.int(...seed.patient.age));
    const draw = { seed, policy, values, date };
    const targets = traps[trapName](draw);
    if ((plan.code === "MA") !== age >= 65 || targets.length === 0) continue;

    const story = openStory(clinic, random, draw, { ...brief, today, age, plan });
    writeChart(clinic, random.for("chart"), story, {
      values,
      criteria: criteriaOf(policy),
      level: 1,
      trap: trapName,
      target: random.pick(targets),
      documents: DOCUMENTS[difficulty],
    });
    // A form counts as a trap only where it is blank; elsewhere it keeps forms from predicting the ending.
    if (trapName !== "none" && (trapName !== "blank_form" || finding === "unclear"))
      story.traps.push(trapName);
    return story;
  }
  throw new InputError(
    `No policy can make a case that is ${finding}, with ${trapName}. Check the seeds, or leave out --split.`,
  );
}

type Particulars = Pick<Brief, "lapsed_cover" | "gold_card" | "extra"> & {
  today: string;
  age: number;
  plan: Plan;
};

/** A story with its people and its request, and no documents yet. */
export function openStory(
  clinic: Clinic,
  random: Random,
  { seed, policy, values, date }: Draw,
  particulars: Particulars,
): Story {
  const { today, age, plan, lapsed_cover = false, gold_card = false, extra } = particulars;
  const sex = seed.patient.sex === "any" ? random.pick(["female", "male"] as const) : seed.patient.sex;
  const coveredUntil = lapsed_cover ? daysFrom(date, -random.int(1, 5)) : undefined;
  const member = clinic.enroll(clinic.describe(random, { sex, age, plan, coveredUntil }));
  const clinician = clinic.hire(random, seed.patient.specialty);
  // A namesake in another field, so that the name alone does not pick the clinician.
  if (random.chance(25)) clinic.hire(random, "Occupational Medicine", clinician.name);
  const fewest = Math.min(...[seed.service.max_units].flat());
  return {
    seed,
    policy,
    member,
    conditions: [],
    clinician,
    today,
    service_date: date,
    site: siteOf(random, seed, values),
    units:
      extra === "units"
        ? policy.max_units + random.int(1, Math.ceil(policy.max_units / 2))
        : random.int(Math.ceil(fewest / 2), fewest),
    withAddOn: extra === "add_on",
    urgency: Date.parse(date) - Date.parse(today) < 10 * 86_400_000 ? "urgent" : "routine",
    gold_card,
    side: seed.sides && random.for("side").pick(seed.sides),
    timeline: new Timeline(),
    documents: [],
    disagreements: [],
    claimed: [],
    call: [],
    traps: [lapsed_cover && "lapsed_cover", gold_card && "gold_card", extra].filter(
      (name) => typeof name === "string",
    ),
  };
}

const siteOf = (random: Random, seed: SeedPolicy, values: Values) =>
  String(values.get("site") ?? random.pick(seed.service.sites));
