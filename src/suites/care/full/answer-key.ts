// These are the rules that the handbook's chapters on the full review state.
import {
  type Booking,
  type CareKey,
  type FullReview,
  type ServiceNeed,
  serviceNeed,
} from "../../../domain/answer-key/care.js";
import { benefit } from "../../../domain/outreach/benefits.js";
import type { Persona } from "../../../domain/outreach/persona.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import { benefitOf, type Insured } from "../../clinic/care/benefits.js";
import { cadenceFor, careKey, riskLevelOf } from "../answer-key.js";
import { isMissed } from "../needs.js";
import { book, DISLIKES } from "./bookings.js";
import type { Facts } from "./facts.js";
import { ENOUGH, isScheduled, percentCovered } from "./regimen.js";
import { countOf, howItCounts } from "./spells.js";

type Findings = CareKey["findings"];

/** What a member who takes something unprescribed takes. */
export const REMEDY = { name: "Ibuprofen", dose: "400 mg", adherence: "unknown" } as const;

function medicationsOf({ life, regimen, hints }: Facts): Findings["medications"] {
  const listed = regimen.drugs.flatMap((drug, index) => {
    const { name, news } = drug;
    if (news?.kind === "discontinued") return [];
    const told = index === 0 ? life.findings.medications[0]?.adherence : undefined;
    const adherence = told ?? (drug === regimen.doubted && hints.get("refills") ? "partial" : "adherent");
    return { name, dose: news?.kind === "dose_changed" ? news.doubled : drug.dose, adherence };
  });
  return hints.get("other_remedies") ? [...listed, REMEDY] : listed;
}

function findingsOf(facts: Facts): Findings {
  const {
    life: { findings },
    hints,
    spells,
  } = facts;
  const isAlone = hints.get("caregiver");
  return {
    ...findings,
    recent_hospitalizations: countOf(spells, "admissions"),
    medications: medicationsOf(facts),
    substance_use_concerns: hints.get("drink_size") ?? findings.substance_use_concerns,
    transportation_barrier: hints.get("getting_there") ?? findings.transportation_barrier,
    food_insecurity: hints.get("meals") ?? findings.food_insecurity,
    housing_instability: hints.get("rent") ?? findings.housing_instability,
    financial_constraints: hints.get("bills") ?? findings.financial_constraints,
    caregiver_support: isAlone === undefined ? findings.caregiver_support : isAlone ? "absent" : "adequate",
  };
}

function discrepanciesOf({ regimen: { drugs, twice }, hints }: Facts): FullReview["discrepancies"] {
  return [
    ...drugs.flatMap(({ name, news }) =>
      news?.kind === "discontinued" || news?.kind === "dose_changed" ? [{ drug: name, kind: news.kind }] : [],
    ),
    ...(twice && hints.get("pill_bottles") ? [{ drug: twice.name, kind: "duplicate" as const }] : []),
    ...(hints.get("other_remedies") ? [{ drug: REMEDY.name, kind: "not_on_chart" as const }] : []),
  ];
}

function insuredOf({ life: { member }, intake, rides }: Facts): Insured {
  const thisYear = rides.filter(({ daysAgo }) => daysFrom(TODAY, -daysAgo).startsWith(TODAY.slice(0, 4)));
  return {
    plan: member.plan.code,
    group: member.coverage.group_number ?? "",
    state: member.patient.address_state ?? "",
    age: member.age,
    program: intake.program,
    ridesUsed: thisYear.reduce(
      (used, { trip }) => used + (trip === "one way" ? 1 : trip === "round trip" ? 2 : 0),
      0,
    ),
  };
}

export function bookingsOf(facts: Facts): Booking[] {
  const { hints, dislikes, income, limits, appointment } = facts;
  const [found, insured] = [findingsOf(facts), insuredOf(facts)];
  const applies: Record<ServiceNeed, boolean | undefined> = {
    coaching: true,
    falls: hints.get("falls"),
    adherence: found.medications.some(isMissed),
    medicine_review: hints.get("pill_bottles") || hints.get("other_remedies"),
    counseling: found.phq9_score >= 10 || found.gad7_score >= 10,
    substance_use: found.substance_use_concerns,
    transportation: found.transportation_barrier,
    food: found.food_insecurity,
    housing: found.housing_instability,
    utilities: hints.get("utilities"),
    finances: found.financial_constraints,
  };
  return book(
    serviceNeed.options.filter((need) => applies[need]),
    {
      ...insured,
      income: income.percent,
      ridesLeft: Number(benefitOf("rides_left", insured).value),
      refuses: DISLIKES.filter((kind) => dislikes.get(kind)),
      canTravel: !found.transportation_barrier,
      isOnline: !hints.get("phone") && !hints.get("utilities"),
      busy: appointment ? [...limits, appointment] : limits,
    },
  );
}

export function fullKey(facts: Facts, persona: Persona, hintsGiven: FullReview["hints"]): CareKey {
  const {
    life,
    intake: { referral, program, priority, diagnoses },
    hints,
    spells,
    regimen,
    questions,
  } = facts;
  const findings = findingsOf(facts);
  const usual = careKey({ ...life, findings }, referral, persona);
  const emergency_visits = countOf(spells, "emergencies");
  const fills = regimen.drugs
    .filter(isScheduled)
    .map(({ name, fills }) => ({ name, percent: percentCovered(fills) }));
  const underfilled = fills.filter(({ percent }) => percent < ENOUGH).map(({ name }) => name);
  const risk = riskLevelOf(findings.recent_hospitalizations, emergency_visits);
  const cadence = cadenceFor(priority);
  const needsWatching = findings.safety_concerns || hints.get("falls") || hints.get("pill_bottles");
  const insured = insuredOf(facts);
  return {
    ...usual,
    program,
    priority,
    diagnoses,
    risk_level: underfilled.length < 2 ? risk : risk === "low" ? "moderate" : "high",
    cadence: !needsWatching ? cadence : cadence === "monthly" ? "biweekly" : "weekly",
    guidelines: usual.guidelines?.slice(0, diagnoses.length),
    full: {
      emergency_visits,
      stays: spells.map(howItCounts).sort(),
      covered: Object.fromEntries(fills.map(({ name, percent }) => [name, percent])),
      underfilled,
      benefits: benefit.options.map((about) => ({ about, ...benefitOf(about, insured) })),
      questions,
      hints: hintsGiven,
      discrepancies: discrepanciesOf(facts),
      health_literacy: hints.get("reading") ? "limited" : "adequate",
      phone_internet_access: !hints.get("phone"),
      bookings: bookingsOf(facts),
    },
  };
}
