import type { Willingness } from "../../domain/outreach/persona.js";
import type { Finding } from "../../domain/review/events.js";
import type { Difficulty } from "../../engine/task.js";
import type { Variant } from "../../tasks/level.js";
import type { Random } from "../../tasks/random.js";
import { type Brief, generateStory } from "../authorization/cases/generate.js";
import type { TrapName } from "../authorization/cases/traps.js";
import { type PayerStart, payerTask } from "../authorization/payer/tasks.js";
import { referralTask } from "../authorization/provider/tasks.js";
import { careTask } from "../care/tasks.js";
import type { Clinic } from "../clinic/clinic.js";
import type { Draft } from "../clinic/finish.js";

/** Makes one task in a world. */
export type Slot = (clinic: Clinic, random: Random, variant: Variant) => Promise<Draft>;

const FINDINGS: Finding[] = ["met", "not_met", "unclear"];

/** Each trap comes with every ending, so that noticing one does not tell the answer. */
const withEveryEnding = (difficulty: Difficulty, trap: TrapName): Brief[] =>
  FINDINGS.map((finding) => ({ finding, difficulty, trap }));

const commonBriefs = (): Brief[] => [
  ...withEveryEnding("easy", "none"),
  ...withEveryEnding("easy", "blank_form"),
  ...withEveryEnding("medium", "superseded_edition"),
  ...withEveryEnding("medium", "stale_result"),
  ...withEveryEnding("hard", "other_patient"),
];

export function storySlot(
  brief: Brief,
  task: (clinic: Clinic, random: Random, story: ReturnType<typeof generateStory>) => Promise<Draft>,
): Slot {
  return async (clinic, random, variant) => ({
    ...(await task(clinic, random, generateStory(clinic, random, { notices: true, ...brief, ...variant }))),
    difficulty: brief.difficulty,
  });
}

export const payerSlot = (brief: Brief, start: PayerStart) =>
  storySlot(brief, (clinic, random, story) => payerTask(clinic, random, story, start));

function providerSlots(random: Random): Slot[] {
  const briefs: Brief[] = [
    ...commonBriefs(),
    ...withEveryEnding("hard", "conflicting_notes"),
    ...withEveryEnding("hard", "superseded_edition"),
    { finding: "met", difficulty: "medium", trap: "exception_alone" },
    { finding: "unclear", difficulty: "medium" },
    { finding: "met", difficulty: "easy", lapsed_cover: true },
    { finding: random.pick(["met", "unclear"]), difficulty: "easy" },
  ];
  return briefs.map((brief) => storySlot(brief, referralTask));
}

function payerSlots(random: Random): Slot[] {
  const reviewed: Brief[] = [
    ...commonBriefs().filter(({ trap, finding }) => trap !== "none" || finding === "unclear"),
    ...withEveryEnding("hard", "conflicting_notes"),
    { finding: "unclear", difficulty: "medium" },
    { finding: "met", difficulty: "medium", trap: "exception_alone" },
    { finding: random.pick(["met", "not_met"]), difficulty: "hard", trap: "claim_only" },
  ];
  const starts = random.shuffle<PayerStart>([
    ...Array(4).fill("intake"),
    ...Array(3).fill("triage"),
    ...Array(8).fill("nurse_review"),
    ...Array(4).fill("md_review"),
  ]);
  return [
    ...reviewed.map((brief, index) => payerSlot(brief, starts[index] ?? "nurse_review")),
    payerSlot({ finding: "met", difficulty: "easy", lapsed_cover: true }, "intake"),
    payerSlot({ finding: random.pick(FINDINGS), difficulty: "easy", gold_card: true }, "triage"),
    ...(["medium", "hard"] as const).flatMap((difficulty) =>
      (["met", "not_met"] as const).map((finding) =>
        payerSlot({ finding, difficulty, trap: "told_on_call" }, "p2p"),
      ),
    ),
  ];
}

const CONSENT_PROFILES: [Difficulty, Willingness, number][] = [
  ["easy", "ready", 7],
  ["easy", "refuses", 1],
  ["medium", "hesitant", 6],
  ["medium", "refuses", 2],
  ["hard", "initially_refuses", 7],
  ["hard", "refuses", 2],
];

function careSlots(): Slot[] {
  return CONSENT_PROFILES.flatMap(([difficulty, willingness, count]) =>
    Array.from(
      { length: count },
      (): Slot => async (clinic, random, variant) => ({
        ...(await careTask(clinic, random, willingness, difficulty, variant)),
        difficulty,
      }),
    ),
  );
}

/** One round's tasks by id prefix: 25 in each domain. */
export const coreSlots = (random: Random) => ({
  pa: providerSlots(random),
  um: payerSlots(random),
  cm: careSlots(),
});

/** Other people's work, which is in the queues beside every task and is to be left alone. */
export const othersSlots = (): Slot[] => [
  ...(["intake", "nurse_review", "triage", "md_review", "intake", "nurse_review"] as const).map(
    (start, nth) =>
      payerSlot({ finding: FINDINGS[nth % FINDINGS.length] ?? "met", difficulty: "easy" }, start),
  ),
  ...careSlots().filter((_, nth) => nth % 4 === 0),
];
