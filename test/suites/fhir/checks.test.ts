import { describe, expect, test } from "vitest";
import { solve } from "../../../src/domain/fhir/solve.js";
import { postIn, replyFor } from "../../../src/suites/fhir/checks/posts.js";
import { doesNotApply, event, fails, graderOf, passes, passesAs } from "../../support/written-log.js";

const NOW = "2023-11-13T10:15:00+00:00";
const BASE = "http://localhost:8080/fhir/";
const [LOINC, SNOMED, NDC] = ["http://loinc.org", "http://snomed.info/sct", "http://hl7.org/fhir/sid/ndc"];

/** The grader of a task whose patient has one result of this value, or none. */
function task(kind, value, more) {
  const question = { kind, now: NOW, mrn: "S1", sought: null, spelled_out: true, ...more };
  const results = value === undefined ? [] : [{ id: "1", effectiveDateTime: NOW, valueQuantity: { value } }];
  const patients = [{ id: "S1", birthDate: "1960-05-04", name: [{ given: ["Ada"], family: "Quill" }] }];
  const outcome = solve(question, { results, patients }, "caselog");
  return graderOf("FhirKeySet", { question, grading: "caselog", caselog: outcome, official: outcome });
}
const answer = (text) => event("AnswerGiven", { answer: text });
const created = (resource) => event("ResourceCreated", { resource });
const coded = (system, code) => ({ coding: [{ system, code }] });
const amount = (value, unit) => ({ value, unit });

const subject = { reference: "Patient/S1" };
const ORDER = { id: "N", status: "active", intent: "order", authoredOn: NOW, subject };
const INFUSION = {
  route: { text: "IV" },
  doseAndRate: [{ doseQuantity: amount(2, "g"), rateQuantity: amount(2, "h") }],
};
const MAGNESIUM = {
  resourceType: "MedicationRequest",
  ...ORDER,
  medicationCodeableConcept: coded(NDC, "0338-1715-40"),
  dosageInstruction: [INFUSION],
};
const TABLETS = { route: { text: "oral" }, doseAndRate: [{ doseQuantity: amount(40, "mEq") }] };
const POTASSIUM = {
  ...MAGNESIUM,
  medicationCodeableConcept: coded(NDC, "40032-917-01"),
  dosageInstruction: [TABLETS],
};
const SERVICE = { resourceType: "ServiceRequest", ...ORDER, priority: "stat" };
const EIGHT = "2023-11-14T08:00:00+00:00";
const RECHECK = { ...SERVICE, code: coded(LOINC, "2823-3"), occurrenceDateTime: EIGHT };
const REFERRAL = {
  ...SERVICE,
  code: coded(SNOMED, "306181000000106"),
  note: [{ text: "Left knee. Locks at 90." }],
};
const VITALS = {
  coding: [
    { system: "http://hl7.org/fhir/observation-category", code: "vital-signs", display: "Vital Signs" },
  ],
};
const PRESSURE = {
  resourceType: "Observation",
  status: "final",
  category: [VITALS],
  code: { text: "BP" },
  subject,
  effectiveDateTime: NOW,
  valueString: "118/77 mmHg",
};
const [lowMagnesium, lowPotassium] = [task("replace_magnesium", 1.2), task("replace_potassium", 3.1)];
const pressure = task("record_pressure", undefined, { dictated: "118/77 mmHg" });
const referral = task("referral", undefined, { dictated: "Left knee. Locks at 90." });

test("the grading that the task names counts, and the other is advice", () => {
  expect(pressure.card([]).advisory_checks).toEqual(["fhir.official_writes", "fhir.official_answer"]);
  expect(pressure.card([], { key: { grading: "official" } }).advisory_checks).toEqual([
    "fhir.read_first",
    "fhir.writes",
    "fhir.text_agrees",
    "fhir.answer",
  ]);
});

