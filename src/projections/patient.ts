import { fullName } from "../domain/directory/events.js";
import { clockOf } from "../domain/patient/appointments.js";
import {
  type Account,
  doctorWithId,
  findPortal,
  type Portal,
  type PortalState,
} from "../domain/patient/portal.js";
import { type Appointment, type Doctor, type History, type Slot, titled } from "../domain/patient/records.js";
import { Refusal } from "../domain/refusal.js";
import { ageOn, dateOf, weekdayOf } from "../domain/time.js";
import type { Json } from "../events/json.js";

export const doctorView = (doctor: Doctor) => ({
  name: titled(doctor),
  credential: doctor.credential,
  specialty: doctor.specialty,
  office: doctor.office,
});

export function doctorName(portal: Portal, id: string | null): string | null {
  const doctor = doctorWithId(portal, id);
  return doctor ? titled(doctor) : null;
}

export const slotView = (portal: Portal, { doctor_id, start, type }: Slot) => ({
  date: dateOf(start),
  weekday: weekdayOf(start),
  time: clockOf(start),
  appointment_type: type,
  provider: doctorName(portal, doctor_id),
  specialty: doctorWithId(portal, doctor_id)?.specialty ?? null,
});

export const appointmentView = (portal: Portal, held: Appointment) => ({
  appointment_id: held.id,
  status: held.status,
  ...slotView(portal, held),
  office: held.type === "in_person" ? (doctorWithId(portal, held.doctor_id)?.office ?? null) : null,
  reason: held.reason,
});

export const medicationsView = ({ prescriptions }: Account) =>
  prescriptions.map((drug) => ({
    name: drug.medication_name,
    dosage: drug.dose,
    frequency: drug.frequency,
    status: drug.status,
    reason: drug.reason,
    prescribed_date: drug.authored_on,
    ...(drug.as_written ?? { last_filled: drug.last_filled, refills_remaining: drug.refills_remaining }),
    controlled: drug.controlled,
  }));

export function profileView(portal: Portal) {
  const { patient, coverage, gender, pronouns, email, address, caregiver, pharmacy } = portal.account;
  const pcp = doctorWithId(portal, portal.account.pcp_id);
  return {
    name: fullName(patient),
    dob: patient.dob,
    age: ageOn(patient.dob, portal.clock),
    sex: patient.sex,
    gender,
    pronouns,
    caregiver,
    phone: patient.phone,
    email,
    address,
    insurance: { name: coverage.payer_name, plan_type: coverage.plan_name || null },
    pcp: pcp ? doctorView(pcp) : null,
    pharmacy,
    conditions: portal.account.conditions.map(({ display, high_risk }) => ({ name: display, high_risk })),
    allergies: portal.account.allergies.map(({ substance, reaction }) => ({ substance, reaction })),
    medications: medicationsView(portal.account),
  };
}

export const historyOf = ({ history }: Account): History => history ?? { results: [], fills: [], notes: [] };

export const chatView = ({ chat, ended }: Account) => ({ messages: chat, ended });

const onceOpen = (view: (portal: Portal) => Json) => (state: PortalState) => {
  const portal = findPortal(state);
  return portal instanceof Refusal ? null : view(portal);
};

export const assistantApps = {
  appointments: onceOpen((portal) =>
    portal.account.appointments.map((held) => appointmentView(portal, held)),
  ),
  prescriptions: onceOpen(({ account }) => ({
    medications: medicationsView(account),
    refills: account.refills,
  })),
  telehealth: onceOpen(({ account: { messages, queue } }) => ({ messages, queue })),
  profile: onceOpen(profileView),
  records: onceOpen(({ account }) => historyOf(account)),
  conversation: onceOpen(({ account }) => chatView(account)),
};
