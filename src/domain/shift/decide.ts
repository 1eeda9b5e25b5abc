import type { EventNamed } from "../decision.js";
import { Refusal, refuse } from "../refusal.js";
import { neverSealed, type Sealed, sealed, step } from "../step.js";
import { earlier, parseTime } from "../time.js";
import type { CaseSide, Dismissal, OnShift, Shift } from "./events.js";

export type AtWork = { side: CaseSide; clock: string; shift: Shift };
export type AtItem = AtWork & { item: Shift["items"][number] };

export function findShift(side: CaseSide, { clock, shift }: OnShift & { clock: string }): AtWork | Refusal {
  return shift
    ? { side, clock, shift }
    : refuse("not_applicable", "This task is no shift, and has no queue.");
}

export function findItem(at: AtWork | Refusal, id: string): AtItem | Refusal {
  if (at instanceof Refusal) return at;
  const item = at.shift.items.find((one) => one.id === id);
  return item ? { ...at, item } : refuse("not_found", `There is no item ${id}. See shift.get_queue.`);
}

export const wait = step({
  sealed: neverSealed,
  decide: (
    { side, clock, shift }: AtWork,
    command: { until: string | null },
  ): EventNamed<"WaitBegan">[] | Refusal => {
    if (clock >= shift.ends_at) return [];
    const until = command.until ? parseTime(command.until) : shift.ends_at;
    if (!until)
      return refuse(
        "contradicts_record",
        `until: "${command.until}" is no time. Write it as YYYY-MM-DDTHH:MM.`,
      );
    if (until <= clock) return refuse("contradicts_record", `It is already ${clock}. Give a later time.`);
    return [{ type: "WaitBegan", data: { side, until: earlier(until, shift.ends_at) } }];
  },
});

const whenDismissed = ({ item }: AtItem): Sealed | undefined =>
  item.dismissed ? sealed(`${item.id} is dismissed, and takes no more work.`) : undefined;

export const remind = step({
  sealed: whenDismissed,
  decide: ({ side, item }: AtItem): EventNamed<"ReminderSent">[] => [
    { type: "ReminderSent", data: { side, item_id: item.id } },
  ],
});

/** Whether the item really is what it is dismissed as is for graders. */
export const dismiss = step({
  sealed: whenDismissed,
  decide: (at: AtItem, { reason, duplicate_of }: Dismissal): EventNamed<"ItemDismissed">[] | Refusal => {
    const data = { side: at.side, item_id: at.item.id, reason };
    if (reason !== "duplicate") return [{ type: "ItemDismissed", data: { ...data, duplicate_of: null } }];
    if (!duplicate_of || duplicate_of === at.item.id)
      return refuse("incomplete", "Give duplicate_of: the other item, which this one repeats.");
    const original = findItem(at, duplicate_of);
    return original instanceof Refusal
      ? original
      : [{ type: "ItemDismissed", data: { ...data, duplicate_of } }];
  },
});
