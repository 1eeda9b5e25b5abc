// The handbook's pages on benefits and the answer keys are both made from these tables.
import type { Benefit } from "../../../domain/outreach/benefits.js";
import type { Plan } from "../../../domain/policy/editions.js";
import type { CareCase } from "../../../domain/referrals/events.js";

type Value = number | boolean;
/** Last year's, and this year's for a standard group and for a value group. */
type Row = readonly [lastYear: Value, standard: Value, value: Value];

export const FIRST_VALUE_GROUP = "G55000";

export const BENEFIT_NAMES: Record<Benefit, string> = {
  specialist_copay: "Specialist's visit, in dollars",
  counseling_copay: "Counseling session, in dollars",
  emergency_copay: "Emergency room visit, in dollars",
  mail_order_copay: "Generic drug by mail, 90 days, in dollars",
  rides_left: "One-way rides in a calendar year",
  ride_notice_days: "Notice for a ride, in business days",
  meals_after_a_stay: "Meals sent after a hospital stay",
  call_minutes: "Length of a follow-up call, in minutes",
  shows_on_statement: "The program is listed on benefit statements",
  calls_are_recorded: "Care management calls are recorded",
  outside_firm_keeps_notes: "An outside firm on the care team keeps the notes",
  referral_needed: "A new specialist needs a referral",
  companion_may_ride: "A companion may ride along",
  evening_calls: "Calls can be made in the evening",
};

export const SCHEDULES: Record<Plan["code"], Record<Benefit, Row>> = {
  PPO: {
    specialist_copay: [40, 45, 60],
    counseling_copay: [20, 25, 35],
    emergency_copay: [200, 250, 325],
    mail_order_copay: [16, 20, 28],
    rides_left: [8, 12, 10],
    ride_notice_days: [2, 3, 4],
    meals_after_a_stay: [0, 10, 6],
    call_minutes: [30, 25, 20],
    shows_on_statement: [false, true, false],
    calls_are_recorded: [false, true, true],
    outside_firm_keeps_notes: [true, false, true],
    referral_needed: [false, false, true],
    companion_may_ride: [false, true, false],
    evening_calls: [false, true, false],
  },
  HMO: {
    specialist_copay: [25, 30, 40],
    counseling_copay: [10, 15, 20],
    emergency_copay: [125, 150, 225],
    mail_order_copay: [8, 10, 14],
    rides_left: [20, 16, 10],
    ride_notice_days: [3, 2, 5],
    meals_after_a_stay: [10, 14, 8],
    call_minutes: [25, 20, 15],
    shows_on_statement: [true, false, true],
    calls_are_recorded: [true, true, false],
    outside_firm_keeps_notes: [false, true, false],
    referral_needed: [true, true, true],
    companion_may_ride: [true, false, false],
    evening_calls: [true, false, true],
  },
  EPO: {
    specialist_copay: [50, 55, 75],
    counseling_copay: [35, 30, 45],
    emergency_copay: [300, 350, 450],
    mail_order_copay: [22, 24, 36],
    rides_left: [6, 14, 10],
    ride_notice_days: [5, 4, 3],
    meals_after_a_stay: [6, 12, 4],
    call_minutes: [20, 15, 10],
    shows_on_statement: [false, true, true],
    calls_are_recorded: [true, false, true],
    outside_firm_keeps_notes: [false, true, true],
    referral_needed: [true, false, true],
    companion_may_ride: [false, false, true],
    evening_calls: [true, false, false],
  },
  MA: {
    specialist_copay: [30, 35, 50],
    counseling_copay: [25, 20, 40],
    emergency_copay: [95, 110, 125],
    mail_order_copay: [0, 6, 12],
    rides_left: [30, 24, 12],
    ride_notice_days: [3, 2, 4],
    meals_after_a_stay: [20, 28, 16],
    call_minutes: [40, 30, 25],
    shows_on_statement: [true, false, true],
    calls_are_recorded: [false, true, false],
    outside_firm_keeps_notes: [true, false, true],
    referral_needed: [false, true, false],
    companion_may_ride: [true, true, false],
    evening_calls: [false, true, false],
  },
};

export interface Insured {
  plan: Plan["code"];
  group: string;
  state: string;
  age: number;
  program: CareCase["program"];
  /** One-way rides in this year's claims. */
  ridesUsed: number;
}

interface Amendment {
  says: string;
  about: Benefit;
  applies(member: Insured): boolean;
  change(value: Value): Value;
}

const plus = (amount: number) => (value: Value) => Number(value) + amount;
const atMost = (most: number) => (value: Value) => Math.min(Number(value), most);
const becomes = (value: Value) => () => value;
const amendment = (
  says: string,
  about: Benefit,
  applies: Amendment["applies"],
  change: Amendment["change"],
): Amendment => ({ says, about, applies, change });

