export { appNames, viewApp } from "../projections/apps.js";
export { diffEvents, type TrialDifference } from "../projections/diff/diff.js";
export { exportArchive } from "../runs/archive/export.js";
export {
  compare,
  compareRuns,
  compareTrials,
  type RunComparison,
  type TrialComparison,
} from "../runs/compare.js";
export { type ImportReport, importPaths } from "../runs/import.js";
export { type Verification, verifyTrials } from "../runs/verify.js";
