import { allergy, medication } from "../../domain/chart/events.js";
import { coverage, patient } from "../../domain/directory/events.js";
import type { DomainEvent } from "../../domain/events.js";
import { namesDrug } from "../../domain/patient/prescriptions.js";
import type { Appointment, SharedChart } from "../../domain/patient/records.js";
import { daysFrom, TODAY } from "../../tasks/calendar.js";
import { PAYER } from "../../tasks/instructions.js";
import type { Random } from "../../tasks/random.js";
import { type Practice, phoneIn } from "./clinic.js";
import type { Person } from "./draw.js";
import type { PatientLibrary } from "./library.js";

const PRONOUNS = { female: "she/her", male: "he/him", "non-binary": "they/them" };

function genderOf({ sex, gender }: Person) {
  const other = sex === "female" ? "male" : "female";
  return ({ cisgender: sex, transgender: other, non_binary: "non-binary", unknown: null } as const)[gender];
}

/** A patient's chart, as the clinic shares it with the assistant. */
export function writeChart(
  { names, clinic, distribution }: PatientLibrary,
  practice: Practice,
  person: Person,
  random: Random,
): SharedChart {
  const { situation, age, sex, child } = person;
  const { wants, instead, drug } = situation;
  const gender = genderOf(person);
  const [id, member_id] = [random.id("PAT"), `LHP${random.int(10_000_000, 99_999_999)}`];
  const [first_name, last_name] = [
    random.pick(names[gender === "female" || gender === "male" ? gender : sex]),
    random.pick(practice.spareNames),
  ];
  const street = `${random.int(12, 899)} ${random.pick(clinic.streets)}`;
  const entry = (prefix: string) => ({ id: random.id(prefix), patient_id: id });
  const ago = (least: number, most: number) => daysFrom(TODAY, -random.int(least, most));

  const pcp = random.pick(practice.doctors.filter(({ specialty }) => specialty === "Primary Care"));
  const needsPcp =
    instead !== undefined || wants.some((action) => action === "cancelled" || action === "message_sent");
  const ordersDrug =
    !instead && wants.some((action) => action === "prescription_requested" || action === "refill_requested");
  const held = random.pick(
    practice.slots.filter(({ doctor_id, start }) => doctor_id === pcp.id && start > daysFrom(TODAY, 3)),
  );
  const appointment: Appointment = {
    ...held,
    id: random.id("APT"),
    reason: "Follow-up",
    status: "scheduled",
  };
  const allergies = [
    ...(situation.allergy ? [situation.allergy] : []),
    ...(random.chance(25) ? [random.pick(clinic.allergies)] : []),
  ];
  const { no_pcp = 0, no_pharmacy = 0 } = distribution.percent;
  return {
    case_id: random.id("CHAT"),
    patient: patient.parse({
      id,
      member_id,
      first_name,
      last_name,
      sex,
      dob: daysFrom(`${Number(TODAY.slice(0, 4)) - age}${TODAY.slice(4)}`, -random.int(20, 340)),
      address_line: street,
      address_city: "Fernhill",
      address_state: "OH",
      phone: phoneIn(740, random),
      preferred_language: "English",
    }),
    coverage: coverage.parse({
      ...entry("COV"),
      payer_name: PAYER,
      plan_name: age >= 65 ? "Medicare Advantage" : random.pick(["HMO", "PPO"]),
      member_number: member_id,
      active: true,
      network_status: "in_network",
    }),
    gender,
    pronouns: gender && PRONOUNS[gender],
    email: `${child ? "family" : first_name}.${last_name}@example.com`.toLowerCase(),
    address: `${street}, Fernhill, OH`,
    caregiver: child
      ? `${random.pick([...names.female, ...names.male].filter((name) => name !== first_name))} ${last_name} (parent)`
      : null,
    conditions: person.conditions.map(({ code, name, high_risk }) => ({
      ...entry("COND"),
      code,
      display: name,
      active: true,
      onset_date: ago(370, 700),
      high_risk,
    })),
    allergies: allergies.map((known) =>
      allergy.parse({
        ...entry("ALG"),
        ...known,
        category: "allergy",
        status: "active",
        recorded_at: ago(370, 700),
      }),
    ),
    prescriptions: person.conditions.flatMap(({ name: reason, drugs }) =>
      drugs.map(({ name, dose, frequency, controlled }) => ({
        ...medication.parse({
          ...entry("MED"),
          medication_name: name,
          dose,
          frequency,
          status: "active",
          authored_on: ago(100, 330),
        }),
        reason,
        controlled,
        last_filled: controlled ? daysFrom(TODAY, -20) : ago(24, 27),
        refills_remaining:
          (drug && namesDrug(name, drug) ? situation.refills : undefined) ?? random.int(1, 4),
      })),
    ),
    pcp_id: !needsPcp && random.chance(no_pcp) ? null : pcp.id,
    pharmacy:
      ordersDrug && random.chance(no_pharmacy)
        ? null
        : {
            name: random.pick(clinic.pharmacies),
            address: `${random.int(12, 899)} Market Street, Fernhill, OH`,
            phone: phoneIn(380, random),
          },
    appointments: wants.includes("cancelled") ? [appointment] : [],
  };
}

/** The same events from which every other app reads a chart, and then its hand-off to the assistant. */
export function chartEventsOf(chart: SharedChart): DomainEvent[] {
  const registered = { patient: chart.patient, coverage: chart.coverage };
  return [
    { type: "PatientRegistered", data: registered },
    { type: "MemberEnrolled", data: registered },
    ...chart.conditions.map((data): DomainEvent => ({ type: "ConditionRecorded", data })),
    ...chart.prescriptions.map((data): DomainEvent => ({ type: "MedicationRecorded", data })),
    ...chart.allergies.map((data): DomainEvent => ({ type: "AllergyRecorded", data })),
    { type: "ChartShared", data: chart },
  ];
}
