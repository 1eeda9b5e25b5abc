import type { CounterpartBrief } from "./p2p/events.js";

/** What the simulated people know and remember. No tool can read it. */
export type PeopleState = {
  clock: string;
  /** By case. */
  briefs: Record<string, CounterpartBrief>;
  /** By peer-to-peer request, once the call has opened. */
  calls: Record<string, { disclosed: string[]; answers: number }>;
};
