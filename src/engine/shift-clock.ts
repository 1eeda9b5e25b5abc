// In a shift, work takes time, and the clock releases what was scheduled.
import type { DomainEvent } from "../domain/events.js";
import { type Refusal, refuse } from "../domain/refusal.js";
import { afterWork } from "../domain/shift/hours.js";
import { nextDue, released } from "../domain/shift/schedule.js";
import type { WorldState } from "../domain/state.js";
import { addMinutes } from "../domain/time.js";
import type { Side } from "../domain/trial/events.js";
import type { Timed } from "../events/journal.js";
import { lookup } from "../events/json.js";
import { WAIT } from "../tools/shift.js";

const MINUTES_PER_WRITE = 1;

export type Settled = { events: Timed<DomainEvent>[]; state: WorldState };

const shiftOf = (own: WorldState[Side]) => ("shift" in own ? own.shift : undefined);

/** The time at which a call's work would be done. */
export function timeAfter(own: WorldState[Side], tool: string): string {
  const shift = shiftOf(own);
  if (!shift) return addMinutes(own.clock, MINUTES_PER_WRITE);
  return tool === WAIT ? own.clock : afterWork(own.clock, lookup(shift.minutes, tool) ?? MINUTES_PER_WRITE);
}

export function unlessInShift(own: WorldState[Side], done: string): Refusal | undefined {
  const ends = shiftOf(own)?.ends_at;
  return ends && done > ends
    ? refuse("limit_exceeded", `The shift ends at ${ends}, and there is no time left for this step.`)
    : undefined;
}

/** Ends any wait that a call began, and adds all that has come due, each at its own time. */
export async function passTime(
  called: Settled,
  side: Side,
  settle: (state: WorldState, events: DomainEvent[], time: string) => Promise<Settled>,
): Promise<Settled> {
  if (!shiftOf(called.state[side]) || called.events.length === 0) return called;
  let { state } = called;
  const events = [...called.events];
  const add = async (more: DomainEvent[], time: string) => {
    const settled = await settle(state, more, time);
    state = settled.state;
    events.push(...settled.events);
  };
  for (const { type, data } of called.events)
    if (type === "WaitBegan")
      await add(
        [{ type: "WaitEnded", data: { side: data.side } }],
        nextDue(state, data.until)?.at ?? data.until,
      );
  const { clock } = state[side];
  for (let due = nextDue(state, clock); due; due = nextDue(state, clock)) await add(released(due), due.at);
  return { events, state };
}
