import type { FullReview } from "../../../domain/answer-key/care.js";
import type { Benefit } from "../../../domain/outreach/benefits.js";
import type { Concern, Disclosure } from "../../../domain/outreach/persona.js";
import type { Random } from "../../../tasks/random.js";
import { type Hinted, hinted } from "../../clinic/seeds/condition-format.js";
import type { Life } from "../life.js";
import { type Busy, drawLimits, type Limit } from "./availability.js";
import { DISLIKES, type Dislike } from "./bookings.js";
import type { Depth } from "./depth.js";
import { drawIncome, type Income } from "./income.js";
import { drawIntake, type Intake } from "./referral.js";
import { drawRegimen, type Regimen } from "./regimen.js";
import { drawDischarge, drawSpells, type Spell } from "./spells.js";

export type Ride = {
  daysAgo: number;
  trip: "one way" | "round trip" | "round trip, cancelled by the member";
};

/** The one set of facts from which a full review's chart, persona and answer key are all made. */
export interface Facts {
  /** The member as they would be with no hint behind their answers, and no hospital care. */
  life: Life;
  intake: Intake;
  spells: Spell[];
  regimen: Regimen;
  /** Whether there is a need behind each hint. */
  hints: ReadonlyMap<Hinted, boolean>;
  income: Income;
  limits: Limit[];
  /** Whether they refuse each kind of help that they speak against. */
  dislikes: ReadonlyMap<Dislike, boolean>;
  rides: Ride[];
  questions: FullReview["questions"];
  /** One that the chart shows, and the member does not mention. */
  appointment?: Busy & { on: [string] };
}

const FIRST_QUESTIONS: Record<Concern, Benefit[]> = {
  cost: ["specialist_copay", "counseling_copay", "mail_order_copay", "emergency_copay"],
  privacy: ["shows_on_statement", "calls_are_recorded", "outside_firm_keeps_notes", "specialist_copay"],
  time: ["call_minutes", "evening_calls", "referral_needed", "ride_notice_days"],
};

const LATER_QUESTIONS: [Benefit, Disclosure][] = [
  ["rides_left", "transportation"],
  ["ride_notice_days", "availability"],
  ["companion_may_ride", "transportation"],
  ["emergency_copay", "self_monitoring"],
  ["meals_after_a_stay", "food"],
  ["mail_order_copay", "medications"],
  ["counseling_copay", "gad7"],
  ["specialist_copay", "finances"],
  ["referral_needed", "preferences"],
];

function drawQuestions(
  random: Random,
  concern: Concern,
  [first, later]: Depth["questions"],
): Facts["questions"] {
  const opening = random.shuffle(FIRST_QUESTIONS[concern]).slice(0, first);
  const rest = random.shuffle(LATER_QUESTIONS.filter(([about]) => !opening.includes(about))).slice(0, later);
  return [
    ...opening.map((about) => ({ about, after: "pitch" as const })),
    ...rest.map(([about, after]) => ({ about, after })),
  ];
}

/** Some are of last year. This year's never pass the smallest allowance. */
const drawRides = (random: Random): Ride[] =>
  [96, 78, 58, 36, 14].slice(random.int(0, 1), random.int(3, 5)).map((daysAgo) => ({
    daysAgo: daysAgo + random.int(0, 12),
    trip: random.pick(["one way", "round trip", "round trip", "round trip, cancelled by the member"]),
  }));

function drawHints(random: Random, { doubted, twice }: Regimen, count: number): Facts["hints"] {
  // A home with no power has no connection either, so a member hints at only one of the two.
  const unsaid = ["refills", random.pick(["phone", "utilities"]), ...(twice ? [] : ["pill_bottles"])];
  const spoken = hinted.options.filter((name) => !unsaid.includes(name));
  const names: Hinted[] = [...(doubted ? ["refills" as const] : []), ...random.shuffle(spoken)].slice(
    0,
    count,
  );
  return new Map(names.map((name) => [name, random.chance(60)]));
}

export function drawFacts(random: Random, drawn: Life, concern: Concern, depth: Depth): Facts {
  const regimen = drawRegimen(random.for("regimen"), drawn, depth.corrections);
  const hints = drawHints(random.for("hints"), regimen, depth.hints);
  // One who has a utility bill has a home.
  const housing_instability = drawn.findings.housing_instability && !hints.has("utilities");
  // Nor does one who is depressed or hungry say that they feel fine.
  const { symptom_burden: burden, phq9_score, food_insecurity } = drawn.findings;
  const isLow = phq9_score >= 10 || food_insecurity || hints.has("meals");
  const symptom_burden = burden === "low" && isLow ? "moderate" : burden;
  const life = { ...drawn, stays: [], findings: { ...drawn.findings, housing_instability, symptom_burden } };
  const discharge = random.chance(45) ? drawDischarge(random, life) : undefined;
  const hasCompany = life.findings.caregiver_support === "adequate" && !hints.has("caregiver");
  return {
    life,
    intake: drawIntake(random, life, discharge),
    spells: [...drawSpells(random, life, random.int(...depth.spells)), ...(discharge ? [discharge] : [])],
    regimen,
    hints,
    income: drawIncome(random, life.member, hasCompany),
    limits: drawLimits(random, depth.limits),
    dislikes: new Map(
      random
        .shuffle(DISLIKES)
        .slice(0, depth.dislikes)
        .map((kind) => [kind, random.chance(55)]),
    ),
    rides: drawRides(random),
    questions: drawQuestions(random, concern, depth.questions),
  };
}
