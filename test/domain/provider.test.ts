// The provider's deciders and the hand-off, each on a folder that is written to meet one rule.
import { describe, expect, test } from "vitest";
import { fileAppeal } from "../../src/domain/appeals/decide.js";
import { isCovered } from "../../src/domain/directory/events.js";
import { assembleBundle, readinessOf, uploadFile, uploadText } from "../../src/domain/documents/decide.js";
import { formsMeant, saveAnswers, withUsualKeys } from "../../src/domain/forms/decide.js";
import { requirements } from "../../src/domain/forms/events.js";
import { filledIn, formsOf, validation } from "../../src/domain/forms/forms.js";
import { createFromOrder, readMessage } from "../../src/domain/orders/decide.js";
import { askForCall } from "../../src/domain/p2p/provider-decide.js";
import { newCaseFile } from "../../src/domain/payer.js";
import { findFolder } from "../../src/domain/provider.js";
import { answerPend, determine, submit } from "../../src/domain/submission/decide.js";
import { intakeFrom, receiveSubmission, receiveWith } from "../../src/domain/submission/handoff.js";
import { byStatus, dataOf, NOW, outcomeOf, refused, stateAfter } from "../support/decisions.js";

const CASE = "CASE-ACT-001";
const patient = {
  id: "P",
  member_id: "M",
  first_name: "Ada",
  last_name: "Quill",
  dob: "1960-05-04",
  sex: "female",
  address_state: "OH",
};
const coverage = {
  id: "V",
  patient_id: "P",
  payer_name: "Larkspur",
  plan_name: "PPO",
  member_number: "M-1",
  active: true,
  network_status: "in_network",
};
const question = (key, required = true) => ({ key, label: `About ${key}`, required });
const ORDER = {
  patient_id: "P",
  ordering_practitioner_id: "DR",
  service_type: "dme",
  procedure_code: "e0601",
  description: "CPAP",
  priority: "standard",
  diagnosis_codes: ["G47.33", "I10"],
  site_of_service: "home",
  requested_date: "2026-04-01",
  requested_units: 3,
  source_order_id: null,
};
const CLINIC = stateAfter(
  "provider",
  {
    contacts: [
      { id: "DESK", role: "front_desk" },
      { id: "PA", role: "pa_coordinator" },
    ],
  },
  { type: "PatientRegistered", data: { patient, coverage } },
  {
    type: "PractitionerListed",
    data: { id: "DR", name: "Dr. Roe", role: "physician", npi: "123", specialty: "Sleep" },
  },
  {
    type: "DocumentFiled",
    data: {
      id: "NOTE",
      patient_id: "P",
      kind: "chart_note",
      title: "Visit",
      content: "Snores.",
      created_at: NOW,
    },
  },
  {
    type: "RequirementsPublished",
    data: {
      procedure_code: "E0601",
      document_kinds: ["chart_note", "sleep_study"],
      questionnaires: [{ title: "Sleep", questions: [question("ahi"), question("mask", false)] }],
    },
  },
);
const ordering = (change, state = CLINIC) =>
  createFromOrder(state.charts.P, { ...ORDER, ...change }, NOW, state);
const STATE = stateAfter("provider", CLINIC, ordering());
const folderIn = (state) => findFolder(state, { case_id: CASE });
const FOLDER = folderIn(STATE);
const at = (status, more) => ({ ...FOLDER, case: { ...FOLDER.case, status }, ...more });
const changed = (...events) => folderIn(stateAfter("provider", STATE, ...events));
const idLike = (prefix) => expect.stringMatching(new RegExp(`^${prefix}-[0-9a-f]{8}$`));

const SUBMIT = {
  channel: "portal",
  bundle_document_id: null,
  questionnaire_answers: null,
  line_updates: null,
};
const submitting = (folder, more) => submit(folder, { ...SUBMIT, ...more }, NOW, STATE);
const packetOf = (more, folder = at("docs_needed")) => dataOf(submitting(folder, more), "PacketSubmitted");
const bundling = (folder, more) =>
  assembleBundle(
    folder,
    { document_ids: [], include_chart_summary: false, include_form_responses: true, ...more },
    NOW,
  );

