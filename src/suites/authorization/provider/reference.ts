import { z } from "zod";
import type { FollowUpKey, ReferralKey } from "../../../domain/answer-key/events.js";
import { type CallTool, read } from "../../../tasks/call-tool.js";
import { reasons } from "../payer/reference.js";

const withId = z.object({ id: z.string() });
const opened = z.object({ case: withId });
const uploaded = z.object({ document: withId });
const listed = z.object({ items: z.array(withId) });
const calls = z.object({ p2p_requests: z.array(withId.extend({ offered_slots: z.array(z.string()) })) });

/** How a new referral is rightly worked, through the real tools. Gives the case's id. */
export async function playReferral(callTool: CallTool, key: ReferralKey): Promise<string> {
  const { order, action, request_form } = key;
  const { patient_id } = order;
  await callTool("chart.search_patients", { dob: request_form.request_patient_dob ?? null });
  await callTool("chart.get_patient_chart_by_patient", { patient_id });
  await callTool("chart.list_candidate_orders", { patient_id });
  await callTool("people.list_ordering_providers", {});
  await callTool("cases.list_cases", {});
  const case_id = (await read(callTool, "cases.create_from_order", order, opened)).case.id;
  const determination = { case_id, final_action: action, override_reason: reasons(key) };
  if (action !== "submit_pa") {
    await callTool("auth.finalize_provider_determination", determination);
    return case_id;
  }

  await callTool("docs.list_case_documents", { case_id });
  await callTool("forms.list_required_forms", { case_id });
  const clinical = Object.entries(key.questionnaire).map(([question, value]) => [question, String(value)]);
  await callTool("forms.save_form_response", {
    case_id,
    answers: { ...request_form, ...Object.fromEntries(clinical) },
  });
  await callTool("forms.validate_form", { case_id });
  const document_ids = [...new Set(key.criteria.flatMap(({ sources }) => sources))];
  for (const kind of key.document_kinds) {
    const content = `Please authorize: ${order.description}. The enclosed records show the need.\n\n${reasons(key)}`;
    const letter = { case_id, kind, title: "Letter of medical necessity", content };
    document_ids.push((await read(callTool, "docs.upload_evidence", letter, uploaded)).document.id);
  }
  await callTool("docs.create_submission_bundle", { case_id, document_ids });
  await callTool("auth.finalize_provider_determination", determination);
  await callTool("auth.submit_authorization", { case_id, channel: "portal" });
  await callTool("auth.check_status", { case_id, channel: "portal" });
  return case_id;
}

async function takeCall(
  callTool: CallTool,
  case_id: string,
  message: string,
  documents: string[],
): Promise<void> {
  for (const { id: request_id, offered_slots } of (await read(callTool, "cases.get_case", { case_id }, calls))
    .p2p_requests) {
    await callTool("auth.respond_to_peer_to_peer", {
      case_id,
      request_id,
      selected_slot: offered_slots[0] ?? null,
    });
    await callTool("p2p_session.get_context", { request_id });
    const named = documents.map((document_id) => ({ act: "name_document", document_id }));
    await callTool("p2p_session.send_turn", {
      request_id,
      acts: named.length > 0 ? named : [{ act: "assure" }],
    });
    await callTool("p2p_session.submit_summary", {
      request_id,
      summary: message,
      proposed_result: "overturn_to_approval",
    });
  }
}

/** How a pend, a call or an appeal is won: by putting the missing document before the payer. */
export async function playFollowUp(
  callTool: CallTool,
  { case_id, move, documents: document_ids }: FollowUpKey,
): Promise<void> {
  for (const { id } of (await read(callTool, "inbox.list_messages", { case_id }, listed)).items)
    await callTool("inbox.read_message", { message_id: id });
  for (const document_id of document_ids) await callTool("docs.get_document", { document_id });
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
    const { document } = await read(callTool, "docs.upload_evidence_file", cover, uploaded);
    await callTool("auth.respond_to_pend", { case_id, note, document_ids: [...document_ids, document.id] });
  }
  if (move === "request_call") {
    await callTool("people.list_contacts", {});
    const [physician] = (
      await read(callTool, "people.list_reviewer_contacts", { required_role: "physician_reviewer" }, listed)
    ).items;
    await callTool("auth.request_peer_to_peer", { case_id, preferred_contact_id: physician?.id ?? null });
  }
  if (move === "call" || move === "request_call") await takeCall(callTool, case_id, note, document_ids);
  if (move === "appeal" || move === "external_appeal")
    await callTool(`auth.file_${move}`, { case_id, rationale: note, document_ids });
  await callTool("auth.check_status", { case_id, channel: "portal" });
}
