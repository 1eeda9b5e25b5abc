// Who may know of each fact. A change here changes what an agent can see.
import { expect, test } from "vitest";
import { caseStatus } from "../../src/domain/cases/events.js";
import { domainCatalog } from "../../src/domain/events.js";

const AUDIENCES = {
  grader: `TrialOpened TrialForked TrialEnded CaseAssigned PayerKeySet ReferralKeySet FollowUpKeySet ArenaKeySet CareKeySet
    FhirKeySet PatientKeySet AnswerKeySet RoundAssigned WorldExtended`,
  person: `CastSet CounterpartBriefed ReviewerBriefed CounterpartAnswered RecordAwaited PersonaBriefed MemberAnswered
    PolicyWritten RuleWritten EvidenceNoted StoryBriefed PatientAnswered HappeningScheduled HappeningTimed HappeningReleased`,
  payer: `MemberEnrolled CaseReceived PolicyListed GoldCardGranted IntakeOpened DocumentReceived IntakeHeaderSaved
    DiagnosesSaved RequestingProviderSaved LineItemAdded LineItemUpdated LineItemRemoved IntakeConfirmed DispositionSet
    CaseRouted ReviewTaskQueued LineReviewed NurseRecommended PhysicianDecided ReviewSuperseded CaseDetermined
    DenialReversed LetterDrafted LetterReissued MemberNotified ServiceRescheduled`,
  provider: `PractitionerListed OrderPlaced PatientsLoaded ResourcesLoaded ResourceCreated AnswerGiven CaseOpened
    MessageRead RequirementsPublished FormAnswered EvidenceUploaded BundleAssembled ProviderDetermined`,
  cm: `ReferralReceived CareCaseOpened CareStatusChanged MemberDisenrolled ChartReviewed OutreachCallStarted MemberSpoke
    OutreachRecorded AssessmentStarted SectionSaved AssessmentCompleted CarePlanDrafted CarePlanSaved CarePlanFinalized`,
  "assistant cm payer person provider staff": "ClockSet",
  assistant: "RosterPublished ChartShared PatientSpoke",
  "payer provider": `PartiesSeparated ContactListed CaseStatusChanged AuthorizationIssued InformationRequested PeerToPeerRequested
    OfferAnswered SlotSelected PeerToPeerCompleted CallNoted CallSummarized LetterDelivered AppealFiled AppealDecided
    PacketSubmitted PendAnswered`,
  "payer person provider": "SlotsOffered CallScheduled TurnSpoken ProviderHungUp",
  "cm provider": `PatientRegistered EncounterRecorded ConditionRecorded ObservationRecorded ProcedureRecorded
    MedicationRecorded AllergyRecorded DocumentFiled`,
  "cm payer": "ClaimSubmitted ClaimAdjudicated",
  "cm payer provider": `ShiftStarted ItemQueued NoticePosted ItemDismissed ReminderSent WaitBegan WaitEnded
    CoverageEnded`,
  "cm person": "CareManagerSpoke",
  "assistant person": `AssistantSpoke AppointmentBooked AppointmentCancelled RefillRequested PrescriptionRequested
    PcpMessaged CallQueueJoined PcpChanged PharmacyUpdated`,
  "assistant cm person provider": "InsuranceUpdated ContactUpdated",
  "cm payer person provider": "DayStarted",
  "assistant cm payer provider staff": "ToolCalled FileWritten",
};

test("every event is addressed to those who may know of it, and to nobody else", () => {
  const listed = Object.entries(AUDIENCES).flatMap(([audience, types]) =>
    types.split(/\s+/).map((type) => [type, audience]),
  );
  const declared = domainCatalog.types.map(({ type, audience }) => [type, audience.toSorted().join(" ")]);
  expect(Object.fromEntries(declared)).toEqual(Object.fromEntries(listed));
});

test("the payer hears nothing of a case that was never submitted", () => {
  const audienceOf = (to) =>
    domainCatalog.address({ type: "CaseStatusChanged", data: { case_id: "C", from: "draft", to } }).audience;
  const unheard = ["draft", "requirement_checked", "docs_needed", "ready_to_submit", "closed"];
  for (const to of caseStatus.options)
    expect(audienceOf(to), to).toEqual(unheard.includes(to) ? ["provider"] : ["provider", "payer"]);
});
