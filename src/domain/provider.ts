import { lookup } from "../events/json.js";
import type { Appeal } from "./appeals/events.js";
import { type Case, isUnsubmitted, type Message } from "./cases/events.js";
import type { Chart, ChartDocument, Order } from "./chart/events.js";
import type { Contact, Coverage, Practitioner } from "./directory/events.js";
import type { FhirState } from "./fhir/events.js";
import type { Answers, FormResponse, Requirements } from "./forms/events.js";
import type { Letter } from "./letters/events.js";
import type { PeerToPeer } from "./p2p/events.js";
import { type Refusal, refuse } from "./refusal.js";
import type { Shift } from "./shift/events.js";
import { type Sealed, sealed } from "./step.js";
import type { ProviderDetermination, Submission } from "./submission/events.js";
import type { Separable } from "./trial/evolve.js";
import type { WrittenFile } from "./workspace/events.js";

/** All that the provider holds on one case. */
export type ProviderCase = {
  case: Case;
  order: Order;
  requirements: Requirements;
  documents: ChartDocument[];
  responses: FormResponse[];
  answers: Answers;
  determinations: ProviderDetermination[];
  submissions: Submission[];
  messages: Message[];
  letters: Letter[];
  appeals: Appeal[];
  p2p: PeerToPeer[];
};

export type ProviderState = Separable & {
  clock: string;
  shift?: Shift | undefined;
  charts: Record<string, Chart>;
  practitioners: Record<string, Practitioner>;
  contacts: Contact[];
  /** By procedure code; `*` stands for any other. */
  requirements: Record<string, Requirements>;
  cases: Record<string, ProviderCase>;
  files: WrittenFile[];
  fhir: FhirState;
};

export type CoveredChart = Chart & { coverage: Coverage };

/** A case with its patient's chart. */
export type Folder = ProviderCase & Separable & { chart: CoveredChart };

const isCovered = (chart: Chart): chart is CoveredChart => chart.coverage !== null;

export function findChart(
  state: ProviderState,
  { patient_id }: { patient_id: string },
): CoveredChart | Refusal {
  const chart = lookup(state.charts, patient_id);
  if (!chart)
    return refuse("not_found", `There is no patient ${patient_id}. chart.search_patients gives each id.`);
  return isCovered(chart)
    ? chart
    : refuse("not_applicable", `Patient ${patient_id} has no insurance on file.`);
}

export function folderOf(state: ProviderState, file: ProviderCase): Folder {
  const chart = lookup(state.charts, file.case.patient_id);
  if (!chart || !isCovered(chart)) throw new Error(`Case ${file.case.id} has no covered patient.`);
  return { ...file, chart, separated: state.separated };
}

export function findFolder(state: ProviderState, { case_id }: { case_id: string }): Folder | Refusal {
  const file = lookup(state.cases, case_id);
  if (file) return folderOf(state, file);
  return refuse(
    "contradicts_record",
    `There is no case ${case_id}. cases.list_cases gives each id; cases.create_from_order opens one.`,
  );
}

/** The case's own documents, and the chart's. */
export const documentsOf = (folder: Folder): ChartDocument[] => [
  ...folder.chart.documents,
  ...folder.documents,
];

export function whenClosed({ case: { status } }: ProviderCase): Sealed | undefined {
  return status === "closed"
    ? sealed("The case is closed. Open a new one to ask again.", "closed_case_sealed")
    : undefined;
}

/** What will be submitted can change only while the case is in the provider's hands. */
export function whenSubmitted(file: ProviderCase): Sealed | undefined {
  const { status } = file.case;
  if (isUnsubmitted(status) || status === "pended_action_required") return undefined;
  const message = `The case is ${status}, and what was submitted is final. More can be sent with a reply to a pend, or an appeal.`;
  return whenClosed(file) ?? sealed(message, "submission_sealed");
}
