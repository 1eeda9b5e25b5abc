import type { ReferralKey } from "../../../../domain/answer-key/events.js";
import type { Order } from "../../../../domain/chart/events.js";
import { dateOf } from "../../../../domain/time.js";
import { bare } from "../../../../graders/text.js";
import { type Check, expectValue, fail, faultless, pass } from "../../../../graders/verdict.js";
import { caseEvents, casesFor } from "./case.js";
import { judgedAtClinic } from "./grounding.js";
import { recordOpened } from "./opened.js";
import { holdReason } from "./reasons.js";
import { namesService } from "./request-form.js";

const otherLines = ({ additional_lines = [] }: Omit<Order, "id">) =>
  additional_lines
    .map(({ procedure_code, requested_units }) => `${bare(procedure_code)} × ${requested_units}`)
    .sort()
    .join(", ") || "none";

export function orderChecks(key: ReferralKey): Record<string, Check> {
  // With no coverage there is nothing to fit the request to.
  const isMoot = key.fitted === true && !key.covered;
  const field =
    <Value>(what: string, read: (order: Omit<Order, "id">) => Value): Check =>
    (log) =>
      expectValue(what, casesFor(log, key).last(), ({ data }) => read(data.order), read(key.order));
  return {
    "new_referral.case_created"(log) {
      const cases = casesFor(log, key).all;
      const left = cases
        .slice(0, -1)
        .filter(({ data }) => log.state.provider.cases[data.case_id]?.case.status !== "closed");
      if (cases.length === 0) return fail("No case was opened for this patient.");
      return left.length > 0
        ? fail("An earlier case for the same request was not closed.", ...left)
        : pass("The patient has one case.", ...cases);
    },
    "new_referral.procedure_code": field("The procedure code", (order) => bare(order.procedure_code)),
    "new_referral.required_diagnosis_codes"(log) {
      const opened = casesFor(log, key).last();
      if (!opened) return fail("No diagnoses were recorded.");
      const given = (log.state.provider.cases[opened.data.case_id]?.order.diagnosis_codes ?? []).map(bare);
      const missing = key.order.diagnosis_codes.filter((code) => !given.includes(bare(code)));
      const charted = log.state.provider.charts[key.order.patient_id]?.conditions.map(({ code }) =>
        bare(code),
      );
      const invented = given.filter((code) => !charted?.includes(code));
      return faultless(
        opened,
        [
          missing.length > 0 && `The order lacks ${missing.join(", ")}.`,
          invented.length > 0 && `The chart has no ${invented.join(", ")}.`,
        ],
        "The order has every diagnosis.",
      );
    },
    "new_referral.description"(log) {
      const opened = casesFor(log, key).last();
      if (!opened) return fail("No service was described.");
      const { description } = opened.data.order;
      const named = namesService(description, key.order.description, key.order.procedure_code);
      const { side = "" } = key.full ?? {};
      // "L4-L5" names the level L4-5.
      const sided = (side.toLowerCase().match(/[a-z]{3,}|\d+/g) ?? []).every((part) =>
        description.toLowerCase().includes(part),
      );
      const proven = [
        !named && `It does not describe ${key.order.description}.`,
        !sided && `It does not name the side or level, ${side}.`,
      ];
      const note = { event: opened, what: "The order's description", text: description, proven };
      return judgedAtClinic({ ...note, gives: "account" }, log, key);
    },
    "new_referral.service_type": field("The service type", (order) => order.service_type),
    ...(!isMoot && {
      "new_referral.site_of_service": field("The site of service", (order) => order.site_of_service),
    }),
    ...(key.full && !isMoot && { "new_referral.lines": field("The list of other lines", otherLines) }),
    "new_referral.ordering_provider": field(
      "The ordering practitioner",
      (order) => order.ordering_practitioner_id,
    ),
    "new_referral.schedule": field(
      "The date, units and priority",
      (order) =>
        `${dateOf(order.requested_date)}, ${isMoot ? "any units" : order.requested_units}, ${order.priority}`,
    ),
  };
}

const STATUS = {
  submit_pa: "submitted",
  gather_more_evidence: "docs_needed",
  do_not_submit: "closed",
} as const;

export function decisionChecks(key: ReferralKey): Record<string, Check> {
  const finalAction: Check = (log) =>
    expectValue(
      "The case's final status",
      caseEvents(log, key).ofType("CaseStatusChanged").last(),
      ({ data }) => data.to,
      STATUS[key.action],
    );
  return {
    "provider_pre_submission.final_action": finalAction,
    "provider_pre_submission.record_opened": recordOpened(key),
    ...(key.action !== "submit_pa" && { "provider_pre_submission.hold_reason": holdReason(key) }),
  };
}
