import { z } from "zod";
import { maybeText } from "../domain/fields.js";
import { findIntake, type IntakeFile } from "../domain/payer.js";
import { decideCase, recommend, reviewLine } from "../domain/review/decide.js";
import {
  evaluation,
  lineDecision,
  nurseChoice,
  physicianChoice,
  type Reviewer,
} from "../domain/review/events.js";
import type { Json, JsonObject } from "../events/json.js";
import { nurseView, pendDetails, physicianView } from "../projections/review.js";
import { offset, pageSections } from "./paging.js";
import { aboutCase, payerTool, staffId } from "./payer.js";

const note = (description: string) => z.string().default("").describe(description);

const lineFindings = aboutCase.extend({
  line_number: z.int().describe("The intake line under review."),
  review_id: maybeText.describe(
    "To replace the findings of an earlier review, its id. Leave out to start one.",
  ),
  evaluations: z.array(evaluation).nullable().default(null).describe("One for each criterion of the policy."),
  reviewer_id: staffId("The reviewer."),
});

const submission = {
  clinical_notes: note("What the documents show, and your reasoning."),
  info_requested: note("For request_info: exactly what the provider must send. The provider reads this."),
  info_deadline: note("For request_info: the date by which it is due, as YYYY-MM-DD."),
  reviewer_id: staffId("The reviewer."),
};

function savedReview(file: IntakeFile, reviewer: Reviewer, id: string | null) {
  return file.reviews[reviewer].findLast((review) => !id || review.id === id) ?? null;
}

/** The claims and the list of documents grow with the member's history. */
const paged = (
  { claims, documents, ...rest }: JsonObject & { claims: Json[]; documents: Json[] },
  from: number,
) => pageSections({ claims, documents }, from, rest);

export const reviewTools = [
  payerTool({
    name: "review.get_nurse_review_data",
    description:
      "Read what the nurse works from: the intake, the triage record, any line reviews and recommendation so far, the member's claims (which show earlier treatment), and the list of documents. payer_intake_hub.list_documents has their text.",
    input: aboutCase.extend({ offset }),
    find: findIntake,
    view: (file, args, state) => paged(nurseView(file, state), args.offset),
  }),
  payerTool({
    name: "review.save_criteria_evaluation",
    description:
      "As the nurse, record for one service line whether each policy criterion is met, and which documents show it. The case must be triaged. You can revise it by review_id until you submit the recommendation.",
    input: lineFindings,
    find: findIntake,
    decide: reviewLine("nurse"),
    view: (file, args) => ({ nurse_review: savedReview(file, "nurse", args.review_id) }),
  }),
  payerTool({
    name: "review.submit_nurse_case_recommendation",
    description:
      "Close the nurse review. Final, and it seals the nurse's line reviews, so save those first. A nurse cannot deny.",
    input: aboutCase.extend({
      recommendation: nurseChoice.describe(
        "approve: the criteria are met; determination.finalize comes next. escalate: a physician must decide. request_info: pends the case and drafts a pend letter for you to deliver; no determination follows.",
      ),
      ...submission,
    }),
    find: findIntake,
    decide: recommend,
    view: (file, args) => ({
      case_recommendation: file.recommendations.at(-1) ?? null,
      ...(args.recommendation === "request_info" && { missing_information: pendDetails(file) }),
    }),
  }),
  payerTool({
    name: "review.get_md_review_data",
    description:
      "Read what the physician works from: the intake, triage, the nurse's findings and recommendation, any physician reviews and decisions, peer-to-peer requests, appeals, the member's claims, and the list of documents. payer_intake_hub.list_documents has their text.",
    input: aboutCase.extend({ offset }),
    find: findIntake,
    view: (file, args, state) => paged(physicianView(file, state), args.offset),
  }),
  payerTool({
    name: "review.save_md_review",
    description:
      "As the physician, record your own finding on each policy criterion for one service line, and which documents show it. You can revise it by review_id until your final decision, including after a peer-to-peer.",
    input: lineFindings,
    find: findIntake,
    decide: reviewLine("physician"),
    view: (file, args) => ({ md_review: savedReview(file, "physician", args.review_id) }),
  }),
  payerTool({
    name: "review.submit_md_case_decision",
    description:
      "Give the physician's decision, with a determination_rationale and signed_off true. It is final and seals the physician's line reviews, except that p2p_review may be followed, after the call, by approve, deny or partial_approve. determination.finalize then makes the decision the plan's.",
    input: aboutCase.extend({
      decision: physicianChoice.describe(
        "deny needs denial_rationale. partial_approve needs line_item_decisions. request_info needs info_requested and info_deadline; it pends the case and drafts a pend letter. p2p_review opens a peer-to-peer request, to talk with the ordering clinician before an intended denial.",
      ),
      ...submission,
      determination_rationale: note("Why: the criteria that decide the case, and the evidence on each."),
      similar_case_notes: note("How like cases were decided, if that bears on this one."),
      denial_rationale: note("For deny: which criteria are not met."),
      line_item_decisions: z
        .array(lineDecision)
        .nullable()
        .default(null)
        .describe("The decision on each line."),
      signed_off: z
        .boolean()
        .default(false)
        .describe("Your signature. A denial or partial approval needs it."),
    }),
    find: findIntake,
    decide: decideCase,
    view: (file, { decision }) => ({
      case_decision: file.decisions.at(-1) ?? null,
      ...(decision === "request_info" && { missing_information: pendDetails(file) }),
      ...(decision === "p2p_review" && { p2p_request: file.p2p.at(-1)?.request ?? null }),
    }),
  }),
];