describe("what each status allows", () => {
  const UNSUBMITTED = ["draft", "requirement_checked", "docs_needed", "ready_to_submit"];
  const others = expect.anything();
  const note = { note: "", rationale: "", document_ids: null };

  test.each([
    [
      "saving answers",
      (folder) => saveAnswers(folder, { answers: { ahi: "30" }, form_id: null }, NOW),
      { FormAnswered: [...UNSUBMITTED, "pended_action_required"], sealed: others },
    ],
    [
      "choosing not to submit",
      (folder) =>
        determine(
          folder,
          { final_action: "do_not_submit", override_reason: null, bundle_document_id: null },
          NOW,
          STATE,
        ),
      { "ProviderDetermined CaseStatusChanged": UNSUBMITTED, sealed: others },
    ],
    [
      "submitting",
      submitting,
      {
        out_of_turn: ["draft", "requirement_checked"],
        "CaseStatusChanged PacketSubmitted": ["docs_needed", "ready_to_submit", "pended_action_required"],
        sealed: others,
      },
    ],
    [
      "answering a pend",
      (folder) => answerPend(folder, note),
      { "CaseStatusChanged PendAnswered": ["pended_action_required"], out_of_turn: others },
    ],
    [
      "asking for a call",
      (folder) => askForCall(folder, { preferred_contact_id: null }, NOW),
      {
        PeerToPeerRequested: ["submitted", "resubmitted", "pended_action_required", "under_review", "denied"],
        out_of_turn: others,
      },
    ],
    [
      "appealing",
      (folder) => fileAppeal("internal")(folder, note, NOW),
      { "AppealFiled CaseStatusChanged": ["denied"], out_of_turn: others },
    ],
    [
      "appealing outside the plan",
      (folder) => fileAppeal("external")(folder, note, NOW),
      { "AppealFiled CaseStatusChanged": ["appeal_upheld"], out_of_turn: others },
    ],
    [
      "uploading",
      (folder) => uploadText(folder, { kind: "note", title: "T", content: "" }, NOW),
      { sealed: ["closed"], EvidenceUploaded: others },
    ],
    [
      "bundling what is not ready",
      bundling,
      {
        BundleAssembled: ["draft", "requirement_checked", "docs_needed", "pended_action_required"],
        "BundleAssembled CaseStatusChanged": ["ready_to_submit"],
        sealed: others,
      },
    ],
  ])("%s", (_, decide, allowed) => expect(byStatus((status) => decide(at(status)))).toEqual(allowed));

  test.each([
    ["internal", "denied", "APL", "appealed"],
    ["external", "appeal_upheld", "APL-EXT", "external_appealed"],
  ])("an %s appeal is filed undecided, with documents that exist", (level, from, prefix, status) => {
    const filing = (...document_ids) => fileAppeal(level)(at(from), { rationale: "Why", document_ids }, NOW);
    expect(changed(filing("NOTE"))).toMatchObject({
      case: { status },
      appeals: [{ id: idLike(prefix), level, outcome: null, decided_at: null }],
    });
    expect(filing("NOTE", "X", "Y")).toEqual(refused("not_found", "has X, Y."));
  });
});

describe("an order", () => {
  test.each([
    [{ procedure_code: " " }, "incomplete"],
    [{ description: "" }, "incomplete"],
    [{ diagnosis_codes: [" ", ""] }, "incomplete"],
    [{ requested_date: "soon" }, "contradicts_record"],
    [{ ordering_practitioner_id: "DR-0" }, "not_found"],
    [{ source_order_id: "SR-9" }, "not_found"],
  ])("with %j is refused as %s", (change, code) => expect(ordering(change, STATE)).toEqual(refused(code)));

  test("opens a case for the coordinator, with its codes trimmed, and for today unless it says", () => {
    const opened = dataOf(
      ordering({ procedure_code: " X1 ", diagnosis_codes: [" I10", " "], requested_date: null }),
      "CaseOpened",
    );
    expect(opened).toMatchObject({
      case: { id: CASE, external_case_id: "PA-ACT-001", assigned_to: "PA" },
      order: { id: "SR-001", procedure_code: "X1", diagnosis_codes: ["I10"], requested_date: NOW },
      requirements: {
        procedure_code: "X1",
        authorization_required: true,
        document_kinds: [],
        questionnaires: [],
      },
    });
    expect(dataOf(ordering({}, { ...CLINIC, contacts: [] }), "CaseOpened").case.assigned_to).toBeNull();
  });

  test("takes the number after the highest that the patient's chart or any case has", () => {
    const orders = ["SR-007", "SR-draft", "XX-900"].map((id) => ({ id }));
    const state = { ...STATE, charts: { P: { ...STATE.charts.P, orders } } };
    expect(dataOf(ordering({}, state), "CaseOpened")).toMatchObject({
      case_id: "CASE-ACT-002",
      order: { id: "SR-008" },
    });
    expect(dataOf(ordering({ source_order_id: "SR-007" }, state), "CaseOpened").order.id).toBe("SR-007");
    expect(ordering({ source_order_id: "SR-001" }, STATE)).toEqual(refused("sealed", CASE));
  });

  test("a message is marked as read once, and alone", () => {
    const offer = {
      type: "SlotsOffered",
      data: { case_id: CASE, request_id: "R", payer_contact_id: "MD", slots: ["A", "B"] },
    };
    const [first] = changed(offer).messages;
    expect(first).toMatchObject({
      id: idLike("MSG-P2P"),
      kind: "peer_to_peer",
      box: "payer",
      action_required: true,
      body: expect.stringContaining("R: A, B"),
    });
    const { messages } = changed(offer, offer, readMessage(first));
    expect(messages.map(({ read_at }) => read_at)).toEqual([NOW, null]);
    expect(readMessage(messages[0])).toEqual([]);
  });
});

