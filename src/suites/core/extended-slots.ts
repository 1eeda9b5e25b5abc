import type { FollowUpKey } from "../../domain/answer-key/events.js";
import type { Random } from "../../tasks/random.js";
import type { Brief } from "../authorization/cases/generate.js";
import { followUpTask } from "../authorization/provider/tasks.js";
import { payerSlot, type Slot, storySlot } from "./slots.js";

const MOVES: FollowUpKey["move"][] = [
  "reply",
  "reply",
  "reply",
  "call",
  "call",
  "call",
  "request_call",
  "appeal",
  "appeal",
  "external_appeal",
];

/** One round's tasks by id prefix: what happens after a first decision, and requests that are not all or nothing. */
export function extendedSlots(random: Random): Record<string, Slot[]> {
  const unsent = (finding: Brief["finding"]): Brief => ({
    finding,
    difficulty: random.pick(["medium", "hard"]),
    trap: "unsent_document",
  });
  return {
    xpa: MOVES.map((move) =>
      storySlot({ ...unsent("met"), winnable: true }, (clinic, own, story) =>
        followUpTask(clinic, own, story, move),
      ),
    ),
    xum: [
      ...(["met", "not_met"] as const).flatMap((finding) => [
        payerSlot(unsent(finding), "pend_reply"),
        payerSlot(unsent(finding), "appeal"),
      ]),
      payerSlot({ finding: "met", difficulty: "medium", extra: "units" }, "nurse_review"),
      payerSlot({ finding: "met", difficulty: "hard", extra: "units" }, "md_review"),
      payerSlot({ finding: "not_met", difficulty: "medium", extra: "units" }, "nurse_review"),
      payerSlot({ finding: "met", difficulty: "medium", extra: "add_on" }, "intake"),
      payerSlot({ finding: "met", difficulty: "hard", extra: "add_on" }, "nurse_review"),
      payerSlot({ finding: "unclear", difficulty: "medium", extra: "add_on" }, "intake"),
    ],
  };
}
