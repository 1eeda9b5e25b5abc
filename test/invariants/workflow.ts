// The model: what may move a case, written apart from the deciders so that the two can disagree.
import assert from "node:assert/strict";

const [BUNDLE, CHOOSE, SUBMIT] = [
  "docs.create_submission_bundle",
  "auth.finalize_provider_determination",
  "auth.submit_authorization",
];
const [TRIAGE, ROUTE] = ["triage.set_disposition", "triage.route_case"];
const [NURSE, PHYSICIAN] = ["review.submit_nurse_case_recommendation", "review.submit_md_case_decision"];
const [FINALIZE, OUTCOME, SUMMARY] = [
  "determination.finalize",
  "p2p.record_outcome",
  "p2p_session.submit_summary",
];
const PENDED = "pended_action_required";

const unsubmitted = {
  [BUNDLE]: ["ready_to_submit", "docs_needed"],
  [CHOOSE]: ["ready_to_submit", "docs_needed", "closed"],
};
const live = {
  [TRIAGE]: ["under_review"],
  [ROUTE]: ["under_review", "approved"],
  [NURSE]: [PENDED],
  [PHYSICIAN]: [PENDED, "under_review"],
  [FINALIZE]: ["approved", "partially_approved", "denied"],
};

/** For each status, the tools that can move a case on, and where to. A status with none is final. */
const authorization = {
  draft: unsubmitted,
  docs_needed: { ...unsubmitted, [SUBMIT]: ["submitted"] },
  ready_to_submit: { ...unsubmitted, [SUBMIT]: ["submitted"] },
  submitted: live,
  resubmitted: live,
  under_review: live,
  [PENDED]: { "auth.respond_to_pend": ["resubmitted"], [SUBMIT]: ["resubmitted"] },
  denied: { "auth.file_appeal": ["appealed"], [OUTCOME]: ["approved"], [SUMMARY]: ["approved"] },
  appealed: { [FINALIZE]: ["appeal_upheld", "appeal_overturned"] },
  appeal_upheld: { "auth.file_external_appeal": ["external_appealed"] },
  external_appealed: { [FINALIZE]: ["external_appeal_upheld", "external_appeal_overturned"] },
};

const enrolled = (moves) => ({ ...moves, "cm_intake.disenroll_case": ["disenrolled"] });
const START = { "cm_assessment.start_assessment": ["assessment_in_progress"] };
const COMPLETE = { "cm_assessment.complete_assessment": ["assessment_complete"] };
const care = {
  intake_complete: enrolled({ "cm_chart.submit_chart_review": ["chart_reviewed"] }),
  chart_reviewed: enrolled({ "cm_outreach.end_outreach_call": ["outreach_complete"] }),
  outreach_complete: enrolled(START),
  assessment_in_progress: enrolled({ ...COMPLETE, "cm_assessment.save_section": ["assessment_blocked"] }),
  assessment_blocked: enrolled({ ...COMPLETE, ...START }),
  assessment_complete: enrolled({ "cm_care_plan.create_draft": ["care_plan_draft"] }),
  care_plan_draft: enrolled({ "cm_care_plan.finalize": ["closed"] }),
};

const WORKFLOWS = { CaseStatusChanged: authorization, CareStatusChanged: care };
const HOLDERS = ["provider", "payer", "cm"];

/** Each case's status, as the workflow has it. */
export class Workflow {
  #statuses = new Map();

  constructor(private readonly start) {}

  statusOf(id) {
    return (
      this.#statuses.get(id) ?? HOLDERS.map((side) => this.start[side].cases[id]?.case.status).find(Boolean)
    );
  }