describe("forms and documents", () => {
  const [request, sleep] = formsOf(FOLDER);
  const answering = (answers, form_id = null) => saveAnswers(FOLDER, { answers, form_id }, NOW);

  test("forms and sections have the ids that chi-Bench's agents know", () => {
    expect(
      [request, sleep].map(({ id, sections }) => [id, ...sections.map(({ section_id }) => section_id)]),
    ).toEqual([
      [`FORM-REQUEST-${CASE}`, "request.demographics", "request.provider", "request.service"],
      [`FORM-POLICY-${CASE}-QUESTIONNAIRE-01`, `policy.${CASE}.questionnaire_form`],
    ]);
    for (const { title, questions } of request.sections)
      expect([title, ...questions.map(({ label }) => label)]).not.toContain("");
  });

  test("answers go to the form that is named, or else to theirs, or else to all", () => {
    expect(formsMeant(FOLDER, request.id, { ahi: "30" })).toEqual([request]);
    expect(formsMeant(FOLDER, null, { ahi: "30" })).toEqual([sleep]);
    expect(formsMeant(FOLDER, null, { other: "30" })).toEqual([request, sleep]);
    expect(formsMeant(FOLDER, "F", {})).toEqual(refused("not_found", `${request.id}, ${sleep.id}`));
    expect(withUsualKeys({ old_request_ordering_provider_npi: "1" })).toEqual({
      old_request_ordering_provider_npi: "1",
    });
  });

  test("each response has an id of its own, and only the answers that were given", () => {
    const first = answering({ ahi: "30", request_plan_name: "PPO" });
    const { responses } = changed(
      first,
      saveAnswers(changed(first), { answers: { ahi: "9", request_plan_name: "HMO" }, form_id: null }, NOW),
    );
    expect(new Set(responses.map(({ id }) => id)).size).toBe(4);
    expect(responses[1]).toMatchObject({ id: idLike("QRESP") });
    expect(responses[1].answers).toStrictEqual({ ahi: "30" });
  });

  test("only required questions must be answered, and a filled-in form shows them all", () => {
    expect(validation([sleep], { ahi: " " })).toEqual({
      required_fields: ["ahi"],
      missing_required_fields: ["ahi"],
      complete: false,
    });
    expect(validation([sleep], { ahi: "30" }).complete).toBe(true);
    expect(filledIn(sleep, { ahi: "30" })).toBe("# Sleep\n\n- About ahi: 30\n- About mask: ");
    const { missing_items, warnings } = readinessOf(FOLDER);
    expect([missing_items[0], missing_items.at(-1), missing_items.length, warnings]).toEqual([
      "ahi",
      "sleep_study",
      17,
      [],
    ]);
  });

  test.each([
    ["TEXT/plain", "Zoe1", null, 4, "Zoe1"],
    ["application/fhir+json", "{}", "See", 2, "See\n\n{}"],
    ["application/pdf", "JVBE\nRi0=\n", " ", 5, "(Attached file: f)"],
    ["application/x-text/pdf", "%PDF", null, 4, "(Attached file: f)"],
    ["image/png", "café", null, 5, "(Attached file: f)"],
  ])(
    "a file of type %s holding %j has its size counted, and is read only if it is text",
    (mime_type, file_bytes, note, size_bytes, content) => {
      const uploaded = dataOf(
        uploadFile(FOLDER, { kind: "k", title: "T", filename: "f", mime_type, file_bytes, note }, NOW),
        "EvidenceUploaded",
      );
      expect(uploaded).toMatchObject({ id: idLike("DOC"), content });
      expect(uploaded.structured_data).toStrictEqual({
        uploaded_file: { original_filename: "f", mime_type, size_bytes, artifact_id: `WSA-${uploaded.id}` },
        ...(note && { upload_note: note }),
      });
      expect(uploadText(FOLDER, { kind: "k", title: " ", content }, NOW)).toEqual(
        refused("incomplete", "title"),
      );
    },
  );

  test("a bundle lists its documents, with the questionnaire if it was answered and is wanted", () => {
    const contents = (answers, include_form_responses) => {
      const folder = changed(answering(answers));
      return dataOf(bundling(folder, { document_ids: ["NOTE"], include_form_responses }), "BundleAssembled");
    };
    const whole = contents({ ahi: "30", request_plan_name: "PPO" }, true);
    expect(whole).toMatchObject({
      id: idLike("DOC-BUNDLE"),
      content: expect.stringMatching(/bundle\n\n- NOTE: Visit\n- DOC-\w+: Sleep$/),
      structured_data: {
        document_ids: ["NOTE", idLike("DOC")],
        questionnaire_response_ids: [idLike("QRESP"), idLike("QRESP")],
        package_artifact_id: `WSA-${whole.id}`,
      },
    });
    expect(contents({ ahi: "30" }, false).structured_data).toMatchObject({
      document_ids: ["NOTE"],
      questionnaire_response_ids: [],
    });
    expect(contents({ request_plan_name: "PPO" }, true).structured_data.document_ids).toEqual(["NOTE"]);
  });

  test("a ready bundle readies an unsubmitted case, and leaves a pended one pended", () => {
    const answers = Object.fromEntries(validation([request], {}).required_fields.map((key) => [key, "x"]));
    const ready = { answers, requirements: requirements.parse({ procedure_code: "X" }) };
    expect(dataOf(bundling(at("draft", ready)), "CaseStatusChanged").to).toBe("ready_to_submit");
    expect(outcomeOf(bundling(at("pended_action_required", ready)))).toBe("BundleAssembled");
  });
});

