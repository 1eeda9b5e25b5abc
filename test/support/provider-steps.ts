import { desk, given, starter } from "./given.js";
import { ANSWERS, DENY, ROUTINE, SLOTS } from "./payer-steps.js";

export const CASE = "CASE-ACT-001";
export const PORTAL = { channel: "portal" };
export const SUBMIT = "auth.submit_authorization";
export const BUNDLE = "docs.create_submission_bundle";
export const DETERMINE = "auth.finalize_provider_determination";
export const LETTER = { kind: "letter_of_medical_necessity", title: "Necessity", content: "He needs it." };

/** A knee replacement that meets its policy, given both the consultation and the radiographs. */
const referral = await starter("pa-referral");
export const key = referral.setup.find(({ type }) => type === "ReferralKeySet").data;
export const { order } = key;
export const chart = referral.world.state.provider.charts[order.patient_id];
export const otherChart = Object.values(referral.world.state.provider.charts).find((one) => one !== chart);
export const NOTE = chart.documents.find(({ kind }) => kind === "chart_note").id;
export const FILMS = chart.documents.find(({ kind }) => kind === "imaging_report").id;
export const answers = {
  ...key.request_form,
  ...Object.fromEntries(Object.entries(key.questionnaire).map(([fact, value]) => [fact, String(value)])),
};

export const ids = (records) => records.map(({ id }) => id);

/** The provider's desk, with the payer's as `payer`. `events` are added to the task's setup. */
export async function clinic({ cast = {}, events = [], engine } = {}) {
  const recast = { payer: "agent", provider: "agent", calls_before_denial: true, ...cast };
  const setup = [...referral.setup, { type: "CastSet", data: recast }, ...events];
  const provider = await given({ ...referral, setup }, { caseId: CASE, engine });
  const folder = () => provider.trial.log.state.provider.cases[CASE];
  return {
    ...provider,
    folder,
    status: () => folder().case.status,
    /** The arguments that name the case's peer-to-peer. */
    call: () => ({ case_id: CASE, request_id: folder().p2p[0].request.id }),
    payer: desk(provider.trial, { case_id: CASE, side: "payer" }),
  };
}

export async function draftCase(options = {}) {
  const provider = await clinic(options);
  await provider.accepts("cases.create_from_order", { ...order, ...options.order });
  return provider;
}

export async function readyCase(options = {}) {
  const provider = await draftCase(options);
  await provider.accepts("forms.save_form_response", { answers });
  const { document } = await provider.accepts("docs.upload_evidence", LETTER);
  await provider.accepts(BUNDLE, { document_ids: [...(options.send ?? [NOTE, FILMS]), document.id] });
  return provider;
}

export async function submittedCase(options) {
  const provider = await readyCase(options);
  await provider.accepts(SUBMIT, PORTAL);
  return provider;
}

export async function closedCase() {
  const provider = await draftCase();
  await provider.accepts(DETERMINE, { final_action: "do_not_submit" });
  return provider;
}

export async function caseInReview(options) {
  const provider = await submittedCase({ send: [NOTE], ...options });
  await provider.payer.accepts("payer_intake_hub.confirm_decisions", ANSWERS);
  await provider.payer.accepts("triage.set_disposition", ROUTINE);
  await provider.payer.accepts("triage.route_case");
  return provider;
}

export async function pendedCase(options) {
  const provider = await caseInReview(options);
  await provider.payer.accepts("review.submit_nurse_case_recommendation", {
    recommendation: "request_info",
    info_requested: "Standing radiographs",
  });
  return provider;
}

export async function deniedRequest(options) {
  const provider = await caseInReview(options);
  await provider.payer.accepts("review.submit_md_case_decision", DENY);
  await provider.payer.accepts("determination.finalize", { decision: "denied" });
  return provider;
}

export async function offeredCall(options) {
  const provider = await caseInReview(options);
  await provider.payer.accepts("review.submit_md_case_decision", { decision: "p2p_review" });
  await provider.payer.accepts("p2p.offer_slots", { ...provider.call(), slots: SLOTS });
  return provider;
}

export async function scheduledCall(options) {
  const provider = await offeredCall(options);
  await provider.accepts("auth.respond_to_peer_to_peer", { ...provider.call(), selected_slot: SLOTS[1] });
  await provider.payer.accepts("p2p.schedule", provider.call());
  return provider;
}
