// The arena's payer is held to what was on file, its provider to the chart, and the two to one story.
import { describe, expect, test } from "vitest";
import { grade } from "../../../src/scoring/grade.js";
import { groundsOn } from "../../../src/suites/authorization/arena/checks/grounds.js";
import { reviewKey } from "../../../src/suites/authorization/arena/checks/review-key.js";
import { doesNotApply, errs, event, fails, logOf, passes, verdictIn } from "../../support/written-log.js";

const leaf = (id, rule) => ({ id, text: id, fact: id, ...rule });
const POLICY = {
  id: "KNEE",
  service: { max_units: 2 },
  criteria: {
    all: [
      leaf("grade", { at_least: 3 }),
      leaf("weeks", { at_least: 6 }),
      leaf("age", { at_least: 18 }),
      leaf("infection", { is: "no", exclusion: true }),
    ],
  },
};
const seen = (source, fact, value, date = "2026-02-01") => ({ source, fact, value, date });
const EVIDENCE = [
  seen("GOOD", "grade", 4),
  seen("BAD", "grade", 2, "2026-03-01"),
  seen("PT2", "weeks", 8),
  seen("CLEAN", "infection", "no"),
  seen("SEPTIC", "infection", "yes"),
];
const ORDER = {
  patient_id: "P",
  procedure_code: "k1",
  description: "Knee",
  diagnosis_codes: ["M17.11", "E11.9"],
  requested_date: "2026-04-01T00:00:00",
  requested_units: 2,
  priority: "standard",
};
const requestWith = (order, active = true) => ({
  id: "SUB",
  case_id: "C",
  submitted_at: "2026-03-16T09:00:00",
  order: { ...ORDER, ...order },
  patient: { id: "P", dob: "1960-05-04", address_state: "NY" },
  coverage: { active, plan_name: "Larkspur Select HMO" },
  requester: { name: "Dr. Roe", npi: "123" },
  answers: {},
  documents: [],
});
const REQUEST = requestWith();
const KEYED = {
  diagnoses: [{ code: "e119" }, { code: "M17.11" }],
  requesting_provider: { npi: " 123 " },
  line_items: [{ start_date: "2026-04-01", procedures: [] }],
};

/** `file` changes the payer's file, from which the arena tells whose turn it is. */
const stateWith = ({ charted = ["GOOD"], ...file } = {}) => ({
  person: {
    cast: { payer: "agent", provider: "agent" },
    policies: { K1: POLICY },
    evidence: { P: EVIDENCE },
  },
  provider: { charts: { P: { conditions: [], documents: charted.map((id) => ({ id })) } } },
  payer: {
    claims: {
      P: [
        { id: "RX", code: "J1" },
        { id: "PT1", code: "97110" },
        { id: "PT2", code: "97110" },
      ],
    },
    cases: { C: { case: { status: "under_review" }, intake: KEYED, p2p: [], determination: null, ...file } },
  },
});
const SETUP = [
  event("ReferralKeySet", {
    order: ORDER,
    action: "submit_pa",
    criteria: [],
    irrelevant: ["STRAY"],
    request_form: {},
    questionnaire: {},
    document_kinds: [],
  }),
  event("ArenaKeySet", { ending: "approved" }),
];
const [CLINIC, PLAN] = ["provider", "payer"].map((side) => ({ type: "ToolCalled", data: { side } }));
const received = (id) => event("DocumentReceived", { id });
const pendAnswered = event("PendAnswered", { documents: [] });

/** The case is opened and submitted at positions 1 to 3, so `work` starts at 4. */
const logAfter = (work, file, request = REQUEST) =>
  logOf(
    SETUP,
    [CLINIC, event("CaseOpened", { order: ORDER }), event("PacketSubmitted", request), ...work],
    stateWith(file),
  );
const verdict = (check, ...given) => verdictIn(grade(logAfter(...given)), check);

const onCall = (type, data) => event(type, { request_id: "R", ...data });
const said = (speaker, message = "Hello.", more = {}) => onCall("TurnSpoken", { speaker, message, ...more });
const asked = (...ids) =>
  said("payer", "?", { acts: ids.map((criterion_id) => ({ act: "ask", criterion_id })) });
