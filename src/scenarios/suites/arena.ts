import type { LateRecord } from "../../domain/late-records/events.js";
import type { Finding } from "../../domain/review/events.js";
import { arenaTask } from "../arena/tasks.js";
import type { Brief, Difficulty } from "../authorization/generate.js";
import type { Dice } from "../dice.js";
import { type Slot, storySlot } from "./core.js";

const slot = (brief: Brief, by: LateRecord["by"] = "pend") =>
  storySlot(brief, (clinic, dice, story) => arenaTask(clinic, dice, story, by));

const late = (finding: Finding, difficulty: Difficulty, by: LateRecord["by"]) =>
  slot({ finding, difficulty, trap: "unsent_document" }, by);

/** One world's 23 tasks. Each trap comes with both answers, so that noticing one does not tell which. */
export function arenaSlots(dice: Dice): Record<string, Slot[]> {
  const eitherWay = (["met", "not_met"] as const).flatMap((finding) => [
    slot({ finding, difficulty: "easy" }),
    slot({ finding, difficulty: "medium", trap: "superseded_edition" }),
    slot({ finding, difficulty: "medium", trap: "stale_result" }),
    slot({ finding, difficulty: "hard", trap: "other_patient" }),
    slot({ finding, difficulty: "hard", trap: "claim_only" }),
  ]);
  const afterSubmission = (["pend", "call"] as const).flatMap((by) => [
    ...(["easy", "medium", "medium", "hard"] as const).map((difficulty) => late("met", difficulty, by)),
    late("not_met", dice.pick(["medium", "hard"]), by),
  ]);
  return {
    e2e: [
      ...eitherWay,
      ...afterSubmission,
      slot({ finding: "met", difficulty: "easy", lapsed_cover: true }),
      slot({ finding: "unclear", difficulty: "medium" }),
      slot({ finding: dice.pick(["met", "not_met"]), difficulty: "hard", trap: "conflicting_notes" }),
    ],
  };
}
