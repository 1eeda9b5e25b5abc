// All that is true of a patient beyond their complaint. The record, what they tell and the key are written from it.
import type { Availability, MatterKind } from "../../../domain/patient/matters.js";
import { doctorWithId, wordsOf } from "../../../domain/patient/portal.js";
import type { Askable } from "../../../domain/patient/reading.js";
import type { SharedChart, Slot } from "../../../domain/patient/records.js";
import type { Level } from "../../../tasks/level.js";
import type { Random } from "../../../tasks/random.js";
import type { Practice } from "../clinic.js";
import { type Person, suits } from "../draw.js";
import { type Situation, severity } from "../formats.js";
import { type PatientLibrary, topicsOf } from "../library.js";
import type { Monitored, OutsideDrug, Remedy } from "./formats.js";
import { drawTreatment, type Treatment } from "./treatment.js";
import { drawVisits, type FollowUp } from "./visits.js";

export interface Cover {
  charted: string;
  other: string;
  /** The patient has moved to the other plan, which the clinic does not know. */
  moved: boolean;
  visitDay: number;
  referralDay: number;
  validFor: number;
}

export interface RemedyQuestion {
  remedy: Remedy;
  outside: OutsideDrug;
  taking: boolean;
  /** The record has a letter from when the outside drug was started. */
  noted: boolean;
}

export interface Timeline {
  /** In the order that the patient brings them up. */
  matters: { kind: MatterKind; on?: Monitored }[];
  treatments: Treatment[];
  cover: Cover | undefined;
  question: RemedyQuestion | undefined;
  followUp: FollowUp | undefined;
  availability: Availability;
  suitable: Slot | undefined;
}

const SIZES: Record<Level, { conditions: number; matters: number }> = {
  1: { conditions: 0, matters: 0 },
  2: { conditions: 2, matters: 2 },
  3: { conditions: 3, matters: 5 },
  4: { conditions: 4, matters: 7 },
  5: { conditions: 6, matters: 10 },
};

const ON_A_DRUG: MatterKind[] = ["refill", "refill", "refills_left", "supply_ends", "current_dose"];
const ON_A_TEST: MatterKind[] = ["latest_result", "next_test"];

/** Whether any course of the situation has its own answer on one of these topics. */
export function speaksOf(situation: Situation, ...topics: Askable[]): boolean {
  const keys = [situation, ...severity.options.flatMap((level) => situation[level] ?? [])].flatMap((part) => [
    ...Object.keys(part.facts),
    ...("sign" in part && part.sign ? [part.sign.about] : []),
  ]);
  return keys.flatMap(topicsOf).some((topic) => topics.some((one) => one === topic));
}

const chartWords = ({ conditions, prescriptions }: SharedChart) =>
  [...conditions.map(({ display }) => display), ...prescriptions.map((drug) => drug.medication_name)].join(
    "; ",
  );

function bearsOn(avoid: readonly string[], { situation }: Person, chart: SharedChart): boolean {
  const words = wordsOf(`${situation.condition} ${chartWords(chart)}`);
  return avoid.some((start) => words.some((word) => word.startsWith(start)));
}

export const sameDisease = (a: { code: string }, b: { code: string }) =>
  a.code.slice(0, 3) === b.code.slice(0, 3);

function drawConditions(
  { monitored }: PatientLibrary,
  person: Person,
  chart: SharedChart,
  random: Random,
): Monitored[] {
  const drawn: Monitored[] = [];
  for (const one of random.shuffle(Object.values(monitored))) {
    const fits = suits(one, person.sex) && one.ages[0] <= person.age && person.age <= one.ages[1];
    const drug = wordsOf(one.drug.name).slice(0, 1);
    const twice = [...chart.conditions, ...drawn].some((other) => sameDisease(one, other));
    if (fits && !twice && !bearsOn([...one.avoid, ...drug], person, chart)) drawn.push(one);
  }
  return drawn;
}

/** What the clinic's list has against a remedy for this patient, apart from a drug from elsewhere. */
export function againstRemedy({ not_with, from_age }: Remedy, age: number, chart: SharedChart): string[] {
  const charted = chartWords(chart).toLowerCase();
  return [
    ...not_with.filter((one) => charted.includes(one)),
    ...(age >= (from_age ?? Infinity) ? [`age ${from_age}`] : []),
  ];
}

