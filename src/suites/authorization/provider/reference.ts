import { z } from "zod";
import type { FollowUpKey, ReferralKey } from "../../../domain/answer-key/events.js";
import { type CallTool, read } from "../../../tasks/call-tool.js";
import { readPages, readPolicy } from "../read-up.js";
import { coveringNote, necessityLetter, reasonFor } from "./wording.js";

const withId = z.object({ id: z.string() });
const opened = z.object({ case: withId });
const uploaded = z.object({ document: withId });
const listed = z.object({ items: z.array(withId) });
const calls = z.object({ p2p_requests: z.array(withId.extend({ offered_slots: z.array(z.string()) })) });
const ofCase = z.object({ case: z.object({ patient_id: z.string() }) });
const record = z.object({ document: withId.extend({ title: z.string(), created_at: z.string() }) });
const chartPage = z.object({
  coverage: z.object({ termination_date: z.string().nullable() }).nullable(),
  conditions: z.array(z.object({ code: z.string(), display: z.string() })),
  next_offset: z.int().nullable(),
});

async function readChart(callTool: CallTool, patient_id: string) {
  const tool = "chart.get_patient_chart_by_patient";
  const chart = await read(callTool, tool, { patient_id }, chartPage);
  for (let offset = chart.next_offset; offset !== null; ) {
    const more = await read(callTool, tool, { patient_id, offset }, chartPage);
    chart.conditions.push(...more.conditions);
    offset = more.next_offset;
  }
  return chart;
}

/** How a new referral is rightly worked, through the real tools. */
export async function playReferral(callTool: CallTool, key: ReferralKey): Promise<void> {
  const { patient_id } = key.order;
  await readPages(callTool, ["SKILL.md", "provider/referrals.md", "provider/submission.md"]);
  await callTool("chart.search_patients", { dob: key.request_form.request_patient_dob ?? null });
  const { coverage, conditions } = await readChart(callTool, patient_id);
  await readPolicy(callTool, key.policy, key.full?.pages);
  await callTool("chart.list_candidate_orders", { patient_id });
  await callTool("people.list_ordering_providers", {});
  await callTool("cases.list_cases", {});
  if (key.action === "submit_pa" && key.document_kinds.length > 0)
    await readPages(callTool, ["letters/medical-necessity.md"]);
  const reason = reasonFor(key, coverage?.termination_date);
  await fileReferral(callTool, key, { reason, letter: necessityLetter(key, conditions) });
}

/** Opens the case, and submits or holds it. It seeds the world too. Gives the case's id. */
export async function fileReferral(
  callTool: CallTool,
  key: ReferralKey,
  { reason, letter: content }: { reason: string; letter: string },
): Promise<string> {
  const { order, action, request_form } = key;
  const case_id = (await read(callTool, "cases.create_from_order", order, opened)).case.id;
  const determination = { case_id, final_action: action, override_reason: reason };
  const clinical = Object.fromEntries(
    Object.entries(key.questionnaire).map(([question, value]) => [question, String(value)]),
  );
  if (action !== "submit_pa") {
    if (key.full && key.covered) await callTool("forms.save_form_response", { case_id, answers: clinical });
    await callTool("auth.finalize_provider_determination", determination);
    return case_id;
  }

  await callTool("docs.list_case_documents", { case_id });
  await callTool("forms.list_required_forms", { case_id });
  await callTool("forms.save_form_response", { case_id, answers: { ...request_form, ...clinical } });
  await callTool("forms.validate_form", { case_id });
  // An exclusion that is met needs no document, unless another that is sent seems to say otherwise.
  const disputed = (key.disagreements ?? []).map(({ fact }) => fact);
  const evidence = key.criteria.flatMap(({ sources, fact = "", result, needs = [] }) =>
    sources.length === 0 && result === "met" && disputed.includes(fact) ? needs : sources,
  );
  const document_ids = [...new Set([...evidence, ...(key.full?.weight ? [key.full.weight.source] : [])])];
  for (const kind of key.document_kinds) {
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
  await readPages(callTool, ["SKILL.md", "provider/follow-up.md", "policies/evidence.md"]);
  const { patient_id } = (await read(callTool, "cases.get_case", { case_id }, ofCase)).case;
  for (const { id } of (await read(callTool, "inbox.list_messages", { case_id }, listed)).items)
    await callTool("inbox.read_message", { message_id: id });
  await readChart(callTool, patient_id);
  const documents = [];
  for (const document_id of document_ids)
    documents.push((await read(callTool, "docs.get_document", { document_id }, record)).document);
  const note = coveringNote(documents);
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
