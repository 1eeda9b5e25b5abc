import { expect, test } from "vitest";
import { listTools } from "../../../src/index.js";
import {
  CASE,
  clinic,
  DETERMINE,
  draftCase,
  ids,
  LETTER,
  order,
  otherChart,
  PORTAL,
  pendedCase,
  submittedCase,
} from "../../support/provider-steps.js";

const CREATE = "cases.create_from_order";
const onFile = (id, changes) => ({ type: "OrderPlaced", data: { ...order, id, ...changes } });
const requiring = (argument) =>
  listTools("provider")
    .filter(({ inputSchema }) => inputSchema.required?.includes(argument))
    .map(({ name }) => name);

test.each([
  ["standard", 168],
  ["expedited", 72],
])("an order that is %s opens a draft that is due in %i hours", async (priority, hours) => {
  const provider = await clinic();
  const opened = await provider.accepts(CREATE, { ...order, priority, diagnosis_codes: [" M17.11 ", ""] });
  expect(provider.lastEvents()).toEqual(["OrderPlaced", "CaseOpened"]);
  expect(opened).toMatchObject({
    case: { id: CASE, status: "draft", urgency: priority, service_request_id: "SR-001" },
    service_request: { id: "SR-001", diagnosis_codes: ["M17.11"] },
    required_document_kinds: [LETTER.kind],
    workflow_state: { workflow_stage: "pre_submission", action_owner: "provider" },
  });
  const { created_at, decision_due_at } = opened.case;
  expect(Date.parse(`${decision_due_at}Z`) - Date.parse(`${created_at}Z`)).toBe(hours * 3_600_000);
  expect(provider.file()).toBeUndefined();
});

test("the forms follow the code that was ordered, right or wrong", async () => {
  const provider = await draftCase();
  const second = await provider.accepts(CREATE, { ...order, procedure_code: "00000", requested_date: null });
  expect(ids(second.forms)).toEqual(["FORM-REQUEST-CASE-ACT-002"]);
  expect(second.service_request.requested_date).toBe(second.case.created_at);
  expect((await provider.accepts("cases.get_case")).forms).toHaveLength(2);
});

test.each([
  ["incomplete", { diagnosis_codes: [" "] }],
  ["incomplete", { procedure_code: " " }],
  ["incomplete", { description: "" }],
  ["contradicts_record", { requested_date: "2026-02-30" }],
  ["not_found", { ordering_practitioner_id: "PRAC-0" }],
  ["not_found", { source_order_id: "SR-0" }],
  ["not_found", { source_order_id: "SR-OTHER" }],
  ["invalid_arguments", { site_of_service: "clinic" }],
  ["invalid_arguments", { requested_units: 0 }],
])("an order is refused as %s with %o", async (code, changes) => {
  const provider = await clinic({ events: [onFile("SR-OTHER", { patient_id: otherChart.patient.id })] });
  await provider.refuses(code, CREATE, { ...order, ...changes });
});

test("an order on file is rewritten when it is named, and only then", async () => {
  const provider = await clinic({ events: [onFile("SR-001", { description: "On file" })] });
  const orders = async () => (await provider.accepts("chart.list_candidate_orders", order)).items;
  await provider.accepts(CREATE, order);
  expect(await orders()).toMatchObject([{ id: "SR-002" }, { id: "SR-001", description: "On file" }]);
  await provider.accepts(CREATE, { ...order, source_order_id: "SR-001", description: "Reused" });
  expect(await orders()).toMatchObject([{ id: "SR-002" }, { id: "SR-001", description: "Reused" }]);
});

test("cases are listed expedited first, then by latest change, and closed ones only on request", async () => {
  const provider = await draftCase({ order: { priority: "expedited" } });
  for (const _ of [2, 3, 4]) await provider.accepts(CREATE, order);
  await provider.accepts(DETERMINE, { case_id: "CASE-ACT-002", final_action: "gather_more_evidence" });
  await provider.accepts(DETERMINE, { case_id: "CASE-ACT-004", final_action: "do_not_submit" });
  const listed = async (status) => ids((await provider.accepts("cases.list_cases", { status })).items);
  expect(await listed(null)).toEqual([CASE, "CASE-ACT-002", "CASE-ACT-003"]);
  expect(await listed("docs_needed")).toEqual(["CASE-ACT-002"]);
  expect(await listed("closed")).toEqual(["CASE-ACT-004"]);
  await provider.refuses("invalid_arguments", "cases.list_cases", { status: "open" });
});

test("a case shows what was sent and whose move it is", async () => {
  expect(await (await submittedCase()).accepts("cases.get_case")).toMatchObject({
    submission_packets: [{ channel: "portal" }],
    payer_intake_case: { case_id: CASE },
    next_actions: ["check_status"],
    workflow_state: { workflow_stage: "payer_intake", action_owner: "payer" },
  });
});

test.each(requiring("case_id"))("%s refuses a case that only the payer has, or no case id", async (tool) => {
  const provider = await draftCase();
  const [case_id] = Object.keys(provider.trial.log.state.payer.cases);
  const file = { filename: "a.txt", mime_type: "text/plain", file_bytes: "a" };
  const words = { note: "n", rationale: "r", final_action: "submit_pa", request_id: "P2P-0" };
  const rest = { ...LETTER, ...PORTAL, ...file, ...words, answers: {}, document_ids: [] };
  await provider.refuses("contradicts_record", tool, { ...rest, case_id });
  await provider.refuses("invalid_arguments", tool, { ...rest, case_id: null });
});

test("listing messages marks none as read, and reading one does not answer it", async () => {
  const provider = await pendedCase();
  const unread = async () => (await provider.accepts("cases.get_case")).summary.unread_message_count;
  const { items } = await provider.accepts("inbox.list_messages", { case_id: null });
  expect(items).toMatchObject([{ kind: "pend_request", body: expect.stringContaining("radiographs") }]);
  expect(await unread()).toBe(1);

  const message_id = items[0].id;
  const { message } = await provider.accepts("inbox.read_message", { message_id });
  expect(message).toMatchObject({ read_at: expect.any(String), action_required: true });
  expect([await unread(), provider.status()]).toEqual([0, "pended_action_required"]);
  expect((await provider.accepts("inbox.read_message", { message_id })).message).toEqual(message);
  expect(provider.lastEvents()).toEqual([]);
});

test("an unknown case has no messages, and an unknown message cannot be read", async () => {
  const provider = await pendedCase();
  expect((await provider.accepts("inbox.list_messages", { case_id: "CASE-0" })).items).toEqual([]);
  await provider.refuses("not_found", "inbox.read_message", { message_id: "MSG-0" });
});
