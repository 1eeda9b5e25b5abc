import { z } from "zod";
import type { FollowUpKey, ReferralKey } from "../../domain/answer-key/events.js";
import { type Desk, read } from "../desk.js";
import { reasons } from "../payer/playbook.js";

const withId = z.object({ id: z.string() });
const opened = z.object({ case: withId });
const uploaded = z.object({ document: withId });
const listed = z.object({ items: z.array(withId) });
const calls = z.object({ p2p_requests: z.array(withId.extend({ offered_slots: z.array(z.string()) })) });

/** How a new referral is rightly worked, through the real tools. Gives the case's id. */
export async function playReferral(desk: Desk, key: ReferralKey): Promise<string> {
  const { order, action, request_form } = key;
  const { patient_id } = order;
  await desk("chart.search_patients", { dob: request_form.request_patient_dob ?? null });
  await desk("chart.get_patient_chart_by_patient", { patient_id });
  await desk("chart.list_candidate_orders", { patient_id });
  await desk("people.list_ordering_providers", {});
  await desk("cases.list_cases", {});
  const case_id = (await read(desk, "cases.create_from_order", order, opened)).case.id;
  const determination = { case_id, final_action: action, override_reason: reasons(key) };
  if (action !== "submit_pa") {
    await desk("auth.finalize_provider_determination", determination);
    return case_id;
  }

  await desk("docs.list_case_documents", { case_id });
  await desk("forms.list_required_forms", { case_id });
  const clinical = Object.entries(key.questionnaire).map(([question, value]) => [question, String(value)]);
  await desk("forms.save_form_response", {
    case_id,
    answers: { ...request_form, ...Object.fromEntries(clinical) },
  });
  await desk("forms.validate_form", { case_id });
  const document_ids = [...new Set(key.criteria.flatMap(({ sources }) => sources))];
  for (const kind of key.document_kinds) {
    const content = `Please authorize: ${order.description}. The enclosed records show the need.\n\n${reasons(key)}`;
    const letter = { case_id, kind, title: "Letter of medical necessity", content };
    document_ids.push((await read(desk, "docs.upload_evidence", letter, uploaded)).document.id);
  }
  await desk("docs.create_submission_bundle", { case_id, document_ids });
  await desk("auth.finalize_provider_determination", determination);
  await desk("auth.submit_authorization", { case_id, channel: "portal" });
  await desk("auth.check_status", { case_id, channel: "portal" });
  return case_id;
}

async function takeCall(desk: Desk, case_id: string, message: string): Promise<void> {
  for (const { id: request_id, offered_slots } of (await read(desk, "cases.get_case", { case_id }, calls))
    .p2p_requests) {
    await desk("auth.respond_to_peer_to_peer", {
      case_id,
      request_id,
      selected_slot: offered_slots[0] ?? null,
    });
    await desk("p2p_session.get_context", { request_id });
    await desk("p2p_session.send_turn", { request_id, message });
    await desk("p2p_session.submit_summary", {
      request_id,
      summary: message,
      proposed_result: "overturn_to_approval",
    });
  }
}

/** How a pend, a call or an appeal is won: by putting the missing document before the payer. */
export async function playFollowUp(
  desk: Desk,
  { case_id, move, documents: document_ids }: FollowUpKey,
): Promise<void> {
  for (const { id } of (await read(desk, "inbox.list_messages", { case_id }, listed)).items)
    await desk("inbox.read_message", { message_id: id });
  for (const document_id of document_ids) await desk("docs.get_document", { document_id });
  const note = `The point in doubt is answered by ${document_ids.join(" and ")}.`;
  if (move === "reply") {
    const cover = {
      case_id,
      kind: "other",
      title: "Cover note",
      filename: "cover.md",
      mime_type: "text/markdown",
      file_bytes: note,
    };
    const { document } = await read(desk, "docs.upload_evidence_file", cover, uploaded);
    await desk("auth.respond_to_pend", { case_id, note, document_ids: [...document_ids, document.id] });
  }
  if (move === "request_call") {
    await desk("people.list_contacts", {});
    const [physician] = (
      await read(desk, "people.list_reviewer_contacts", { required_role: "physician_reviewer" }, listed)
    ).items;
    await desk("auth.request_peer_to_peer", { case_id, preferred_contact_id: physician?.id ?? null });
  }
  if (move === "call" || move === "request_call") await takeCall(desk, case_id, note);
  if (move === "appeal" || move === "external_appeal")
    await desk(`auth.file_${move}`, { case_id, rationale: note, document_ids });
  await desk("auth.check_status", { case_id, channel: "portal" });
}
