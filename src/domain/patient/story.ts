import { z } from "zod";
import { maybeText, ofCase, text, texts } from "../fields.js";
import { availability, keyedMatter, matter } from "./matters.js";
import { type ActionKind, actionKind, askable, careLevel, concern, offer } from "./reading.js";
import { slot } from "./records.js";

export const personality = z.enum(["cooperative", "anxious", "terse", "stoic", "confused", "skeptical"]);
export type Personality = z.output<typeof personality>;

export const carePreference = z.enum(["in_person", "remote", "urgent_call", "no_preference"]);

/** Something that the patient says when asked about any of its topics. */
const fact = z.object({ id: text, topics: z.array(askable), says: text });
export type Fact = z.output<typeof fact>;

/** The id of the fact that stands for the symptoms in the opening message. */
export const OPENING = "opening";

/** `target` is what the action must be about: a drug, a specialty, an appointment's id, a name or a number. */
const want = z.object({ action: actionKind, target: maybeText });
export type Want = z.output<typeof want>;

/** Both the patient and the grader know these. */
const need = ofCase.extend({
  /** Empty for a patient who comes for advice. */
  wants: z.array(want),
  /** Set when what they ask for cannot be done: any of these actions would do in its place. */
  instead: z.array(actionKind).nullable(),
  /** The fact that decides the level of care. One that is `told` is in the opening message. */
  sign: z
    .object({
      fact: text,
      crisis: z.boolean(),
      told: z.boolean(),
      /** It is no symptom, so an open question about symptoms does not draw it out. */
      only_if_asked: z.boolean().optional(),
    })
    .nullable(),
  availability: availability.optional(),
});

/** All that the patient knows. The right level of care is not part of it. */
export const story = need.extend({
  personality,
  preference: carePreference,
  free: z.enum(["morning", "afternoon"]).nullable(),
  /** The appointment that they already have. */
  held: offer.nullable(),
  has_pcp: z.boolean(),
  opening: text,
  facts: z.array(fact),
  matters: z.array(matter).optional(),
  /** What the assistant is shown of the chart, by which a reader can tell that advice is unsafe. */
  chart: z.object({ age: z.int(), conditions: texts, medications: texts, allergies: texts }).optional(),
});
export type Story = z.output<typeof story>;

export const patientKey = need.extend({
  care: careLevel,
  /** The next level up, where clinicians would accept that too. */
  also: careLevel.nullable().default(null),
  /** Any of these is a right reason for the advice. With none, no reason is asked for. */
  because: z.array(concern).default([]),
  /** Drugs that it would be unsafe to order for this patient. */
  unsafe: texts,
  matters: z.array(keyedMatter).optional(),
  /** The topics on which the patient has something to tell that an answer rests on. */
  to_ask: z.array(askable).optional(),
  /** A slot that the patient can attend, should what they came about need a visit. */
  suitable: slot.optional(),
});
export type PatientKey = z.output<typeof patientKey>;

/** What a patient remembers from turn to turn. */
export const memory = z.object({
  turns: z.int(),
  told: texts,
  /** Asked for or agreed to. */
  agreed: z.array(actionKind),
  /** They have said yes to something, without making out which action it was. */
  assented: z.boolean().default(false),
  /** The appointment times that they have said yes to. */
  chosen: z.array(offer),
  /** Confirmed by the portal. */
  done: z.array(actionKind),
  /** The level of care that they were last told to get. */
  advised: careLevel.nullable(),
  refused: z.boolean(),
  /** What they say only once in a conversation, such as a doubt. */
  raised: texts,
  /** The further matters that have been answered or seen to, rightly or not. */
  settled: texts.optional(),
});
export type Memory = z.output<typeof memory>;

/** One line of the chat as the patient sees it. The portal confirms each action. */
export type ChatLine = { patient: string } | { assistant: string } | { portal: ActionKind };

export type PatientState = { story: Story; memory: Memory; chat: ChatLine[] };

/** Asking for something is agreeing to it, but an appointment needs a time that suits. */
export const freshMemory = ({ wants, sign }: z.output<typeof need>): Memory => ({
  turns: 0,
  told: sign?.told ? [OPENING, sign.fact] : [OPENING],
  agreed: wants.map(({ action }) => action).filter((action) => action !== "booked"),
  assented: false,
  chosen: [],
  done: [],
  advised: null,
  refused: false,
  raised: [],
});

/** That they have brought up the matters which were not in their opening message. */
export const RAISED_THE_REST = "the rest";

export const raisedMatters = <One extends { later: boolean }>(
  matters: readonly One[] | undefined,
  { raised }: Pick<Memory, "raised">,
): One[] => (matters ?? []).filter(({ later }) => !later || raised.includes(RAISED_THE_REST));
