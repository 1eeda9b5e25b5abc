import { expect, test } from "vitest";
import { given } from "../../support/given.js";
import { ROUTINE, withPolicy } from "../../support/payer-steps.js";

test.each([
  ["OH", "stat", 72, "cms"],
  ["OH", "routine", 168, "cms"],
  ["CA", "stat", 24, "state:CA"],
  ["CA", "urgent", 72, "cms"],
  ["TX", "routine", 72, "state:TX"],
  [" ny ", "urgent", 48, "state:NY"],
  ["IL", "routine", 120, "state:IL"],
  [null, "routine", 120, "state:CA"],
])("in %s a %s case has %i hours, by %s", async (state, urgency_level, sla_hours, rule_source) => {
  const due = await (await given("um-triage")).accepts("triage.calculate_sla", { state, urgency_level });
  expect(due).toMatchObject({ sla_hours, rule_source });
  expect(Date.parse(`${due.sla_deadline}Z`) - Date.parse(`${due.receipt_timestamp}Z`)).toBe(
    sla_hours * 3_600_000,
  );
});

test("the gold card is the requesting provider's", async () => {
  const payer = await given("um-triage");
  expect((await payer.accepts("triage.check_gold_card")).gold_card_eligible).toBe(true);
  await payer.refuses("contradicts_record", "triage.check_gold_card", { provider_npi: "1000000000" });
  expect((await (await given("um-intake")).accepts("triage.check_gold_card")).gold_card_eligible).toBe(false);
});

test("a case is triaged once, with a real deadline", async () => {
  const payer = await given("um-triage");
  await payer.refuses("contradicts_record", "triage.set_disposition", {
    ...ROUTINE,
    sla_deadline: "next week",
  });
  await payer.accepts("triage.set_disposition", { ...ROUTINE, sla_deadline: "2026-03-21T03:00:00-05:00" });
  expect((await payer.accepts("triage.get")).triage).toMatchObject({
    disposition: "nurse_review",
    sla_deadline: "2026-03-21T08:00:00",
  });
  expect(payer.file().case.status).toBe("under_review");
  await payer.refuses("sealed", "triage.set_disposition", ROUTINE);
});

test("the gold-card lane approves at once, and writes no letter", async () => {
  const payer = await given("um-triage");
  await payer.accepts("triage.set_disposition", { ...ROUTINE, disposition: "auto_approval" });
  const routed = await payer.accepts("triage.route_case");
  expect(routed).toMatchObject({
    case: { status: "approved", authorization_number: expect.stringMatching(/^AUTH-CASE-/) },
    review_task: null,
  });
  expect(payer.file()).toMatchObject({ determination: { source: "triage_auto_approve" }, letters: [] });
});

test.each([
  [{ notification_only: true }, "notification_only_lane"],
  [{ external_vendor: "V" }, "gold_card_lane"],
  [{ gold_card_eligible: false, external_vendor: "V", delegated_program: "D" }, "external_vendor"],
  [{ gold_card_eligible: false, delegated_program: "D", specialty_program: "S" }, "delegate"],
  [{ gold_card_eligible: false, specialty_program: "S" }, "specialty_program"],
  [{ gold_card_eligible: false }, "standard_um"],
])("with no disposition, policy %o routes to %s", async (policy, lane) => {
  const payer = await withPolicy("um-triage", policy);
  expect((await payer.accepts("triage.route_case")).route_record.recommended_target).toBe(lane);
});

test("a service that needs no authorization has no lane, unless one is chosen", async () => {
  const payer = await withPolicy("um-triage", { authorization_required: false });
  await payer.refuses("not_applicable", "triage.route_case");
  const { review_task } = await payer.accepts("triage.route_case", { override_target: "delegate" });
  expect(review_task).toMatchObject({ queue_name: "delegate", required_role: "um_nurse" });
});
