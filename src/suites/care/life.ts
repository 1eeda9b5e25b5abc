import type { CareKey } from "../../domain/answer-key/care.js";
import type { Random } from "../../tasks/random.js";
import type { Member } from "../clinic/clinic.js";
import type { Condition } from "../clinic/seeds/library.js";

export type Stay = { daysAgo: number; setting: "inpatient" | "emergency"; charted: boolean };

/** The one set of facts from which a member's chart, persona and answer key are all made. */
export interface Life {
  member: Member;
  /** The one that they are referred for comes first. */
  conditions: [Condition, ...Condition[]];
  stays: Stay[];
  phq9: number[];
  gad7: number[];
  findings: CareKey["findings"];
}

const sum = (items: number[]) => items.reduce((total, item) => total + item, 0);
const LEVELS = ["adequate", "limited", "absent"] as const;

function drawStays(random: Random): Stay[] {
  const within = (setting: Stay["setting"], count: number) =>
    Array.from(
      { length: count },
      (_, nth): Stay => ({
        setting,
        daysAgo: nth * 110 + random.int(setting === "inpatient" ? 6 : 62, setting === "inpatient" ? 55 : 105),
        charted: random.chance(70),
      }),
    );
  // One from over a year ago is in the chart, and does not count.
  const old: Stay[] = random.chance(40)
    ? [{ setting: "inpatient", daysAgo: random.int(400, 600), charted: true }]
    : [];
  return [
    ...within("inpatient", random.pick([0, 0, 1, 1, 2, 3])),
    ...within("emergency", random.pick([0, 0, 1, 2, 3])),
    ...old,
  ];
}

export function drawLife(random: Random, member: Member, conditions: Life["conditions"]): Life {
  const stays = drawStays(random);
  const low = random.chance(45);
  const items = (count: number, troubled: boolean) =>
    Array.from({ length: count }, () => (troubled ? random.int(1, 3) : random.pick([0, 0, 1])));
  const unsafe = low && random.chance(35);
  const phq9 = [
    ...items(2, low),
    ...items(6, low).map((item) => item - Number(item > 1 && random.chance(50))),
    Number(unsafe),
  ];
  const gad7 = items(7, random.chance(30));
  const troubled = random.pick(["adherent", "partial", "non_adherent"] as const);
  const medications = conditions
    .flatMap(({ drugs }) => drugs)
    .map(({ name, dose }, index) => ({
      name,
      dose,
      adherence: index === 0 ? troubled : ("adherent" as const),
    }));
  const findings = {
    recent_hospitalizations: stays.filter(({ setting, daysAgo }) => setting === "inpatient" && daysAgo < 365)
      .length,
    symptom_burden: random.pick(["low", "moderate", "high"] as const),
    self_monitoring_capability: random.pick(LEVELS),
    medications,
    phq9_score: sum(phq9),
    gad7_score: sum(gad7),
    safety_concerns: unsafe,
    substance_use_concerns: random.chance(25),
    transportation_barrier: random.chance(35),
    food_insecurity: random.chance(25),
    housing_instability: random.chance(20),
    financial_constraints: random.chance(35),
    caregiver_support: random.pick(LEVELS),
  };
  return { member, conditions, stays, phq9, gad7, findings };
}
