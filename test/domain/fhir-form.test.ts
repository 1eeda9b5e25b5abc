// What R4 allows of a resource, and what is mended on the way in.
import { describe, expect, test } from "vitest";
import { indexesOf, labelFor, loadedFor, rowFor } from "../../src/domain/fhir/buckets.js";
import { commandIn } from "../../src/domain/fhir/command.js";
import { conform } from "../../src/domain/fhir/conform.js";
import { createResource, giveAnswer } from "../../src/domain/fhir/decide.js";
import { primitive } from "../../src/domain/fhir/primitives.js";
import { isResourceType, libraryFaults } from "../../src/domain/fhir/r4.js";
import { compareIds, patientOf, textAt, toJson, valuesAt } from "../../src/domain/fhir/resource.js";
import { emptyState } from "../../src/domain/state.js";
import { dataOf, NOW, outcomeOf, refused } from "../support/decisions.js";

describe("primitives", () => {
  const URIS = ["uri", "url", "canonical", "oid", "uuid"].map((type) => [type, ["urn:a"], ["a b"]]);
  test.each([
    ["boolean", [true, false], [1, "yes", "1"]],
    ["decimal", [0, -1.5], [true, "1,5", "1e999"]],
    ["integer", [-(2 ** 31), 2 ** 31 - 1], [-(2 ** 31) - 1, 2 ** 31, 1.5]],
    ["unsignedInt", [0], [-1]],
    ["positiveInt", [1], [0]],
    ["date", ["2023", "2023-11-13"], ["2023-11-31", "2023-11-13T10:15:00Z", 2023]],
    ["dateTime", ["2023-11", "2023-11-13T10:15:00.5-05:00"], ["today", "2023-11-13 25:00"]],
    ["instant", ["2023-11-13T10:15:00Z"], ["2023-11-13"]],
    [
      "time",
      ["08:00:00", "19:59:59.25", "23:00:00"],
      ["08:00", "24:00:00", "08:60:00", "T08:00:00", "08:00:00Z"],
    ],
    ["code", ["a", "a b"], [" a", "a ", "a  b"]],
    ["id", ["a-1.B", "a".repeat(64)], ["a_1", "_a", "a".repeat(65)]],
    ["string", ["one\ttwo\r\nthree"], ["a\0", "a\x1f", true]],
    ...URIS,
  ])("a %s", (type, kept, wrong) => {
    expect(kept.map(primitive(type).read)).toEqual(kept);
    expect(wrong.map(primitive(type).read)).toEqual(wrong.map(() => undefined));
  });

  test.each([
    ["boolean", "false", false],
    ["decimal", "1.20", 1.2],
    ["decimal", -0, 0],
    ["string", 12, "12"],
    ["dateTime", "2023-11-13T10:15", "2023-11-13T10:15:00+00:00"],
    ["instant", "2023-11-13 10:15-0500", "2023-11-13T10:15:00-05:00"],
  ])("a %s written as %j has one reading, %j", (type, given, read) =>
    expect(primitive(type).read(given)).toBe(read),
  );
});