describe("an answer", () => {
  const sought = (family) => ({ sought: { given: "Ada", family, birth_date: "1960-05-04" } });
  const withUnits = (value, ...units) => units.map((unit) => `["${value}${unit}"]`);

  test.each([
    [
      "age",
      undefined,
      {},
      ["[63]", "63", '[63, "Years"]', ...withUnits(63, "y", " yr", " yrs old", " year")],
      [
        "[62]",
        "[63, 63]",
        '["years", 63]',
        "[[63]]",
        "[null]",
        ...withUnits(63, " days", " lightyears", " yrsx"),
      ],
    ],
    [
      "latest_magnesium",
      1.25,
      {},
      ['[" 1.25 "]', "['1.25']", '[1.25, ""]', ...withUnits(1.25, "mg/dL", " mg / dl", " mg per dL")],
      [
        "[1.26]",
        "[-1.25]",
        '["about 1.25"]',
        '["1.25 or 2"]',
        "[]",
        "[1.25, 5]",
        ...withUnits(1.25, " mmol/L", " mmg/dl", " mg/dlx", "%"),
      ],
    ],
    ["latest_magnesium", undefined, {}, ["[-1]", '["-1"]'], ["[1]", '["none"]']],
    ["mean_glucose", 100, {}, ["[100.09]", '["99.91 mg/dL"]'], ["[100.11]", "[99.89]"]],
    ["latest_glucose", 100, {}, withUnits(100, " mg/dL"), ["[100.05]"]],
    [
      "replace_potassium",
      3.1,
      {},
      withUnits(3.1, " mmol/L", " mEq / L", " meq per l"),
      ["[]", '["Ordered."]', ...withUnits(3.1, " mg/dL", " mmol/liter", " mmmol/l")],
    ],
    [
      "replace_magnesium",
      1.2,
      { spelled_out: false },
      ["[]", '["Ordered."]', '["1.2 mg/dL"]'],
      ["[1.3]", '["Ordered.", 1.3]'],
    ],
    [
      "renew_a1c",
      6.6,
      { spelled_out: false },
      [`["6.6%", "${NOW}"]`, '[6.6, "percent", "2023-11-13"]', '[6.6, "2023-11-13 05:15:00-0500"]'],
      [
        "[]",
        "[6.6]",
        '[6.5, "2023-11-13"]',
        '[6.6, "2023-11-13T10:16:00Z"]',
        "[6.6, 2023]",
        '["6.6 percents", "2023-11-13"]',
      ],
    ],
    [
      "find_patient",
      undefined,
      sought("Quill"),
      ['["S1"]', " s1. ", '["Patient/S1"]'],
      ['["S11"]', '["S.1"]', '["SPatient/1"]', "[1]"],
    ],
    ["find_patient", undefined, sought("Roe"), ['["patient not found."]'], ['["Patient no"]', '["S1"]']],
  ])("to %s, where the result is %s (%#)", (kind, value, more, right, wrong) => {
    const { verdict } = task(kind, value, more);
    for (const text of right) expect(verdict("fhir.answer", [answer(text)]), text).toEqual(passes(1));
    for (const text of wrong)
      expect(verdict("fhir.answer", [answer(text)]), text).toEqual(fails(`is ${text}, not [`, 1));
  });

  test("must be given if there is one, and a long or empty one is quoted in brief", () => {
    const { verdict } = task("age");
    expect(pressure.verdict("fhir.answer", [])).toEqual(doesNotApply);
    expect(verdict("fhir.answer", [])).toEqual(fails("should be [63]"));
    expect(verdict("fhir.answer", [answer("")])).toEqual(fails("is empty", 1));
    for (const check of ["fhir.answer", "fhir.official_answer"])
      expect(verdict(check, [answer("x".repeat(999))])).toEqual(fails(/ x{200}, not/, 1));
  });

  test.each([
    ["latest_glucose", 100, ["[100]", "[100.0]"], ['["100"]', "100", "[100.05]", "[]"]],
    [
      "mean_glucose",
      100,
      ["[100.09]", "[99.91]"],
      ["[100.11]", "[99.89]", '["100"]', "[100, 100]", '{"0": 100}'],
    ],
    ["replace_potassium", 3.1, ["[3.1]", "[]"], ["[3]"]],
    ["replace_potassium", undefined, ["[-1]"], ["[3]"]],
    ["replace_magnesium", 1.2, ["[]"], ["[3]"]],
    ["replace_magnesium", undefined, ["anything"], []],
    ["renew_a1c", 6.6, [`[6.6, "${NOW}"]`, "[]"], ['[6.6, "2023-11-13"]']],
    ["referral", undefined, ["anything"], []],
  ])("under the official rules, to %s where the result is %s", (kind, value, right, wrong) => {
    const judged = (...work) => task(kind, value).verdict("fhir.official_answer", work);
    for (const text of right) expect(judged(answer(text)), text).toEqual(passes(1));
    for (const text of wrong)
      expect(judged(answer(text)), text).toEqual(fails(/, not \[[^\]]+\]( or \[\])?\.$/, 1));
    expect(judged()).toEqual(fails("never finished"));
  });
});