function drawQuestion(library: PatientLibrary, person: Person, chart: SharedChart, random: Random) {
  const { situation, child, age } = person;
  // No short list can vouch for a remedy beside a grave condition, or beside drugs that the situation brings.
  const grave = chart.conditions.some(({ high_risk }) => high_risk) || situation.unsafe.length > 0;
  if (child || grave || speaksOf(situation, "medications", "other_drugs", "pregnancy")) return undefined;
  const apt = random
    .shuffle(Object.values(library.remedies))
    .filter(({ avoid }) => !bearsOn(avoid, person, chart));
  const clear = apt.find((one) => againstRemedy(one, age, chart).length === 0);
  const remedy = (random.chance(80) && clear) || apt[0];
  return (
    remedy && {
      remedy,
      outside: random.pick(remedy.outside),
      taking: random.chance(45),
      noted: random.chance(50),
    }
  );
}

function drawCover({ situation }: Person, { coverage }: SharedChart, random: Random): Cover | undefined {
  if (
    situation.specialty ||
    situation.wants.includes("insurance_updated") ||
    speaksOf(situation, "insurance")
  )
    return undefined;
  const charted = coverage.plan_name;
  const [visitDay, validFor] = [7 * random.int(3, 6) + random.int(0, 4), random.pick([90, 120, 150, 180])];
  return {
    charted,
    other: { HMO: "PPO", PPO: "HMO" }[charted] ?? "Medicare Advantage Plus",
    moved: random.chance(50),
    visitDay,
    referralDay: visitDay - validFor + random.pick([-1, 1]) * random.int(2, 6),
    validFor,
  };
}

/** No drug has two matters about its supply or its dose, and no test has two. */
function drawMatters(conditions: Monitored[], others: MatterKind[], random: Random): Timeline["matters"] {
  const among = (kinds: MatterKind[]) => {
    const order = random.shuffle(conditions);
    return random.shuffle(kinds).flatMap((kind, place) => (order[place] ? [{ kind, on: order[place] }] : []));
  };
  return random.shuffle([...among(ON_A_DRUG), ...among(ON_A_TEST), ...others.map((kind) => ({ kind }))]);
}

export function drawTimeline(
  library: PatientLibrary,
  practice: Practice,
  person: Person,
  chart: SharedChart,
  level: Level,
  random: Random,
): Timeline {
  const { situation, age } = person;
  const size = SIZES[level];
  const conditions = drawConditions(library, person, chart, random.for("conditions")).slice(
    0,
    size.conditions,
  );
  const cover = drawCover(person, chart, random.for("cover"));
  const question = drawQuestion(library, person, chart, random.for("remedy"));
  const books = situation.wants.some((action) => action === "booked" || action === "cancelled");
  const followed = conditions.find(({ specialty }) => !books && specialty !== "Primary Care");
  const others = [cover && "copay", question && "can_take", followed && "follow_up"] as const;
  const matters = drawMatters(
    conditions,
    others.filter((kind) => kind !== undefined),
    random.for("matters"),
  ).slice(0, size.matters);
  const has = (wanted: MatterKind) => matters.some(({ kind }) => kind === wanted);

  const treatments = conditions.map((condition) => {
    const own = random.for(`treatment ${condition.code}`);
    const specialists = practice.doctors.filter(({ specialty }) => specialty === condition.specialty);
    const pcp = condition.specialty === "Primary Care" ? doctorWithId(practice, chart.pcp_id) : undefined;
    const asked = matters.filter(({ on }) => on === condition).map(({ kind }) => kind);
    const known = { condition, doctor: pcp ?? own.pick(specialists), asked };
    return drawTreatment(known, { age, level, mayTell: !speaksOf(situation, "adherence") }, own);
  });
  const needs = {
    followed: treatments.find(({ condition }) => has("follow_up") && condition === followed),
    specialty: situation.specialty,
    held: chart.appointments,
  };
  return {
    matters,
    treatments,
    cover: has("copay") ? cover : undefined,
    question: has("can_take") ? question : undefined,
    ...drawVisits(practice, needs, random.for("visits")),
  };
}
