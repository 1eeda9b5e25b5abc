import { z } from "zod";
import { maybeText } from "../domain/fields.js";
import {
  addLineItem,
  confirmIntake,
  createIntake,
  findCaseForIntake,
  removeLineItem,
  saveDiagnoses,
  saveHeader,
  saveRequestingProvider,
  updateLineItem,
} from "../domain/intake/decide.js";
import {
  authType,
  diagnosis,
  headerChanges,
  intakeAnswers,
  lineItem,
  providerDetails,
} from "../domain/intake/events.js";
import { type CaseFile, findIntake } from "../domain/payer.js";
import { refuse } from "../domain/refusal.js";
import { lookup } from "../events/json.js";
import { artifact } from "../projections/artifacts.js";
import { claimsOf } from "../projections/claims.js";
import { documentFile, intakeCase, intakeQueue, memberOf } from "../projections/intake.js";
import { bareList, offset, page, splitText } from "./paging.js";
import { aboutCase, payerTool } from "./payer.js";

const savedIntake = (file: CaseFile) => file.intake ?? {};
const lineNumber = z.int().describe("The line_number of a line that the intake has.");
const DRAFT = "Works until the intake is confirmed.";

export const intakeTools = [
  payerTool({
    name: "payer_intake_hub.list_intake_queue",
    description:
      "List every prior-authorization request that the plan has received, with its member, diagnoses, service lines and workflow_state (its stage, and whose move it is). Start here to find a case_id. A case goes through intake, triage, nurse review, physician review, sometimes a peer-to-peer call, then a determination and a letter.",
    input: z.object({ offset }),
    find: intakeQueue,
    view: (queue, args) => bareList(queue, args.offset),
  }),
  payerTool({
    name: "payer_intake_hub.get_intake_case",
    description:
      "Read one case's intake record and workflow_state, the member's claims, and under `member` the plan's own record of the member and their coverage dates. Judge eligibility from `member`, not from what the request claims.",
    input: aboutCase,
    find: findIntake,
    view: (file, _, state) => ({
      ...intakeCase(file),
      member: memberOf(file, state),
      claims: claimsOf(state, file.case.patient_id),
    }),
  }),
  payerTool({
    name: "payer_intake_hub.create_intake_case",
    description:
      "Open an empty intake record for a case that has none. Requests in the queue already have one, and for those this returns it unchanged.",
    input: aboutCase.extend({
      auth_type: authType.default("sp").describe("ip: inpatient stay. rx: drug. sp: service or procedure."),
    }),
    find: findCaseForIntake,
    decide: createIntake,
    view: savedIntake,
  }),
  payerTool({
    name: "payer_intake_hub.save_auth_header",
    description: `Set fields of the intake's header from the request form. Only the keys that you send change; null clears one. ${DRAFT}`,
    input: aboutCase.extend({ data: headerChanges }),
    find: findIntake,
    decide: saveHeader,
    view: savedIntake,
  }),
  payerTool({
    name: "payer_intake_hub.save_diagnoses",
    description: `Record the request's diagnoses. Send all of them: a list replaces the old one, and an empty list keeps it. ${DRAFT}`,
    input: aboutCase.extend({
      data: z.strictObject({
        diagnosis_type: maybeText.describe("For example medical or behavioral."),
        diagnoses: z.array(diagnosis).default([]),
      }),
    }),
    find: findIntake,
    decide: saveDiagnoses,
    view: savedIntake,
  }),
  payerTool({
    name: "payer_intake_hub.save_requesting_provider",
    description: `Record the clinician who asks for the service, with their NPI. Replaces the whole block, so send every field that you want kept. ${DRAFT}`,
    input: aboutCase.extend({ data: providerDetails }),
    find: findIntake,
    decide: saveRequestingProvider,
    view: savedIntake,
  }),
  payerTool({
    name: "payer_intake_hub.add_line_item",
    description: `Add a requested service as a new line. Give line_number 0 for the next free number. Look at the existing lines first: to correct one, use update_line_item. ${DRAFT}`,
    input: aboutCase.extend({ item_data: lineItem }),
    find: findIntake,
    decide: addLineItem,
    view: savedIntake,
  }),
  payerTool({
    name: "payer_intake_hub.update_line_item",
    description: `Replace one service line whole; fields that you leave out are cleared. ${DRAFT}`,
    input: aboutCase.extend({ line_number: lineNumber, item_data: lineItem }),
    find: findIntake,
    decide: updateLineItem,
    view: savedIntake,
  }),
  payerTool({
    name: "payer_intake_hub.remove_line_item",
    description: `Remove a service line. The others keep their numbers. ${DRAFT}`,
    input: aboutCase.extend({ line_number: lineNumber }),
    find: findIntake,
    decide: removeLineItem,
    view: savedIntake,
  }),
  payerTool({
    name: "payer_intake_hub.list_documents",
    description:
      "Read what the provider submitted: the request form and the clinical documents, each with its text in `content`. This is the evidence for every review; cite a document by its id. A very long document comes in numbered parts.",
    input: aboutCase.extend({ document_id: maybeText.describe("To read just one document."), offset }),
    find(state, { case_id, document_id }) {
      const documents = lookup(state.cases, case_id)?.documents ?? [];
      if (!document_id) return documents;
      const chosen = documents.filter(({ id }) => id === document_id);
      return chosen.length > 0
        ? chosen
        : refuse("not_found", `Case ${case_id} has no document ${document_id}.`);
    },
    view(documents, args) {
      const parts = documents.flatMap((document) => {
        const whole = artifact(documentFile(document));
        const texts = splitText(whole.content ?? "");
        return texts.length === 1
          ? [whole]
          : texts.map((content, index) => ({ ...whole, content, part: index + 1 }));
      });
      return page(parts, args.offset);
    },
  }),
  payerTool({
    name: "payer_intake_hub.confirm_decisions",
    description:
      "Answer the four intake questions and complete the intake. Final: no part of the intake can change afterwards, so save the diagnoses, provider and lines first. A false answer is recorded and does not stop the case. Triage comes next.",
    input: aboutCase.extend(intakeAnswers.shape),
    find: findIntake,
    decide: confirmIntake,
    view: savedIntake,
  }),
];
