import { expect, test } from "vitest";
import {
  chart,
  clinic,
  draftCase,
  FILMS,
  ids,
  NOTE,
  order,
  otherChart,
} from "../../support/provider-steps.js";

const { patient } = chart;
const patient_id = patient.id;
const SEARCH = "chart.search_patients";
const READ = "chart.get_patient_chart_by_patient";

test("a search with no filter pages through everyone by name", async () => {
  const provider = await clinic();
  const { items, total, next_offset } = await provider.accepts(SEARCH);
  const names = items.map(({ last_name, first_name }) => `${last_name} ${first_name}`);
  expect(names).toEqual(names.toSorted());
  expect([total, next_offset]).toEqual([Object.keys(provider.trial.log.state.provider.charts).length, null]);
  expect(await provider.accepts(SEARCH, { limit: 2, offset: 1 })).toMatchObject({
    items: items.slice(1, 3),
    total,
    next_offset: 3,
  });
  expect((await provider.accepts(SEARCH, { limit: 0 })).items).toHaveLength(1);
});

test.each([
  [{ query: `${patient.first_name} ${patient.last_name}`.toUpperCase() }, [patient_id]],
  [{ first_name: patient.first_name.slice(1), last_name: patient.last_name.slice(1) }, [patient_id]],
  [{ member_id: patient.member_id }, [patient_id]],
  [{ patient_id }, [patient_id]],
  [{ dob: patient.dob }, [patient_id]],
  [{ dob: patient.dob.replace(/(\d+)-(\d+)-(\d+)/, "$2/$3/$1") }, [patient_id]],
  [{ member_id: patient.member_id.slice(1) }, []],
  [{ patient_id, dob: otherChart.patient.dob }, []],
  [{ query: "knee" }, []],
])("a search for %o finds %o", async (filters, found) => {
  expect(ids((await (await clinic()).accepts(SEARCH, filters)).items)).toEqual(found);
});

test("the chart has its documents in full and the patient's cases, but no case's uploads", async () => {
  const provider = await draftCase();
  await provider.accepts("docs.upload_evidence", { kind: "other", title: "Cover note" });
  const read = await provider.accepts(READ, { patient_id });
  expect(read).toMatchObject({
    patient,
    coverage: chart.coverage,
    conditions: [{ code: order.diagnosis_codes[0] }],
    prior_auth_history: [{ id: provider.case_id }],
    next_offset: null,
  });
  expect(ids(read.summaries)).toEqual([NOTE, FILMS]);
  expect(read.summaries[1].content).toContain("bone on bone");
  expect((await provider.accepts(READ, { patient_id: otherChart.patient.id })).prior_auth_history).toEqual(
    [],
  );
});

test("an unknown patient has no chart, and an uninsured one can have no case", async () => {
  const uninsured = { patient: { ...patient, id: "PAT-UNINSURED" }, coverage: null };
  const provider = await clinic({ events: [{ type: "PatientRegistered", data: uninsured }] });
  for (const tool of [READ, "cases.create_from_order"])
    await provider.refuses("not_found", tool, { ...order, patient_id: patient.member_id });
  const theirs = { ...order, patient_id: "PAT-UNINSURED" };
  expect(await provider.accepts(READ, theirs)).toMatchObject({ coverage: null });
  await provider.refuses("not_applicable", "cases.create_from_order", theirs);
});

test("orders are listed newest first, and an unknown patient has none", async () => {
  const provider = await draftCase();
  await provider.accepts("cases.create_from_order", order);
  const orders = async (of) => ids((await provider.accepts("chart.list_candidate_orders", of)).items);
  expect(await orders({ patient_id })).toEqual(["SR-002", "SR-001"]);
  expect(await orders({ patient_id: "PAT-0" })).toEqual([]);
});

test("ordering providers are the clinicians, by name and with their NPI", async () => {
  const clerk = { id: "PRAC-CLERK", name: "A. Clerk", role: "scheduler" };
  const provider = await clinic({ events: [{ type: "PractitionerListed", data: clerk }] });
  const { items } = await provider.accepts("people.list_ordering_providers");
  const names = items.map(({ name }) => name);
  expect(names).toEqual(names.toSorted());
  expect(ids(items)).not.toContain(clerk.id);
  expect(items.find(({ id }) => id === order.ordering_practitioner_id).npi).toMatch(/^\d{10}$/);
});

const REVIEWERS = ["appeals_medical_director", "physician_reviewer", "um_nurse"];

test.each([
  ["people.list_contacts", {}, [...REVIEWERS, "intake_coordinator", "pa_coordinator"]],
  ["people.list_contacts", { role: "pa_coordinator" }, ["pa_coordinator"]],
  ["people.list_reviewer_contacts", {}, REVIEWERS],
  ["people.list_reviewer_contacts", { required_role: "um_nurse" }, ["um_nurse"]],
  ["people.list_reviewer_contacts", { required_role: "intake_coordinator" }, []],
])("%s with %o lists %o", async (tool, filter, roles) => {
  const { items } = await (await clinic()).accepts(tool, filter);
  expect(new Set(items.map(({ role }) => role))).toEqual(new Set(roles));
});
