import { expect, test } from "vitest";
import {
  answers,
  BUNDLE,
  CASE,
  closedCase,
  draftCase,
  FILMS,
  ids,
  LETTER,
  NOTE,
  order,
  otherChart,
  readyCase,
  submittedCase,
} from "../../support/provider-steps.js";

const UPLOAD = "docs.upload_evidence";
const UPLOAD_FILE = "docs.upload_evidence_file";
const SCAN = { kind: "other", title: "Scan", filename: "a.pdf", mime_type: "application/pdf" };
const PDF = { ...SCAN, file_bytes: btoa("%PDF-1.7") };

test("a case lists the chart's documents, then its own uploads, and not another case's", async () => {
  const provider = await draftCase();
  await provider.accepts("cases.create_from_order", order);
  await provider.accepts(UPLOAD, { ...LETTER, case_id: "CASE-ACT-002" });
  const { document } = await provider.accepts(UPLOAD, LETTER);
  const again = await provider.accepts(UPLOAD, LETTER);
  expect(document).toMatchObject({ ...LETTER, case_id: CASE, patient_id: order.patient_id });
  const { items } = await provider.accepts("docs.list_case_documents");
  expect(ids(items)).toEqual([NOTE, FILMS, document.id, again.document.id]);
});

test("any patient's document can be read by its id, and an unknown id cannot", async () => {
  const provider = await draftCase();
  const [theirs] = otherChart.documents;
  expect((await provider.accepts("docs.get_document", { document_id: theirs.id })).document).toMatchObject(
    theirs,
  );
  await provider.refuses("not_found", "docs.get_document", { document_id: "DOC-0" });
});

test("a long document is read in parts that add up to it", async () => {
  const provider = await draftCase();
  const content = "The knee hurts.\n".repeat(10_000);
  const { document } = await provider.accepts(UPLOAD, { ...LETTER, content });
  const parts = [];
  for (let offset = 0; offset !== null; ) {
    const part = await provider.accepts("docs.get_document", { document_id: document.id, offset });
    parts.push(part.document.content);
    offset = part.next_offset;
  }
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.join("")).toBe(content);
});

test("an upload with no text says that it is empty", async () => {
  const { document } = await (await draftCase()).accepts(UPLOAD, { ...LETTER, content: null });
  expect(document.content).toBe("(This document is empty.)");
});

test.each([
  [{ ...PDF, note: "Films" }, "Films\n\n(Attached file: a.pdf)", 8],
  [{ ...SCAN, mime_type: "text/plain", file_bytes: "Café" }, "Café", 5],
])("the file %o reads as %j, and the log keeps its bytes", async (file, content, size_bytes) => {
  const provider = await draftCase();
  const { document } = await provider.accepts(UPLOAD_FILE, file);
  expect(document).toMatchObject({ content, structured_data: { uploaded_file: { size_bytes } } });
  expect(provider.trial.log.events.at(-1).data.file_bytes).toBe(file.file_bytes);
});

test.each([UPLOAD, UPLOAD_FILE])("%s needs a title, a kind of evidence and an open case", async (tool) => {
  const provider = await draftCase();
  await provider.refuses("incomplete", tool, { ...PDF, title: " " });
  await provider.refuses("invalid_arguments", tool, { ...PDF, kind: "submission_bundle" });
  await (await closedCase()).refuses("sealed", tool, PDF);
});

test("an upload after submission does not reach the payer", async () => {
  const provider = await submittedCase();
  const before = provider.trial.log.state.payer;
  await provider.accepts(UPLOAD, LETTER);
  expect(provider.trial.log.state.payer).toBe(before);
});

test("a bundle names what is missing, and makes the case ready once nothing is", async () => {
  const provider = await draftCase();
  const bundle = async () => (await provider.accepts(BUNDLE, { document_ids: [] })).readiness;
  await provider.accepts("forms.save_form_response", { answers: { ...answers, a1c: "" } });
  expect(await bundle()).toMatchObject({ ready_to_submit: false, missing_items: ["a1c", LETTER.kind] });
  expect(provider.status()).toBe("draft");
  await provider.accepts("forms.save_form_response", { answers });
  await provider.accepts(UPLOAD, LETTER);
  expect(await bundle()).toMatchObject({ ready_to_submit: true, missing_items: [] });
  expect(provider.status()).toBe("ready_to_submit");
  await provider.accepts("forms.save_form_response", { answers: { a1c: "" } });
  await bundle();
  expect(provider.status()).toBe("docs_needed");
});

test("a bundle holds each chosen document once, and the questionnaire as last answered", async () => {
  const provider = await readyCase();
  const bundled = async (args) => (await provider.accepts(BUNDLE, args)).included_document_ids;
  const [, form] = await bundled({ document_ids: [NOTE] });
  await provider.accepts("forms.save_form_response", { answers: { a1c: "7.1" } });
  expect(await bundled({ document_ids: [FILMS, FILMS] })).toEqual([FILMS, form]);
  expect((await provider.accepts("docs.get_document", { document_id: form })).document).toMatchObject({
    kind: "questionnaire_form",
    content: expect.stringContaining("7.1"),
  });
  expect(await bundled({ document_ids: [NOTE], include_form_responses: false })).toEqual([NOTE]);
});

test("a bundle takes no unknown document or another patient's, and a closed case takes no bundle", async () => {
  const provider = await draftCase();
  for (const stray of ["DOC-0", otherChart.documents[0].id]) {
    const { message } = await provider.refuses("not_found", BUNDLE, { document_ids: [NOTE, stray] });
    expect(message).toContain(stray);
  }
  await (await closedCase()).refuses("sealed", BUNDLE, { document_ids: [] });
});
