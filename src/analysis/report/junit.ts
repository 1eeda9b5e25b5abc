import { createRequire } from "node:module";
import type { Builder } from "junit-report-builder";
import type { Report } from "./report.js";

// Its types declare a default export that its CommonJS code does not have.
const builder: Builder = createRequire(import.meta.url)("junit-report-builder");

/** A test suite for each report, with a test case for each of its gates and tasks. */
export function junitOf(reports: readonly Report[]): string {
  const xml = builder.newBuilder();
  for (const { name, gates = [], tasks } of reports) {
    const suite = xml.testSuite().name(name);
    for (const { gate, passed, reason } of gates) {
      const one = suite.testCase().className(`${name}.gates`).name(gate);
      if (!passed) one.failure(reason);
    }
    for (const { task, n_trials, n_passed, n_unjudged = 0 } of tasks) {
      const one = suite.testCase().className(`${name}.tasks`).name(task);
      if (n_passed + n_unjudged < n_trials) one.failure(`${n_passed} of ${n_trials} passed.`);
      else if (n_unjudged > 0) one.skipped();
    }
  }
  return xml.build();
}
