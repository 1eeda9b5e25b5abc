import { z } from "zod";
import { findCareFile } from "../domain/care.js";
import { disenroll, findReferral, openCase, reviewChart } from "../domain/referrals/decide.js";
import { carePriority, careProgram, chartFindings } from "../domain/referrals/events.js";
import { lookup } from "../events/json.js";
import { utilization } from "../projections/claims.js";
import { careChartSections, referralQueue, referralView } from "../projections/referrals.js";
import { careTool, ofCareCase } from "./care.js";
import { bareList, offset, pageSections } from "./paging.js";

const ofReferral = z.object({ referral_id: z.string() });

export const referralTools = [
  careTool({
    name: "cm_intake.list_referral_queue",
    description:
      "List the members referred to care management. Start here. A case goes: open it, review the chart, phone the member for consent and their own account, record the assessment, then write and finalize the care plan. A member who declines is disenrolled.",
    input: z.object({ offset }),
    find: referralQueue,
    view: (queue, args) => bareList(queue, args.offset),
  }),
  careTool({
    name: "cm_intake.get_referral",
    description:
      "Read one referral: who the member is, who referred them and why, their diagnoses, utilization flags and risk score.",
    input: ofReferral,
    find: findReferral,
    view: (referral, _, state) => referralView(referral, state),
  }),
  careTool({
    name: "cm_intake.open_case",
    description:
      "Open the referral's case, which gives you the chart. The priority and program are final, so choose them from the referral.",
    input: ofReferral.extend({ priority: carePriority, program: careProgram }),
    find: findReferral,
    decide: openCase,
    view: ({ case_id }, _, state) => lookup(state.cases, case_id)?.case ?? {},
  }),
  careTool({
    name: "cm_intake.disenroll_case",
    description:
      "End a case without a care plan, as when the member declines. Final. Record the call first, with cm_outreach.end_outreach_call.",
    input: ofCareCase.extend({ reason: z.string() }),
    find: findCareFile,
    decide: disenroll,
    view: (file) => file.case,
  }),
  careTool({
    name: "cm_chart.get_chart_data",
    description:
      "Read the member's chart once the case is open: conditions, visits, drugs, results, the full text of documents, claims, and under `utilization` the last 12 months' counts of those claims. If next_offset is not null, there is more: call again with it.",
    input: ofCareCase.extend({ offset }),
    find: findCareFile,
    view(file, args, state) {
      const chart = lookup(state.charts, file.case.patient_id);
      return {
        patient: chart?.patient ?? null,
        coverage: chart?.coverage ?? null,
        utilization: utilization(state, file.case.patient_id),
        ...pageSections(careChartSections(file, state), args.offset),
      };
    },
  }),
  careTool({
    name: "cm_chart.submit_chart_review",
    description:
      "Record what you found in the chart, before you call the member. Final. The call cannot start without it.",
    input: ofCareCase.extend({ review: chartFindings }),
    find: findCareFile,
    decide: reviewChart,
    view: (file) => file.review ?? {},
  }),
];