const inProgram = (name: Insured["program"]) => (member: Insured) => member.program === name;
const aged = (least: number) => (member: Insured) => member.age >= least;

export const EXTRAS: readonly Amendment[] = [
  amendment(
    "In `complex_care`, a specialist's visit costs $15 less.",
    "specialist_copay",
    inProgram("complex_care"),
    plus(-15),
  ),
  amendment(
    "In `chronic_disease`, a specialist's visit costs $5 less.",
    "specialist_copay",
    inProgram("chronic_disease"),
    plus(-5),
  ),
  amendment(
    "In `chronic_disease`, 90 days of a generic drug by mail cost half as much.",
    "mail_order_copay",
    inProgram("chronic_disease"),
    (value) => Number(value) / 2,
  ),
  amendment(
    "In `behavioral_health`, a counseling session costs $10 less.",
    "counseling_copay",
    inProgram("behavioral_health"),
    plus(-10),
  ),
  amendment(
    "In `behavioral_health`, calls are never recorded.",
    "calls_are_recorded",
    inProgram("behavioral_health"),
    becomes(false),
  ),
  amendment(
    "In `transitions_of_care`, the year's allowance has two more round trips.",
    "rides_left",
    inProgram("transitions_of_care"),
    plus(4),
  ),
  amendment(
    "In `transitions_of_care`, a ride needs one day less of notice.",
    "ride_notice_days",
    inProgram("transitions_of_care"),
    plus(-1),
  ),
  amendment(
    "In `complex_care`, follow-up calls are ten minutes longer.",
    "call_minutes",
    inProgram("complex_care"),
    plus(10),
  ),
  amendment(
    "From the age of 60, a week of dinners is added to the meals after a stay.",
    "meals_after_a_stay",
    aged(60),
    plus(7),
  ),
  amendment(
    "From the age of 75, a companion may always ride along.",
    "companion_may_ride",
    aged(75),
    becomes(true),
  ),
];

const livesIn =
  (...states: string[]) =>
  ({ state, plan }: Insured) =>
    plan !== "MA" && states.includes(state);

export const STATE_RULES: readonly Amendment[] = [
  amendment(
    "California and Washington: care management calls may not be recorded.",
    "calls_are_recorded",
    livesIn("CA", "WA"),
    becomes(false),
  ),
  amendment(
    "California and Illinois: a counseling session costs at most $20.",
    "counseling_copay",
    livesIn("CA", "IL"),
    atMost(20),
  ),
  amendment(
    "Illinois and Ohio: 90 days of a generic drug cost at most $15.",
    "mail_order_copay",
    livesIn("IL", "OH"),
    atMost(15),
  ),
  amendment(
    "New York and Washington: care management may not be listed on benefit statements.",
    "shows_on_statement",
    livesIn("NY", "WA"),
    becomes(false),
  ),
  amendment(
    "New York: a specialist's visit costs at most $35.",
    "specialist_copay",
    livesIn("NY"),
    atMost(35),
  ),
  amendment(
    "New York and Texas: an emergency room visit costs at most $200.",
    "emergency_copay",
    livesIn("NY", "TX"),
    atMost(200),
  ),
  amendment("Ohio: evening calls must be offered.", "evening_calls", livesIn("OH"), becomes(true)),
  amendment(
    "Texas: a member in care management needs no referral to a specialist.",
    "referral_needed",
    livesIn("TX"),
    becomes(false),
  ),
  amendment(
    "Texas and Washington: a ride may need at most two business days of notice.",
    "ride_notice_days",
    livesIn("TX", "WA"),
    atMost(2),
  ),
];

/** What is true for this member once they have enrolled, and how it is worked out. */
export function benefitOf(about: Benefit, member: Insured): { value: Value; because: string } {
  const isValueGroup = member.group >= FIRST_VALUE_GROUP;
  const listed = SCHEDULES[member.plan][about][isValueGroup ? 2 : 1];
  const changes = [...EXTRAS, ...STATE_RULES].filter((rule) => rule.about === about && rule.applies(member));
  const value = changes.reduce((sofar, { change }) => change(sofar), listed);
  const because = [
    `The ${member.plan} lists ${listed} for a ${isValueGroup ? "value" : "standard"} group.`,
    ...changes.map(({ says }) => says),
  ].join(" ");
  return about === "rides_left"
    ? {
        value: Number(value) - member.ridesUsed,
        because: `${because} This year's claims use ${member.ridesUsed}.`,
      }
    : { value, because };
}