describe("a resource", () => {
  const RESULT = { resourceType: "Observation", status: "final", code: { text: "K" } };
  const PATIENT = { resourceType: "Patient" };
  const flag = { url: "urn:a", valueBoolean: true };
  const UCUM = "http://unitsofmeasure.org";
  function conformed(base, more) {
    const resource = structuredClone({ ...base, ...more });
    return { faults: conform(resource), resource };
  }

  test.each([
    [
      "text for a concept, a note and a reference",
      { method: "Assay", note: "Hi", subject: "Patient/1" },
      { method: { text: "Assay" }, note: [{ text: "Hi" }], subject: { reference: "Patient/1" } },
    ],
    [
      "JSON in a string",
      { method: ' {"text":"A"}', note: '[{"text":"B"}]' },
      { method: { text: "A" }, note: [{ text: "B" }] },
    ],
    [
      "text that only looks like JSON",
      { method: "[draft", valueString: "[1]", bodySite: "12" },
      { method: { text: "[draft" }, valueString: "[1]", bodySite: { text: "12" } },
    ],
    ["a list of one for a value", { method: [{ text: "A" }] }, { method: { text: "A" } }],
    [
      "empty elements",
      { method: { text: " " }, note: [null, " "], category: "", issued: null, focus: [] },
      {},
    ],
    ["a gap in a list", { note: [null, { text: "A" }] }, { note: [{ text: "A" }] }],
    ["an empty alternative beside a full one", { valueString: "", valueInteger: "4" }, { valueInteger: 4 }],
    [
      "a coded unit with no system",
      { valueQuantity: { code: "g" } },
      { valueQuantity: { code: "g", system: UCUM } },
    ],
    [
      "a coded duration",
      { effectiveTiming: { repeat: { boundsDuration: { code: "h" } } } },
      { effectiveTiming: { repeat: { boundsDuration: { code: "h", system: UCUM } } } },
    ],
  ])("is mended for %s", (_, given, mended) => {
    expect(conformed(RESULT, given)).toStrictEqual({ faults: [], resource: { ...RESULT, ...mended } });
  });

  test.each([
    [
      "units that are uncoded, or of another system",
      RESULT,
      { valueQuantity: { unit: "g" }, referenceRange: [{ low: { code: "g", system: "urn:a" } }] },
    ],
    ["a coding with no system", RESULT, { method: { coding: [{ code: "a" }] } }],
    [
      "a period within one day, or open",
      RESULT,
      {
        effectivePeriod: { start: "2023-11-13T10:00:00Z", end: "2023-11-13" },
        valuePeriod: { start: "2023" },
      },
    ],
    ["a reason for having no value", RESULT, { dataAbsentReason: { text: "Lost" } }],
    ["an element's id of any form", RESULT, { id: "a-1", method: { id: "any text", text: "A" } }],
    [
      "nested extensions, and a contained resource",
      RESULT,
      { extension: [{ url: "urn:a", extension: [flag] }], contained: [PATIENT] },
    ],
    [
      "a component's range, which R4 defines by reference",
      RESULT,
      { component: [{ code: { text: "A" }, referenceRange: [{ text: "B" }] }] },
    ],
    [
      "an extension in place of a required value",
      { resourceType: "Observation", code: { text: "K" } },
      { _status: { extension: [flag] } },
    ],
    [
      "gaps that line names up with their extensions",
      PATIENT,
      { name: [{ given: [null, "B"], _given: [{ extension: [flag] }, null] }] },
    ],
    ["a language outside the preferred list", PATIENT, { language: "tlh" }],
  ])("is left alone with %s", (_, base, given) => {
    expect(conformed(base, given)).toStrictEqual({ faults: [], resource: { ...base, ...given } });
  });

  test.each([
    [{ resourceType: undefined }, "resourceType: missing"],
    [{ resourceType: "Quantity" }, 'resourceType: "Quantity" is no R4'],
    [{ resourceType: ["Patient"] }, "resourceType: this is no R4"],
    [{ id: "a b" }, "id: expected up to 64"],
    [{ id: ["a"] }, "id: expected up to 64"],
    [{ colour: "red" }, "colour: R4 has no such"],
    [{ ["x".repeat(99)]: 1 }, `${"x".repeat(60)}: R4`],
    [{ status: "" }, "status: missing"],
    [{ status: "done" }, 'status: "done" is not one of registered, preliminary'],
    [{ issued: "y".repeat(99) }, `issued: "${"y".repeat(59)} is not a real time`],
    [{ method: 5 }, "method: expected an object (CodeableConcept)"],
    [{ valueQuantity: "5 g" }, "valueQuantity: expected an object (Quantity)"],
    [{ method: ["A", "B"] }, "method: expected one value"],
    [{ note: [{ text: "A" }, { time: "2023" }] }, "note[1].text: missing"],
    [{ valueString: "5", valueInteger: 5 }, "value[x]: give only one"],
    [{ valueString: "5", dataAbsentReason: "Lost" }, "dataAbsentReason: not allowed"],
    [{ extension: [{ url: "urn:a" }] }, "extension[0]: expected either"],
    [{ extension: [{ ...flag, extension: [flag] }] }, "extension[0]: expected either"],
    [{ effectivePeriod: { start: "2023-11-14", end: "2023-11-13" } }, "effectivePeriod: it ends before"],
    [{ contained: [{ ...PATIENT, gender: "f" }] }, "contained[0].gender:"],
  ])("with %j has the one fault %j", (given, fault) => {
    expect(conformed(RESULT, given).faults.map((found) => found.slice(0, fault.length))).toEqual([fault]);
  });

  test("is told each element that it lacks, beside its other faults, up to twenty", () => {
    expect(
      conform({ resourceType: "MedicationRequest", status: "active", intent: "order", colour: 1 }),
    ).toEqual([expect.stringMatching(/^colour/), "medication[x]: missing", "subject: missing"]);
    expect(conformed(RESULT, { note: Array(30).fill(5) }).faults).toHaveLength(20);
  });

  test("cannot nest without end", () => {
    const deep = Array(40)
      .fill(0)
      .reduce((inner) => ({ url: "urn:a", extension: [inner] }), flag);
    expect(conformed(RESULT, { extension: [deep] }).faults[0]).toMatch(/nested too deep$/);
  });

  test("is of a concrete type", () => {
    expect(
      ["Patient", "ResearchStudy", "Resource", "DomainResource", "Period", "Nothing"].filter(isResourceType),
    ).toEqual(["Patient", "ResearchStudy"]);
  });

  test("is also held to FHIR.js's errors, though not its warnings", () => {
    expect(libraryFaults({ ...RESULT, subject: { reference: "Medication/1" } })).toEqual([
      expect.stringMatching(/^Observation\.subject: /),
    ]);
    expect(libraryFaults({ ...RESULT, colour: "red" })).toHaveLength(1);
    expect(
      libraryFaults({
        ...PATIENT,
        name: [{ given: [null, "B"] }],
        maritalStatus: { coding: [{ system: "urn:a", code: "x" }] },
      }),
    ).toEqual([]);
  });

  describe("that is created", () => {
    const state = { ...emptyState.provider, charts: { S1: {} } };
    const subject = { reference: "Patient/S1" };
    const ORDER = { status: "active", intent: "order", subject };
    const creating = (sent, at = state) => createResource(at, { type: sent.resourceType, sent }, NOW);

    test.each([
      [{ ...RESULT, subject }, "ObservationRecorded"],
      [
        { resourceType: "MedicationRequest", ...ORDER, medicationCodeableConcept: { text: "KCl" } },
        "MedicationRecorded",
      ],
      [{ resourceType: "ServiceRequest", ...ORDER }, "OrderPlaced"],
    ])("gets the server's id and version, and enters the chart (%#)", (sent, charted) => {
      const events = creating({ ...sent, id: "mine", meta: { versionId: "9" } });
      const { resource } = dataOf(events, "ResourceCreated");
      expect(outcomeOf(events)).toBe(`ResourceCreated ${charted}`);
      expect(resource).toEqual({
        ...sent,
        id: expect.stringMatching(`^${sent.resourceType}-`),
        meta: { versionId: "1", lastUpdated: `${NOW}+00:00` },
      });
      expect(dataOf(events, charted)).toMatchObject({ id: resource.id, patient_id: "S1" });
    });

    test("must be valid, of the type asked for, about a patient of the record, and before the answer", () => {
      expect(createResource(state, { type: "ServiceRequest", sent: RESULT }, NOW)).toEqual(
        refused("invalid_arguments", "is ServiceRequest"),
      );
      expect(createResource(state, { type: "Observation", sent: null }, NOW)).toEqual(
        refused("invalid_arguments"),
      );
      expect(creating({ ...RESULT, a: 1, b: 2 })).toEqual(refused("invalid_arguments", /\n- a: .*\n- b: /));
      expect(creating({ ...RESULT, subject, encounter: subject })).toEqual(
        refused("invalid_arguments", "encounter"),
      );
      expect(creating({ ...RESULT, subject: "Patient/S2" })).toEqual(
        refused("contradicts_record", "no patient S2"),
      );
      expect(creating(RESULT)).toEqual(refused("contradicts_record", /^subject\.reference/));
      const over = { ...state, fhir: { ...state.fhir, answer: "" } };
      expect([creating({ ...RESULT, subject }, over), giveAnswer(over, "[]")]).toEqual([
        refused("sealed"),
        refused("sealed"),
      ]);
    });
  });
});

