import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { maybeInt, maybeText, text } from "../fields.js";

export const submittedClaim = z.object({
  id: text,
  patient_id: text,
  /** Null for a pharmacy fill, or for care outside the clinic, which leaves no chart entry. */
  encounter_id: maybeText,
  authorization_number: maybeText,
  setting: z.enum(["office", "outpatient", "emergency", "inpatient", "pharmacy"]),
  service_date: text,
  code: text,
  description: text,
  days_supply: maybeInt,
  billed: z.number(),
});
export type SubmittedClaim = z.output<typeof submittedClaim>;

const adjudication = z.object({
  status: z.enum(["paid", "denied"]),
  paid: z.number(),
  denial_reason: maybeText,
});

export type Claim = SubmittedClaim & {
  status: "pending" | "paid" | "denied";
  paid: number;
  denial_reason: string | null;
};

export const claimEvents = [
  eventType("ClaimSubmitted", ["payer", "cm"], submittedClaim),
  eventType("ClaimAdjudicated", ["payer", "cm"], adjudication.extend({ claim_id: text, patient_id: text })),
];
