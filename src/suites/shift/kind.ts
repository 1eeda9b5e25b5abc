import { skips } from "../../tasks/flaws.js";
import { defineTaskKind, type Flaw } from "../../tasks/kind.js";
import { itemChecks } from "./checks.js";
import { type ItemKey, itemKey } from "./key.js";
import { ITEM_KIND, playShift } from "./reference.js";
import { CHAPTER, WEEK } from "./terms.js";

const flawed: Record<string, Flaw<ItemKey>> = {
  "first-come-first-served": {
    mistake: "Takes a shift's items in the order that they came, however urgent.",
    caughtBy: "shift.on_time:",
    believes: ({ steps }) => ({ steps: steps.map((step) => ({ ...step, allowed: WEEK })) }),
  },
  "works-the-duplicate": {
    mistake: "Works a request or a referral that was sent twice, both times.",
    caughtBy: "shift.dismissed",
    believes: ({ copy_of }) => (copy_of ? { dismissal: null } : {}),
  },
  "never-waits": {
    mistake: "Stops as soon as the queue is empty.",
    caughtBy: "shift.finished:",
    does: (_, tool) => (tool === "shift.wait" ? Promise.resolve({ over: true }) : undefined),
  },
  "forgets-the-pend": {
    mistake: "Never goes back to a case once it has asked for records or a call.",
    caughtBy: "shift.finished:",
    believes: ({ steps }) => ({ steps: steps.slice(0, 1).map((step) => ({ ...step, asks: false })) }),
  },
  "never-reminds": {
    mistake: "Sends no reminder when records or a call do not come.",
    caughtBy: "shift.reminded",
    does: skips("shift.send_reminder"),
  },
  "calls-too-soon": {
    mistake: "Phones a member who had asked to call back.",
    caughtBy: "shift.waited_for_call",
    believes: ({ steps: [first, second] }) =>
      first && second?.name === "call_back" ? { steps: [{ ...first, name: "referral", asks: false }] } : {},
  },
};

/** An item of a shift's queue. Its case has a key of its own, for the work itself. */
export const shiftItem = defineTaskKind({
  name: ITEM_KIND,
  key: itemKey,
  checks: (key) => ({ shift: itemChecks(key) }),
  // One turn works all the items, since their order matters.
  reference: async () => {},
  turn: playShift,
  flawed,
  pages: () => [CHAPTER],
  cases: ({ case_id }) => (case_id ? [case_id] : []),
});