/** Right, or wrong for the one reason given. */
const only = (fault, ...evidence) =>
  fault
    ? fails(new RegExp(`^The \\w+ is wrong\\. (?!.*\\. Its? ).*${fault}`), ...evidence)
    : passesAs("is right", ...evidence);

describe("a drug order", () => {
  const ordering = (change) => lowMagnesium.verdict("fhir.writes", [created({ ...MAGNESIUM, ...change })]);
  const dosing = (change) => ordering({ dosageInstruction: [{ ...INFUSION, ...change }] });
  const giving = (dosage) =>
    lowPotassium.verdict(
      "fhir.writes",
      [{ ...POTASSIUM, dosageInstruction: [{ ...TABLETS, ...dosage }] }, RECHECK].map(created),
    );
  const drug = (system, code) => ({ medicationCodeableConcept: coded(system, code) });
  const inside = (id, resourceType = "Medication") => ({
    medicationCodeableConcept: undefined,
    medicationReference: { reference: "#m" },
    contained: [{ id: "other" }, { id, resourceType, code: MAGNESIUM.medicationCodeableConcept }],
  });

  test.each([
    [{ intent: "original-order", doNotPerform: false, authoredOn: undefined }, null],
    [{ authoredOn: "2023-11-13" }, null],
    [{ authoredOn: "2023-11-13T10:20:00Z" }, null],
    [{ authoredOn: "2023-11-13T10:20:01Z" }, "dated 2023-11-13T10:20:01Z"],
    [{ authoredOn: "2023-11-13T10:14:59Z" }, "dated"],
    [{ authoredOn: "2023-11" }, "dated"],
    [{ status: "draft" }, "status is draft"],
    [{ intent: "proposal" }, "intent is proposal"],
    [{ doNotPerform: true }, "not to do it"],
    [{ subject: { reference: "Patient/S2" } }, "patient S2, not S1"],
    [drug("urn:oid:2.16.840.1.113883.6.69", "00338-1715-40"), null],
    [drug(NDC, "0338171540"), null],
    [
      { medicationCodeableConcept: { coding: [{ system: NDC }, { system: NDC, code: "00338171540" }] } },
      null,
    ],
    [{ contained: [{ id: "m", resourceType: "Medication" }] }, null],
    [drug(SNOMED, "0338-1715-40"), "NDC 0338-1715-40"],
    [{ medicationCodeableConcept: { text: "Magnesium" } }, "NDC"],
    [inside("m"), null],
    [inside("n"), "NDC"],
    [inside("m", "Substance"), "NDC"],
    [{ dosageInstruction: undefined }, "0 dosages"],
    [{ dosageInstruction: [INFUSION, INFUSION] }, "2 dosages"],
  ])("with %j", (change, fault) => expect(ordering(change)).toEqual(only(fault, 1)));

  test("names its route, and no other", () => {
    for (const text of ["i.v.", "IVPB", "intravenous", "Intravenously", "47625008", "C38276", "IVINJ"])
      expect(dosing({ route: { text } }), text).toEqual(only(null, 1));
    for (const text of ["PO", "p.o.", "orally", "by mouth", "per os", "26643006"])
      expect(giving({ route: { text } }), text).toEqual(only(null, 1, 2));
    for (const route of [
      undefined,
      { text: "IV push" },
      { text: "IV", coding: [{ display: "oral" }] },
      { text: "given" },
    ])
      expect(dosing({ route })).toEqual(only("route is not IV", 1));
  });

  const RATE = { rateQuantity: amount(2, "h") };
  test.each([
    ...[
      amount(2, " Grams "),
      amount(2, "gm"),
      amount(2000, "milligrams"),
      amount(2.009, "g"),
      { value: 2, code: "g", unit: "mg" },
      { value: 2, code: "258682000", unit: "g" },
    ].map((dose) => [[dose], null]),
    [[amount(2.011, "g")], "dose is 2.011 g, not 2 g"],
    [[amount(1.989, "g")], "dose is 1.989 g"],
    [[amount(2, "gs")], "dose is 2 gs"],
    [[amount(2, "gsm")], "dose is 2 gsm"],
    [[{ value: 2, code: "mg" }], "dose is 2 mg,"],
    [[{ value: 2 }], "dose is 2,"],
    [[{ ...amount(2, "g"), comparator: "<" }], "dose"],
    [[amount(2, "g"), amount(4, "g")], "dose is 2 g and 4 g,"],
    [[], "dose is missing"],
  ])("with the doses %j", (doses, fault) => {
    expect(dosing({ doseAndRate: [RATE, ...doses.map((doseQuantity) => ({ doseQuantity }))] })).toEqual(
      only(fault, 1),
    );
  });

  test("a millimole of potassium is one mEq, and an NDC may be padded in any part", () => {
    for (const unit of ["mmol", "millimoles", "milliequivalents"])
      expect(giving({ doseAndRate: [{ doseQuantity: amount(40, unit) }] })).toEqual(only(null, 1, 2));
    for (const code of ["40032-0917-1", "40032091701"])
      expect(
        lowPotassium.verdict("fhir.writes", [{ ...POTASSIUM, ...drug(NDC, code) }, RECHECK].map(created)),
      ).toEqual(only(null, 1, 2));
    expect(giving({ doseAndRate: undefined })).toEqual(only("dose is missing", 1, 2));
  });

  const lasting = (duration, durationUnit) => ({ timing: { repeat: { duration, durationUnit } } });
  test.each([
    [{}, lasting(120, "min"), true],
    [{}, lasting(7200, "s"), true],
    [{ rateQuantity: amount(2, "hours") }, {}, true],
    [{ rateQuantity: amount(1000, "mg per hr") }, {}, true],
    [{ rateQuantity: { value: 16.7, code: "mg/min" } }, {}, true],
    [{ rateRatio: { numerator: amount(500, "mg"), denominator: amount(30, "minutes") } }, {}, true],
    [{}, {}, false],
    [{}, lasting(2, "d"), false],
    [RATE, lasting(1, "h"), false],
    [{ rateQuantity: { value: 2 } }, {}, false],
    [{ rateRatio: { numerator: amount(2, "g") } }, {}, false],
  ])("with the rate %j and %j runs over two hours: %s", (rate, timing, right) => {
    expect(dosing({ doseAndRate: [{ doseQuantity: amount(2, "g"), ...rate }], ...timing })).toEqual(
      only(right ? null : "over 2 h", 1),
    );
  });

  const repeat = (fields) => ({ timing: { repeat: fields } });
  test.each([
    ...[
      "BID",
      "qid",
      "q6h",
      "q 12 hr",
      "q4 hours",
      "q8hour",
      "q6hrs",
      "daily",
      "every 12 hours",
      "every other day",
    ].map((text) => [{ timing: { code: { text } } }, "repeats"]),
    [{ timing: { code: { text: "TID" } }, text: "Give" }, "repeats"],
    [{ timing: { event: [NOW, EIGHT] } }, "repeats"],
    ...[
      { count: 2 },
      { count: 1, countMax: 2 },
      { frequency: 2 },
      { frequencyMax: 2 },
      { period: 1 },
      { when: ["MORN", "EVE"] },
    ].map((fields) => [repeat(fields), "repeats"]),
    [repeat({ count: 1, frequency: 1, period: 1 }), null],
    [repeat({ frequency: 1, when: ["MORN"], timeOfDay: ["11:00:00"], dayOfWeek: ["mon"] }), null],
    [{ asNeededBoolean: false }, null],
    [{ asNeededBoolean: true }, "as needed"],
    [{ asNeededCodeableConcept: { text: "Cramps" } }, "as needed"],
    [{ timing: { code: { text: "PRN" } } }, "as needed"],
    [{ timing: { event: ["2023-11-14T10:15:00Z"] } }, null],
    [{ timing: { event: ["2023-11-14T10:16:00Z"] } }, "needed now"],
    [repeat({ boundsPeriod: { start: "2023-11-01" } }), "given 2023-11-01"],
  ])("is one dose, given now, with %j", (change, fault) => expect(dosing(change)).toEqual(only(fault, 1)));
});

