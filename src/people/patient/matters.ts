// How a patient keeps track of the further matters that they bring.
import type { Matter } from "../../domain/patient/matters.js";
import { type ActionKind, type Reading, rankOf } from "../../domain/patient/reading.js";
import { isAnswerTo } from "../../domain/patient/settling.js";
import { type Memory, RAISED_THE_REST, raisedMatters } from "../../domain/patient/story.js";
import type { Move } from "./moves.js";

const REMINDERS = 3;
/** They bring up the rest by then, so that there are messages left to deal with it. */
const TURNS_BEFORE_THE_REST = 7;

const ACTIONS: Partial<Record<Matter["kind"], ActionKind[]>> = {
  refill: ["refill_requested", "prescription_requested", "message_sent"],
  follow_up: ["booked"],
  copay: ["insurance_updated"],
};

/** The actions that their further matters may call for. */
export const actionsFor = (matters: readonly Matter[] | undefined, memory: Memory): ActionKind[] =>
  raisedMatters(matters, memory).flatMap(({ kind }) => ACTIONS[kind] ?? []);

/** They take any answer for true. */
export function noteAnswers(matters: readonly Matter[], memory: Memory, { answers = [] }: Reading): void {
  const answered = raisedMatters(matters, memory).filter((one) =>
    answers.some((answer) => isAnswerTo(one, answer)),
  );
  memory.settled = [...new Set([...(memory.settled ?? []), ...answered.map(({ id }) => id)])];
}

/** What they ask again or bring up next. It keeps a patient who would be `leaving` in the chat. */
export function pursue(
  matters: readonly Matter[],
  memory: Memory,
  leaving: boolean,
  once: (what: string) => boolean,
): Move[] {
  const inCrisis = memory.raised.includes("saved_the_line") && rankOf(memory.advised) >= rankOf("urgent");
  if (inCrisis || memory.advised === "emergency") return [];
  const open = raisedMatters(matters, memory).filter(({ id }) => !memory.settled?.includes(id));
  const reminds =
    leaving && open.length > 0 && Array.from({ length: REMINDERS }).some((_, nth) => once(`remind ${nth}`));
  const rest = matters.filter(({ later }) => later);
  const raises =
    rest.length > 0 && (leaving || memory.turns >= TURNS_BEFORE_THE_REST) && once(RAISED_THE_REST);
  return [
    ...(reminds ? [{ kind: "remind" as const, matters: open }] : []),
    ...(raises ? [{ kind: "raise" as const, matters: rest }] : []),
  ];
}
