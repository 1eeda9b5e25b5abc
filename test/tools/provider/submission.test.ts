import { expect, test } from "vitest";
import {
  BUNDLE,
  CASE,
  closedCase,
  DETERMINE,
  deniedRequest,
  draftCase,
  FILMS,
  ids,
  LETTER,
  NOTE,
  order,
  otherChart,
  PORTAL,
  pendedCase,
  readyCase,
  SUBMIT,
  submittedCase,
} from "../../support/provider-steps.js";

const RESPOND = "auth.respond_to_pend";
const received = (provider) => ids(provider.file().documents);
const strays = { document_ids: [otherChart.documents[0].id] };

test.each([
  ["submit_pa", "ready_to_submit"],
  ["gather_more_evidence", "docs_needed"],
  ["do_not_submit", "closed"],
])("the determination %s makes a case %s, and sends nothing", async (final_action, status) => {
  const provider = await draftCase();
  const result = await provider.accepts(DETERMINE, { final_action, override_reason: "Because" });
  expect(result.case).toMatchObject({ status, outcome_reason: "Because" });
  expect(provider.file()).toBeUndefined();
});

test("a determination needs a case that is neither submitted nor closed, and a bundle that exists", async () => {
  const hold = { final_action: "gather_more_evidence" };
  await (await submittedCase()).refuses("sealed", DETERMINE, hold);
  await (await closedCase()).refuses("sealed", DETERMINE, hold);
  await (await draftCase()).refuses("not_found", DETERMINE, { ...hold, bundle_document_id: "DOC-0" });
});

test("a submission opens the payer's intake with the order and the newest bundle alone", async () => {
  const provider = await readyCase({ order: { priority: "expedited", requested_units: 2 } });
  await provider.accepts(BUNDLE, { document_ids: [FILMS], include_form_responses: false });
  await provider.accepts(DETERMINE, { final_action: "submit_pa", override_reason: "A long shot" });
  const sent = await provider.accepts(SUBMIT, { channel: "fax" });
  expect(sent.case).toMatchObject({ status: "submitted", submission_channel: "fax" });
  expect(provider.file().intake).toEqual(sent.intake_case);
  expect(sent.intake_case).toMatchObject({
    method: "fax",
    level_of_urgency: "urgent",
    line_items: [{ requested_units: 2, procedures: [{ code: order.procedure_code, code_set: "CPT" }] }],
  });
  expect(provider.file().documents).toMatchObject([{ kind: "intake_request_form" }, { id: FILMS }]);
  expect(JSON.stringify(provider.file())).not.toContain("A long shot");
});

test("an earlier bundle is sent when it is named", async () => {
  const provider = await readyCase();
  const { bundle_document } = await provider.accepts(BUNDLE, { document_ids: [NOTE] });
  await provider.accepts(BUNDLE, { document_ids: [FILMS] });
  await provider.accepts(SUBMIT, { ...PORTAL, bundle_document_id: bundle_document.id });
  expect(received(provider)).toContain(NOTE);
  expect(received(provider)).not.toContain(FILMS);
});

test("a held case can be sent unfinished: with no bundle, its uploads go and the chart does not", async () => {
  const provider = await draftCase();
  const { document } = await provider.accepts("docs.upload_evidence", LETTER);
  await provider.accepts(DETERMINE, { final_action: "gather_more_evidence" });
  await provider.accepts(SUBMIT, PORTAL);
  expect(received(provider).slice(1)).toEqual([document.id]);
});

test.each([
  ["out_of_turn", "a draft", draftCase, {}],
  ["sealed", "a second submission", submittedCase, {}],
  ["sealed", "a closed case", closedCase, {}],
  ["not_applicable", "fhir", readyCase, { channel: "fhir" }],
  ["not_found", "an unknown bundle", readyCase, { bundle_document_id: "DOC-0" }],
  ["contradicts_record", "an unknown line", readyCase, { line_updates: [{ line_id: "2" }] }],
  ["invalid_arguments", "a change of units", readyCase, { line_updates: [{ line_id: "1", units: 3 }] }],
])("submitting is refused as %s for %s", async (code, _, start, args) => {
  await (await start()).refuses(code, SUBMIT, { ...PORTAL, ...args });
});

