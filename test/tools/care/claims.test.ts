import { expect, test } from "vitest";
import { submittedClaim } from "../../../src/domain/claims/events.js";
import { addDays, dateOf } from "../../../src/domain/time.js";
import { settle } from "../../../src/engine/execute.js";
import { worldOf } from "../../../src/engine/world.js";
import { simulatedPeople } from "../../../src/index.js";
import { caseAt, givenReferral, OPEN, wholeChart } from "../../support/care-steps.js";
import { given } from "../../support/given.js";

const claim = (changes) =>
  submittedClaim.parse({
    id: "CLM-1",
    setting: "office",
    service_date: "2026-03-01",
    code: "99213",
    description: "Office visit",
    billed: 200,
    ...changes,
  });

const submit = (state, ...claims) =>
  settle(
    state,
    claims.map((data) => ({ type: "ClaimSubmitted", data })),
    state.payer.clock,
    simulatedPeople(),
  );

async function adjudicated(state, changes) {
  const settled = await submit(state, claim(changes));
  expect(settled.events.map(({ type }) => type)).toEqual(["ClaimSubmitted", "ClaimAdjudicated"]);
  const [payers, managers] = ["payer", "cm"].map((side) =>
    settled.state[side].claims[changes.patient_id].at(-1),
  );
  expect(managers).toEqual(payers);
  return payers;
}

const NOT_COVERED = { status: "denied", paid: 0, denial_reason: expect.stringContaining("Not covered") };

test.each([
  ["2026-01-31", NOT_COVERED],
  ["2026-02-01", { status: "paid", paid: 120, denial_reason: null }],
  ["2026-02-28", { status: "paid", paid: 120, denial_reason: null }],
  ["2026-03-01", NOT_COVERED],
])(
  "with coverage for February alone, care on %s is adjudicated by its date",
  async (service_date, outcome) => {
    const { trial, file } = await given("um-triage");
    const { patient_id } = file().case;
    const state = structuredClone(trial.log.state);
    Object.assign(state.payer.members[patient_id].coverage, {
      effective_date: "2026-02-01",
      termination_date: "2026-02-28",
    });
    expect(await adjudicated(state, { patient_id, service_date })).toMatchObject(outcome);
  },
);

test("a claim for someone who is not a member is denied", async () => {
  const { trial } = await given("um-triage");
  expect(await adjudicated(trial.log.state, { patient_id: "PAT-0" })).toMatchObject(NOT_COVERED);
});

test("a claim that quotes an authorization is paid only if it was issued to that member", async () => {
  const payer = await given("um-triage");
  await payer.accepts("triage.route_case");
  const { state } = payer.trial.log;
  const { patient_id, authorization_number } = payer.file().case;
  const another = Object.keys(state.payer.members).find((id) => id !== patient_id);
  const notTheirs = { status: "denied", paid: 0, denial_reason: expect.stringContaining("authorization") };
  expect(await adjudicated(state, { patient_id, authorization_number })).toMatchObject({
    status: "paid",
    authorization_number: expect.stringMatching(/^AUTH-/),
  });
  expect(await adjudicated(state, { patient_id: another, authorization_number })).toMatchObject(notTheirs);
  expect(await adjudicated(state, { patient_id, authorization_number: "AUTH-0" })).toMatchObject(notTheirs);
});

test("a claim for a visit names that visit in the member's chart, and a pharmacy fill names none", async () => {
  const care = await given("cm-001");
  await care.accepts("cm_intake.open_case", { referral_id: care.key.referral_id, ...OPEN });
  const { claims, encounters } = await wholeChart(care);
  const linked = claims.filter(({ encounter_id }) => encounter_id !== null);
  expect(linked.map(({ encounter_id }) => encounter_id).sort()).toEqual(
    encounters.map(({ id }) => id).sort(),
  );
  for (const { encounter_id, service_date } of linked)
    expect(JSON.stringify(encounters.find(({ id }) => id === encounter_id))).toContain(service_date);
  const fills = claims.filter(({ setting }) => setting === "pharmacy");
  expect(new Set(fills.map(({ encounter_id }) => encounter_id))).toEqual(new Set([null]));
});

test("the chart's utilization counts the member's own claims of the last 365 days", async () => {
  const { task, patient_id } = await givenReferral();
  const before = (await wholeChart(await caseAt("intake_complete"))).utilization;
  const daysAgo = (days) => dateOf(addDays(task.world.state.cm.clock, -days));
  const { events } = await submit(
    task.world.state,
    claim({ id: "CLM-1", patient_id, setting: "inpatient", service_date: daysAgo(365) }),
    claim({ id: "CLM-2", patient_id, setting: "inpatient", service_date: daysAgo(366) }),
    claim({ id: "CLM-3", patient_id, setting: "emergency", service_date: daysAgo(1) }),
    claim({ id: "CLM-4", patient_id, setting: "pharmacy", service_date: daysAgo(1) }),
    claim({ id: "CLM-5", patient_id: "PAT-0", setting: "office", service_date: daysAgo(1) }),
  );
  const care = await caseAt("intake_complete", { world: worldOf([...task.world.events, ...events]) });
  expect((await wholeChart(care)).utilization).toEqual({
    since: daysAgo(365),
    admissions: before.admissions + 1,
    emergency_visits: before.emergency_visits + 1,
    office_visits: before.office_visits,
  });
});

test.each([
  ["um-intake", "payer_intake_hub.get_intake_case"],
  ["um-nurse-review", "review.get_nurse_review_data"],
  ["um-md-review", "review.get_md_review_data"],
])("in %s, %s shows the member's claims, newest first and without the money", async (id, tool) => {
  const { task, file } = await given(id);
  const { patient_id } = file().case;
  const { events } = await submit(
    task.world.state,
    claim({ id: "CLM-OLD", patient_id, service_date: "2020-01-01" }),
    claim({ id: "CLM-NEW", patient_id, service_date: dateOf(task.world.state.payer.clock) }),
    claim({ id: "CLM-OTHER", patient_id: "PAT-0" }),
  );
  const { claims } = await (
    await given({ ...task, world: worldOf([...task.world.events, ...events]) })
  ).accepts(tool);
  const ids = claims.map((shown) => shown.id);
  expect([ids[0], ids.at(-1)]).toEqual(["CLM-NEW", "CLM-OLD"]);
  expect(ids).not.toContain("CLM-OTHER");
  expect(claims[0]).toMatchObject({ code: "99213", status: "paid" });
  for (const key of ["billed", "paid", "denial_reason"]) expect(claims[0]).not.toHaveProperty(key);
});
