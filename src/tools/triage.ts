import { z } from "zod";
import { lane } from "../domain/cases/events.js";
import { maybeInt, maybeText } from "../domain/fields.js";
import { findIntake, openTask } from "../domain/payer.js";
import { Refusal, refuse } from "../domain/refusal.js";
import { deadline } from "../domain/triage/deadlines.js";
import { routeCase, setDisposition } from "../domain/triage/decide.js";
import { disposition, urgencyLevel } from "../domain/triage/events.js";
import { triageView } from "../projections/triage.js";
import { aboutCase, payerTool, staffId } from "./payer.js";

const urgency = urgencyLevel.describe(
  "stat: life or limb is at risk now. urgent: waiting the routine time could harm the member. routine: all else.",
);

export const triageTools = [
  payerTool({
    name: "triage.get",
    description:
      "Read a case's intake with its triage record and routing. Each of those two is null until it is set.",
    input: aboutCase,
    find: findIntake,
    view: triageView,
  }),
  payerTool({
    name: "triage.calculate_sla",
    description:
      "Work out when a decision is due: the stricter of the federal and the state's turnaround, counted from receipt. Stores nothing; pass sla_deadline, sla_hours and rule_source on to set_disposition.",
    input: aboutCase.extend({
      urgency_level: urgency,
      state: maybeText.describe("The member's two-letter state. Defaults to the one in the intake header."),
    }),
    find: findIntake,
    view: ({ intake }, args) => deadline(intake, args.urgency_level, args.state),
  }),
  payerTool({
    name: "triage.check_gold_card",
    description:
      "Ask whether the requesting provider holds a gold card for this service, which exempts it from clinical review. Stores nothing; pass the answer on to set_disposition.",
    input: aboutCase.extend({
      provider_npi: maybeText.describe("Defaults to the requesting provider's, and must match it."),
      service_category: maybeText.describe("Only echoed back."),
    }),
    find(state, args) {
      const file = findIntake(state, args);
      if (file instanceof Refusal) return file;
      const npi = file.intake.requesting_provider?.npi;
      if (!npi || !args.provider_npi || npi === args.provider_npi) return file;
      return refuse("contradicts_record", `The requesting provider's NPI is ${npi}. Leave provider_npi out.`);
    },
    view: ({ intake, policy }, args) => ({
      case_id: intake.case_id,
      provider_npi: args.provider_npi || (intake.requesting_provider?.npi ?? null),
      service_category: args.service_category,
      gold_card_eligible: policy.gold_card_eligible,
    }),
  }),
  payerTool({
    name: "triage.set_disposition",
    description:
      "Record the urgency, the deadline and who reviews the case. Needs a confirmed intake, and is final. Call calculate_sla and check_gold_card first, and route_case after.",
    input: aboutCase.extend({
      urgency_level: urgency,
      sla_deadline: z.string().describe("The ISO time from calculate_sla."),
      sla_hours: maybeInt,
      sla_rule_source: maybeText.describe("The rule_source from calculate_sla."),
      gold_card_eligible: z.boolean().default(false).describe("The answer from check_gold_card."),
      disposition: disposition
        .default("nurse_review")
        .describe(
          "auto_approval: no review, for a gold card or a service that needs only notification. nurse_review: the usual first review. md_review: straight to a physician.",
        ),
      disposition_reason: z.string().default(""),
      actor: staffId("Who triaged it."),
    }),
    find: findIntake,
    decide: setDisposition,
    view: ({ triage }) => ({ triage }),
  }),
  payerTool({
    name: "triage.route_case",
    description:
      "Send the case down the lane that its disposition and policy call for. Final. After auto_approval this approves the case and issues its authorization number at once, leaving only the letter. Otherwise it queues the review, which you then do with the review tools, whatever the lane.",
    input: aboutCase.extend({
      actor: z.string().default("agent").describe("Who routed it."),
      override_target: lane
        .nullable()
        .default(null)
        .describe(
          "Leave out unless the usual lane is wrong. The gold-card and notification lanes approve at once.",
        ),
    }),
    find: findIntake,
    decide: routeCase,
    view: (file) => ({ case: file.case, route_record: file.routing, review_task: openTask(file) ?? null }),
  }),
];
