// From level 2, a patient brings further matters beside the one that they came about.
import { z } from "zod";
import { maybeDate, maybeFlag, maybeText, text, texts } from "../fields.js";
import { weekdayOf } from "../time.js";
import { type Doctor, fallsIn, type Slot, slot } from "./records.js";

const questions = [
  "latest_result",
  "next_test",
  "refills_left",
  "supply_ends",
  "current_dose",
  "copay",
  "can_take",
] as const;

export const answerTopic = z.enum([...questions, "earliest_refill"]);
export type AnswerTopic = z.output<typeof answerTopic>;

export const matterKind = z.enum([...questions, "refill", "follow_up"]);
export type MatterKind = z.output<typeof matterKind>;

/** What a message gives as the answer to a question. */
export const answer = z.object({
  about: answerTopic,
  subject: maybeText.describe("The name alone of the test or drug"),
  number: z.number().nullable().default(null),
  date: maybeDate,
  yes: maybeFlag,
  because: maybeText.describe("The name alone of the drug or condition that rules it out"),
});
export type Answer = z.output<typeof answer>;

/** A further question or request, as the patient knows it. */
export const matter = z.object({
  id: text,
  kind: matterKind,
  /** The words by which its drug or test goes. The drug's own is the first. */
  names: texts,
  /** Whom a follow-up visit is with. */
  doctor_id: maybeText,
  says: text,
  /** It is not in the opening message. */
  later: z.boolean(),
});
export type Matter = z.output<typeof matter>;

/** A matter with what settles it rightly. */
export const keyedMatter = matter.extend({
  /** The test or drug, by its full name. */
  subject: maybeText,
  /** Each part that is set must be given. Any one of `because` will do. */
  right: answer.pick({ number: true, date: true, yes: true }).extend({ because: texts }).nullable(),
  /** What a refill calls for. Null if it is too early. */
  action: z.enum(["refill_requested", "prescription_requested", "message_sent"]).nullable(),
  /** The slots that would do for a follow-up visit. */
  slots: z.array(slot),
  /** How it follows from the record, the rules and what the patient tells. */
  working: text,
});
export type KeyedMatter = z.output<typeof keyedMatter>;

/** When and where a patient can come. A video visit needs no office. */
export const availability = z.object({
  /** Someone who needs care today makes time for it. */
  today: text,
  days_off: texts,
  part: z.enum(["morning", "afternoon"]).nullable(),
  offices: texts,
});
export type Availability = z.output<typeof availability>;

export const isFreeAt = ({ days_off, part }: Availability, date: string | null, time: string) =>
  !(date && days_off.includes(weekdayOf(date))) && (!part || fallsIn(part, time));

export const canAttend = (when: Availability, { start, type }: Slot, doctor: Doctor | undefined) =>
  isFreeAt(when, start, start.slice(11, 16)) &&
  (type === "telehealth" || when.offices.includes(doctor?.office.name ?? ""));

export const topicOf = ({ kind }: Matter): AnswerTopic | undefined =>
  kind === "refill" ? "earliest_refill" : answerTopic.safeParse(kind).data;
