// What `reference` writes at the clinic.
import type { ReferralKey } from "../../../domain/answer-key/events.js";
import { dateOf } from "../../../domain/time.js";
import { evidenceOn, reasons } from "../payer/wording.js";

export function reasonFor(key: ReferralKey, coveredUntil: string | null | undefined): string {
  const { policy, order } = key;
  return key.covered
    ? `Under ${policy.number}, edition ${policy.edition}:\n${reasons(key)}`
    : `The patient's coverage ends${coveredUntil ? ` on ${coveredUntil},` : ""} before the date of service, ${dateOf(order.requested_date)}. No request can be approved for that date.`;
}

export function necessityLetter(
  { order, policy, criteria, request_form: form }: ReferralKey,
  conditions: readonly { code: string; display: string }[],
): string {
  const diagnoses = order.diagnosis_codes.map((code) => {
    const name = conditions.find((condition) => condition.code === code)?.display;
    return name ? `${name} (${code})` : code;
  });
  const findings = criteria
    .filter(({ deciding }) => deciding)
    .map((criterion) => `- ${criterion.id}: ${criterion.text} ${evidenceOn(criterion)}`.trim());
  return [
    `I ask you to authorize ${order.description} (${order.procedure_code}) on ${dateOf(order.requested_date)} for ${form.request_patient_name}, born ${form.request_patient_dob}. The diagnosis is ${diagnoses.join(" and ")}.`,
    `The request meets ${policy.number}, edition ${policy.edition}:`,
    findings.join("\n"),
    `Prepared for ${form.request_requesting_provider_name}, NPI ${form.request_requesting_provider_npi}.`,
  ].join("\n\n");
}

export function coveringNote(
  documents: readonly { id: string; title: string; created_at: string }[],
): string {
  if (documents.length === 0) return "We ask you to look again at the records that you have.";
  const named = documents.map(({ id, title, created_at }) => `"${title}" of ${dateOf(created_at)} (${id})`);
  return `Our first request left out a record from the patient's chart: ${named.join(" and ")}. It documents the point that your review left open. Please add it to the file and approve the request.`;
}