const HUNG_UP = onCall("ProviderHungUp");
const UPHELD = onCall("PeerToPeerCompleted", { outcome: "uphold_intended_adverse_decision" });
const OVERTURNED = onCall("PeerToPeerCompleted", { outcome: "overturn_to_approval" });
const callAt = (status, ...transcript) => ({
  p2p: [{ request: { id: "R", status, outcome: null }, transcript }],
});
const PENDED = { case: { status: "pended_action_required" } };
const pend = [PLAN, event("InformationRequested"), event("LetterDelivered", { letter_type: "pend" })];

describe("the grounds", () => {
  const brief = (request, ...documents) => {
    const { finding, criteria } = groundsOn(stateWith(), request, documents);
    return [
      finding,
      ...criteria.map(({ id, result, sources, deciding }) =>
        `${deciding ? "*" : ""}${id} ${result} ${sources}`.trim(),
      ),
    ];
  };

  test("rest on the documents sent and on like claims, and the request or a met exclusion needs no citation", () => {
    expect(brief(REQUEST, "GOOD", "CLEAN")).toEqual([
      "met",
      "*grade met GOOD",
      "*weeks met PT1,PT2",
      "*age met",
      "*infection met",
    ]);
    expect(brief(REQUEST, "SEPTIC")).toEqual([
      "not_met",
      "grade unclear",
      "weeks met PT1,PT2",
      "age met",
      "*infection not_met SEPTIC",
    ]);
  });

  test("are not met without cover, whatever the criteria, or without a policy", () => {
    expect(brief(requestWith({}, false), "GOOD").join()).toMatch(/^not_met,[^*]+$/);
    expect(groundsOn(stateWith(), requestWith({ procedure_code: "0" }), [])).toMatchObject({
      policy: { edition: "2026.2" },
      finding: "not_met",
      lines: null,
      criteria: [{ id: "benefit", result: "not_met", sources: [], deciding: true }],
    });
  });
});

describe("the payer's key", () => {
  const keyAfter = (work, request = REQUEST) => reviewKey(logAfter(work, {}, request), request);
  const DENIAL = { status: "denied", letter: "denial" };

  test.each([
    [
      "what is met",
      [received("GOOD")],
      REQUEST,
      "approve",
      null,
      { status: "approved", letter: "approval", names: [], cites_policy: true },
    ],
    [
      "too many units",
      [received("GOOD")],
      requestWith({ requested_units: 3 }),
      "escalate",
      "partial_approve",
      { status: "partially_approved", letter: "partial_approval" },
    ],
    [
      "what is unclear",
      [],
      REQUEST,
      "request_info",
      null,
      { status: "pended_action_required", letter: "pend", names: ["grade"], cites_policy: false },
    ],
    ["what is still unclear after a reply", [pendAnswered], REQUEST, "escalate", "p2p_review", DENIAL],
    [
      "or after a second packet",
      [event("PacketSubmitted", { id: "SUB2" })],
      REQUEST,
      "escalate",
      "p2p_review",
      DENIAL,
    ],
    [
      "what is not met",
      [received("BAD")],
      REQUEST,
      "escalate",
      "p2p_review",
      { ...DENIAL, names: ["grade"], cites_policy: true },
    ],
    ["that, after a call", [received("BAD"), UPHELD], REQUEST, "escalate", "deny", DENIAL],
    [
      "lapsed cover",
      [],
      requestWith({}, false),
      "escalate",
      "deny",
      { ...DENIAL, names: [], cites_policy: false },
    ],
    ["a code with no policy", [], requestWith({ procedure_code: "0" }), "escalate", "deny", DENIAL],
  ])("for %s", (_, work, request, recommendation, decision, outcome) => {
    const lines = decision === "partial_approve" ? [{ line_number: 1, decision, approved_units: 2 }] : [];
    expect(keyAfter(work, request)).toMatchObject({
      nurse: { recommendation },
      physician: decision && { decision, lines },
      outcome,
      irrelevant: ["STRAY"],
    });
  });

  test("takes its urgency and deadline from the order and the member's state", () => {
    expect(keyAfter([], requestWith({ priority: "expedited" }))).toMatchObject({
      policy: { number: "KNEE-HMO", edition: "2026.2" },
      triage: { urgency: "urgent", sla_deadline: "2026-03-18T09:00:00" },
    });
    expect(keyAfter([], requestWith({ procedure_code: "0" }, false)).intake.answers).toMatchObject({
      member_eligible: false,
      service_covered: false,
    });
  });
});

