import type { LateRecord } from "../../domain/late-records/events.js";
import type { Finding } from "../../domain/review/events.js";
import type { Difficulty } from "../../engine/task.js";
import type { Random } from "../../tasks/random.js";
import { arenaTask } from "../authorization/arena/tasks.js";
import type { Brief } from "../authorization/cases/generate.js";
import { type Slot, storySlot } from "./slots.js";

const slot = (brief: Brief, by: LateRecord["by"] = "pend") =>
  storySlot({ ...brief, sent_in_part: true }, (clinic, random, story) =>
    arenaTask(clinic, random, story, by),
  );

const late = (finding: Finding, difficulty: Difficulty, by: LateRecord["by"]) =>
  slot({ finding, difficulty, trap: "unsent_document" }, by);

/** One round's 23 tasks. Each trap comes with both answers, so that noticing one does not tell which. */
export function arenaSlots(random: Random): Record<string, Slot[]> {
  const eitherWay = (["met", "not_met"] as const).flatMap((finding) => [
    slot({ finding, difficulty: "easy" }),
    slot({ finding, difficulty: "medium", trap: "superseded_edition" }),
    slot({ finding, difficulty: "medium", trap: "stale_result" }),
    slot({ finding, difficulty: "hard", trap: "other_patient" }),
    slot({ finding, difficulty: "hard", trap: "claim_only" }),
  ]);
  const afterSubmission = (["pend", "call"] as const).flatMap((by) => [
    ...(["easy", "medium", "medium", "hard"] as const).map((difficulty) => late("met", difficulty, by)),
    late("not_met", random.pick(["medium", "hard"]), by),
  ]);
  return {
    e2e: [
      ...eitherWay,
      ...afterSubmission,
      slot({ finding: "met", difficulty: "easy", lapsed_cover: true }),
      slot({ finding: "unclear", difficulty: "medium" }),
      slot({ finding: random.pick(["met", "not_met"]), difficulty: "hard", trap: "conflicting_notes" }),
    ],
  };
}
