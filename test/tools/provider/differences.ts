import { expect } from "vitest";
import { OVERTURN, SLOTS } from "../../support/payer-steps.js";
import {
  answers,
  BUNDLE,
  CASE,
  DETERMINE,
  deniedRequest,
  draftCase,
  NOTE,
  order,
  PORTAL,
  pendedCase,
  readyCase,
  SUBMIT,
  submittedCase,
} from "../../support/provider-steps.js";

const SAVE = "forms.save_form_response";
const authorized = { authorization_number: expect.stringMatching(/^AUTH-/) };

/** `refuses(desk, code, tool, args)` also holds that the refusal names the difference under test. */
export const providerDifferences = {
  async submission_sealed(refuses) {
    for (const provider of [await submittedCase(), await deniedRequest()]) {
      await refuses(provider, "sealed", SAVE, { answers });
      await refuses(provider, "sealed", BUNDLE, { document_ids: [] });
    }
    const pended = await pendedCase();
    const sent = () => [pended.folder().submissions, pended.file().documents];
    const before = sent();
    await pended.accepts(SAVE, { answers: { a1c: "7.1" } });
    await pended.accepts(BUNDLE, { document_ids: [] });
    expect(sent()).toEqual(before);
  },
  async order_sealed(refuses) {
    const provider = await draftCase();
    const source_order_id = provider.folder().order.id;
    await refuses(provider, "sealed", "cases.create_from_order", { ...order, source_order_id });
  },
  async bundle_of_this_case(refuses) {
    const provider = await readyCase();
    const notABundle = { ...PORTAL, final_action: "submit_pa", bundle_document_id: NOTE };
    await refuses(provider, "contradicts_record", SUBMIT, notABundle);
    await refuses(provider, "contradicts_record", DETERMINE, notABundle);
    const other = (await provider.accepts("cases.create_from_order", order)).case.id;
    const { bundle_document } = await provider.accepts(BUNDLE, { case_id: other, document_ids: [] });
    await refuses(provider, "contradicts_record", SUBMIT, {
      ...PORTAL,
      bundle_document_id: bundle_document.id,
    });
  },
  async updates_reach_payer() {
    const provider = await readyCase();
    await provider.accepts(SAVE, { answers: { request_servicing_provider_name: "Dr. Locum" } });
    await provider.accepts(SUBMIT, {
      ...PORTAL,
      line_updates: [{ line_id: `LINE-${CASE}`, diagnosis_codes: ["M17.0", "E11.9"] }],
      questionnaire_answers: { therapy_weeks: "fifteen" },
    });
    expect(await provider.payer.accepts("payer_intake_hub.get_intake_case")).toMatchObject({
      diagnoses: [{ code: "M17.0", is_primary: true }, { code: "E11.9" }],
      line_items: [{ servicing_provider: { provider_name: "Dr. Locum" } }],
    });
    const { items } = await provider.payer.accepts("payer_intake_hub.list_documents");
    expect(items[0].content).toContain("fifteen");
  },
  async pend_reply_keeps_intake() {
    const provider = await pendedCase();
    const { intake } = provider.file();
    await provider.accepts("auth.respond_to_pend", { note: "Enclosed" });
    expect(provider.file().intake).toEqual({ ...intake, status: "complete" });
    expect(provider.file().tasks).toMatchObject([{ status: "completed" }, { status: "queued" }]);
    await provider.payer.accepts("review.submit_nurse_case_recommendation", { recommendation: "approve" });
  },
  async provider_requests_p2p() {
    const provider = await deniedRequest();
    await provider.accepts("auth.request_peer_to_peer");
    await provider.payer.accepts("p2p.offer_slots", { ...provider.call(), slots: SLOTS });
    await provider.payer.accepts("p2p.schedule", provider.call());
    await provider.payer.accepts("p2p.record_outcome", { ...provider.call(), outcome: OVERTURN });
    expect(provider.folder().case).toMatchObject({ status: "approved", ...authorized });
  },
  async appeals_decided() {
    const provider = await deniedRequest();
    await provider.accepts("auth.file_appeal", { rationale: "Grade 4." });
    await provider.payer.refuses("contradicts_record", "determination.finalize", {
      decision: "partially_approved",
    });
    await provider.payer.accepts("determination.finalize", { decision: "approved", actor: "Dr. Second" });
    expect(await provider.accepts("cases.get_case")).toMatchObject({
      case: { status: "appeal_overturned", ...authorized },
      appeals: [{ status: "appeal_overturned", assigned_reviewer_id: "Dr. Second" }],
    });
  },
  async provider_sees_own_side() {
    const edited = await submittedCase();
    const before = await edited.accepts("cases.get_case");
    await edited.payer.accepts("payer_intake_hub.remove_line_item", { line_number: 1 });
    expect(await edited.accepts("cases.get_case")).toEqual(before);

    const provider = await deniedRequest();
    const shown = async () => JSON.stringify(await provider.accepts("cases.get_case"));
    const { letter } = await provider.payer.accepts("payer_letter_center.generate_denial", { body: "Sorry" });
    expect(await shown()).not.toContain(letter.id);
    await provider.payer.accepts("payer_letter_center.deliver", { letter_id: letter.id, ...PORTAL });
    expect(await shown()).toContain(letter.id);
    expect(await shown()).not.toContain(provider.file().decisions[0].denial_rationale);
  },
};