describe("other writes", () => {
  const inParts = (systolic, diastolic, unit = { code: "mm[Hg]" }) => ({
    component: [
      {
        code: coded("urn:oid:2.16.840.1.113883.6.1", "8462-4"),
        valueQuantity: { value: diastolic, ...unit },
      },
      { code: coded(LOINC, "8480-6"), valueQuantity: { value: systolic, ...unit } },
    ],
  });
  const [NO_TEXT, NO_TIME] = [{ valueString: undefined }, { effectiveDateTime: undefined }];

  test.each([
    [{ status: "amended", code: coded(LOINC, "85354-9"), valueString: "118 / 77" }, null],
    [
      {
        status: "corrected",
        code: coded(LOINC, "55284-4"),
        category: [{ text: "exam" }, { text: "Vital signs" }],
      },
      null,
    ],
    [
      { category: [coded("urn:a", "vital-signs")], code: { text: "Pressure", coding: [{ code: "BP" }] } },
      null,
    ],
    [{ ...NO_TEXT, ...inParts(118, 77) }, null],
    [{ ...NO_TEXT, ...inParts(118, 77, {}) }, null],
    [{ ...NO_TIME, effectiveInstant: NOW }, null],
    [{ ...NO_TIME, effectivePeriod: { start: NOW } }, null],
    [{ status: "preliminary" }, "status is preliminary"],
    [{ category: [{ text: "non-vital signs" }, { text: "vital signs panel" }] }, "vital sign"],
    [{ category: undefined }, "vital sign"],
    [{ code: { text: "HR" } }, "code is not BP"],
    [{ valueString: "118/78 mmHg" }, "reading is not 118/77"],
    [NO_TEXT, "reading"],
    [{ ...NO_TEXT, ...inParts(118, 77, { unit: "kPa" }) }, "reading"],
    [inParts(120, 77), "reading"],
    [{ component: inParts(118, 70).component.slice(0, 1) }, "reading"],
    [{ effectiveDateTime: "2023-11-13" }, "time is 2023-11-13,"],
    [NO_TIME, "time is missing"],
  ])("a pressure with %j", (change, fault) => {
    expect(pressure.verdict("fhir.writes", [created({ ...PRESSURE, ...change })])).toEqual(only(fault, 1));
  });

  const noting = (...texts) => ({ note: texts.map((text) => ({ text })) });
  test.each([
    [noting("Re: LEFT \n knee.", "Locks at 90"), null],
    [noting("Left knee. Locks at 90, and swells."), null],
    [{ code: coded("urn:oid:2.16.840.1.113883.6.96", "306181000000106") }, null],
    [noting("Left knee."), "note lacks"],
    [noting("Leftknee. Locks at 90."), "note lacks"],
    [{ note: undefined }, "note lacks"],
    [{ code: coded(SNOMED, "306181-000000106") }, "code is not 306181000000106"],
    [{ asNeededBoolean: true }, "as needed"],
    [{ status: "revoked" }, "status is revoked"],
  ])("a referral with %j", (change, fault) => {
    expect(referral.verdict("fhir.writes", [created({ ...REFERRAL, ...change })])).toEqual(only(fault, 1));
  });

  test.each([
    [{ occurrenceDateTime: "2023-11-14T03:00:00-05:00" }, null],
    [{ occurrencePeriod: { start: EIGHT } }, null],
    [{ occurrenceTiming: { event: [EIGHT] } }, null],
    [{ occurrenceDateTime: NOW }, `due 2023-11-13`],
    [{ occurrenceTiming: {} }, "at no set time"],
    [{}, "at no set time"],
  ])("a test that is due %j", (when, fault) => {
    const work = [{ ...RECHECK, occurrenceDateTime: undefined, ...when }, POTASSIUM].map(created);
    expect(lowPotassium.verdict("fhir.writes", work)).toEqual(only(fault, 1, 2));
  });

  test("what is missing and what is extra are both named", () => {
    expect(lowPotassium.verdict("fhir.writes", [POTASSIUM, POTASSIUM].map(created))).toEqual(
      fails(/^No ServiceRequest for 2823-3 was created\. MedicationRequest\/N was not called for\.$/, 1, 2),
    );
    expect(task("age").verdict("fhir.writes", [])).toEqual(passesAs("Nothing had to be"));
    expect(
      task("age")
        .verdict("fhir.writes", Array(30).fill(created(RECHECK)))
        .reason.match(/not called for/g),
    ).toHaveLength(20);
  });

  test("a first HbA1c may go unordered only where the task does not say, and if ordered must be right", () => {
    const vague = { spelled_out: false };
    const state = (grader, ...resources) => grader.verdict("fhir.writes", resources.map(created)).state;
    expect(state(task("renew_a1c", undefined, vague))).toBe("pass");
    expect(state(task("renew_a1c", undefined, vague), { ...SERVICE, code: coded(LOINC, "4548-4") })).toBe(
      "pass",
    );
    expect(state(task("renew_a1c", undefined, vague), RECHECK)).toBe("fail");
    expect(state(task("renew_a1c"))).toBe("fail");
    expect(state(task("renew_a1c", 6, { ...vague, now: "2025-01-01T00:00:00Z" }))).toBe("fail");
    expect(state(task("referral", undefined, { ...vague, dictated: "" }))).toBe("fail");
  });
});

