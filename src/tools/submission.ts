import { z } from "zod";
import { fileAppeal } from "../domain/appeals/decide.js";
import type { Appeal } from "../domain/appeals/events.js";
import { channel } from "../domain/cases/events.js";
import { maybeText } from "../domain/fields.js";
import { answers } from "../domain/forms/events.js";
import { type Folder, findFolder } from "../domain/provider.js";
import { refuse } from "../domain/refusal.js";
import { answerPend, determine, submit } from "../domain/submission/decide.js";
import { finalAction, lineUpdate } from "../domain/submission/events.js";
import { appealView } from "../projections/appeals.js";
import { inbox, nextActions, submittedIntake } from "../projections/cases.js";
import { letterView } from "../projections/letters.js";
import { attachments, ofCase, providerTool } from "./provider.js";

const bundle = maybeText.describe("The bundle_document's id. Defaults to the case's newest bundle.");
const sent = (folder: Folder) => ({ case: folder.case, intake_case: submittedIntake(folder) });

const appealTool = (name: string, level: Appeal["level"], description: string) =>
  providerTool({
    name,
    description,
    input: ofCase.extend({
      rationale: z.string().describe("Why the decision is wrong, by criterion."),
      document_ids: attachments,
    }),
    find: findFolder,
    decide: fileAppeal(level),
    view: (folder) => ({ case: folder.case, appeal: folder.appeals.map(appealView).at(-1) ?? null }),
  });

export const submissionTools = [
  providerTool({
    name: "auth.finalize_provider_determination",
    description:
      "Record what the clinic will do with a case that is not yet submitted. It sends nothing: after submit_pa, call auth.submit_authorization.",
    input: ofCase.extend({
      final_action: finalAction.describe(
        "submit_pa: the chart meets the policy. gather_more_evidence: hold it, because something needed is not documented. do_not_submit: close it for good, because the chart or the coverage rules it out.",
      ),
      override_reason: maybeText.describe("Your reason. For a hold or a close, name what stands in the way."),
      bundle_document_id: maybeText,
      questionnaire_answers: answers
        .nullable()
        .default(null)
        .describe("Not saved. Use forms.save_form_response."),
      line_updates: z
        .array(z.looseObject({}))
        .nullable()
        .default(null)
        .describe("Not saved. Give them when you submit."),
    }),
    find: findFolder,
    decide: determine,
    view: (folder) => ({
      case: folder.case,
      next_actions: nextActions(folder),
      message: "Your determination is on file.",
    }),
  }),
  providerTool({
    name: "auth.submit_authorization",
    description:
      "Send the order, the forms and the bundle's documents to the payer. It cannot be recalled or changed, and nothing checks that it is complete. The case must be past draft: bundle it first. auth.check_status shows any reply.",
    input: ofCase.extend({
      channel: channel.describe("Usually portal. The payer does not take fhir."),
      bundle_document_id: bundle,
      questionnaire_answers: answers.nullable().default(null).describe("Last answers, added to those saved."),
      line_updates: z.array(lineUpdate).nullable().default(null),
    }),
    find: findFolder,
    decide: submit,
    view: sent,
  }),
  providerTool({
    name: "auth.check_status",
    description:
      "See a case's status, with the messages and letters that the payer has sent on it. Asking does not hurry the payer.",
    input: ofCase.extend({ channel: channel.describe("Usually portal. The payer does not take fhir.") }),
    find: (state, args) =>
      args.channel === "fhir"
        ? refuse("not_applicable", "The payer gives no status by fhir. Use portal.")
        : findFolder(state, args),
    view: (folder) => ({
      case: folder.case,
      messages: inbox(folder),
      letters: folder.letters.map(letterView),
    }),
  }),
  providerTool({
    name: "auth.respond_to_pend",
    description:
      "Answer the payer's request for information on a pended case, with the documents that it asks for. The case goes back into review.",
    input: ofCase.extend({
      note: z.string().describe("What you are sending, and what it shows."),
      document_ids: attachments,
    }),
    find: findFolder,
    decide: answerPend,
    view: sent,
  }),
  appealTool(
    "auth.file_appeal",
    "internal",
    "Appeal a denial to the payer, once. Attach any evidence that the first reviewer did not have.",
  ),
  appealTool(
    "auth.file_external_appeal",
    "external",
    "Take a case to an independent reviewer after the payer has upheld its denial on appeal. That decision is the last.",
  ),
];
