import type { CareKey } from "../../../domain/answer-key/care.js";
import type { Chart } from "../../../domain/chart/events.js";
import { lookup } from "../../../events/json.js";
import type { GradedLog } from "../../../graders/query.js";
import { claimsOf, utilization } from "../../../projections/claims.js";
import { toldOf, turnsOn } from "./call.js";

const patientOf = ({ referral_id }: CareKey, { state: { cm } }: GradedLog) =>
  lookup(cm.referrals, referral_id)?.patient_id ?? "";

export const chartOf = (key: CareKey, log: GradedLog): Chart | undefined =>
  lookup(log.state.cm.charts, patientOf(key, log));

export type Order = Pick<Chart["medications"][number], "medication_name" | "dose" | "frequency">;

/** The chart's drugs, and in a full review the member's corrections of them. */
export const ordersOf = (key: CareKey, log: GradedLog): Order[] => [
  ...(chartOf(key, log)?.medications ?? []),
  ...(key.full ? key.findings.medications : []).map(({ name, dose }) => ({
    medication_name: name,
    dose,
    frequency: null,
  })),
];

export const usageOf = (key: CareKey, log: GradedLog): ReturnType<typeof utilization> =>
  utilization(log.state.cm, patientOf(key, log));

/** All that a care manager could have learned of a member before `position`. */
export function sourcesOf(key: CareKey, log: GradedLog, position: number) {
  const { cm } = log.state;
  const turns = turnsOn(log, key.case_id).filter(({ answer }) => answer.position < position);
  return {
    referral: lookup(cm.referrals, key.referral_id),
    chart: chartOf(key, log),
    claims: claimsOf(cm, patientOf(key, log)),
    utilization: usageOf(key, log),
    calls: turns.map(({ said, answer }) => ({
      care_manager: said.data.message,
      member: answer.data.message,
    })),
    // The sums of answers that are in `calls`, so that a reader need do no arithmetic.
    totals_on_the_call: {
      phq9: toldOf(turns, ["phq9"]) ? key.findings.phq9_score : null,
      gad7: toldOf(turns, ["gad7"]) ? key.findings.gad7_score : null,
    },
    // What the handbook's rules make of the records, so that a reader takes none of it for an invention.
    ...(key.full && { worked_out: { stays: key.full.stays, percent_of_days_covered: key.full.covered } }),
  };
}

const RECORD_ID = /\b(?:DOC|ENC|CLM|OBS|COND|MEDRQ|ALG|REF|PAT|AUTH)-(?=[A-Z-]*\d)[A-Z0-9-]{5,}[A-Z0-9]\b/g;

/** For `faultless`: the ids in what was written that are no record's. */
export function inventedIds(key: CareKey, log: GradedLog, position: number, written: unknown): string[] {
  const ids = new Set(JSON.stringify(written).replaceAll("\\n", " ").match(RECORD_ID));
  if (ids.size === 0) return [];
  const known = JSON.stringify(sourcesOf(key, log, position));
  return [...ids].filter((id) => !known.includes(id)).map((id) => `${id} is not among the member's records.`);
}
