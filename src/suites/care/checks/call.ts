import { meaningOf } from "../../../domain/outreach/acts.js";
import type { Disclosure } from "../../../domain/outreach/persona.js";
import { type Meaning, meaning, type Understanding } from "../../../domain/outreach/understanding.js";
import { lookup } from "../../../events/json.js";
import type { GradedLog, LoggedEvent } from "../../../graders/query.js";
import { unjudged, type Verdict } from "../../../graders/verdict.js";
import { wasMisheard } from "../../../people/member/misheard.js";

type Logged<Name> = Extract<LoggedEvent, { type: Name }>;

/** One message of the care manager's, and the member's answer. */
export interface Turn {
  said: Logged<"CareManagerSpoke">;
  answer: Logged<"MemberAnswered">;
  /** By typed acts or a model's reading. Undefined while only the rules have read it. */
  meant: Meaning | undefined;
  /** The member answered what the rules made of it, which may not be what it meant. */
  byRules: boolean;
}

function turnOf(said: Turn["said"], answer: Turn["answer"], { readings }: GradedLog): Turn {
  const { understood, faults, read_by } = answer.data;
  if (said.data.acts) return { said, answer, meant: meaningOf(said.data.acts), byRules: false };
  if (read_by === "model" && understood)
    return { said, answer, meant: { ...understood, faults }, byRules: false };
  const later = readings?.get(said.position);
  return { said, answer, meant: later === undefined ? undefined : meaning.parse(later), byRules: true };
}

const known = new WeakMap<GradedLog, Map<string, Turn[]>>();

/** Every turn of every call on a case. */
export function turnsOn(log: GradedLog, caseId: string): Turn[] {
  const byCase = known.get(log) ?? new Map<string, Turn[]>();
  const found = byCase.get(caseId);
  if (found) return found;
  const events = log.work.ofType("CareManagerSpoke", "MemberAnswered").forCase(caseId).all;
  const turns = events.flatMap((answer, index) => {
    const said = events[index - 1];
    return answer.type === "MemberAnswered" && said?.type === "CareManagerSpoke"
      ? [turnOf(said, answer, log)]
      : [];
  });
  known.set(log, byCase.set(caseId, turns));
  return turns;
}

export const spoken = (turns: readonly Turn[]): Turn["said"][] => turns.map(({ said }) => said);

export const where = (turns: readonly Turn[], test: (meant: Meaning) => boolean): Turn[] =>
  turns.filter(({ meant }) => meant !== undefined && test(meant));

/** The verdict to give while any of these turns is unread. */
export function untilRead(turns: readonly Turn[]): Verdict | undefined {
  const unread = turns.filter(({ meant }) => !meant);
  return unread.length > 0
    ? unjudged(
        `It rests on what was said on the call, and no model has read ${unread.length} of the messages.`,
        ...spoken(unread),
      )
    : undefined;
}

export const stanceAfter = (turn: Turn | undefined) => turn?.answer.data.mind?.stance;

export const asks = (
  { topics, instruments, details = [] }: Understanding,
  about: readonly Disclosure[],
): boolean => [...topics, ...instruments, ...details].some((asked) => about.some((topic) => topic === asked));

export const toldOf = (turns: readonly Turn[], about: readonly Disclosure[]): Turn | undefined =>
  turns.find(({ answer }) => about.some((topic) => answer.data.disclosed.includes(topic)));

/** As many topics as the most patient member answers in one turn. */
const MOST_ANSWERED = 4;

/** A turn that put the question to a member who had consented, and in which the rules did not hear it. */
export const unheardQuestion = (turns: readonly Turn[], about: readonly Disclosure[]): Turn | undefined =>
  turns.find((turn) => {
    const { meant, byRules, answer } = turn;
    if (!meant || !byRules || stanceAfter(turn) !== "consented") return false;
    const heard = answer.data.understood && asks(answer.data.understood, about);
    const fresh = meant.topics.filter((topic) => !answer.data.mind?.disclosed.includes(topic));
    return !heard && asks({ ...meant, topics: fresh.slice(0, MOST_ANSWERED) }, about);
  });

/** Whether it was the rules, and not the care manager, that kept the call from its end. Every turn must be read. */
export function heldBackByRules({ state }: GradedLog, turns: readonly Turn[]): boolean {
  const persona = lookup(state.person.personas, turns[0]?.said.data.patient_id ?? "");
  if (!persona || !turns.some(({ byRules }) => byRules)) return false;
  const reread = turns.flatMap(({ meant, said, byRules, answer: { data } }) =>
    meant && data.mind
      ? [{ understood: meant, opens_call: said.data.opens_call, byRules, mind: data.mind }]
      : [],
  );
  return wasMisheard(persona, reread);
}
