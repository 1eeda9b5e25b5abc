import { expect, test } from "vitest";
import { answers, CASE, closedCase, draftCase, key } from "../../support/provider-steps.js";

const SAVE = "forms.save_form_response";
const VALIDATE = "forms.validate_form";
const REQUEST = `FORM-REQUEST-${CASE}`;
const CLINICAL = `FORM-POLICY-${CASE}-QUESTIONNAIRE-01`;

test("a case has the request form and its code's questionnaire, all unanswered", async () => {
  const { items } = await (await draftCase()).accepts("forms.list_required_forms", { channel: "fax" });
  expect(items).toMatchObject([
    { form_id: REQUEST, channel: "fax", missing_required_fields: Object.keys(key.request_form).sort() },
    { form_id: CLINICAL, complete: false, missing_required_fields: Object.keys(key.questionnaire).sort() },
  ]);
});

test("answers add up, the last wins, and an empty one clears", async () => {
  const provider = await draftCase();
  await provider.accepts(SAVE, { answers: { a1c: "9", asa_class: "2", therapy_weeks: "14" } });
  const saved = await provider.accepts(SAVE, { answers: { a1c: "6.4", asa_class: "" } });
  expect(saved).toMatchObject({
    answers: { a1c: "6.4", asa_class: null, therapy_weeks: "14" },
    saved_response: { questionnaire_id: CLINICAL },
  });
  expect(saved.validation.missing_required_fields).toContain("asa_class");
  expect(provider.status()).toBe("draft");
});

test("answers for two forms make a response to each", async () => {
  expect(await (await draftCase()).accepts(SAVE, { answers })).toMatchObject({
    saved_response: null,
    saved_responses: [{ questionnaire_id: REQUEST }, { questionnaire_id: CLINICAL }],
    validation: { complete: true },
  });
});

test("a key that the form lacks is dropped and named, and `ordering` stands for `requesting`", async () => {
  const provider = await draftCase();
  const given = { request_ordering_provider_npi: "123", a1c: "6.4", shoe_size: "9" };
  const { unknown_keys } = await provider.accepts(SAVE, { form_id: REQUEST, answers: given });
  expect(unknown_keys).toEqual(["a1c", "shoe_size"]);
  expect(provider.folder().answers).toEqual({ request_requesting_provider_npi: "123" });
});

test("validation spans every form, points to the first unfinished, and takes any answer as true", async () => {
  const provider = await draftCase();
  await provider.accepts(SAVE, { answers: key.request_form });
  expect(await provider.accepts(VALIDATE)).toMatchObject({
    form: { id: CLINICAL },
    form_validations: [{ complete: true }, { complete: false }],
  });
  expect(await provider.accepts(VALIDATE, { form_id: REQUEST })).toMatchObject({
    form: { id: REQUEST },
    validation: { complete: false },
  });
  await provider.accepts(SAVE, { answers: { ...answers, a1c: "purple" } });
  expect((await provider.accepts(VALIDATE)).validation.complete).toBe(true);
});

test("an unknown form, missing answers and a closed case are refused", async () => {
  const provider = await draftCase();
  await provider.refuses("not_found", SAVE, { form_id: "FORM-0", answers });
  await provider.refuses("not_found", VALIDATE, { form_id: "FORM-0" });
  await provider.refuses("invalid_arguments", SAVE);
  await (await closedCase()).refuses("sealed", SAVE, { answers });
});
