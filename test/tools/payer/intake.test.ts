import { expect, test } from "vitest";
import { given } from "../../support/given.js";
import { ANSWERS, givenChanged } from "../../support/payer-steps.js";

const hub = (tool) => `payer_intake_hub.${tool}`;

test("the queue shows each case at its stage", async () => {
  const { result, next_offset } = await (await given("um-intake")).accepts(hub("list_intake_queue"));
  const stages = result.map(({ workflow_state }) => workflow_state.stage_detail);
  expect(stages).toEqual(expect.arrayContaining(["new", "triage", "nurse_review", "md_review", "requested"]));
  expect(next_offset).toBeNull();
});

test("a header save sets only the keys sent, and null clears", async () => {
  const payer = await given("um-intake");
  await payer.accepts(hub("save_auth_header"), {
    data: { owner: "me", court_ordered: true, state_date: "3/5/2026" },
  });
  const saved = await payer.accepts(hub("save_auth_header"), { data: { method: null, court_ordered: null } });
  expect(saved).toMatchObject({
    status: "in_progress",
    owner: "me",
    state: "IL",
    state_date: "2026-03-05",
    method: null,
    court_ordered: false,
  });
});

test("diagnoses are replaced by a list, and kept by an empty one", async () => {
  const payer = await given("um-intake");
  await payer.accepts(hub("save_diagnoses"), { data: { diagnoses: [{ name: "a", code: "A00" }] } });
  await payer.accepts(hub("save_diagnoses"), { data: { diagnoses: [{ name: "b", code: "B00" }] } });
  const saved = await payer.accepts(hub("save_diagnoses"), { data: { diagnosis_type: "medical" } });
  expect(saved.diagnoses).toEqual([{ name: "b", code: "B00", code_set: "ICD10", is_primary: false }]);
  expect(saved.diagnosis_type).toBe("medical");
});

test("the requesting provider is replaced whole", async () => {
  const payer = await given("um-intake");
  await payer.accepts(hub("save_requesting_provider"), { data: { npi: "1", provider_name: "A" } });
  const saved = await payer.accepts(hub("save_requesting_provider"), { data: { npi: "2" } });
  expect(saved.requesting_provider).toMatchObject({ npi: "2", provider_name: null });
});

test("lines are added, replaced and removed without renumbering", async () => {
  const payer = await givenChanged("um-intake", (event) =>
    event.type === "IntakeOpened"
      ? { ...event, data: { ...event.data, line_items: event.data.line_items.slice(0, 1) } }
      : event,
  );
  await payer.accepts(hub("add_line_item"), {
    item_data: { line_number: 0, start_date: "04-01-2026", end_date: " " },
  });
  expect(payer.file().intake.line_items[1]).toMatchObject({
    line_number: 2,
    start_date: "2026-04-01",
    end_date: null,
  });
  await payer.accepts(hub("update_line_item"), {
    line_number: 2,
    item_data: { line_number: 9, requested_units: 3 },
  });
  const { line_items } = await payer.accepts(hub("remove_line_item"), { line_number: 1 });
  expect(line_items).toMatchObject([{ line_number: 2, requested_units: 3, start_date: null }]);
});

test("a line or date that does not exist is refused", async () => {
  const payer = await given("um-intake");
  await payer.refuses("contradicts_record", hub("update_line_item"), {
    line_number: 7,
    item_data: { line_number: 7 },
  });
  await payer.refuses("contradicts_record", hub("add_line_item"), {
    item_data: { line_number: 2, end_date: "2026-02-30" },
  });
});

test("a false answer is recorded and blocks nothing", async () => {
  const payer = await given("um-intake");
  const saved = await payer.accepts(hub("confirm_decisions"), { ...ANSWERS, member_eligible: false });
  expect(saved).toMatchObject({ status: "complete", decision_member_eligible: false });
  expect((await payer.accepts(hub("get_intake_case"))).workflow_state.stage_detail).toBe("triage");
});

test("an intake is created once, for a case that has none", async () => {
  const payer = await givenChanged("um-intake", (event) => (event.type === "IntakeOpened" ? [] : event));
  await payer.refuses("out_of_turn", hub("get_intake_case"));
  const created = await payer.accepts(hub("create_intake_case"), { auth_type: "rx" });
  expect(created).toMatchObject({ status: "new", auth_type: "rx" });
  expect(await payer.accepts(hub("create_intake_case"), { auth_type: "ip" })).toEqual(created);
  expect(payer.lastEvents()).toEqual([]);
});

test("one document can be read alone, and an unknown case has none", async () => {
  const payer = await given("um-intake");
  const { items } = await payer.accepts(hub("list_documents"));
  expect((await payer.accepts(hub("list_documents"), { document_id: items[1].id })).items).toEqual([
    items[1],
  ]);
  await payer.refuses("not_found", hub("list_documents"), { document_id: "DOC-0" });
  expect((await payer.accepts(hub("list_documents"), { case_id: "constructor" })).items).toEqual([]);
});

test("a document too long for one result comes in parts that add up to it", async () => {
  const content = "Ünïcode line of a very long chart.\n".repeat(6000);
  const payer = await givenChanged("um-intake", (event) =>
    event.data.kind === "intake_request_form" ? { ...event, data: { ...event.data, content } } : event,
  );
  let read = "";
  for (let offset = 0; offset !== null; ) {
    const page = await payer.accepts(hub("list_documents"), {
      offset,
      document_id: payer.file().documents[0].id,
    });
    expect(page.shortened).toBeUndefined();
    read += page.items.map((item) => item.content).join("");
    offset = page.next_offset;
  }
  expect(read).toBe(content);
});