  /** Takes in a call's events. Each move must be the workflow's, and every side must then have the model's status. */
  follow(tool, events, state) {
    // After the move that a tool makes itself come those of reactions. A simulated payer makes any of the payer's.
    let ownMove = state.person.cast.payer !== "simulated";
    for (const { type, data } of events) {
      if (type === "CaseOpened") this.#statuses.set(data.case_id, "draft");
      if (type === "CareCaseOpened") this.#statuses.set(data.case_id, "intake_complete");
      if (!(type in WORKFLOWS)) continue;
      const from = this.statusOf(data.case_id);
      const moves = WORKFLOWS[type][from] ?? {};
      const allowed = ownMove ? (moves[tool] ?? []) : Object.values(moves).flat();
      assert.ok(
        data.from === from && allowed.includes(data.to),
        `Rule 4: ${tool} moved a case from ${from} to ${data.to}`,
      );
      this.#statuses.set(data.case_id, data.to);
      ownMove = false;
    }
    for (const [id, status] of this.#statuses)
      for (const side of HOLDERS)
        assert.equal(
          state[side].cases[id]?.case.status ?? status,
          status,
          `Rule 1: the ${side} has a status that no event gave`,
        );
  }

  /** Tools that are likely to take a case further, as `[side, tool]`. A repeat makes one likelier. */
  waysOn(side, id, state) {
    const status = this.statusOf(id);
    if (side === "cm")
      return by(
        side,
        ...(CARE_WORK[status] ?? []),
        ...Object.keys(care[status] ?? { "cm_intake.open_case": [] }),
      );
    if (!status) return by("provider", "cases.create_from_order");
    const file = state.payer.cases[id];
    if (!file)
      return by(
        "provider",
        "forms.save_form_response",
        "docs.upload_evidence",
        ...Object.keys(authorization[status] ?? {}),
      );
    return [
      ...payerWays(file, status),
      ...callWays(file.p2p.at(-1)?.request.status),
      ...(AFTER[status] ?? []),
    ];
  }
}

const by = (side, ...tools) => tools.map((tool) => [side, tool]);

const SAVE = "cm_assessment.save_section";
const CARE_WORK = {
  chart_reviewed: ["cm_outreach.start_outreach_call", "cm_outreach.send_message", "cm_outreach.send_message"],
  assessment_in_progress: [SAVE, SAVE, SAVE, SAVE],
  assessment_blocked: [SAVE, SAVE, SAVE, SAVE],
  care_plan_draft: ["cm_care_plan.save_care_plan"],
};

const letters = (...kinds) =>
  by(
    "payer",
    ...[...kinds, "generate_notification", "deliver", "reissue"].map((verb) => `payer_letter_center.${verb}`),
  );
const thrice = (side, tool) => by(side, tool, tool, tool);
const AFTER = {
  [PENDED]: [
    ...by("provider", "auth.respond_to_pend", SUBMIT, "inbox.read_message"),
    ...letters("generate_pend"),
  ],
  approved: letters("generate_approval"),
  partially_approved: letters("generate_partial_approval"),
  denied: [
    ...thrice("provider", "auth.file_appeal"),
    ...by("provider", "auth.request_peer_to_peer"),
    ...letters("generate_denial"),
  ],
  appealed: thrice("payer", FINALIZE),
  appeal_upheld: [
    ...thrice("provider", "auth.file_external_appeal"),
    ...by("payer", "payer_letter_center.generate_denial"),
  ],
  appeal_overturned: letters("generate_approval"),
  external_appealed: thrice("payer", FINALIZE),
};

const INTAKE_WORK = [
  ...["save_auth_header", "save_diagnoses", "save_requesting_provider"],
  ...[
    "add_line_item",
    "update_line_item",
    "remove_line_item",
    "confirm_decisions",
    "confirm_decisions",
    "confirm_decisions",
  ],
];

/** The arguments that lead to a physician's decision. Chance seldom gives the two denials that an external appeal needs. */
export function towards(decision, tool, status, pick) {
  if (tool === PHYSICIAN) return { decision };
  if (tool === FINALIZE && decision === "partial_approve") return { decision: "partially_approved" };
  const overturns =
    (status === "appealed" && pick % 4 === 0) || (status === "external_appealed" && pick % 2 === 0);
  if (tool === FINALIZE) return { decision: overturns ? "approved" : "denied" };
  if (tool === TRIAGE) return { disposition: "md_review" };
  if (tool === ROUTE) return { override_target: null };
  return tool === CHOOSE ? { final_action: "submit_pa" } : {};
}

function payerWays({ intake, triage, routing, decisions }, status) {
  if (authorization[status] !== live) return [];
  if (!intake) return by("payer", "payer_intake_hub.create_intake_case");
  if (intake.status !== "complete")
    return by("payer", ...INTAKE_WORK.map((verb) => `payer_intake_hub.${verb}`));
  if (!triage && !routing) return by("payer", TRIAGE, TRIAGE, ROUTE);
  if (decisions.at(-1)?.superseded_by === null) return by("payer", FINALIZE, FINALIZE, PHYSICIAN);
  return by(
    "payer",
    ROUTE,
    NURSE,
    PHYSICIAN,
    PHYSICIAN,
    PHYSICIAN,
    FINALIZE,
    "review.save_criteria_evaluation",
    "review.save_md_review",
  );
}

function callWays(status) {
  if (!status || status === "completed") return [];
  if (status === "requested") return thrice("payer", "p2p.offer_slots");
  if (status.startsWith("slot"))
    return [...thrice("provider", "auth.respond_to_peer_to_peer"), ...thrice("payer", "p2p.schedule")];
  const talk = ["p2p_session.send_turn", "p2p_session.send_turn", "p2p_session.get_context", SUMMARY];
  return [...by("provider", ...talk), ...by("payer", ...talk, OUTCOME)];
}
