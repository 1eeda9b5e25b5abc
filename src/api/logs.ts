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
export { exportHarbor } from "../runs/harbor/export.js";
export { type ImportReport, importPaths } from "../runs/import.js";
export { exportPacket, type PacketOptions } from "../runs/packets/own/export.js";
export { type Question, queryTrials } from "../runs/query/filter.js";
export type { Report, ReportOptions } from "../runs/report/report.js";
export { report } from "../runs/report/sources.js";
export { type Verification, verifyTrials } from "../runs/verify.js";
