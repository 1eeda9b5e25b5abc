// A referral for a full review, and what the handbook's rules make of it.
import type { CareKey } from "../../../domain/answer-key/care.js";
import { type Referral, referral } from "../../../domain/referrals/events.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import { daysBetween } from "../../clinic/timeline/dates.js";
import { priorityOf, usualProgram } from "../answer-key.js";
import type { Life } from "../life.js";
import type { Spell } from "./spells.js";

export interface Intake extends Pick<CareKey, "program" | "priority" | "diagnoses"> {
  referral: Referral;
  /** Its codes that name no disease. */
  statuses: { code: string; name: string }[];
}

const STATUSES = [
  { code: "Z79.899", name: "Other long-term drug therapy" },
  { code: "Z97.3", name: "Wears spectacles" },
  { code: "Z86.16", name: "Personal history of COVID-19" },
];

function dischargeNote({ kind, from, home }: Spell): string {
  if (kind === "observation")
    return `In hospital from ${from} to ${home}, two nights, in observation status. Went home.`;
  if (kind === "nursing")
    return `Inpatient from ${from}. Discharged ${daysFrom(from, 4)} to a nursing facility, and went home from there on ${home}.`;
  if (kind === "converted")
    return `Placed in observation on ${from}, and made an inpatient the next day. Went home on ${home}.`;
  if (kind === "transfer")
    return `Inpatient from ${from}. Discharged ${daysFrom(from, 2)} to a second hospital, and went home from there on ${home}.`;
  return `Inpatient from ${from}. Went home on ${home}.`;
}

export function drawIntake(
  random: Random,
  { member, conditions }: Life,
  discharge: Spell | undefined,
): Intake {
  const referred = conditions.slice(0, random.pick([1, 2, 2, 3, 3]));
  const statuses = random.shuffle(STATUSES).slice(0, random.int(0, 2));
  const [own, other, forecast] = [
    random.int(30, 88) / 100,
    random.int(30, 88) / 100,
    random.int(50, 95) / 100,
  ];
  const [ownRun, otherRun] = random
    .shuffle([random.int(3, 14), random.int(20, 50)])
    .map((days) => daysFrom(TODAY, -days));
  const isUnreached = random.chance(45);
  const notes = [
    `The risk score above is from the run of ${ownRun}. The run of ${otherRun} gave ${other}.`,
    discharge && dischargeNote(discharge),
    random.chance(40) && `The forecast for next quarter is ${forecast}.`,
    random.chance(30) && "The referrer asks that this be treated as urgent.",
  ];
  const flags = [
    "full_review",
    isUnreached && "unreached_by_clinic",
    random.chance(40) && "polypharmacy",
    random.chance(30) && "rising_cost",
  ];

  const daysHome =
    discharge && discharge.kind !== "observation" ? daysBetween(discharge.home, TODAY) : Infinity;
  const usual = priorityOf({ risk_score: (otherRun ?? "") > (ownRun ?? "") ? other : own });
  const isRaised = daysHome <= 7 || (isUnreached && member.age >= 70);
  return {
    referral: referral.parse({
      referral_id: random.id("REF"),
      case_id: random.id("CM-CASE"),
      patient_id: member.patient.id,
      source: discharge
        ? "hospital_discharge"
        : random.pick(["pcp_referral", "specialist_referral", "payer_high_risk", "chronic_registry"]),
      referral_date: TODAY,
      reason: conditions[0].name,
      diagnosis_codes: [...referred, ...statuses].map(({ code }) => code),
      utilization_flags: flags.filter(Boolean),
      risk_score: own,
      notes: notes.filter(Boolean).join(" "),
    }),
    statuses,
    program: daysHome <= 30 ? "transitions_of_care" : usualProgram(conditions[0], referred.length),
    priority: !isRaised ? usual : usual === "standard" ? "high" : "urgent",
    diagnoses: referred.map(({ code, name }) => ({ code, display: name })),
  };
}
