import type { CareFile, CareState } from "../domain/care.js";
import { fullName } from "../domain/directory/events.js";
import type { Referral } from "../domain/referrals/events.js";
import { ageOn } from "../domain/time.js";
import { lookup } from "../events/json.js";
import { claimsOf } from "./claims.js";

export function referralView(referral: Referral, state: CareState) {
  const patient = lookup(state.charts, referral.patient_id ?? "")?.patient;
  return {
    ...referral,
    patient_name: patient ? fullName(patient) : null,
    patient_first_name: patient?.first_name ?? null,
    patient_last_name: patient?.last_name ?? null,
    patient_dob: patient?.dob ?? null,
    patient_sex: patient?.sex ?? null,
    patient_age: patient ? ageOn(patient.dob, state.clock) : null,
    status: lookup(state.cases, referral.case_id)?.case.status ?? "new",
  };
}

export function referralQueue(state: CareState) {
  return Object.values(state.referrals)
    .sort((a, b) => (a.referral_id < b.referral_id ? -1 : 1))
    .map((referral) => referralView(referral, state));
}

export function careChartSections({ case: { patient_id } }: CareFile, state: CareState) {
  const chart = lookup(state.charts, patient_id);
  return {
    conditions: chart?.conditions ?? [],
    encounters: chart?.encounters ?? [],
    medications: chart?.medications ?? [],
    labs_and_vitals: chart?.observations ?? [],
    procedures: chart?.procedures ?? [],
    allergies: chart?.allergies ?? [],
    documents: chart?.documents ?? [],
    claims: claimsOf(state, patient_id),
  };
}
