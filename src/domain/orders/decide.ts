import { lookup } from "../../events/json.js";
import { authorizationCase, type Message } from "../cases/events.js";
import type { Order } from "../chart/events.js";
import type { Decision } from "../decision.js";
import { isBlank } from "../fields.js";
import { requirements } from "../forms/events.js";
import { contentId } from "../ids.js";
import type { CoveredChart, ProviderState } from "../provider.js";
import { type Refusal, refuse } from "../refusal.js";
import { neverSealed, type Sealed, sealed, step } from "../step.js";
import { addHours, parseTime } from "../time.js";

const HOURS_TO_DECIDE = { standard: 168, expedited: 72 };

type CreateFromOrder = Omit<Order, "id" | "requested_date"> & {
  source_order_id: string | null;
  requested_date: string | null;
};

function nextNumber(ids: string[], prefix: string): string {
  const numbers = ids.filter((id) => id.startsWith(prefix)).map((id) => Number(id.slice(prefix.length)));
  return String(Math.max(0, ...numbers.filter(Number.isSafeInteger)) + 1).padStart(3, "0");
}

export const createFromOrder = step({
  check: faultIn,
  sealed: whenOrderHasCase,
  decide: (
    chart: CoveredChart,
    command: CreateFromOrder,
    now: string,
    state: ProviderState,
  ): Decision<"provider"> => {
    const { source_order_id, ...details } = command;
    const diagnosis_codes = command.diagnosis_codes.map((code) => code.trim()).filter(Boolean);
    const requested_date = parseTime(command.requested_date ?? now) ?? now;

    const orderIds = [...Object.values(state.cases).map((file) => file.order), ...chart.orders].map(
      ({ id }) => id,
    );
    const numberAfter = (taken: string[], prefix: string) =>
      state.separated
        ? contentId(prefix, details.patient_id, details, taken)
            .slice(prefix.length + 1)
            .toUpperCase()
        : nextNumber(taken, `${prefix}-`);
    const id = source_order_id || `SR-${numberAfter(orderIds, "SR")}`;
    const order: Order = {
      ...details,
      id,
      procedure_code: command.procedure_code.trim(),
      diagnosis_codes,
      requested_date,
    };
    const number = numberAfter(Object.keys(state.cases), "CASE-ACT");
    const opened = authorizationCase.parse({
      id: `CASE-ACT-${number}`,
      external_case_id: `PA-ACT-${number}`,
      patient_id: order.patient_id,
      service_request_id: id,
      status: "draft",
      urgency: order.priority,
      requested_by: order.ordering_practitioner_id,
      assigned_to: state.contacts.find(({ role }) => role === "pa_coordinator")?.id,
      created_at: now,
      updated_at: now,
      decision_due_at: addHours(now, HOURS_TO_DECIDE[order.priority]),
    });
    // What the payer asks for follows from the code alone, so it says nothing of whether the code is right.
    const asked =
      lookup(state.requirements, order.procedure_code.toUpperCase()) ??
      lookup(state.requirements, "*") ??
      requirements.parse({ procedure_code: order.procedure_code });
    return [
      { type: "OrderPlaced", data: order },
      { type: "CaseOpened", data: { case_id: opened.id, case: opened, order, requirements: asked } },
    ];
  },
});

function whenOrderHasCase(
  _chart: CoveredChart,
  { source_order_id: orderId }: CreateFromOrder,
  state: ProviderState,
): Sealed | undefined {
  const taken = Object.values(state.cases).find(({ order }) => order.id === orderId);
  return (
    taken &&
    sealed(`Order ${orderId} already has case ${taken.case.id}. Leave source_order_id out.`, "order_sealed")
  );
}

export function findMessage(state: ProviderState, { message_id }: { message_id: string }): Message | Refusal {
  const messages = Object.values(state.cases).flatMap((file) => file.messages);
  return (
    messages.find(({ id }) => id === message_id) ??
    refuse("not_found", `There is no message ${message_id}. See inbox.list_messages.`)
  );
}

export const readMessage = step({
  sealed: neverSealed,
  decide: ({ id, case_id, read_at }: Message): Decision<"provider"> => {
    return read_at ? [] : [{ type: "MessageRead", data: { case_id, message_id: id } }];
  },
});

function faultIn(chart: CoveredChart, command: CreateFromOrder, state: ProviderState): Refusal | undefined {
  const orderId = command.source_order_id;
  if (
    command.diagnosis_codes.every(isBlank) ||
    isBlank(command.procedure_code) ||
    isBlank(command.description)
  )
    return refuse("incomplete", "Give a procedure_code, a description and at least one diagnosis code.");
  if (command.requested_date !== null && !parseTime(command.requested_date))
    return refuse(
      "contradicts_record",
      `requested_date: "${command.requested_date}" is not a real date. Write it as YYYY-MM-DD.`,
    );
  if (!lookup(state.practitioners, command.ordering_practitioner_id))
    return refuse(
      "not_found",
      `There is no practitioner ${command.ordering_practitioner_id}. See people.list_ordering_providers.`,
    );
  if (orderId && !chart.orders.some(({ id }) => id === orderId))
    return refuse(
      "not_found",
      `This patient has no order ${orderId}. Leave source_order_id out to write a new order.`,
    );
  return undefined;
}
