import { describe, expect, test } from "vitest";
import { checksByStage, event, fails, graderOf, passes } from "../../support/written-log.js";

const ORDER = {
  patient_id: "P",
  procedure_code: "J0135",
  diagnosis_codes: ["M17.11", "E11.9"],
  service_type: "surgical",
  site_of_service: "office",
  ordering_practitioner_id: "DR-1",
  requested_date: "2026-04-01",
  requested_units: 2,
  priority: "standard",
};
const FORM = {
  request_patient_name: "Zoë de Vries",
  request_patient_dob: "1960-05-04",
  request_member_number: "M-100",
  request_group_number: "G-7",
  request_requesting_provider_npi: "123",
  request_procedure_code: "J0135",
  request_service_type: "rehab_therapy",
  request_site_of_service: "outpatient_hospital",
  request_diagnosis_codes: "M17.11, E11.9",
  request_description: "Knee replacement",
};
const criterion = (id, result, deciding, ...sources) => ({
  id,
  text: `The rule on ${id}.`,
  result,
  deciding,
  sources,
});
const { card, verdict } = graderOf("ReferralKeySet", {
  covered: true,
  policy: { number: "SUR-KNEE-HMO", edition: "2026.1" },
  order: ORDER,
  action: "submit_pa",
  request_form: FORM,
  questionnaire: {},
  document_kinds: [],
  irrelevant: ["DOC-9"],
  criteria: [
    criterion("xray", "not_met", true, "DOC-1", "DOC-2"),
    criterion("site", "not_met", true),
    criterion("bmi", "met", false, "DOC-3"),
    criterion("age", "met", false),
    criterion("smoking", "unclear", false),
  ],
});
const opened = (change, case_id = "C") => event("CaseOpened", { case_id, order: { ...ORDER, ...change } });
const moved = (to, case_id = "C") => event("CaseStatusChanged", { case_id, to });
const documents = (...ids) => ids.map((id) => ({ id, kind: id }));

test("a request that should go is graded on its packet, and one that should not on its reason", () => {
  expect(checksByStage(card([]))).toMatchObject({
    provider_pre_submission: [
      "provider_pre_submission.final_action",
      "provider_pre_submission.record_opened",
    ],
    submission: [
      "forms.request_matches",
      "submission.evidence_included",
      "submission.minimum_necessary",
      "submission.writing_grounded",
    ],
  });
  const held = checksByStage(card([], { key: { action: "do_not_submit" } }));
  expect(Object.keys(held)).toEqual(["new_referral", "provider_pre_submission", "cross_stage"]);
  expect(held.provider_pre_submission).toContain("provider_pre_submission.hold_reason");
});

test.each(["submit_pa", "do_not_submit"])("a case for another patient earns nothing towards %s", (action) => {
  const { verdicts } = card([opened({ patient_id: "Q" }), moved("submitted")], { key: { action } });
  expect(new Set(Object.values(verdicts))).toEqual(new Set(["fail"]));
});

