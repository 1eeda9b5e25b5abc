import fc from "fast-check";
import { p2pOutcome } from "../domain/p2p/events.js";
import type { ProviderState } from "../domain/provider.js";
import { lookup } from "../events/json.js";
import { type Args, anyText, noArgs, oneOf, type Plausible } from "./calls.js";

/** What a provider's calls are made from. */
export interface Request {
  order: Args;
  answers: Args;
  /** Two documents of the patient's chart. */
  documents: readonly [string, string];
}

function parts({ documents: [one, other] }: Request) {
  return {
    prose: anyText(`See ${other}.`, `See ${one} and ${other}.`),
    document_ids: oneOf<string[]>([], [], [one], [other], [one, other], ["DOC-0"]),
  };
}

/** The writes that stay within the clinic. */
function clinicWork(request: Request): Plausible {
  const { order, answers } = request;
  const { prose, document_ids } = parts(request);
  return {
    "cases.create_from_order": fc
      .record({ requested_units: oneOf(1, 2), procedure_code: oneOf(order.procedure_code, "__proto__") })
      .map((changes) => ({ ...order, ...changes })),
    "forms.save_form_response": fc.record({
      answers: fc.oneof(fc.constant(answers), fc.record({ a1c: prose })),
    }),
    "docs.upload_evidence": prose.map((content) => ({
      kind: "letter_of_medical_necessity",
      title: "Necessity",
      content,
    })),
    "docs.upload_evidence_file": fc
      .record({ mime_type: oneOf("text/plain", "application/pdf"), file_bytes: prose })
      .map((file) => ({ kind: "other", title: "Scan", filename: "scan", ...file })),
    "docs.create_submission_bundle": fc.record({ document_ids }),
    "auth.finalize_provider_determination": fc.record({
      final_action: oneOf("submit_pa", "submit_pa", "gather_more_evidence", "do_not_submit"),
      override_reason: prose,
    }),
    "inbox.read_message": noArgs,
  };
}

export function providerWork(request: Request): Plausible {
  const { prose, document_ids } = parts(request);
  const appeal = fc.record({ rationale: prose, document_ids });
  return {
    ...clinicWork(request),
    "cases.get_case": noArgs,
    "auth.check_status": fc.constant({ channel: "portal" }),
    "auth.submit_authorization": fc.record({
      channel: oneOf("portal", "fax", "fhir"),
      line_updates: oneOf(null, [{ line_id: "1", diagnosis_codes: ["M17.0"] }]),
    }),
    "auth.respond_to_pend": fc.record({ note: prose, document_ids }),
    "auth.file_appeal": appeal,
    "auth.file_external_appeal": appeal,
    "auth.request_peer_to_peer": noArgs,
    "auth.respond_to_peer_to_peer": fc.record({ note: prose }),
    "p2p_session.send_turn": fc.record({ message: prose }),
    "p2p_session.submit_summary": fc.record({
      summary: prose,
      proposed_result: oneOf(...p2pOutcome.options),
    }),
  };
}

/** Mostly one case's ids; now and then the newest case's. */
export function providerIds({ cases }: ProviderState, caseId: string, step: number) {
  const file = step % 5 === 0 ? Object.values(cases).at(-1) : lookup(cases, caseId);
  const request = file?.p2p[0]?.request;
  return {
    case_id: file?.case.id ?? caseId,
    patient_id: file?.case.patient_id ?? "PAT-0",
    document_id: file?.documents.at(-1)?.id ?? "DOC-0",
    message_id: file?.messages.at(-1)?.id ?? "MSG-0",
    request_id: request?.id ?? "P2P-0",
    selected_slot: request?.offered_slots[step % 3] ?? null,
  };
}
