import { z } from "zod";
import { evidenceKind } from "../../../domain/documents/events.js";
import { question, type Requirements } from "../../../domain/forms/events.js";
import { isJsonObject } from "../../../events/json.js";
import type { RecordedCall } from "../../recordings/recorded-call.js";
import { shownBy, textOf } from "../shown.js";

const questionnaire = z.object({ title: z.string(), questions: z.array(question) });
const KINDS: readonly unknown[] = evidenceKind.options;

/**
 * What the payer asks for in one task. The original takes it from the task's answer key, whatever code is ordered.
 * A required kind of document shows only when some agent's bundle lacked it.
 */
export function requirementsSeen(calls: readonly RecordedCall[]): {
  requirements: Requirements;
  formsSeen: boolean;
} {
  const questionnaires = new Map<string, z.output<typeof questionnaire>>();
  const kinds = new Set<string>();
  let formsSeen = false;
  for (const shown of calls.flatMap(shownBy)) {
    const number = /^FORM-POLICY-.*?(\d*)$/.exec(textOf(shown.id ?? shown.form_id) ?? "")?.[1];
    const seen = number === undefined ? undefined : questionnaire.safeParse(shown).data;
    if (seen && seen.questions.length >= (questionnaires.get(number ?? "")?.questions.length ?? 0))
      questionnaires.set(number ?? "", seen);
    formsSeen ||= Array.isArray(shown.form_validations) && shown.form_validations.every(isJsonObject);
    if (Array.isArray(shown.missing_items))
      for (const item of shown.missing_items) if (KINDS.includes(item)) kinds.add(String(item));
  }
  const ordered = [...questionnaires].sort(([a], [b]) => Number(a) - Number(b)).map(([, seen]) => seen);
  return {
    formsSeen,
    requirements: {
      procedure_code: "*",
      authorization_required: true,
      document_kinds: [...kinds],
      questionnaires: ordered,
    },
  };
}
