import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { authorizationCase, channel } from "../cases/events.js";
import { order } from "../chart/events.js";
import { coverage, patient, practitioner } from "../directory/events.js";
import { caseRecord, maybeText, ofCase, text, texts } from "../fields.js";
import { answers } from "../forms/events.js";

export const finalAction = z.enum(["submit_pa", "gather_more_evidence", "do_not_submit"]);

const providerDetermination = caseRecord.extend({
  final_action: finalAction,
  reason: text,
  bundle_document_id: maybeText,
  created_at: text,
});
export type ProviderDetermination = z.output<typeof providerDetermination>;

export const lineUpdate = z.strictObject({
  line_id: text.describe("The case has one line, LINE-<case id>."),
  diagnosis_codes: texts.nullable().default(null).describe("Replace the line's diagnoses, primary first."),
});
export type LineUpdate = z.output<typeof lineUpdate>;

/** A copy of a document as it crosses to the payer. Later changes to the original never reach it. */
export const enclosure = z.object({ id: text, kind: text, title: text, content: text });
export type Enclosure = z.output<typeof enclosure>;

/** A frozen snapshot of all that the payer is given. */
const submission = caseRecord.extend({
  channel,
  submitted_at: text,
  bundle_document_id: maybeText,
  line_updates: z.array(lineUpdate),
  case: authorizationCase,
  order,
  patient,
  coverage,
  requester: practitioner,
  answers,
  request_form: text,
  documents: z.array(enclosure),
});
export type Submission = z.output<typeof submission>;

export const submissionEvents = [
  eventType("ProviderDetermined", ["provider"], providerDetermination),
  eventType("PacketSubmitted", ["provider", "payer"], submission),
  eventType(
    "PendAnswered",
    ["provider", "payer"],
    ofCase.extend({ note: text, documents: z.array(enclosure) }),
  ),
];