test("a service that needs no authorization cannot be submitted", async () => {
  const data = { procedure_code: order.procedure_code, authorization_required: false };
  const provider = await readyCase({ events: [{ type: "RequirementsPublished", data }] });
  await provider.refuses("not_applicable", SUBMIT, PORTAL);
});

test("a line update changes the order in the chart as it does on the case", async () => {
  const provider = await readyCase();
  await provider.accepts(SUBMIT, { ...PORTAL, line_updates: [{ line_id: "1", diagnosis_codes: ["M17.0"] }] });
  const { service_request } = await provider.accepts("cases.get_case");
  expect(service_request.diagnosis_codes).toEqual(["M17.0"]);
  expect((await provider.accepts("chart.list_candidate_orders", order)).items).toEqual([service_request]);
});

test("checking the status advances nothing, and is not offered by fhir", async () => {
  const provider = await pendedCase();
  expect(await provider.accepts("auth.check_status", PORTAL)).toMatchObject({
    case: { status: "pended_action_required" },
    messages: [{ kind: "pend_request" }],
  });
  expect(provider.lastEvents()).toEqual([]);
  await provider.refuses("not_applicable", "auth.check_status", { channel: "fhir" });
});

test("a pend is answered once, with a note and this patient's documents", async () => {
  const provider = await pendedCase();
  await provider.refuses("not_found", RESPOND, { note: "Enclosed", ...strays });
  const before = provider.file().documents.length;
  const answered = await provider.accepts(RESPOND, { note: "Enclosed", document_ids: [NOTE, FILMS] });
  expect(answered.case.status).toBe("under_review");
  expect(provider.file().documents.slice(before)).toMatchObject([{ content: "Enclosed" }, { id: FILMS }]);
  await provider.refuses("out_of_turn", RESPOND, { note: "Again" });
});

test("a pended case can be submitted again, and what changed is filed beside the first copy", async () => {
  const provider = await pendedCase();
  const first = provider.file().documents;
  await provider.accepts("forms.save_form_response", { answers: { a1c: "7.1" } });
  await provider.accepts(BUNDLE, { document_ids: [NOTE, FILMS] });
  expect((await provider.accepts(SUBMIT, PORTAL)).case.status).toBe("under_review");
  const revised = { id: expect.stringMatching(/-v2$/), content: expect.stringContaining("7.1") };
  expect(provider.file().documents).toMatchObject([...first, revised, { id: FILMS }, revised]);
  expect(provider.folder().submissions).toHaveLength(2);
});

test("a denial is appealed once to the payer, and if upheld, once outside it", async () => {
  const provider = await deniedRequest();
  const grounds = { rationale: "Grade 4.", document_ids: [FILMS] };
  for (const [tool, other, level, status] of [
    ["auth.file_appeal", "auth.file_external_appeal", "internal", "appealed"],
    ["auth.file_external_appeal", "auth.file_appeal", "external", "external_appealed"],
  ]) {
    await provider.refuses("out_of_turn", other, grounds);
    await provider.refuses("not_found", tool, { ...grounds, ...strays });
    expect(await provider.accepts(tool, grounds)).toMatchObject({
      case: { status },
      appeal: { case_id: CASE, level, status: "filed", rationale: "Grade 4." },
    });
    await provider.refuses("out_of_turn", tool, grounds);
    await provider.payer.accepts("determination.finalize", { decision: "denied" });
    await provider.refuses("out_of_turn", tool, grounds);
  }
  expect(received(provider).filter((id) => id === FILMS)).toHaveLength(1);
});

test("an undecided case cannot be appealed", async () => {
  await (await pendedCase()).refuses("out_of_turn", "auth.file_appeal", { rationale: "Too slow." });
});
