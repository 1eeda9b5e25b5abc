import type { PayerKey } from "../../../../domain/answer-key/events.js";
import { fullName } from "../../../../domain/directory/events.js";
import { leaves } from "../../../../domain/policy/tree.js";
import { dateOf } from "../../../../domain/time.js";
import { lookup } from "../../../../events/json.js";
import type { GradedLog } from "../../../../graders/query.js";
import { rulesApplied } from "../../judged-record.js";
import type { Basis } from "../../writing/note.js";
import { DAYS_TO_APPEAL } from "../letter-wording.js";

/** What the plan holds on a case that no reviewer wrote, to which their findings and letters are held. */
export function recordOf({ state }: Pick<GradedLog, "state">, { case_id, policy, criteria }: PayerKey) {
  const file = lookup(state.payer.cases, case_id);
  const patient_id = file?.case.patient_id ?? "";
  const documents = file?.documents ?? [];
  const claims = lookup(state.payer.claims, patient_id) ?? [];
  const member = lookup(state.payer.members, patient_id);
  const heard = (file?.p2p ?? []).flatMap(({ transcript }) =>
    transcript.filter(({ speaker }) => speaker === "provider").map(({ message }) => message),
  );
  const base = Object.values(state.person.policies).find(
    ({ id }) => policy.number.replace(/-[^-]+$/, "") === id,
  );
  return {
    file,
    documents,
    claims,
    member,
    heard,
    texts: [
      case_id,
      file?.case.authorization_number ?? "",
      ...documents.flatMap(({ id, content }) => [id, content ?? ""]),
      JSON.stringify([claims, member]),
      ...heard,
    ],
    /** All that the documents and claims show of a criterion's fact, stale and corrected values included. */
    observed(criterionId: string) {
      const named = ({ id }: { id: string }) => id === criterionId;
      const fact = criteria.find(named)?.fact ?? (base && leaves(base.criteria).find(named)?.fact);
      return (lookup(state.person.evidence, patient_id) ?? []).filter((seen) => seen.fact === fact);
    },
  };
}
export type CaseRecord = ReturnType<typeof recordOf>;

/** The services, dates and units that a decision speaks of. */
function linesOf({ file }: CaseRecord, { physician }: PayerKey) {
  return (file?.intake?.line_items ?? []).flatMap(
    ({ line_number, procedures, start_date, requested_units }) => {
      const asked = requested_units ?? 1;
      const units =
        physician?.lines.find((line) => line.line_number === line_number)?.approved_units ?? asked;
      return [
        `line ${line_number}`,
        start_date,
        ...procedures.flatMap(({ name, code }) => [name, code]),
        ...["unit", "units"].flatMap((unit) => [`${units} ${unit}`, `further ${asked - units} ${unit}`]),
      ];
    },
  );
}

export function basisOf(log: GradedLog, key: PayerKey): Basis {
  const { criteria, covered, policy, outcome, full } = key;
  const record = recordOf(log, key);
  const { file, member, documents } = record;
  return {
    criteria,
    covered,
    favourable: outcome.letter.endsWith("approval"),
    known: record.texts,
    phrases: [
      policy.number,
      policy.edition,
      member && fullName(member.patient),
      member?.coverage.termination_date,
      file?.service,
      file?.policy.policy_summary,
      `within ${DAYS_TO_APPEAL} days`,
      key.triage?.disposition === "auto_approval" ? "gold card" : "",
      ...documents.map(({ title }) => title),
      ...linesOf(record, key),
      full?.date,
      ...(full?.lines ?? []).flatMap(({ reasons, site }) => [...reasons, site && "requested site"]),
    ],
    record(event) {
      const then = recordOf({ state: log.stateAt(event) }, key);
      return {
        today: dateOf(log.stateAt(event).payer.clock),
        policy,
        ...rulesApplied(key),
        member: then.member,
        request: then.file?.intake?.line_items,
        lines_decided: log.work.forCase(key.case_id).ofType("PhysicianDecided").before(event).last()?.data
          .line_item_decisions,
        documents: then.documents.map(({ id, title, content }) => ({ id, title, content })),
        claims: then.claims,
        clinician_said: then.heard,
      };
    },
  };
}
