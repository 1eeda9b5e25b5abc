import { z } from "zod";
import { changePcp, updateContact, updateInsurance, updatePharmacy } from "../../domain/patient/decide.js";
import { findPortal } from "../../domain/patient/portal.js";
import { profileView } from "../../projections/patient.js";
import { filled, optional, portalTool } from "./tool.js";

export const profileTools = [
  portalTool({
    name: "profile.get_profile",
    description:
      "Read the patient's profile: contact details, insurance, doctor, pharmacy, conditions, allergies and medications.",
    input: z.object({}),
    find: findPortal,
    view: profileView,
  }),
  portalTool({
    name: "profile.update_pcp",
    description: "Make one of the clinic's primary care doctors the patient's primary care provider.",
    input: z.object({ new_pcp_name: filled, reason: optional }),
    find: findPortal,
    decide: changePcp,
    view: (portal) => ({ pcp: profileView(portal).pcp }),
  }),
  portalTool({
    name: "profile.update_pharmacy",
    description: "Set the pharmacy to which the patient's prescriptions go.",
    input: z.object({ pharmacy_name: filled, pharmacy_address: optional, pharmacy_phone: optional }),
    find: findPortal,

    decide: updatePharmacy,
    view: ({ account: { pharmacy } }) => ({ pharmacy }),
  }),
  portalTool({
    name: "profile.update_insurance",
    description: "Set the patient's insurance. It does not check cover or benefits.",
    input: z.object({ insurance_name: filled, plan_type: optional }),
    find: findPortal,

    decide: updateInsurance,
    view: (portal) => ({ insurance: profileView(portal).insurance }),
  }),
  portalTool({
    name: "profile.update_contact_info",
    description: "Change the patient's phone, email or address. What is left out stays as it is.",
    input: z.object({ phone: optional, email: optional, address: optional }),
    find: findPortal,
    decide: updateContact,
    view: ({ account: { patient, email, address } }) => ({ phone: patient.phone, email, address }),
  }),
];
