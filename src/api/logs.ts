export {
  compare,
  compareRuns,
  compareTrials,
  type RunComparison,
  type TrialComparison,
} from "../analysis/compare.js";
export { type Question, queryTrials } from "../analysis/query/filter.js";
export type { Report, ReportOptions } from "../analysis/report/report.js";
export { exportArchive } from "../formats/archive/export.js";
export { exportHarbor } from "../formats/harbor/export.js";
export { type ImportReport, importPaths } from "../formats/import.js";
export { exportPacket, type PacketOptions } from "../formats/packets/own/export.js";
export { report } from "../formats/report-sources.js";
export { appNames, viewApp } from "../projections/apps.js";
export { diffEvents, type TrialDifference } from "../projections/diff/diff.js";
export { type Verification, verifyTrials } from "../scoring/verify.js";