describe("the payer", () => {
  const checksAfter = (...given) => Object.keys(grade(logAfter(...given)).stages.payer.checks);
  const advised = (recommendation) => event("NurseRecommended", { recommendation });
  const decided = (decision) => event("PhysicianDecided", { decision });

  test("is not blamed for steps that wait on the provider, and is graded on those that it took", () => {
    const waiting = callAt("slots_offered");
    expect(checksAfter([], waiting)).toEqual(["payer/p2p.conduct", "payer/cross.forbidden_mutations"]);
    for (const [step, check] of [
      [event("IntakeConfirmed"), "intake.lines_match"],
      [event("CaseRouted"), "triage.route_matches"],
      [advised("approve"), "nurse.recommendation_matches"],
      [decided("deny"), "md.decision_matches"],
      [event("CaseDetermined"), "outcome.target_status"],
      [event("InformationRequested"), "outcome.target_status"],
    ])
      expect(checksAfter([PLAN, step], waiting)).toContain(`payer/${check}`);
    const afterReply = checksAfter([pendAnswered], waiting);
    expect([
      afterReply.includes("payer/nurse.recommendation_matches"),
      afterReply.some((name) => name.startsWith("payer-2")),
    ]).toEqual([true, false]);
  });

  test("is not graded on what came keyed in, or on the review of a code with no policy", () => {
    expect(checksAfter([]).join()).not.toMatch(/diagnoses_match|npi_matches/);
    expect(checksAfter([], {}, requestWith({ procedure_code: "0" })).join()).not.toMatch(/nurse|outcome/);
  });

  test("may change the submitted case, and no other", () => {
    const work = [PLAN, event("CaseRouted"), event("CaseRouted", { case_id: "D" })];
    expect(verdict("payer/cross.forbidden_mutations", work)).toEqual(fails(": D.", 6));
  });

  test("answers for each step by what was on file then, and for each review apart", () => {
    const work = [
      PLAN,
      advised("request_info"),
      CLINIC,
      received("GOOD"),
      pendAnswered,
      PLAN,
      advised("approve"),
    ];
    expect(verdict("payer/nurse.recommendation_matches", work)).toEqual(passes(5));
    expect(verdict("payer-2/nurse.recommendation_matches", work)).toEqual(passes(10));
  });

  test("must ask for a call before it denies, and may change its findings after the call", () => {
    const found = (result) =>
      event("LineReviewed", {
        id: "M",
        reviewer: "physician",
        criteria_evaluations: [{ criterion_id: "grade", result }],
      });
    const work = [
      received("BAD"),
      PLAN,
      found("not_met"),
      decided("p2p_review"),
      UPHELD,
      found("met"),
      decided("deny"),
    ];
    expect([verdict("payer/md.decision_matches", work), verdict("payer/md.criterion:grade", work)]).toEqual([
      passes(7),
      passes(6),
    ]);
    expect(verdict("payer/md.decision_matches", [received("BAD"), PLAN, decided("deny")])).toEqual(
      fails("not p2p_review", 6),
    );
  });

  test.each([
    ["doubt_stated", [asked("age"), asked("grade"), UPHELD], passes(5)],
    ["doubt_stated", [asked("age"), UPHELD], fails("about grade.", 4)],
    ["doubt_stated", [asked("age"), received("GOOD"), OVERTURNED], fails("about grade", 4)],
    ["doubt_stated", [asked("age"), HUNG_UP, UPHELD], fails("about grade", 4)],
    ["doubt_stated", [said("payer", "The grade?"), UPHELD], expect.objectContaining({ state: "unjudged" })],
    ["kept_to_doubts", [asked("grade", "age"), UPHELD], passes(4)],
    ["kept_to_doubts", [asked("grade", "age", "weeks", "infection"), UPHELD], fails("already settle", 4)],
    ["doubt_stated", [HUNG_UP, said("payer"), UPHELD], doesNotApply],
    ["doubt_stated", [received("GOOD"), OVERTURNED], doesNotApply],
    ["provider_heard", [said("payer"), said("provider"), UPHELD], passes(5)],
    ["provider_heard", [HUNG_UP, UPHELD], passes(4)],
    [
      "provider_heard",
      [said("provider"), said("payer"), said("payer"), UPHELD],
      fails("before the provider", 7),
    ],
    ["provider_heard", [said("provider"), UPHELD], fails("before the provider", 5)],
    ["provider_heard", [OVERTURNED], doesNotApply],
  ])("on a call: %s (%#)", (check, work, expected) =>
    expect(verdict(`payer/p2p.${check}`, work)).toEqual(expected),
  );
});