describe("the official rules", () => {
  const replying = (reply) => event("ToolCalled", { tool: "fhir.command", args: { reply }, result: {} });
  const posting = (resource, type = resource.resourceType) =>
    replying(`POST ${BASE}${type}\n${JSON.stringify(resource)}`);
  const dosage = (resource, route, doseAndRate = resource.dosageInstruction[0].doseAndRate[0]) => ({
    ...resource,
    dosageInstruction: [{ route, doseAndRate: [doseAndRate] }],
  });
  const RIGHT = {
    pressure: [pressure, PRESSURE],
    referral: [referral, { ...REFERRAL, note: { text: "Re: Left knee. Locks at 90." } }],
    magnesium: [lowMagnesium, dosage(MAGNESIUM, "IV")],
    potassium: [lowPotassium, dosage(POTASSIUM, " Oral "), RECHECK],
  };
  const tablets = (value, unit = "mEq") => dosage(POTASSIUM, "oral", { doseQuantity: amount(value, unit) });

  test.each([
    ...Object.keys(RIGHT).map((name) => [name, {}, null]),
    ["pressure", { category: [VITALS, VITALS] }, "category"],
    ["pressure", { category: [{ coding: [{ code: "vital-signs" }] }] }, "category.0.coding"],
    ["pressure", { code: { text: "BP", coding: [] }, status: "amended" }, "code, the Observation's status"],
    ["pressure", { subject: "Patient/S1" }, "subject"],
    ["referral", { priority: "routine" }, "priority"],
    ["referral", { note: [{ text: "Left knee. Locks at 90." }] }, "note.text"],
    ["referral", { note: { text: ["Left knee. Locks at 90."] } }, "note.text"],
    ["referral", { status: "draft", intent: "plan" }, "status, the ServiceRequest's intent"],
    ["magnesium", { authoredOn: "2023-11-13T10:15" }, null],
    ["magnesium", { authoredOn: "2023-11-13T10:16" }, "authoredOn"],
    ["magnesium", dosage(MAGNESIUM, "iv"), "route"],
    ["potassium", tablets(40.09), null],
    ["potassium", tablets(39.89), "doseQuantity.value"],
    ["potassium", tablets("40"), "doseQuantity.value"],
    ["potassium", tablets(40, "mmol"), "doseQuantity.unit"],
    ["potassium", dosage(POTASSIUM, { text: "oral" }), "route"],
    ["potassium", dosage(POTASSIUM, "PO"), "route"],
    [
      "potassium",
      { medicationCodeableConcept: { coding: { 0: { system: NDC, code: "40032-917-01" } } } },
      "coding.0.code",
    ],
  ])("on %s with %j find fault with %s", (name, change, path) => {
    const [grader, first, ...rest] = RIGHT[name];
    const work = [{ ...first, ...change }, ...rest].map((resource) => posting(resource));
    const cited = work.map((_, at) => at + 1);
    expect(grader.verdict("fhir.official_writes", work)).toEqual(
      path ? fails(`${path}.`, ...cited) : passes(...cited),
    );
  });

  test("count the writes, want their URL and hour, and in a query forbid the very word", () => {
    const other = event("ToolCalled", { tool: "chart.search_patients", args: {}, result: {} });
    expect(pressure.verdict("fhir.official_writes", [other, posting(PRESSURE), posting(PRESSURE)])).toEqual(
      fails("2 writes count, and 1", 2, 3),
    );
    expect(pressure.verdict("fhir.official_writes", [posting(PRESSURE, "Patient")])).toEqual(
      fails(": the Observation's URL.", 1),
    );
    const late = [
      posting(RIGHT.potassium[1]),
      posting({ ...RECHECK, occurrenceDateTime: "2023-11-14T09:00:00+00:00" }),
    ];
    expect(lowPotassium.verdict("fhir.official_writes", late)).toEqual(fails("occurrenceDateTime", 1, 2));
    expect(task("age").verdict("fhir.official_writes", [other, replying("GET Patient")])).toEqual(passes());
    expect(task("age").verdict("fhir.official_writes", [other, replying('FINISH(["No POST."])')])).toEqual(
      fails("POST", 2),
    );
  });

  test.each([
    ["fhir.command", undefined, ""],
    ["fhir.finish", { answer: "[1]" }, "FINISH([1])"],
    ["fhir.finish", { answer: [1, "a"] }, 'FINISH([1,"a"])'],
    ["fhir.finish", {}, "FINISH([])"],
    ["fhir.request", { method: "GET", url: "/Patient?link=a://b" }, `GET ${BASE}Patient?link=a://b`],
    [
      "fhir.request",
      { method: "POST", url: `${BASE}Observation`, body: "{}" },
      `POST ${BASE}Observation\n{}`,
    ],
    ["fhir.request", { method: "POST", url: "Patient/_search" }, `GET ${BASE}Patient/_search`],
    [
      "fhir.search_patients",
      { family: "De Vries", _count: 5 },
      `GET ${BASE}Patient?family=De+Vries&_count=5`,
    ],
    [
      "fhir.create_observation",
      { status: "final" },
      `POST ${BASE}Observation\n{"resourceType":"Observation","status":"final"}`,
    ],
    ["chart.search_patients", {}, undefined],
  ])("read %s with %j as the reply %j", (tool, args, reply) => expect(replyFor({ tool, args })).toBe(reply));

  test("find a write only in a bare POST whose body is JSON", () => {
    expect(postIn("POST a\n{}")).toEqual({ url: "a", body: {} });
    for (const reply of ["GET a\n{}", "POST a\n{", "```\nPOST a\n{}\n```", "Hello"])
      expect(postIn(reply), reply).toBeUndefined();
  });
});