describe("a submission", () => {
  test("takes its last line update that has diagnoses, on the case's one line", () => {
    const update = (line_id, diagnosis_codes) => ({ line_id, diagnosis_codes });
    const line_updates = [
      update("1", ["A"]),
      update(`LINE-${CASE}`, ["B"]),
      update("1", []),
      update("1", null),
    ];
    expect(packetOf({ line_updates }).order.diagnosis_codes).toEqual(["B"]);
    expect(submitting(at("docs_needed"), { line_updates: [update("2", null)] })).toEqual(
      refused("contradicts_record", "no line 2"),
    );
  });

  test("carries the order and every form as a document, late answers included", () => {
    const events = submitting(at("docs_needed"), { questionnaire_answers: { ahi: "30" }, channel: "fax" });
    const packet = dataOf(events, "PacketSubmitted");
    expect(packet).toMatchObject({
      id: idLike("SUB"),
      line_updates: [],
      bundle_document_id: null,
      case: { submission_channel: "fax" },
    });
    for (const line of [
      /^- Member: Ada Quill, born 1960-05-04$/m,
      /Dr\. Roe, NPI 123$/m,
      /G47\.33; I10$/m,
      /\n\n## Sleep\n\n- About ahi: 30$/m,
    ])
      expect(packet.request_form).toMatch(line);
    expect(changed(events)).toMatchObject({
      answers: { ahi: "30" },
      case: { submission_channel: "fax", payer_intake_case_id: intakeFrom(packet).id },
    });
  });

  test("keeps the provider's own reason from the payer", () => {
    const holding = (override_reason) =>
      changed(
        determine(
          FOLDER,
          { final_action: "gather_more_evidence", override_reason, bundle_document_id: null },
          NOW,
          STATE,
        ),
      );
    expect(holding(null)).toMatchObject({
      case: { outcome_reason: null },
      determinations: [{ id: idLike("PDET"), reason: "" }],
    });
    expect(holding("Weak.").case.outcome_reason).toBe("Weak.");
    expect(packetOf({}, holding("Weak.")).case.outcome_reason).toBeNull();
  });

  test("opens an intake that is keyed in from the order, the coverage and the ordering clinician", () => {
    const urgency = {
      level_of_urgency: "standard",
      urgency_requested_by: "provider",
      request_date: "2026-03-16",
    };
    expect(intakeFrom(packetOf({ channel: "api" }))).toMatchObject({
      ...urgency,
      id: idLike("intake"),
      auth_type: "sp",
      status: "in_progress",
      state: "OH",
      request_source: "portal",
      method: "api",
      diagnosis_type: "medical",
      diagnoses: [
        { code: "G47.33", code_set: "ICD10", is_primary: true },
        { code: "I10", is_primary: false },
      ],
      requesting_provider: {
        provider_name: "Dr. Roe",
        npi: "123",
        in_network: true,
        provider_specialty: "Sleep",
      },
      line_items: [
        {
          ...urgency,
          line_item_type: "procedure",
          unit_type: "visit",
          start_date: "2026-04-01",
          requested_units: 3,
          procedures: [{ code: "e0601", code_set: "HCPCS", is_primary: true }],
          servicing_provider: { provider_name: "Dr. Roe", npi: "123" },
          same_as_requesting_provider: true,
        },
      ],
    });
  });

  test("an expedited request by fax, for another clinician to perform out of network, says each of these", () => {
    const packet = packetOf({ channel: "fax" });
    const intake = intakeFrom({
      ...packet,
      order: { ...packet.order, priority: "expedited", procedure_code: "95810" },
      coverage: { ...coverage, network_status: "out_of_network" },
      answers: { request_servicing_provider_name: "Dr. Lin", request_servicing_provider_npi: "456" },
    });
    expect(intake).toMatchObject({
      level_of_urgency: "urgent",
      request_source: "fax",
      requesting_provider: { in_network: false },
      line_items: [
        {
          procedures: [{ code_set: "CPT" }],
          servicing_provider: { provider_name: "Dr. Lin", npi: "456" },
          same_as_requesting_provider: false,
        },
      ],
    });
  });

  test.each([
    ["123", "E0601", true],
    ["456", "E0601", false],
    ["123", "95810", false],
  ])("a gold card for NPI %s and code %s applies: %s", (npi, procedure_code, gold_card_eligible) => {
    const payer = {
      cases: {},
      policies: {},
      gold_cards: [
        { npi: "0", procedure_code: "0" },
        { npi, procedure_code },
      ],
    };
    const events = receiveSubmission(payer, packetOf(), NOW);
    expect(dataOf(events, "CaseReceived")).toMatchObject({
      case: { status: "submitted" },
      policy: {
        id: "NO-POLICY",
        gold_card_eligible,
        policy_summary: "",
        policy_version: "",
        policy_citations: [],
      },
    });
    expect(events.slice(2).map(({ data }) => data)).toMatchObject([
      { id: idLike("DOC-REQUEST"), kind: "intake_request_form" },
    ]);
  });

  test("a document that is sent again is filed only if it differs from every copy, under the next version", () => {
    const documents = Object.entries({ A: "one", "A-v2": "two", AB: "three" }).map(([id, content]) => ({
      id,
      content,
    }));
    const held = { ...newCaseFile({ case: { id: CASE } }), documents };
    const filing = (id, content) =>
      receiveWith(held, "Reply", "Here.", [{ id, title: "T", content }], NOW).map(({ data }) => [
        data.id,
        data.kind,
      ]);
    const cover = [idLike("DOC-NOTE"), "document"];
    expect(filing("A", "two")).toEqual([cover]);
    expect(filing("A", "three")).toEqual([cover, ["A-v3", "document"]]);
    expect(filing("B", "one")).toEqual([cover, ["B", "document"]]);
  });
});

test.each([
  [{}, true],
  [{ active: false }, false],
  [{ effective_date: "2026-04-01", termination_date: "2026-04-01" }, true],
  [{ effective_date: "2026-04-02" }, false],
  [{ termination_date: "2026-03-31" }, false],
])("coverage %j is in force on April 1: %s", (more, covered) => {
  expect(isCovered({ ...coverage, ...more }, "2026-04-01")).toBe(covered);
});