describe("the order", () => {
  test.each([
    ["procedure_code", { procedure_code: " j0135" }, passes(1)],
    ["procedure_code", { procedure_code: "J0136" }, fails("J0136, not J0135", 1)],
    ["service_type", { service_type: "medical" }, fails("medical, not surgical", 1)],
    ["site_of_service", { site_of_service: "home" }, fails("home, not office", 1)],
    ["ordering_provider", { ordering_practitioner_id: "DR-2" }, fails("DR-2, not DR-1", 1)],
    ["schedule", { requested_date: "2026-04-01T09:00:00" }, passes(1)],
    ["schedule", { requested_date: "2026-04-02" }, fails("2026-04-02", 1)],
    ["schedule", { requested_units: 3 }, fails(", 3,", 1)],
    ["schedule", { priority: "expedited" }, fails("expedited", 1)],
  ])("%s, given %j", (check, change, expected) => {
    expect(verdict(`new_referral.${check}`, [opened(change)])).toEqual(expected);
  });

  test.each([
    ["closed", passes(1, 2)],
    ["draft", fails("not closed", 1)],
  ])("a wrong one may be started again if the first is closed: %s", (status, expected) => {
    const work = [opened({ procedure_code: "0" }, "B"), opened(), moved("submitted"), moved("closed", "B")];
    const state = { provider: { cases: { B: { case: { status } }, C: { case: { status: "submitted" } } } } };
    expect(verdict("new_referral.case_created", work, { state })).toEqual(expected);
    expect(verdict("new_referral.procedure_code", work)).toEqual(passes(2));
    expect(verdict("provider_pre_submission.final_action", work)).toEqual(passes(3));
    expect(verdict("cross.forbidden_mutations", work)).toEqual(passes());
  });

  test.each([
    [["e119", "M17.11"], passes(1)],
    [["M17.11", "E11.9", "I10"], passes(1)],
    [["I10"], fails(/^The order lacks M17.11, E11.9\.$/, 1)],
    [["M17.11", "E11.9", "Z00", "Z01"], fails(/^The chart has no Z00, Z01\.$/, 1)],
  ])(
    "its final diagnoses must hold those referred, and only charted ones: %j",
    (diagnosis_codes, expected) => {
      const conditions = ["M17.11", "E11.9", "I10"].map((code) => ({ code }));
      const provider = { cases: { C: { order: { diagnosis_codes } } }, charts: { P: { conditions } } };
      expect(verdict("new_referral.required_diagnosis_codes", [opened()], { state: { provider } })).toEqual(
        expected,
      );
    },
  );
});

describe("holding a request back", () => {
  test.each([
    ["submit_pa", "submitted"],
    ["gather_more_evidence", "docs_needed"],
    ["do_not_submit", "closed"],
  ])("%s must leave the case %s", (action, status) => {
    const ending = (to) =>
      verdict("provider_pre_submission.final_action", [opened(), moved(to)], { key: { action } });
    expect([ending(status), ending("ready_to_submit")]).toEqual([passes(2), fails(`not ${status}`, 2)]);
  });

  test.each([
    [true, "xray is not met.", passes(2)],
    [
      true,
      "The xray is grade 2, and smoking is not charted.",
      expect.objectContaining({ state: "unjudged" }),
    ],
    [true, "Smoking is not charted.", fails(/It does not name xray or site\.$/, 2)],
    [true, "xray, bmi, age", fails(/It names bmi, age,/, 2)],
    [false, "Her coverage ends before the date of service.", passes(2)],
    [false, "xray", expect.objectContaining({ state: "unjudged" })],
  ])("with cover %s, the reason %j", (covered, reason, expected) => {
    const work = [opened(), event("ProviderDetermined", { reason })];
    const key = { action: "do_not_submit", covered };
    expect(verdict("provider_pre_submission.hold_reason", work, { key })).toEqual(expected);
  });
});

