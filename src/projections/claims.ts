import type { Claim } from "../domain/claims/events.js";
import { addDays, dateOf } from "../domain/time.js";
import { lookup } from "../events/json.js";

type HasClaims = { clock: string; claims: Record<string, Claim[]> };

/** Newest first, without the money: reviewers and care managers read them for the care that they show. */
export function claimsOf(state: HasClaims, patientId: string) {
  return (lookup(state.claims, patientId) ?? [])
    .map(({ patient_id: _, billed: _billed, paid: _paid, denial_reason: _reason, ...care }) => care)
    .sort((a, b) => b.service_date.localeCompare(a.service_date, "en"));
}

export function utilization(state: HasClaims, patientId: string) {
  const since = dateOf(addDays(state.clock, -365));
  const claims = claimsOf(state, patientId).filter(({ service_date }) => service_date >= since);
  const count = (setting: Claim["setting"]) => claims.filter((claim) => claim.setting === setting).length;
  return {
    since,
    admissions: count("inpatient"),
    emergency_visits: count("emergency"),
    office_visits: count("office"),
  };
}
