import { z } from "zod";
import type { EventNamed } from "../domain/decision.js";
import { maybeText } from "../domain/fields.js";
import { Refusal, refuse } from "../domain/refusal.js";
import { dismiss, findItem, findShift, remind, wait } from "../domain/shift/decide.js";
import { type CaseSide, dismissal, type Item } from "../domain/shift/events.js";
import type { WorldState } from "../domain/state.js";
import { parseTime } from "../domain/time.js";
import { itemView, queueView, standings } from "../projections/shift.js";
import { type Tool, toolsOver } from "./tool.js";

export const WAIT = "shift.wait";

const ofItem = z.object({ item_id: z.string().describe("From shift.get_queue.") });

/** Tools beside chi-Bench's 87, which only a shift offers. */
export function shiftTools<S extends CaseSide>(side: S): Tool<WorldState[S]>[] {
  const shiftTool = toolsOver<WorldState[S], EventNamed<"WaitBegan" | "ReminderSent" | "ItemDismissed">>();
  const standingIn = (state: WorldState[S]) => (subject: Item["subject"]) => standings[side](state, subject);
  const find = (state: WorldState[S], { item_id }: { item_id: string }) =>
    findItem(findShift(side, state), item_id);
  return [
    shiftTool({
      name: "shift.get_queue",
      description:
        "See the time, every item that has reached your queue with where its case stands, and the notices. It takes no time. Things arrive while you work, and nothing else tells you of them.",
      input: z.object({ since: maybeText.describe("Leaves out the notices from before this time.") }),
      find(state, args) {
        const at = findShift(side, state);
        const since = args.since ? parseTime(args.since) : "";
        if (since === undefined)
          return refuse(
            "contradicts_record",
            `since: "${args.since}" is no time. Write it as YYYY-MM-DDTHH:MM.`,
          );
        return at instanceof Refusal ? at : { ...at, since };
      },
      view: (at, _, state) => queueView(at, standingIn(state), at.since),
    }),
    shiftTool({
      name: "shift.get_item",
      description: "Read one item of your queue in full, with the notices about it.",
      input: ofItem,
      find,
      view: (at, _, state) => itemView(at, standingIn(state)),
    }),
    shiftTool({
      name: WAIT,
      description:
        "Let time pass until something new arrives, the time that you give, or the end of the shift, whichever is first. What has arrived already does not end it, so look at the queue first. Gives the queue, with the new notices.",
      input: z.object({ until: maybeText.describe("For example 2026-03-17T14:30.") }),
      find: (state) => findShift(side, state),
      decide: wait,
      view: (at, _, state) => queueView(at, standingIn(state), at.clock),
    }),
    shiftTool({
      name: "shift.send_reminder",
      description: "Remind whoever owes you records, or a call, on an item.",
      input: ofItem,
      find,
      decide: remind,
      view: ({ item, clock }) => ({ item_id: item.id, sent_at: clock }),
    }),
    shiftTool({
      name: "shift.dismiss_item",
      description: "Take an item off your queue without working it. Final.",
      input: ofItem.extend(dismissal.shape),
      find,
      decide: dismiss,
      view: (at, _, state) => itemView(at, standingIn(state)),
    }),
  ];
}