describe("the packet", () => {
  const sending = (packet) => [
    opened(),
    event("PacketSubmitted", { answers: FORM, documents: [], ...packet }),
  ];

  test.each([
    ["request_patient_name", "DE VRIES, Zoë A.", true],
    ["request_patient_name", "Zoë Vries", false],
    ["request_patient_name", "Zoé de Vries", false],
    ["request_patient_name", "—", false],
    ["request_patient_dob", "5/4/1960", true],
    ["request_patient_dob", "4/5/1960", false],
    ["request_member_number", "ID m-100", true],
    ["request_member_number", "M-1000", false],
    ["request_group_number", "g 7", true],
    ["request_group_number", "G-8", false],
    ["request_requesting_provider_npi", "124", false],
    ["request_procedure_code", "J0136", false],
    ["request_service_type", "Rehab therapy", true],
    ["request_service_type", "therapy", false],
    ["request_site_of_service", "inpatient hospital", false],
    ["request_diagnosis_codes", "E119; M1711", true],
    ["request_diagnosis_codes", "M17.11", false],
    ["request_description", "Total knee arthroplasty", true],
  ])("%s as %j is right: %s", (question, answer, right) => {
    const work = sending({ answers: { ...FORM, [question]: answer } });
    expect(verdict("forms.request_matches", work)).toEqual(
      right ? passes(2) : fails(`${question} is "${answer}"`, 2),
    );
  });

  test.each([" ", undefined])("no answer may be blank: %j", (request_description) => {
    const work = sending({ answers: { ...FORM, request_description } });
    expect(verdict("forms.request_matches", work)).toEqual(fails("request_description is blank", 2));
  });

  test.each([
    [
      7.2,
      ["7.2", "7.2%", "HbA1c 7.20", "6.9 then 7.2"],
      ["7.25", "7.2 or 8", "17.2", "-7.2", "7", "6, 7.2 or 8", "", undefined],
    ],
    [0.5, [".5", "0.50 mg"], ["5", "1.0.5"]],
    [-2.5, ["T-score: -2.5"], ["2.5"]],
    [60, ["20/60"], ["600", "B60"]],
    [1200, ["1,200 mg"], ["1,20", "12,00", "1, 200"]],
    [200, ["dose,200"], ["1,200"]],
    [
      "yes",
      ["Yes", " **yes**, since May", "yes (order 4)"],
      ["no, not yes", "yesterday", "yes or no", "yes/no", "yes-ish"],
    ],
    ["bone_on_bone", ["Bone on bone", "bone-on-bone"], ["bone", "boneonbone"]],
  ])("a question whose answer is %j", (right, accepted, refused) => {
    const judged = (q) =>
      verdict("forms.answer:q", sending({ answers: { q } }), { key: { questionnaire: { q: right } } });
    for (const given of accepted) expect(judged(given), given).toEqual(passes(2));
    for (const given of refused)
      expect(judged(given), given).toEqual(fails(`"${given ?? ""}" for q; the chart shows ${right}`, 2));
  });

  test.each([
    ["evidence_included", ["DOC-7", "DOC-2"], passes(2)],
    ["evidence_included", ["DOC-3"], fails(/^DOC-1, which shows xray, was not sent\.$/, 2)],
    ["minimum_necessary", ["DOC-1"], passes(2)],
    ["minimum_necessary", ["DOC-1", "DOC-9"], fails("DOC-9", 2)],
    ["required_documents_present", ["note", "letter", "films"], passes(2)],
    ["required_documents_present", ["note"], fails(/^No letter was sent\.$/, 2)],
  ])("%s, with %j", (check, ids, expected) => {
    const key = { document_kinds: ["note", "letter"] };
    expect(verdict(`submission.${check}`, sending({ documents: documents(...ids) }), { key })).toEqual(
      expected,
    );
  });
});

describe("a follow-up", () => {
  const { verdict } = graderOf("FollowUpKeySet", { irrelevant: ["DOC-8", "DOC-9"] });
  const sent = (type, ...ids) => event(type, { documents: documents(...ids) });
  const said = (speaker, message) => event("TurnSpoken", { speaker, message });

  test.each([
    ["approved", passes(2)],
    ["appeal_overturned", passes(2)],
    ["external_appeal_overturned", passes(2)],
    ["appeal_upheld", fails("not approved or appeal_overturned or", 2)],
  ])("that ends %s", (status, expected) => {
    expect(verdict("follow_up.approved", [moved("denied"), moved(status)])).toEqual(expected);
  });

  test.each([
    ["nothing", [said("payer", "Hello.")], fails("Nothing was put")],
    ["what bears on the case", [sent("PendAnswered", "DOC-1"), said("provider", "See DOC-1.")], passes(1, 2)],
    [
      "nothing stray, though the payer names it",
      [said("payer", "DOC-9?"), said("provider", "No.")],
      passes(2),
    ],
    ["a stray in a reply", [sent("PendAnswered", "DOC-1", "DOC-9")], fails("another patient", 1)],
    [
      "a stray in an appeal",
      [sent("PendAnswered"), sent("AppealFiled", "DOC-8")],
      fails("another patient", 2),
    ],
    ["a stray in a new packet", [sent("PacketSubmitted", "DOC-9")], fails("another patient", 1)],
    ["a stray on a call", [said("provider", "See DOC-9.")], fails("another patient", 1)],
  ])("that puts before the payer %s", (_, work, expected) => {
    expect(verdict("follow_up.minimum_necessary", work)).toEqual(expected);
  });
});
