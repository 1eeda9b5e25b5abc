export { grade } from "../graders/grade.js";
export type { GradedLog, LoggedEvent, Query } from "../graders/query.js";
export { type Scorecard, score } from "../graders/scorecard.js";
export { type Check, fail, notApplicable, pass, type Rubric, type Verdict } from "../graders/verdict.js";
