// `caselog/testing`: for tests of graders and invariants, under any test runner.
export { default as fc } from "fast-check";
export { assistantWork } from "./assistant-calls.js";
export { type AnyCall, anyText, callsFrom, type Plausible } from "./calls.js";
export { careWork } from "./care-calls.js";
export { checkSuite, type SuiteFinding } from "./check-suite.js";
export { fhirWork } from "./fhir-calls.js";
export { deskOf, type GivenOptions, given, taskNamed } from "./given.js";
export { payerWork } from "./payer-calls.js";
export { providerWork } from "./provider-calls.js";
export { anyCalls, attempt } from "./sequences.js";
