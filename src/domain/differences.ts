/** Where caselog departs from chi-Bench's simulator on purpose. The manual prints this list; each entry has a test. */
export const differences = {
  intake_sealed: "Confirmed intake cannot be edited or confirmed again.",
  line_review_sealed:
    "A line review cannot be added or changed after its reviewer's decision. Calling a peer-to-peer leaves the physician's reviews open.",
  routing_sealed: "A case is routed once, and not after a reviewer has decided.",
  decided_case_sealed: "A case with a determination takes no further review.",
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
    "A pend tells the provider what was requested, not the reviewer's notes, and sets `pend_due_at` when the deadline is a date.",
  payer_sees_member:
    "`get_intake_case` shows the member's coverage, and `list_documents` each document's text.",
} as const;

export type Difference = keyof typeof differences;
