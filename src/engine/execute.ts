import { freeze } from "immer";
import type { DomainEvent } from "../domain/events.js";
import { isOwnEvent } from "../domain/own/events.js";
import { react } from "../domain/reactions.js";
import { Refusal, refuse } from "../domain/refusal.js";
import { scheduleStep } from "../domain/shift/schedule.js";
import { evolve, type WorldState } from "../domain/state.js";
import type { Call, Side } from "../domain/trial/events.js";
import { InputError } from "../events/errors.js";
import type { Timed } from "../events/journal.js";
import type { Json } from "../events/json.js";
import { simulatedPayerStep } from "../people/payer.js";
import { isCue, type People } from "../people/people.js";
import { recordsOfficeStep } from "../people/records-office.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { withinLimit } from "../tools/paging.js";
import { findTool, type Offer } from "../tools/toolbox.js";
import { passTime, timeAfter, unlessInShift } from "./shift-clock.js";
import { stamp } from "./world.js";

/** Raise it when the same calls could give other events or results. Older trials then report drift. */
export const ENGINE_VERSION = 2;

const MAX_NAME_LENGTH = 200;
/** In one call. A suite's reactions could set each other off for ever. */
const MAX_OWN_EVENTS = 2000;

/** What one call comes to, before anything is stored. */
export interface Execution {
  call: Call;
  refusal?: Refusal;
  events: Timed<DomainEvent>[];
  state: WorldState;
}

/** With a `task`, a tool that it does not offer is unknown. Without, as in seeding, a side has all its tools. */
export async function execute<S extends Side>(
  state: WorldState,
  side: S,
  name: string,
  admitted: { args: Json } | Refusal,
  people: People,
  task?: Offer,
): Promise<Execution> {
  const tool = findTool(side, name, task);
  // A copy: a slice would keep the whole of a long name in memory, for as long as the log.
  const sent = { side, tool: tool?.name ?? structuredClone(name.slice(0, MAX_NAME_LENGTH)) };
  if (admitted instanceof Refusal) return refused(state, sent, admitted);
  const call = { ...sent, ...admitted };
  if (!tool)
    return refused(state, call, refuse("unknown_tool", `There is no tool ${call.tool}. List the tools.`));

  const now = timeAfter(state[side], tool.name);
  const accepted = tool.run(state[side], admitted.args, now);
  if (accepted instanceof Refusal) return refused(state, call, accepted);
  const late = accepted.events.length > 0 && unlessInShift(state[side], now);
  if (late) return refused(state, call, late);
  const apply = (from: WorldState, events: DomainEvent[], time: string) =>
    settle(from, events, time, people, task?.suite);
  const settled = await passTime(await apply(state, accepted.events, now), side, apply);
  const answer = accepted.answer(settled.state[side]);
  const result = freeze(tool.unabridged ? answer : withinLimit(answer), true);
  return { call: { ...call, refused: null, result }, ...settled };
}

export function refused(
  state: WorldState,
  call: Omit<Call, "refused" | "result">,
  refusal: Refusal,
): Execution {
  const { code, message } = refusal;
  const result = freeze(withinLimit({ error: { code, message } }), true);
  return { call: { ...call, refused: code, result }, refusal, events: [], state };
}

/** Applies events, then whatever they set off: other apps' reactions, people's answers and a simulated payer's work. */
export async function settle(
  from: WorldState,
  decided: DomainEvent[],
  now: string,
  people: People,
  suite?: OwnSuite,
) {
  let state = from;
  const events: Timed<DomainEvent>[] = [];
  const apply = (batch: DomainEvent[]) => {
    const stamped = batch.map((event) => stamp(event, now));
    state = evolve(state, stamped);
    events.push(...stamped);
  };
  apply(decided);
  // The list grows as it is walked, until nothing more follows.
  for (const [index, event] of events.entries()) {
    if (suite && isOwnEvent(event)) {
      if (index >= MAX_OWN_EVENTS)
        throw new InputError(
          `In suite ${suite.stamp.name}, the reactions do not end: they keep giving ${event.type}.`,
        );
      apply(suite.apps.flatMap((app) => app.react(state, event)));
    }
    apply(react(state, event, now));
    apply(recordsOfficeStep(state, event, now));
    apply(scheduleStep(state, event, now));
    if (isCue(event, state.person)) apply([await people.answer(event, state.person)]);
    // A simulated payer takes its next step only when all else has settled, as an agent would find it.
    if (index === events.length - 1) apply(simulatedPayerStep(state, event, now));
  }
  return { events, state };
}
