import { lookup } from "../../events/json.js";
import { type Channel, isUnsubmitted } from "../cases/events.js";
import { moveTo } from "../cases/status.js";
import type { ChartDocument } from "../chart/events.js";
import type { Decision } from "../decision.js";
import { fullName } from "../directory/events.js";
import { chosenDocuments, findDocument } from "../documents/decide.js";
import { bundleContents } from "../documents/events.js";
import { responses, withUsualKeys } from "../forms/decide.js";
import type { Answers } from "../forms/events.js";
import { filledIn, formsOf } from "../forms/forms.js";
import { recordId } from "../ids.js";
import type { Folder, ProviderState } from "../provider.js";
import { Refusal, refuse } from "../refusal.js";
import { neverSealed, type Sealed, sealed, step } from "../step.js";
import { dateOf } from "../time.js";
import type { Enclosure, LineUpdate, ProviderDetermination, Submission } from "./events.js";

const STATUS_AFTER = {
  submit_pa: "ready_to_submit",
  gather_more_evidence: "docs_needed",
  do_not_submit: "closed",
} as const;

const isBundle = ({ kind }: ChartDocument) => kind === "submission_bundle";

/** The named bundle, or else the newest. */
function bundleOf(
  folder: Folder,
  id: string | null,
  state: ProviderState,
): ChartDocument | undefined | Refusal {
  const bundle = folder.documents.findLast((document) => isBundle(document) && (!id || document.id === id));
  if (bundle || !id) return bundle;
  const other = !(findDocument(state, { document_id: id }) instanceof Refusal);
  const message = `${id} is not a bundle of this case. docs.create_submission_bundle makes one.`;
  return other ? refuse("contradicts_record", message, "bundle_of_this_case") : refuse("not_found", message);
}

type Determine = Pick<ProviderDetermination, "final_action" | "bundle_document_id"> & {
  override_reason: string | null;
};

export const determine = step({
  sealed: ({ case: { status } }) =>
    isUnsubmitted(status)
      ? undefined
      : sealed(`The case is ${status}, so the choice of whether to submit is made.`),
  decide: (
    folder: Folder,
    { final_action, override_reason, bundle_document_id }: Determine,
    now: string,
    state: ProviderState,
  ): Decision<"provider"> => {
    const { id: case_id } = folder.case;

    const bundle = bundleOf(folder, bundle_document_id, state);
    if (bundle instanceof Refusal) return bundle;
    const id = recordId("PDET", case_id, folder.determinations.length);
    const data = {
      id,
      case_id,
      final_action,
      reason: override_reason ?? "",
      bundle_document_id,
      created_at: now,
    };
    return [{ type: "ProviderDetermined", data }, ...moveTo(folder.case, STATUS_AFTER[final_action])];
  },
});

export function enclose(folder: Folder, ids: readonly string[] | null): Enclosure[] | Refusal {
  const documents = chosenDocuments(folder, ids ?? []);
  return documents instanceof Refusal
    ? documents
    : documents.map(({ id, kind, title, content }) => ({ id, kind, title, content }));
}

type Submit = {
  channel: Channel;
  bundle_document_id: string | null;
  questionnaire_answers: Answers | null;
  line_updates: LineUpdate[] | null;
};

