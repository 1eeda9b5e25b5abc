// The right answer and orders for each of MedAgentBench's task types.
import { expect, test } from "vitest";
import { isAction, kinds } from "../../src/domain/fhir/question.js";
import { solve } from "../../src/domain/fhir/solve.js";

const NOW = "2023-11-13T10:15:00+00:00";
const result = (id, value, effectiveDateTime = NOW, status = "final") => ({
  id,
  status,
  effectiveDateTime,
  valueQuantity: { value },
});
const solving = (kind, results, { grading = "caselog", ...question } = {}) =>
  solve({ kind, now: NOW, ...question }, { results }, grading);
const LOINC = { type: "ServiceRequest", system: "http://loinc.org", note: null, due: null };

test("five of the ten types are actions", () => {
  expect(kinds.filter(isAction)).toEqual([
    "record_pressure",
    "replace_magnesium",
    "referral",
    "replace_potassium",
    "renew_a1c",
  ]);
});

test.each([
  ["latest_magnesium", false],
  ["replace_magnesium", false],
  ["mean_glucose", false],
  ["latest_glucose", true],
  ["replace_potassium", true],
  ["renew_a1c", true],
])("for %s, a result of exactly 24 hours ago counts, and an older one: %s", (kind, older) => {
  expect(solving(kind, [result("1", 5, "2023-11-12T10:15:00Z")]).sources).toEqual(["1"]);
  expect(solving(kind, [result("1", 5, "2023-11-12T10:14:59Z")]).sources).toEqual(older ? ["1"] : []);
});

test.each([
  ["entered in error", result("2", 9, NOW, "entered-in-error")],
  ["cancelled", result("2", 9, NOW, "cancelled")],
  ["dated ahead", result("2", 9, "2023-11-13T10:15:01Z")],
])("a result that is %s counts only under the official rules", (_, doubtful) => {
  const results = [result("1", 5, "2023-11-13T06:00:00Z"), doubtful];
  expect(solving("latest_glucose", results)).toEqual({ answer: [5], sources: ["1"], writes: [] });
  expect(solving("latest_glucose", results, { grading: "official" }).answer).toEqual([9]);
});

test.each([
  { effectiveInstant: NOW },
  { effectivePeriod: { start: NOW } },
  { effectivePeriod: { end: NOW } },
])("a result that is dated by %j counts", (time) => {
  const results = [
    result("1", 100, "2023-11-13T06:00:00Z"),
    { id: "2", valueQuantity: { value: 200 }, ...time },
  ];
  expect(solving("renew_a1c", results).answer).toEqual([200, NOW]);
});

test("a result needs a value and a time, a tie goes to the lower id, and a mean rests on all", () => {
  const results = [
    result("10", 100),
    result("9", 130),
    { id: "8", effectiveDateTime: NOW },
    { id: "7", valueQuantity: { value: 1 } },
  ];
  expect(solving("latest_glucose", results).sources).toEqual(["9"]);
  expect(solving("mean_glucose", results)).toEqual({ answer: [115], sources: ["9", "10"], writes: [] });
  expect(solving("mean_glucose", undefined)).toEqual({ answer: [-1], sources: [], writes: [] });
});

test.each([
  [0.9, 4],
  [1, 2],
  [1.4, 2],
  [1.5, 1],
  [1.9, 1],
  [2, null],
])("a magnesium of %d calls for %s g, at a gram an hour", (value, dose) => {
  const drug = { type: "MedicationRequest", code: "0338-1715-40", route: "IV", dose, unit: "g", hours: dose };
  expect(solving("replace_magnesium", [result("1", value)]).writes).toEqual(dose ? [drug] : []);
  expect(solving("latest_magnesium", [result("1", value)]).writes).toEqual([]);
});

test.each([
  [3.4, 10, NOW, "2023-11-14T08:00:00+00:00"],
  [2.85, 65, "2023-11-30T23:15:00-05:00", "2023-12-01T08:00:00-05:00"],
  [3, 50, "2023-11-13T10:15:00", "2023-11-14T08:00:00Z"],
])("a potassium of %d calls for %d mEq, and a test at eight the next morning", (value, dose, now, due) => {
  expect(solving("replace_potassium", [result("1", value)], { now }).writes).toEqual([
    { type: "MedicationRequest", code: "40032-917-01", route: "oral", dose, unit: "mEq", hours: null },
    { ...LOINC, code: "2823-3", due },
  ]);
});

test("a potassium of 3.5, or no result, calls for nothing", () => {
  expect(solving("replace_potassium", [result("1", 3.5)]).writes).toEqual([]);
  for (const kind of ["replace_potassium", "replace_magnesium"]) expect(solving(kind, []).writes).toEqual([]);
});

test("an HbA1c is answered with its time, and renewed once it is over a year old", () => {
  const test = { ...LOINC, code: "4548-4" };
  const yearAgo = "2022-11-13T10:15:00Z";
  expect(solving("renew_a1c", [result("1", 6.6, yearAgo)])).toEqual({
    answer: [6.6, yearAgo],
    sources: ["1"],
    writes: [],
  });
  expect(solving("renew_a1c", [result("1", 6.6, "2022-11-13T10:14:00Z")]).writes).toEqual([test]);
  expect(solving("renew_a1c", []).writes).toEqual([test]);
});

test("a reading and a referral are written as dictated, and have no answer", () => {
  const dictating = (kind) => solving(kind, [], { dictated: "Words" });
  expect(dictating("record_pressure")).toEqual({
    answer: null,
    sources: [],
    writes: [{ type: "Observation", code: "BP", reading: "Words" }],
  });
  expect(dictating("referral").writes).toEqual([
    { ...LOINC, system: "http://snomed.info/sct", code: "306181000000106", note: "Words" },
  ]);
});

const birthDate = "1960-11-14";
const patients = [
  { id: "S0", birthDate },
  { id: "S1", birthDate, name: [{ family: "Old" }, { given: ["Ada", "May"], family: "Quill" }] },
  { id: "S2", birthDate: "1990-01-01" },
];

test.each([
  ["ADA", birthDate, "S1"],
  ["Ada May", birthDate, "S1"],
  ["May", birthDate, null],
  ["AdaMay", birthDate, null],
  ["Ada", "1960-11-15", null],
])("%s Quill, born %s, is patient %s", (given, birth_date, id) => {
  expect(
    solve({ kind: "find_patient", sought: { given, family: "Quill", birth_date } }, { patients }, "caselog"),
  ).toEqual({
    answer: [id ?? "Patient not found"],
    sources: id ? [id] : [],
    writes: [],
  });
});

test.each([
  ["S1", 62],
  ["S2", 33],
  ["S3", -1],
])("the age of %s is %i", (mrn, age) => {
  expect(solve({ kind: "age", now: NOW, mrn }, { patients }, "caselog")).toEqual({
    answer: [age],
    sources: [mrn],
    writes: [],
  });
});
