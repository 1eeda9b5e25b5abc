import { z } from "zod";
import { maybeText } from "../domain/fields.js";
import { contactsIn, orderingProviders, reviewersIn } from "../projections/people.js";
import { offset, page } from "./paging.js";
import { providerTool } from "./provider.js";

export const peopleTools = [
  providerTool({
    name: "people.list_ordering_providers",
    description:
      "List the clinicians who can order a service, with id, specialty and NPI. Two can share a name, so check the specialty.",
    input: z.object({ offset }),
    find: orderingProviders,
    view: (clinicians, args) => page(clinicians, args.offset),
  }),
  providerTool({
    name: "people.list_contacts",
    description:
      "List the office staff of the clinic and of the payer, with their roles and how to reach them. Clinicians are listed apart.",
    input: z.object({ role: maybeText.describe("For example pa_coordinator. Leave out for all."), offset }),
    find: (state, { role }) => contactsIn(state, role),
    view: (contacts, args) => page(contacts, args.offset),
  }),
  providerTool({
    name: "people.list_reviewer_contacts",
    description:
      "List the payer's clinical reviewers, for example to name one when you ask for a peer-to-peer.",
    input: z.object({
      required_role: maybeText.describe("um_nurse, physician_reviewer or appeals_medical_director."),
      offset,
    }),
    find: (state, { required_role }) => reviewersIn(state, required_role),
    view: (contacts, args) => page(contacts, args.offset),
  }),
];
