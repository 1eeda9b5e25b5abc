export { type Outcome, outcomeOf } from "../graders/outcome.js";
export type { Checks } from "../graders/own.js";
export type { GradedLog, LoggedEvent, Query } from "../graders/query.js";
export { type Scorecard, score } from "../graders/scorecard.js";
export {
  advisory,
  type Check,
  expectValue,
  fail,
  faultless,
  happened,
  never,
  notApplicable,
  pass,
  type Rubric,
  unjudged,
  type Verdict,
} from "../graders/verdict.js";
export { grade } from "../scoring/grade.js";
export { gradeTrial } from "../scoring/grading.js";
export {
  applyGrader,
  defineGrader,
  loadGrader,
  type OwnGrader,
  type OwnScorecard,
} from "../scoring/own-grading.js";
