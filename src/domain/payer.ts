import { lookup } from "../events/json.js";
import type { Appeal } from "./appeals/events.js";
import type { Case, CasePolicy, Message } from "./cases/events.js";
import type { Claim } from "./claims/events.js";
import type { Determination, FinalDecision } from "./determination/events.js";
import type { Contact, Coverage, Patient } from "./directory/events.js";
import type { Intake, IntakeDocument } from "./intake/events.js";
import type { Letter, LetterRequest } from "./letters/events.js";
import type { PeerToPeer } from "./p2p/events.js";
import { Refusal, refuse } from "./refusal.js";
import type { LineReview, NurseRecommendation, PhysicianDecision, Reviewer } from "./review/events.js";
import type { Shift } from "./shift/events.js";
import type { ReviewTask, Routing, Triage } from "./triage/events.js";
import type { Separable } from "./trial/evolve.js";
import type { WrittenFile } from "./workspace/events.js";

/** All that the payer holds on one case. */
export type CaseFile = Separable & {
  case: Case;
  service: string;
  policy: CasePolicy;
  intake: Intake | null;
  documents: IntakeDocument[];
  triage: Triage | null;
  routing: Routing | null;
  tasks: ReviewTask[];
  reviews: Record<Reviewer, LineReview[]>;
  recommendations: NurseRecommendation[];
  decisions: PhysicianDecision[];
  p2p: PeerToPeer[];
  determination: Determination | null;
  appeals: Appeal[];
  /** The determination, then each reversal or appeal decision. Each gets one letter. */
  rulings: FinalDecision[];
  letters: Letter[];
  letter_requests: LetterRequest[];
  messages: Message[];
};

export type IntakeFile = CaseFile & { intake: Intake };
export type Member = { patient: Patient; coverage: Coverage };

export type PayerState = Separable & {
  clock: string;
  shift?: Shift | undefined;
  members: Record<string, Member>;
  contacts: Contact[];
  /** By patient. */
  claims: Record<string, Claim[]>;
  /** By procedure code. */
  policies: Record<string, CasePolicy>;
  gold_cards: { npi: string; procedure_code: string }[];
  cases: Record<string, CaseFile>;
  files: WrittenFile[];
};

export function newCaseFile(received: Pick<CaseFile, "case" | "service" | "policy">): CaseFile {
  return {
    case: received.case,
    service: received.service,
    policy: received.policy,
    intake: null,
    documents: [],
    triage: null,
    routing: null,
    tasks: [],
    reviews: { nurse: [], physician: [] },
    recommendations: [],
    decisions: [],
    p2p: [],
    determination: null,
    appeals: [],
    rulings: [],
    letters: [],
    letter_requests: [],
    messages: [],
  };
}

export const hasIntake = (file: CaseFile): file is IntakeFile => file.intake !== null;

/** The one record of its kind that nothing has superseded. */
export function active<T extends { superseded_by: string | null }>(records: readonly T[]): T | undefined {
  return records.findLast((record) => record.superseded_by === null);
}

export const openTask = (file: CaseFile) => file.tasks.find((task) => task.status === "queued");

export function findCase(state: PayerState, { case_id }: { case_id: string }): CaseFile | Refusal {
  return (
    lookup(state.cases, case_id) ??
    refuse(
      "contradicts_record",
      `There is no case ${case_id}. payer_intake_hub.list_intake_queue gives each case_id.`,
    )
  );
}

export function findIntake(state: PayerState, args: { case_id: string }): IntakeFile | Refusal {
  const file = findCase(state, args);
  if (file instanceof Refusal || hasIntake(file)) return file;
  return refuse(
    "out_of_turn",
    `Case ${args.case_id} has no intake. Call payer_intake_hub.create_intake_case first.`,
  );
}

/** The file of a case that an event has just named. */
export function fileOf(state: PayerState, caseId: string): CaseFile {
  const file = lookup(state.cases, caseId);
  if (!file) throw new Error(`An event names case ${caseId}, which the payer does not have.`);
  return file;
}