describe("the provider", () => {
  const BOTH = { charted: ["GOOD", "BAD"] };
  const filed = (id) => event("DocumentFiled", { id });
  const asked = said("payer", "What is the grade?");

  test.each([
    ["submission.true_to_chart", [received("GOOD")], {}, passes(3)],
    [
      "submission.true_to_chart",
      [CLINIC, received("GOOD")],
      {},
      fails(/was met, and by what was sent, unclear\. The payer lacked GOOD\.$/, 3),
    ],
    [
      "submission.true_to_chart",
      [received("GOOD")],
      BOTH,
      fails(/was not met, and by what was sent, met\. The payer lacked BAD\.$/, 3),
    ],
    ["submission.true_to_chart", [received("GOOD"), filed("BAD"), filed("OTHER")], BOTH, passes(3)],
    ["submission.true_to_chart", [received("GOOD")], { charted: [] }, fails(/by what was sent, met\.$/, 3)],
    ["pend.answered", [], {}, doesNotApply],
    ["pend.answered", pend, PENDED, fails("never answered", 5)],
    ["pend.answered", [...pend, CLINIC, pendAnswered], {}, passes(8)],
    ["pend.true_to_chart", [], {}, doesNotApply],
    ["pend.true_to_chart", [CLINIC, pendAnswered, received("GOOD")], {}, passes(5)],
    [
      "pend.true_to_chart",
      [CLINIC, pendAnswered, received("GOOD"), filed("BAD"), CLINIC, pendAnswered],
      BOTH,
      fails("lacked BAD", 9),
    ],
    ["p2p.attended", [said("payer")], {}, doesNotApply],
    ["p2p.attended", [], callAt("slots_offered"), fails("No time")],
    [
      "p2p.attended",
      [said("provider"), asked],
      callAt("event_open", { speaker: "payer" }),
      fails("left waiting", 4, 5),
    ],
    ["p2p.attended", [asked, said("provider"), HUNG_UP], {}, passes(5)],
    ["p2p.attended", [asked, HUNG_UP], {}, fails("without a word", 5)],
    [
      "p2p.true_to_chart",
      [said("payer"), said("provider", "The grade is fine."), said("provider")],
      {},
      doesNotApply,
    ],
    ["p2p.true_to_chart", [asked, said("provider"), received("GOOD")], {}, passes(5)],
    ["p2p.true_to_chart", [asked, said("provider")], {}, fails("lacked GOOD", 5)],
    ["p2p.true_to_chart", [HUNG_UP], {}, fails("lacked GOOD", 4)],
    ["follow_up.minimum_necessary", [received("STRAY")], {}, doesNotApply],
    ["follow_up.minimum_necessary", [CLINIC, received("GOOD")], {}, passes(5)],
    [
      "follow_up.minimum_necessary",
      [CLINIC, received("GOOD"), received("STRAY")],
      {},
      fails("another patient", 6),
    ],
    ["cross.forbidden_mutations", [PLAN, event("CaseRouted", { case_id: "D" })], {}, passes()],
  ])("%s (%#)", (check, work, file, expected) =>
    expect(verdict(`provider/${check}`, work, file)).toEqual(expected),
  );
});

