import { z } from "zod";
import { caseStatus } from "../domain/cases/events.js";
import { additionalLine } from "../domain/chart/events.js";
import { maybeText, texts } from "../domain/fields.js";
import { createFromOrder, findMessage, readMessage } from "../domain/orders/decide.js";
import { serviceType, siteOfService } from "../domain/policy/policy.js";
import { findChart, findFolder, folderOf } from "../domain/provider.js";
import { caseDetail, caseList, inbox } from "../projections/cases.js";
import { offset, page } from "./paging.js";
import { ofCase, ofPatient, providerTool } from "./provider.js";

export const caseTools = [
  providerTool({
    name: "cases.create_from_order",
    description:
      "Write the order and open a draft prior-authorization case for it. The result has the case's id and the forms that the payer wants for this code. The order cannot be edited, and each call opens another case, so settle the patient, code, site and date first.",
    input: ofPatient.extend({
      ordering_practitioner_id: z.string().describe("From people.list_ordering_providers."),
      source_order_id: maybeText.describe("An order already on file to use, in place of a new one."),
      service_type: serviceType,
      procedure_code: z.string().describe("The CPT or HCPCS code, as text."),
      description: z.string().describe("The service, in words."),
      priority: z
        .enum(["standard", "expedited"])
        .describe("expedited only when waiting could harm the patient."),
      diagnosis_codes: texts.describe("ICD-10 codes, primary first."),
      site_of_service: siteOfService,
      requested_date: maybeText.describe("The planned date of service, as YYYY-MM-DD. Defaults to today."),
      requested_units: z.int().min(1).default(1).describe("How many visits, doses or items."),
      additional_lines: z
        .array(additionalLine)
        .max(20)
        .optional()
        .describe("Other codes that are requested with the service, each as an object."),
    }),
    find: findChart,
    decide: createFromOrder,
    view(_chart, _args, state) {
      const opened = Object.values(state.cases).at(-1);
      return opened ? caseDetail(folderOf(state, opened), state) : {};
    },
  }),
  providerTool({
    name: "cases.get_case",
    description:
      "Read all of one case: its order, forms and answers, submissions, the payer's messages and letters, peer-to-peer requests, appeals, and what to do next.",
    input: ofCase,
    find: findFolder,
    view: (folder, _, state) => caseDetail(folder, state),
  }),
  providerTool({
    name: "cases.list_cases",
    description:
      "List the clinic's open prior-authorization cases, expedited ones first. Closed ones show only when you ask for that status.",
    input: z.object({ status: caseStatus.nullable().default(null), offset }),
    find: (state, { status }) =>
      caseList(state).filter((row) => (status ? row.status === status : row.status !== "closed")),
    view: (rows, args) => page(rows, args.offset),
  }),
  providerTool({
    name: "inbox.list_messages",
    description:
      "List the payer's messages, oldest first: requests for information, and offers of a peer-to-peer call.",
    input: z.object({ case_id: maybeText.describe("Leave out for all cases."), offset }),
    find: (state, { case_id }) =>
      Object.values(state.cases).filter((file) => !case_id || file.case.id === case_id),
    view: (files, args) =>
      page(
        files.flatMap(inbox).sort((a, b) => a.created_at.localeCompare(b.created_at, "en")),
        args.offset,
      ),
  }),
  providerTool({
    name: "inbox.read_message",
    description:
      "Open one message and mark it as read. That does not answer it: use auth.respond_to_pend or auth.respond_to_peer_to_peer.",
    input: z.object({ message_id: z.string() }),
    find: findMessage,
    decide: readMessage,
    view: (message) => ({ message: { ...message, artifacts: [] } }),
  }),
];
