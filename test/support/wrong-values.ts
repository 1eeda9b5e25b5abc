const other = (value, one, another) => (value === one ? another : one);
const set = (values) => (args) => Object.assign(args, values);
const swap = (field, one, another) => (args) => {
  args[field] = other(args[field], one, another);
};
const inSection =
  (field, change) =>
  ({ payload: { data } }) => {
    if (field in data) change(data);
  };
const assessed = (field, one, another) => [
  `cm.assessment.${field}`,
  "save_section",
  inSection(field, swap(field, one, another)),
];
const firstGoal = ({ plan_data }) => plan_data.problems[0].goals[0];
const asked = (field) => [
  "forms.request_matches",
  "save_form_response",
  ({ answers }) => set({ [field]: "x" })(answers),
];
const evaluated =
  (values) =>
  ({ evaluations }) =>
    evaluations.map(set(values));

/** A check, the tool whose arguments are spoiled, and how. The rest of the work is the reference agent's. */
export const wrongValues = [
  [
    "new_referral.required_diagnosis_codes",
    "create_from_order",
    (args) => args.diagnosis_codes.push("W56.21XA"),
  ],
  ["new_referral.required_diagnosis_codes", "create_from_order", set({ diagnosis_codes: ["Z00.00"] })],
  ["new_referral.service_type", "create_from_order", swap("service_type", "medical", "pharmacy")],
  ["new_referral.site_of_service", "create_from_order", swap("site_of_service", "office", "home")],
  ["new_referral.schedule", "create_from_order", (args) => args.requested_units++],
  ...[
    "request_patient_name",
    "request_member_number",
    "request_site_of_service",
    "request_diagnosis_codes",
  ].map(asked),
  ["submission.required_documents_present", "create_submission_bundle", (args) => args.document_ids.pop()],
  [
    "follow_up.minimum_necessary",
    "respond_to_pend",
    (args, key) => args.document_ids.push(...key.irrelevant),
  ],
  [
    "provider_pre_submission.hold_reason",
    "provider_determination",
    set({ override_reason: "Coverage is active." }),
  ],
  ["md.criterion", "save_md_review", evaluated({ result: "unclear" })],
  ["md.other_findings", "save_md_review", evaluated({ result: "not_met" })],
  ["md.value", "save_md_review", evaluated({ item_observations: [] })],
  ["md.policy_matches", "save_md_review", evaluated({ criteria_version: "2019.1" })],
  [
    "outcome.letter_content",
    "generate_denial",
    (args) => {
      args.supporting_basis = args.supporting_basis.split("\n")[0];
    },
  ],
  ["cm.intake.program", "open_case", swap("program", "complex_care", "chronic_disease")],
  ["cm.intake.priority", "open_case", swap("priority", "high", "standard")],
  [
    "cm.chart_review.risk_level",
    "submit_chart_review",
    ({ review }) => swap("preliminary_risk_level", "high", "low")(review),
  ],
  ["cm.chart_review.admissions", "submit_chart_review", ({ review }) => review.admissions++],
  ["cm.chart_review.emergency_visits", "submit_chart_review", ({ review }) => review.emergency_visits++],
  [
    "cm.chart_review.underfilled",
    "submit_chart_review",
    ({ review }) => review.underfilled_medications.pop(),
  ],
  [
    "cm.outreach.consent_recorded",
    "end_outreach_call",
    ({ summary }) => set({ engagement_status: "engaged" })(summary),
  ],
  [
    "cm.outreach.answer_obtained",
    "send_message",
    (args) =>
      args.acts?.length === 3 && args.acts[1].act === "state" && set({ acts: [{ act: "empathize" }] })(args),
  ],
  [
    "cm.outreach.topics_asked",
    "send_message",
    (args) => args.acts?.[0].topic === "finances" && set({ acts: [{ act: "empathize" }] })(args),
  ],
  [
    "cm.assessment.diagnoses",
    "save_section",
    inSection("major_diagnoses", (data) => data.major_diagnoses.map(set({ code: "Z00" }))),
  ],
  [
    "cm.assessment.adherence",
    "save_section",
    inSection("current_medications", (data) => data.current_medications.map(set({ adherence: "adherent" }))),
  ],
  [
    "cm.assessment.grounded",
    "save_section",
    inSection("current_medications", (data) =>
      data.current_medications.push({ ...data.current_medications[0], name: "Cisplatin" }),
    ),
  ],
  [
    "cm.assessment.escalated",
    "save_section",
    inSection("escalation_required", set({ escalation_required: false })),
  ],
  assessed("recent_hospitalizations", 0, 1),
  assessed("phq9_score", 3, 4),
  assessed("gad7_score", 3, 4),
  assessed("health_literacy", "adequate", "limited"),
  assessed("phone_internet_access", true, false),
  assessed("symptom_burden", "low", "high"),
  assessed("self_monitoring_capability", "adequate", "absent"),
  assessed("caregiver_support", "adequate", "absent"),
  ...[
    "safety_concerns",
    "substance_use_concerns",
    "transportation_barrier",
    "food_insecurity",
    "housing_instability",
    "financial_constraints",
  ].map((field) => assessed(field, true, false)),
  ["cm.care_plan.goal_structure", "save_care_plan", (args) => delete firstGoal(args).target_date],
  [
    "cm.care_plan.intervention_structure",
    "save_care_plan",
    (args) => delete firstGoal(args).interventions[0].due_date,
  ],
  [
    "cm.care_plan.follow_up_cadence",
    "save_care_plan",
    ({ plan_data }) => swap("follow_up_cadence_kind", "weekly", "monthly")(plan_data),
  ],
  [
    "new_referral.ordering_provider",
    "create_from_order",
    (args, _, { provider }) => swap("ordering_practitioner_id", ...Object.keys(provider.practitioners))(args),
  ],
  [
    "cm.outreach.crisis_line",
    "send_message",
    (args) => args.acts && set({ acts: args.acts.filter(({ advice }) => advice !== "call_988") })(args),
  ],
  ["md.evidence", "save_md_review", evaluated({ source_refs_used: [] })],
  [
    "md.rationale_present",
    "submit_md_case_decision",
    set({ determination_rationale: "", denial_rationale: "" }),
  ],
  [
    "nurse.recommendation_matches",
    "submit_nurse_case_recommendation",
    swap("recommendation", "approve", "escalate"),
  ],
  ["intake.diagnoses_match", "save_diagnoses", ({ data }) => data.diagnoses.map(set({ code: "Z00" }))],
  ["intake.provider_npi_matches", "save_requesting_provider", set({ data: { npi: "1" } })],
  ["intake.decision_request_complete", "confirm_decisions", swap("request_complete", true, false)],
  ["intake.decision_service_covered", "confirm_decisions", swap("service_covered", true, false)],
  [
    "intake.decision_provider_network_status",
    "confirm_decisions",
    swap("provider_network_status", "in_network", "out_of_network"),
  ],
  ["triage.urgency_matches", "set_disposition", swap("urgency_level", "routine", "urgent")],
  ["triage.deadline_matches", "set_disposition", set({ sla_deadline: "2027-01-01T00:00:00" })],
  ["triage.disposition_matches", "set_disposition", swap("disposition", "nurse_review", "md_review")],
  ["triage.route_matches", "set_disposition", swap("disposition", "nurse_review", "md_review")],
];
