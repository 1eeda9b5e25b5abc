import { freeze, produce } from "immer";
import type { Timed } from "../events/journal.js";
import { evolveAppealRulings, evolveAppeals } from "./appeals/evolve.js";
import { evolveAssessment } from "./assessment/evolve.js";
import type { CareState } from "./care.js";
import { evolveCarePlan } from "./care-plan/evolve.js";
import { evolveCases, evolveReceipt } from "./cases/evolve.js";
import { evolveCharts, evolveOrders } from "./chart/evolve.js";
import { evolveClaims } from "./claims/evolve.js";
import { evolveDetermination } from "./determination/evolve.js";
import { evolveDirectory, evolveProviderDirectory } from "./directory/evolve.js";
import { evolveDocuments } from "./documents/evolve.js";
import type { DomainEvent, EventData, EventName } from "./events.js";
import type { AnyEvolvers } from "./evolvers.js";
import { evolveFhir } from "./fhir/evolve.js";
import { evolveForms } from "./forms/evolve.js";
import { evolveIntake } from "./intake/evolve.js";
import { evolveLateRecords } from "./late-records/evolve.js";
import { evolveLetters } from "./letters/evolve.js";
import { evolveProviderCases } from "./orders/evolve.js";
import { evolveMembers, evolveOutreach } from "./outreach/evolve.js";
import { isOwnName, type StaffState } from "./own/events.js";
import { evolveOwn } from "./own/evolve.js";
import { evolveCounterpart } from "./p2p/counterpart.js";
import { evolveP2P } from "./p2p/evolve.js";
import { evolvePatient, evolvePortal, evolveRegistration } from "./patient/evolve.js";
import type { PortalState } from "./patient/portal.js";
import type { PayerState } from "./payer.js";
import type { PeopleState } from "./people.js";
import { evolveReviewerKnowledge } from "./policy/evolve.js";
import type { ProviderState } from "./provider.js";
import { evolveReferrals } from "./referrals/evolve.js";
import { evolveReview } from "./review/evolve.js";
import { evolveAmendments, evolveChartCoverage, evolveSchedule, evolveShift } from "./shift/evolve.js";
import { evolveSubmission } from "./submission/evolve.js";
import { evolveTriage } from "./triage/evolve.js";
import { evolveSeparation } from "./trial/evolve.js";
import { evolveWorkspace } from "./workspace/evolve.js";

/** One state for each audience, folded only from the events addressed to it. */
export type WorldState = {
  provider: ProviderState;
  payer: PayerState;
  cm: CareState;
  assistant: PortalState;
  staff: StaffState;
  person: PeopleState;
};
export type Holder = keyof WorldState;
export const holders: readonly Holder[] = ["provider", "payer", "cm", "assistant", "staff", "person"];

const clock = "2000-01-01T00:00:00";

export const emptyState = freeze<WorldState>(
  {
    provider: {
      clock,
      charts: {},
      practitioners: {},
      contacts: [],
      requirements: {},
      cases: {},
      files: [],
      fhir: { loaded: [], created: [], answer: null },
    },
    payer: {
      clock,
      members: {},
      contacts: [],
      claims: {},
      policies: {},
      gold_cards: [],
      cases: {},
      files: [],
    },
    cm: { clock, charts: {}, claims: {}, referrals: {}, cases: {}, files: [] },
    assistant: { clock, doctors: [], slots: [], account: null },
    staff: { clock, events: [] },
    person: {
      clock,
      cast: { payer: "nobody", provider: "simulated", calls_before_denial: true },
      briefs: {},
      reviewers: {},
      calls: {},
      personas: {},
      minds: {},
      outreach: {},
      policies: {},
      rules: [],
      evidence: {},
      awaited: [],
      patient: null,
      events: [],
    },
  },
  true,
);

const bothParties = [evolveSeparation, evolveCases, evolveP2P, evolveAppeals, evolveWorkspace] as const;

const evolvers: { [H in Holder]: AnyEvolvers<WorldState[H]>[] } = {
  provider: [
    ...bothParties,
    evolveProviderDirectory,
    evolveCharts,
    evolveRegistration,
    evolveOrders,
    evolveFhir,
    evolveProviderCases,
    evolveForms,
    evolveDocuments,
    evolveSubmission,
    evolveShift,
    evolveChartCoverage,
  ],
  payer: [
    ...bothParties,
    evolveDirectory,
    evolveClaims,
    evolveReceipt,
    evolveIntake,
    evolveTriage,
    evolveReview,
    evolveDetermination,
    evolveAppealRulings,
    evolveLetters,
    evolveShift,
    evolveAmendments,
  ],
  cm: [
    evolveCharts,
    evolveClaims,
    evolveRegistration,
    evolveReferrals,
    evolveOutreach,
    evolveAssessment,
    evolveCarePlan,
    evolveShift,
    evolveChartCoverage,
    evolveWorkspace,
  ],
  assistant: [evolvePortal],
  staff: [],
  person: [
    evolvePatient,
    evolveCounterpart,
    evolveMembers,
    evolveReviewerKnowledge,
    evolveLateRecords,
    evolveSchedule,
  ],
};

/** Most of a world. Their evolvers change no data that another event put in, so they can share a draft. */
const RECORDS: ReadonlySet<EventName> = new Set([
  "EncounterRecorded",
  "ConditionRecorded",
  "ObservationRecorded",
  "ProcedureRecorded",
  "MedicationRecorded",
  "AllergyRecorded",
  "DocumentFiled",
  "ClaimSubmitted",
  "ClaimAdjudicated",
  "PatientRegistered",
  "MemberEnrolled",
  "RequirementsPublished",
  "PolicyListed",
  "PolicyWritten",
] as const);

/** An event with no time, such as a call, is a fact about the trial and changes no world. */
const isTimed = (event: Timed<DomainEvent, string | null>): event is Timed<DomainEvent> =>
  event.time !== null;

/** Any other event has a draft of its own: data that an evolver put in is then copied, not changed, by the next. */
function byDraft(events: readonly Timed<DomainEvent>[]) {
  const drafts: Timed<DomainEvent>[][] = [];
  let afterRecord = false;
  for (const event of events) {
    const isRecord = RECORDS.has(event.type);
    if (isRecord && afterRecord) drafts.at(-1)?.push(event);
    else drafts.push([event]);
    afterRecord = isRecord;
  }
  return drafts;
}

/** The state after more events. The old state stays as it was, and shares all that did not change. */
export function evolve(state: WorldState, events: readonly Timed<DomainEvent, string | null>[]): WorldState {
  const timed = events.filter(isTimed);
  let next = evolveOwn(state, timed);
  for (const batch of byDraft(next === state ? timed : timed.filter(({ type }) => !isOwnName(type))))
    next = produce(next, (draft: WorldState) => {
      for (const { type, data, audience, time } of batch) {
        const crosses = audience.includes("provider") && audience.includes("payer");
        for (const holder of holders)
          if (audience.includes(holder)) apply(holder, draft, type, data, time, crosses);
      }
    });
  return next;
}

function apply<H extends Holder, Name extends EventName>(
  holder: H,
  draft: WorldState,
  type: Name,
  data: EventData[Name],
  time: string,
  crosses: boolean,
): void {
  const own = draft[holder];
  // A clock is the latest time that its holder has heard of, so clocks meet at hand-offs.
  if (time > own.clock && (crosses || !("separated" in own))) own.clock = time;
  const tables: AnyEvolvers<WorldState[H]>[] = evolvers[holder];
  for (const table of tables) table[type]?.(own, data, time);
}