export const submit = step({
  check: notSubmittable,
  sealed: whenSent,
  decide: (folder: Folder, command: Submit, now: string, state: ProviderState): Decision<"provider"> => {
    const { case: record, chart } = folder;
    const line_updates = command.line_updates ?? [];
    const bundle = strayLine(folder, line_updates) ?? bundleOf(folder, command.bundle_document_id, state);
    if (bundle instanceof Refusal) return bundle;
    const ownIds = folder.documents.map(({ id }) => id);
    const documents = enclose(
      folder,
      bundle ? bundleContents.parse(bundle.structured_data).document_ids : ownIds,
    );
    if (documents instanceof Refusal) return documents;
    const requester = lookup(state.practitioners, folder.order.ordering_practitioner_id);
    if (!requester) throw new Error(`Case ${record.id} has no ordering practitioner.`);

    const late = command.questionnaire_answers ?? {};
    const updated = line_updates.findLast((update) => update.diagnosis_codes?.length)?.diagnosis_codes;
    const snapshot = {
      id: recordId("SUB", record.id, folder.submissions.length),
      case_id: record.id,
      channel: command.channel,
      submitted_at: now,
      bundle_document_id: bundle?.id ?? null,
      line_updates,
      case: { ...record, submission_channel: command.channel, outcome_reason: null },
      order: { ...folder.order, diagnosis_codes: updated ?? folder.order.diagnosis_codes },
      patient: chart.patient,
      coverage: chart.coverage,
      requester,
      answers: { ...folder.answers, ...withUsualKeys(late) },
      documents,
    };
    return [
      ...(Object.keys(late).length > 0 ? responses(folder, formsOf(folder), late, now) : []),
      ...moveTo(record, record.status === "pended_action_required" ? "resubmitted" : "submitted"),
      { type: "PacketSubmitted", data: { ...snapshot, request_form: requestForm(folder, snapshot) } },
    ];
  },
});

function strayLine({ case: { id } }: Folder, updates: LineUpdate[]): Refusal | undefined {
  const stray = updates.find(({ line_id }) => line_id !== `LINE-${id}` && line_id !== "1");
  return (
    stray &&
    refuse(
      "contradicts_record",
      `There is no line ${stray.line_id}. The case's line is LINE-${id}.`,
      "line_exists",
    )
  );
}

/** The order as the system holds it, then every form as the provider filled it in. */
function requestForm(
  folder: Folder,
  { order, patient, requester, answers }: Omit<Submission, "request_form">,
): string {
  const summary = [
    "# Prior authorization request",
    "",
    `- Member: ${fullName(patient)}, born ${patient.dob}`,
    `- Requesting provider: ${requester.name}, NPI ${requester.npi ?? "not given"}`,
    `- Diagnoses, primary first: ${order.diagnosis_codes.join("; ")}`,
    `- Service: ${order.procedure_code} ${order.description}; units: ${order.requested_units}; site: ${order.site_of_service}; planned for ${dateOf(order.requested_date)}`,
    ...(order.additional_lines ?? []).map(
      (line, index) =>
        `- Line ${index + 2}: ${line.procedure_code} ${line.description}; units: ${line.requested_units}`,
    ),
  ];
  return [summary.join("\n"), ...formsOf(folder).map((form) => `#${filledIn(form, answers)}`)].join("\n\n");
}

export const answerPend = step({
  sealed: neverSealed,
  decide: (
    folder: Folder,
    { note, document_ids }: { note: string; document_ids: string[] | null },
  ): Decision<"provider"> => {
    const { id: case_id, status } = folder.case;
    if (status !== "pended_action_required")
      return refuse("out_of_turn", `The case is ${status}: the payer has asked for nothing.`);
    const documents = enclose(folder, document_ids);
    if (documents instanceof Refusal) return documents;
    return [
      ...moveTo(folder.case, "resubmitted"),
      { type: "PendAnswered", data: { case_id, note, documents } },
    ];
  },
});

function whenSent({ case: { status } }: Folder): Sealed | undefined {
  if (!isUnsubmitted(status) && status !== "pended_action_required")
    return sealed(`The case is ${status}, and cannot be submitted. auth.check_status shows any reply.`);
  return undefined;
}

function notSubmittable(
  { case: { status }, requirements }: Folder,
  { channel }: Submit,
): Refusal | undefined {
  if (channel === "fhir")
    return refuse("not_applicable", "The payer takes no submissions by fhir. Use portal.");
  if (!requirements.authorization_required)
    return refuse(
      "not_applicable",
      "This service needs no prior authorization. Close the case with do_not_submit.",
    );
  if (status === "draft" || status === "requirement_checked")
    return refuse(
      "out_of_turn",
      "The case is a draft. Fill in the forms and call docs.create_submission_bundle first.",
    );
  return undefined;
}
