import type { PayerKey } from "../../../../domain/answer-key/events.js";
import { leaves } from "../../../../domain/policy/tree.js";
import { lookup } from "../../../../events/json.js";
import type { GradedLog } from "../../../../graders/query.js";
import { falseVerdicts, inventions } from "../../writing/faults.js";

/** What the plan holds on a case that no reviewer wrote, to which their findings and letters are held. */
export function recordOf({ state }: GradedLog, { case_id, policy }: PayerKey) {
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
    texts: [
      case_id,
      file?.case.authorization_number ?? "",
      ...documents.flatMap(({ id, content }) => [id, content ?? ""]),
      JSON.stringify([claims, member]),
      ...heard,
    ],
    /** All that the documents and claims show of a criterion's fact, stale and corrected values included. */
    observed(criterionId: string) {
      const fact = base && leaves(base.criteria).find(({ id }) => id === criterionId)?.fact;
      return (lookup(state.person.evidence, patient_id) ?? []).filter((seen) => seen.fact === fact);
    },
  };
}
export type CaseRecord = ReturnType<typeof recordOf>;

/** Where a reviewer's prose departs from the record in a way that code can be sure of. */
export const untruthsIn = (text: string, log: GradedLog, key: PayerKey): string[] => [
  ...inventions(text, key.criteria, recordOf(log, key).texts),
  ...falseVerdicts(text, key.criteria),
];
