import fc from "fast-check";
import { callsFrom } from "./payer-calls.js";
import { OVERTURN, UPHOLD } from "./payer-steps.js";
import { answers, CASE, FILMS, LETTER, NOTE, order } from "./provider-steps.js";

const oneOf = fc.constantFrom;
const prose = fc.oneof(
  fc.string({ unit: "binary", maxLength: 12 }),
  oneOf("", "\0", "\ud800", "__proto__", `See ${FILMS}.`, `See ${NOTE} and ${FILMS}.`),
);
const document_ids = oneOf([], [], [NOTE], [FILMS], [NOTE, FILMS], ["DOC-0"]);
const appeal = fc.record({ rationale: prose, document_ids });

/** The writes that stay within the clinic. */
export const clinicWork = {
  "cases.create_from_order": fc
    .record({ requested_units: oneOf(1, 2), procedure_code: oneOf(order.procedure_code, "__proto__") })
    .map((changes) => ({ ...order, ...changes })),
  "forms.save_form_response": fc.record({
    answers: fc.oneof(fc.constant(answers), fc.record({ a1c: prose })),
  }),
  "docs.upload_evidence": prose.map((content) => ({ ...LETTER, content })),
  "docs.upload_evidence_file": fc
    .record({ mime_type: oneOf("text/plain", "application/pdf"), file_bytes: prose })
    .map((file) => ({ kind: "other", title: "Scan", filename: "scan", ...file })),
  "docs.create_submission_bundle": fc.record({ document_ids }),
  "auth.finalize_provider_determination": fc.record({
    final_action: oneOf("submit_pa", "submit_pa", "gather_more_evidence", "do_not_submit"),
    override_reason: prose,
  }),
  "inbox.read_message": fc.constant({}),
};

/** Arguments that are often right, by tool. `providerIds` adds the ids at the time of the call. */
export const providerCall = callsFrom("provider", {
  ...clinicWork,
  "cases.get_case": fc.constant({}),
  "auth.check_status": fc.constant({ channel: "portal" }),
  "auth.submit_authorization": fc.record({
    channel: oneOf("portal", "fax", "fhir"),
    line_updates: oneOf(null, [{ line_id: "1", diagnosis_codes: ["M17.0"] }]),
  }),
  "auth.respond_to_pend": fc.record({ note: prose, document_ids }),
  "auth.file_appeal": appeal,
  "auth.file_external_appeal": appeal,
  "auth.request_peer_to_peer": fc.constant({}),
  "auth.respond_to_peer_to_peer": fc.record({ note: prose }),
  "p2p_session.send_turn": fc.record({ message: prose }),
  "p2p_session.submit_summary": fc.record({ summary: prose, proposed_result: oneOf(UPHOLD, OVERTURN) }),
});

/** Mostly the first case's ids; now and then the newest case's. */
export function providerIds({ cases }, step) {
  const file = step % 5 === 0 ? Object.values(cases).at(-1) : cases[CASE];
  const request = file?.p2p[0]?.request;
  return {
    case_id: file?.case.id ?? CASE,
    patient_id: order.patient_id,
    document_id: file?.documents.at(-1)?.id ?? NOTE,
    message_id: file?.messages.at(-1)?.id ?? "MSG-0",
    request_id: request?.id ?? "P2P-0",
    selected_slot: request?.offered_slots[step % 3] ?? null,
  };
}
