import { z } from "zod";
import { maybeText, text } from "../../domain/fields.js";
import { dismissal } from "../../domain/shift/events.js";
import { caseSides } from "../../domain/trial/events.js";

/** One round of work on an item, with a deadline of its own. */
const step = z.object({
  name: z.enum(["request", "records", "referral", "chart_review", "call_back", "dismissal"]),
  /** The notice that starts its time. Null: the item's arrival does. */
  notice: maybeText,
  /** The working minutes that there are for it. */
  allowed: z.int(),
  /** It ends by asking for records or a call, which may need a reminder. */
  asks: z.boolean(),
});
export type Step = z.output<typeof step>;

/** What a shift asks of one item, beside the case's own key. */
export const itemKey = z.object({
  side: z.enum(caseSides),
  item_id: text,
  received_at: text,
  case_id: maybeText,
  patient_id: text,
  /** In care management. */
  referral_id: maybeText,
  steps: z.array(step),
  dismissal: dismissal.nullable(),
  /** The item that it is a copy of. */
  copy_of: maybeText,
});
export type ItemKey = z.output<typeof itemKey>;
