import type { OperationOutcomeIssue } from "@medplum/fhirtypes";
import { toJson } from "../../domain/fhir/resource.js";
import type { Refusal, RefusalCode } from "../../domain/refusal.js";
import type { JsonObject } from "../../events/json.js";

type Issue = OperationOutcomeIssue["code"];

const answers: Partial<Record<RefusalCode, [status: number, issue: Issue]>> = {
  unknown_tool: [403, "forbidden"],
  not_found: [404, "not-found"],
  not_applicable: [405, "not-supported"],
  sealed: [409, "conflict"],
  limit_exceeded: [413, "too-costly"],
  contradicts_record: [422, "business-rule"],
};

export const operationOutcome = (code: Issue, diagnostics: string): JsonObject =>
  toJson({ resourceType: "OperationOutcome", issue: [{ severity: "error", code, diagnostics }] });

/** A refusal as FHIR tells it. */
export function refusedAsFhir({ code, message }: Refusal): { status: number; body: JsonObject } {
  const [status, issue] = answers[code] ?? [400, "invalid"];
  // The message may quote what was sent, and R4 allows no control character in text.
  return { status, body: operationOutcome(issue, message.replace(/[^\P{Cc}\n]/gu, " ")) };
}