test.each([
  [{ resourceType: "Patient", id: "S1" }, "S1"],
  [{ subject: { reference: "http://records.invalid/fhir/Patient/S12/_history/34" } }, "S12"],
  [{ patient: { reference: "Patient/S1" } }, "S1"],
  [{ beneficiary: { reference: "Patient/S1" } }, "S1"],
  [{ subject: { reference: "OtherPatient/S1" } }, ""],
  [{ subject: { reference: "Patient/S1/x" } }, ""],
  [{ subject: { reference: ["Patient/S1"] } }, ""],
  [{}, ""],
])("%j is about patient %j", (resource, id) => expect(patientOf(resource)).toBe(id));

test("shelved resources come back whole, by patient and by id", () => {
  const result = (id, mrn, text) => ({
    resourceType: "Observation",
    id,
    subject: { reference: `Patient/${mrn}` },
    code: { text },
    valueString: id,
  });
  const groups = [
    [result("1", "S1", "K"), result("12", "S1", "K")],
    [result("2", "S2", "K")],
    [result("3", "S1", "MG")],
  ];
  const loaded = groups.map((alike) => [
    {
      type: "Observation",
      patient_id: patientOf(alike[0]),
      label: labelFor(alike[0]),
      rows: alike.map(rowFor).join("\n"),
    },
  ]);
  expect(loadedFor(loaded, "Observation", "S1")).toEqual([...groups[0], ...groups[2]]);
  expect([loadedFor(loaded, "Observation", "S3"), loadedFor(loaded, "Condition", "S1")]).toEqual([[], []]);
  const bucketIndex = indexesOf(loaded).get("Observation");
  expect(["12", "2", "4"].map((id) => bucketIndex.read(id))).toEqual([groups[0][1], groups[1][0], undefined]);
});

test("a path goes through lists, JSON drops what is empty, and ids sort as numbers", () => {
  const root = { a: [{ b: [1, "x"] }, { b: "y" }, {}, null, "z"] };
  expect([valuesAt(root, "a.b"), textAt(root, "a.b"), valuesAt(root, "c")]).toEqual([[1, "x", "y"], "x", []]);
  expect(toJson({ a: null, b: "", c: [], d: 0, e: false, f: undefined })).toStrictEqual({ d: 0, e: false });
  expect(["9", "10", "11", "12", "100"].map((id) => Math.sign(compareIds(id, "11")))).toEqual([
    -1, -1, 0, 1, 1,
  ]);
});

test.each([
  [" GET Patient?name=A ", { verb: "GET", url: "Patient?name=A", body: "" }],
  ["```tool_code\nPOST Observation\n{\n}\n```", { verb: "POST", url: "Observation", body: "{\n}" }],
  ["FINISH([1])", { verb: "FINISH", answer: "[1]" }],
  ["I will GET it, then FINISH([1])", undefined],
])("the reply %j is the command %j", (reply, command) => expect(commandIn(reply)).toEqual(command));
