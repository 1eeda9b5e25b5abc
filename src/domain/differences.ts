/** Where caselog departs from chi-Bench's simulator on purpose. The manual prints this list; each entry has a test. */
export const differences = {
  intake_sealed: "Confirmed intake cannot be edited or confirmed again.",
  line_review_sealed:
    "A line review cannot be added or changed after its reviewer's decision. Calling a peer-to-peer leaves the physician's reviews open.",
  routing_sealed: "A case is routed once, and not after a reviewer has decided.",
  decided_case_sealed: "A case with a determination takes no further triage or review.",
  review_in_order:
    "A step cannot follow a later one: no disposition after a reviewer's decision, no nurse recommendation after the physician's decision, and no physician's decision while the case is pended.",
  p2p_sealed: "A completed peer-to-peer cannot be reopened or given another result, and has one summary.",
  one_outcome_letter: "A determination has one outcome letter. `reissue` corrects it.",
  triage_after_intake: "Triage and routing need a confirmed intake.",
  review_after_triage: "A review needs a disposition or a routing.",
  p2p_outcome_after_call: "A peer-to-peer outcome needs a scheduled call.",
  adverse_needs_physician: "A denial or partial approval must be the one that a physician decided.",
  notice_matches_decision: "A member notice cannot contradict the state of the case.",
  review_of_this_case: "`review_id` must name a review of the same case.",
  line_exists: "A line that is reviewed, decided or removed must exist.",
  case_exists: "An intake can be created only for a case that exists.",
  date_exists: "A date in the intake header must be a real date.",
  decision_after_p2p: "The physician may sign a final decision after a peer-to-peer.",
  p2p_counterpart:
    "Every peer-to-peer has a counterpart, who takes the call once it is scheduled. An offer needs at least one slot.",
  p2p_reschedule: "A call may be offered and scheduled again until its first turn, and not after.",
  route_follows_disposition:
    "`route_case` follows the disposition: a case sent to review is not approved by gold card, `md_review` keeps its physician task, and `auto_approval` approves.",
  staff_ids_free_text: "Staff ids are free text in every tool. The step decides the role.",
  json_strings_decoded: "Objects and lists sent as JSON strings are decoded at any depth.",
  pend_states_request:
    "A pend sends the provider `info_requested`, and the reviewer's notes only if that is empty. It sets `pend_due_at` when the deadline is a date.",
  payer_sees_member:
    "`get_intake_case` shows the member's coverage and claims, and `list_documents` each document's text.",
  first_delivery_stands:
    "A letter keeps the channel and time of its first delivery. `deliveries` lists them all.",
  submission_sealed:
    "A submission is a frozen snapshot. Forms and bundles cannot change while the payer has the case, unless it is pended.",
  closed_case_sealed: "A closed or disenrolled case takes no further write.",
  order_sealed: "`source_order_id` cannot rewrite an order that already has a case.",
  bundle_of_this_case: "`bundle_document_id` must name a bundle of the same case.",
  updates_reach_payer: "Line updates and form answers are applied, and reach the payer with the submission.",
  pend_reply_keeps_intake: "A reply to a pend requeues the review and leaves the confirmed intake as it is.",
  provider_requests_p2p:
    "`request_peer_to_peer` opens a request on a submitted or denied case. An overturn reverses the denial.",
  appeals_decided:
    "`determination.finalize` decides an open appeal, and an overturn issues an authorization number.",
  provider_sees_own_side:
    "The provider sees its own submission, the case's status and what was delivered to it: no draft letter, payer note or edit of the intake.",
  chart_review_sealed: "A case has one chart review.",
  outreach_call_sealed: "A call is recorded once.",
  callback:
    "A summary with `callback_scheduled` allows calling again until that call is summarized, during the assessment too. The member remembers earlier calls.",
  assessment_sealed: "A completed assessment cannot be edited or completed again.",
  one_assessment: "Starting the assessment again resumes it, with its sections kept.",
  care_plan_sealed: "A finalized care plan cannot be edited.",
} as const;

export type Difference = keyof typeof differences;
