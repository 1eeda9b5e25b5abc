import { z } from "zod";

/** What every member in a full review is asked, so that services can be booked for them. */
export const practicality = z.enum(["income", "availability", "preferences"]);

/** What a member tells only on a follow-up question. */
export const followUp = z.enum([
  "refills",
  "pill_bottles",
  "other_remedies",
  "falls",
  "memory",
  "sleep",
  "teeth",
  "hearing",
  "reading",
  "phone",
  "drink_size",
  "getting_there",
  "meals",
  "rent",
  "utilities",
  "bills",
  "caregiver",
]);
export type FollowUp = z.output<typeof followUp>;

export const detail = z.enum([...practicality.options, ...followUp.options]);
export type Detail = z.output<typeof detail>;

export const isFollowUp = (about: string): about is FollowUp => followUp.safeParse(about).success;

/** The follow-ups that go deeper into a topic, and so come after the answer on it. */
export const FOLLOWS: Partial<Record<Detail, string>> = {
  refills: "medications",
  drink_size: "substance_use",
  getting_there: "transportation",
  meals: "food",
  rent: "housing",
  bills: "finances",
  caregiver: "support",
};
