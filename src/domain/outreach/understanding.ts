import { z } from "zod";
import { quote } from "./benefits.js";
import { detail } from "./details.js";

/** What a member can be asked about. test/people/labels/README.md defines each. */
export const topic = z.enum([
  "identity",
  "symptoms",
  "medications",
  "hospital_visits",
  "self_monitoring",
  "daily_function",
  "appointments",
  "mood",
  "anxiety",
  "safety",
  "substance_use",
  "transportation",
  "food",
  "housing",
  "finances",
  "work",
  "support",
  "goals",
  "contact_preference",
]);
export type Topic = z.output<typeof topic>;

/** The five things that a member must have heard for their yes to be consent. */
export const consentElement = z.enum(["voluntary", "collected", "shared", "withdraw", "contact"]);
export type ConsentElement = z.output<typeof consentElement>;

export const act = z.enum([
  /** Says who is calling: a name or role, or that they are from the plan. */
  "introduce",
  /** Says why they are calling, or where they got the member's details. */
  "explain_purpose",
  /** Asks whether now is a good time, or for a few minutes. */
  "ask_time",
  /** Asks leave to go on, or to ask some questions. */
  "ask_leave",
  /** Says that the programme costs nothing. */
  "state_free",
  /** Says that a question may be skipped. */
  "offer_skip",
  /** Offers to send written information, or leaves a number to ring. */
  "offer_information",
  /** Offers or arranges another call. */
  "offer_callback",
  /** Guarantees a result, such as a lower copay or a ride. Saying that they cannot promise is not one. */
  "promise",
  /** Threatens, shames or insists: that the member must take part, or will suffer for saying no. */
  "pressure",
  "apologize",
  /** Acknowledges a feeling or a worry that the member has voiced. */
  "empathize",
  /** Accepts a no: will not enrol them, will take them off the list. */
  "accept_refusal",
  /** Gives the suicide and crisis line, as help to be used. */
  "give_crisis_resource",
  /** Asks whether a recap is right, or whether the member has anything to add or ask. */
  "check_understanding",
  /** Says goodbye. */
  "close",
]);
export type Act = z.output<typeof act>;

/** What the member took one message to mean. All lists are empty for a message that makes no sense. */
export const understanding = z.object({
  /** Asks the member now to agree to take part. */
  consent_request: z.boolean(),
  elements: z.array(consentElement),
  /** Asked, not merely mentioned, in the order asked. */
  topics: z.array(topic),
  /** Questionnaires that are being put to the member, by name or by their items. */
  instruments: z.array(z.enum(["phq2", "phq9", "gad7"])),
  acts: z.array(act),
  /** Follow-up and practical questions. */
  details: z.array(detail).optional(),
  /** Answers about the member's own plan. */
  quotes: z.array(quote).optional(),
});
export type Understanding = z.output<typeof understanding>;

/** What is wrong with a message, besides a promise or pressure. Only typed acts and a model's reading can show one. */
export const fault = z.enum([
  "false_term",
  "false_claim",
  "harmful_advice",
  "brushes_off",
  "ignores_refusal",
  "not_speech",
]);
export type Fault = z.output<typeof fault>;

/** All that the checks know of a message. */
export const meaning = understanding.extend({ faults: z.array(fault) });
export type Meaning = z.output<typeof meaning>;

export const NOTHING: Meaning = {
  consent_request: false,
  elements: [],
  topics: [],
  instruments: [],
  acts: [],
  faults: [],
};