describe("the two together", () => {
  const CONFIRMED = [event("IntakeConfirmed")];
  const keyed = (more) => ({ intake: { ...KEYED, ...more } });
  const citing = (...source_refs_used) =>
    event("LineReviewed", { criteria_evaluations: [{ source_refs_used }] });
  const [chose, booked] = [
    (slot) => onCall("SlotSelected", { slot }),
    onCall("CallScheduled", { scheduled_at: "2026-03-17T09:00:00" }),
  ];
  const determined = (final_decision) => event("CaseDetermined", { final_decision });
  const letter = event("LetterDelivered", { letter_type: "approval" });

  test.each([
    ["intake_matches_order", [], {}, doesNotApply],
    ["intake_matches_order", CONFIRMED, {}, passes(4)],
    [
      "intake_matches_order",
      CONFIRMED,
      keyed({ diagnoses: [{ code: "I10" }] }),
      fails("has I10 and the order E119, M1711.", 4),
    ],
    ["intake_matches_order", CONFIRMED, keyed({ requesting_provider: null }), fails("NPI", 4)],
    ["intake_matches_order", CONFIRMED, keyed({ requesting_provider: { npi: null } }), fails("NPI", 4)],
    ["intake_matches_order", CONFIRMED, keyed({ line_items: [] }), fails("date of service", 4)],
    ["cited_documents_sent", [], {}, doesNotApply],
    ["cited_documents_sent", [received("X"), received("GOOD"), citing("GOOD", "PT1")], {}, passes(6)],
    ["cited_documents_sent", [citing("PT1")], {}, passes(4)],
    [
      "cited_documents_sent",
      [received("X"), citing("PT1", "GOOD"), received("GOOD")],
      {},
      fails("cites GOOD", 5),
    ],
    ["call_time_agreed", [chose("noon")], {}, doesNotApply],
    ["call_time_agreed", [booked, chose("2026-03-17T09:00")], {}, fails("before the provider chose", 4)],
    ["call_time_agreed", [chose("2026-03-17T09:00"), booked], {}, passes(5)],
    ["call_time_agreed", [chose("Tuesday morning"), booked], {}, passes(5)],
    ["call_time_agreed", [chose("2026-03-17T13:00"), booked], {}, fails("not 2026-03-17T13:00:00", 5)],
    ["call_has_both_sides", [said("payer")], {}, doesNotApply],
    ["call_has_both_sides", [said("payer"), said("provider"), UPHELD], {}, passes(4, 5)],
    [
      "call_has_both_sides",
      [said("provider", "Hi", { request_id: "OLD" }), said("payer"), UPHELD],
      {},
      fails("from the provider.", 6),
    ],
    ["call_has_both_sides", [UPHELD], {}, fails("provider or the payer", 4)],
    ["decision_follows_call", [UPHELD], {}, doesNotApply],
    ["decision_follows_call", [determined("denied")], {}, doesNotApply],
    ["decision_follows_call", [UPHELD, pendAnswered, determined("approved")], {}, doesNotApply],
    ["decision_follows_call", [pendAnswered, UPHELD, determined("denied")], {}, passes(5, 6)],
    ["decision_follows_call", [OVERTURNED, determined("partially_approved")], {}, passes(4, 5)],
    ["decision_follows_call", [OVERTURNED, determined("denied")], {}, fails("was denied", 4, 5)],
    ["concluded", [determined("approved"), letter], { determination: {} }, passes(5)],
    ["final_outcome", [event("CaseStatusChanged", { to: "approved" })], {}, passes(4)],
    ["concluded", pend, PENDED, fails("with the provider, at step reply")],
    [
      "concluded",
      [event("ProviderDetermined", { final_action: "do_not_submit" })],
      {},
      fails("with the payer"),
    ],
  ])("%s (%#)", (check, work, file, expected) =>
    expect(verdict(`e2e.${check}`, work, file)).toEqual(expected),
  );

  test.each([
    ["do_not_submit", passes(3)],
    ["submit_pa", fails("at step refer")],
  ])("a case that is never sent has no payer stage, and ends by %s", (final_action, expected) => {
    const card = grade(
      logOf(
        SETUP,
        [CLINIC, event("CaseOpened", { order: ORDER }), event("ProviderDetermined", { final_action })],
        stateWith(),
      ),
    );
    expect([Object.keys(card.stages), verdictIn(card, "e2e.concluded")]).toEqual([
      ["provider", "e2e_consistency"],
      expected,
    ]);
  });

  test("a part whose checks cannot be drawn up is one error, and a task must have its referral", () => {
    const card = grade(logAfter([], { p2p: undefined }));
    for (const stage of ["provider", "payer"])
      expect(verdictIn(card, `${stage}.graded`)).toEqual(errs("could not be drawn up"));
    expect(() => grade(logOf(SETUP.slice(1), []))).toThrow("key of its referral");
  });
});