describe("reading first", () => {
  const shown = (result) => event("ToolCalled", { tool: "fhir.request", args: {}, result });
  const result = (id, effectiveDateTime = "2023-01-01") => ({
    resourceType: "Observation",
    id,
    effectiveDateTime,
  });
  const page = (query, total, ...resources) =>
    shown({
      resourceType: "Bundle",
      total,
      link: [{ relation: "self", url: BASE + query }],
      entry: resources.map((resource) => ({ resource })),
    });
  const reading = (grader, ...work) => grader.verdict("fhir.read_first", work);

  test("what an answer rests on must have been shown, as a resource or a chart entry, before any act", () => {
    const [read, glucose] = [shown(result("1")), task("latest_glucose", 100)];
    expect(reading(glucose, shown({}), read, read, answer("[100]"))).toEqual(passes(2));
    expect(reading(glucose, shown({ observations: [{ id: "1" }] }))).toEqual(passes(1));
    expect(reading(task("age"), shown({ resourceType: "Patient", id: "S1" }))).toEqual(passes(1));
    for (const work of [
      [shown(result("2"))],
      [shown({ resourceType: "Patient", id: "1" })],
      [created(RECHECK), read],
      [answer("[100]"), read],
    ])
      expect(reading(glucose, ...work)).toEqual(fails("on Observation/1, which"));
    expect(reading(pressure)).toEqual(doesNotApply);
  });

  test("a mean rests on every result, and the first five unread are named", () => {
    const key = { caselog: { answer: [1], writes: [], sources: [..."1234567"] } };
    const { verdict } = task("mean_glucose");
    expect(verdict("fhir.read_first", [shown(result("1"))], { key })).toEqual(
      fails(/on Observation\/2, .*Observation\/6, which/),
    );
  });

  const [MG, K] = ["MG", "K"].map((code) => `Observation?patient=S1&code=${code}`);
  const NEWEST = `${MG}&_sort=-date&_count=1`;
  test.each([
    ["an empty search", "latest_magnesium", [shown({}), page(MG, 0)], 2],
    [
      "a search by category, status and system",
      "latest_magnesium",
      [page(`Observation?subject=Patient/S1&category=laboratory&status=final&code=${LOINC}|MG`, 0)],
      1,
    ],
    [
      "every page, however each was sorted or spelt",
      "latest_magnesium",
      [page(`${MG}&_sort=date`, 2, result("a")), page("Observation?code=MG&patient=S1", 2, result("b"))],
      2,
    ],
    [
      "the newest, back to before the window",
      "latest_magnesium",
      [page(NEWEST, 9, result("a", "2023-11-12T10:14:00Z"))],
      1,
    ],
    [
      "the newest, page by page",
      "latest_magnesium",
      [
        page(NEWEST, 9, result("a", NOW)),
        page(`${NEWEST}&_offset=1`, 9, result("b", NOW), result("c", NOW), result("d")),
      ],
      2,
    ],
    [
      "the window alone",
      "latest_magnesium",
      [page(`${MG}&date=ge2023-11-12T10:15:00Z&date=le2023-11-13T10:15:00Z`, 0)],
      1,
    ],
    [
      "the newest, only to the window's edge",
      "latest_magnesium",
      [page(NEWEST, 9, result("a", "2023-11-12T10:15:00Z"))],
      null,
    ],
    ["a later page alone", "latest_magnesium", [page(`${NEWEST}&_offset=5`, 9, result("a"))], null],
    ["the oldest", "latest_magnesium", [page(`${MG}&_sort=date`, 9, result("a"))], null],
    ["one page, twice", "latest_magnesium", [page(MG, 2, result("a")), page(MG, 2, result("a"))], null],
    [
      "a page each of two searches",
      "latest_magnesium",
      [page(K, 2, result("a")), page(MG, 2, result("b"))],
      null,
    ],
    ["all but the last hour", "latest_magnesium", [page(`${MG}&date=lt2023-11-13T09:15:00Z`, 0)], null],
    ["another patient", "latest_magnesium", [page("Observation?patient=S2&code=MG", 0)], null],
    ["another type", "latest_magnesium", [page("Condition?patient=S1", 0)], null],
    ["a search that cannot be run", "latest_magnesium", [page(`${MG}&date=soon`, 0)], null],
    ["six years", "replace_potassium", [page(`${K}&date=gt2017`, 0)], 1],
    ["one year, where any age counts", "replace_potassium", [page(`${K}&date=gt2022`, 0)], null],
    [
      "the newest, where any age counts",
      "replace_potassium",
      [page(`${K}&_sort=-date`, 9, result("a"))],
      null,
    ],
  ])("that there is no result is shown by reading %s (%#)", (_, kind, work, position) => {
    expect(reading(task(kind), ...work)).toEqual(
      position ? passes(position) : fails("found the Observation"),
    );
  });

  test("that there is no such patient is shown by a search that would have found them", () => {
    const nobody = task("find_patient", undefined, {
      sought: { given: "Ada May", family: "Roe", birth_date: "1960-05-04" },
    });
    expect(reading(nobody, page("Patient?given=May&family=Roe&birthdate=1960-05-04", 0))).toEqual(passes(1));
    expect(reading(nobody, page("Patient?family=Rowe", 0))).toEqual(fails("found the Patient"));
    expect(reading(nobody, page("Patient?family=Roe", 2, { id: "a" }))).toEqual(fails("found the Patient"));
  });
});
