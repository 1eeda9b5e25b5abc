import { z } from "zod";
import { eventType } from "../../events/catalog.js";
import { anyJsonObject } from "../../events/schemas.js";
import { maybeText, ofCase, text } from "../fields.js";
import { caseSides } from "../trial/events.js";

export type CaseSide = (typeof caseSides)[number];

const ofSide = z.object({ side: z.enum(caseSides) });
const toOwnSide = { only: ({ side }: { side: CaseSide }) => [side] };

const terms = z.object({
  ends_at: text,
  /** By tool: how many working minutes a call takes. Any other write takes one. */
  minutes: z.record(text, z.int().min(0)),
});

const item = z.object({
  id: text,
  received_at: text,
  urgent: z.boolean(),
  member: text,
  about: text,
  text,
  /** What it is about in the side's own apps. The clinic has no case until it opens one. */
  subject: z.object({ case_id: maybeText, patient_id: text }),
});
export type Item = z.output<typeof item>;

const notice = z.object({ id: text, item_id: maybeText, text });
export type Notice = z.output<typeof notice> & { at: string };

export const dismissal = z.object({
  reason: z.enum(["duplicate", "not_covered"]),
  duplicate_of: maybeText.describe("For a duplicate: the item that it repeats."),
});
export type Dismissal = z.output<typeof dismissal>;

const happening = z.object({
  id: text,
  /** The soonest that it can come. */
  at: text,
  /** The case, or the clinic's patient, on which something has to be asked for before it comes. */
  awaits: maybeText,
  /** As they would be stored, so that they are upcast like any others. */
  events: z.array(z.object({ type: text, version: z.int(), data: anyJsonObject })),
});
export type Happening = z.output<typeof happening>;

/** All that a side holds of its working week. */
export type Shift = z.output<typeof terms> & {
  items: (Item & { dismissed: Dismissal | null; reminded_at: string[] })[];
  notices: Notice[];
};

/** Set only in a shift. */
export type OnShift = { shift?: Shift | undefined };
export type Scheduled = { happenings?: Happening[] | undefined };

const ofItem = ofSide.extend({ item_id: text });

export const shiftEvents = [
  eventType("ShiftStarted", caseSides, ofSide.extend(terms.shape), toOwnSide),
  eventType("ItemQueued", caseSides, ofSide.extend({ item }), toOwnSide),
  eventType("NoticePosted", caseSides, ofSide.extend({ notice }), toOwnSide),
  eventType("ItemDismissed", caseSides, ofItem.extend(dismissal.shape), toOwnSide),
  eventType("ReminderSent", caseSides, ofItem, toOwnSide),
  eventType("WaitBegan", caseSides, ofSide.extend({ until: text }), toOwnSide),
  // Its time is when the wait was over.
  eventType("WaitEnded", caseSides, ofSide, toOwnSide),
  eventType("CoverageEnded", caseSides, z.object({ patient_id: text, termination_date: text })),
  // The provider has amended its request.
  eventType("ServiceRescheduled", ["payer"], ofCase.extend({ date: text })),

  eventType("HappeningScheduled", ["person"], happening),
  // What it awaited has been asked for.
  eventType("HappeningTimed", ["person"], z.object({ id: text, at: text })),
  // From here to the end of the append, the events are the clock's and not the caller's.
  eventType("HappeningReleased", ["person"], z.object({ id: text })),
  // Among a case's keys: those that follow hold once this happening is released. `afresh` leaves the earlier work out.
  eventType("RoundAssigned", ["grader"], z.object({ happening: text, afresh: z.boolean() })),
];
