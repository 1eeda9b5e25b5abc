import type { Decision, EventFrom } from "../decision.js";
import type { Difference } from "../differences.js";
import { isBlank } from "../fields.js";
import { recordId } from "../ids.js";
import { type CaseFile, findCase, type IntakeFile, type PayerState } from "../payer.js";
import { Refusal, refuse } from "../refusal.js";
import { neverSealed, type Sealed, sealed, step } from "../step.js";
import { parseDate } from "../time.js";
import {
  type Diagnosis,
  type HeaderChanges,
  type Intake,
  type IntakeAnswers,
  intake,
  type LineItem,
  type ProviderDetails,
} from "./events.js";

export function findCaseForIntake(state: PayerState, args: { case_id: string }): CaseFile | Refusal {
  const file = findCase(state, args);
  return file instanceof Refusal ? refuse(file.code, file.message, "case_exists") : file;
}

export const createIntake = step({
  sealed: neverSealed,
  decide: (file: CaseFile, { auth_type }: Pick<Intake, "auth_type">, now: string): Decision<"payer"> => {
    if (file.intake) return [];
    const case_id = file.case.id;
    const opened = { id: recordId("intake", case_id), case_id, auth_type, status: "new", received_at: now };
    return [{ type: "IntakeOpened", data: intake.parse(opened) }];
  },
});

/** Intake is a draft until it is confirmed, and final after. */
function whileDraft<Command>(edit: (draft: Intake, command: Command) => EventFrom<"payer"> | Refusal) {
  return step({
    sealed: whenConfirmed,
    decide: (file: IntakeFile, command: Command): Decision<"payer"> => {
      const event = edit(file.intake, command);
      return event instanceof Refusal ? event : [event];
    },
  });
}

export const saveHeader = whileDraft(({ case_id }, { data }: { data: HeaderChanges }) => {
  const dates = normalDates(data, ["request_date", "state_date"], "date_exists");
  if (dates instanceof Refusal) return dates;
  return { type: "IntakeHeaderSaved", data: { case_id, header: { ...data, ...dates } } };
});

export const saveDiagnoses = whileDraft(
  (draft, { data }: { data: { diagnosis_type: string | null; diagnoses: Diagnosis[] } }) => ({
    type: "DiagnosesSaved",
    data: {
      case_id: draft.case_id,
      diagnosis_type: data.diagnosis_type ?? draft.diagnosis_type,
      diagnoses: data.diagnoses.length > 0 ? data.diagnoses : draft.diagnoses,
    },
  }),
);

export const saveRequestingProvider = whileDraft(({ case_id }, { data }: { data: ProviderDetails }) => ({
  type: "RequestingProviderSaved",
  data: { case_id, provider: data },
}));

export const addLineItem = whileDraft((draft, { item_data }: { item_data: LineItem }) => {
  const highest = Math.max(0, ...draft.line_items.map((line) => line.line_number));
  const line_number = item_data.line_number || highest + 1;
  if (!Number.isSafeInteger(line_number))
    return refuse("limit_exceeded", "Give the line a number of its own.");
  return saveLine("LineItemAdded", draft, line_number, item_data);
});

export const updateLineItem = whileDraft(
  (draft, { line_number, item_data }: { line_number: number; item_data: LineItem }) =>
    missingLine(draft, line_number) ?? saveLine("LineItemUpdated", draft, line_number, item_data),
);

export const removeLineItem = whileDraft(
  (draft, { line_number }: { line_number: number }) =>
    missingLine(draft, line_number, "line_exists") ?? {
      type: "LineItemRemoved",
      data: { case_id: draft.case_id, line_number },
    },
);

export const confirmIntake = whileDraft(({ case_id }, answers: IntakeAnswers) => ({
  type: "IntakeConfirmed",
  data: { ...answers, case_id },
}));

export function missingLine(
  record: Intake,
  lineNumber: number,
  difference?: Difference,
): Refusal | undefined {
  const numbers = record.line_items.map((line) => line.line_number);
  if (numbers.includes(lineNumber)) return undefined;
  const lines = numbers.length > 0 ? `Its lines are ${numbers.join(", ")}.` : "It has no lines.";
  return refuse(
    "contradicts_record",
    `Case ${record.case_id} has no line ${lineNumber}. ${lines}`,
    difference,
  );
}

function saveLine(
  type: "LineItemAdded" | "LineItemUpdated",
  { case_id }: Intake,
  line_number: number,
  item: LineItem,
): EventFrom<"payer"> | Refusal {
  const dates = normalDates(item, ["request_date", "start_date", "end_date"]);
  if (dates instanceof Refusal) return dates;
  return { type, data: { case_id, line_number, item: { ...item, ...dates, line_number } } };
}

function normalDates<Key extends string>(
  fields: Partial<Record<NoInfer<Key>, string | null>>,
  keys: Key[],
  difference?: Difference,
): Partial<Record<Key, string | null>> | Refusal {
  const dates: Partial<Record<Key, string | null>> = {};
  for (const key of keys) {
    const given = fields[key];
    if (given === undefined) continue;
    const date = given === null || isBlank(given) ? null : parseDate(given);
    if (date === undefined)
      return refuse(
        "contradicts_record",
        `${key}: "${given}" is not a real date. Write it as YYYY-MM-DD.`,
        difference,
      );
    dates[key] = date;
  }
  return dates;
}

function whenConfirmed(file: IntakeFile): Sealed | undefined {
  if (file.intake.status === "complete")
    return sealed(
      "Intake is confirmed and cannot change. Carry on with the case; a reviewer can ask the provider for more with request_info.",
      "intake_sealed",
    );
  return undefined;
}
