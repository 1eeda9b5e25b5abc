import type { LateRecord } from "./late-records/events.js";
import type { Mind, Persona } from "./outreach/persona.js";
import type { OwnFact } from "./own/events.js";
import type { CounterpartBrief, ReviewerBrief, Turn } from "./p2p/events.js";
import type { PatientState } from "./patient/story.js";
import type { Observation } from "./policy/findings.js";
import type { BasePolicy } from "./policy/policy.js";
import type { Rule } from "./policy/rules.js";
import type { Happening } from "./shift/events.js";
import type { Cast } from "./trial/events.js";

/** What the simulated people know and remember. No tool can read it. */
export type PeopleState = {
  clock: string;
  cast: Cast;
  /** By case. */
  briefs: Record<string, CounterpartBrief>;
  reviewers: Record<string, ReviewerBrief>;
  /** By peer-to-peer request, once the call has opened. */
  calls: Record<string, { turns: Pick<Turn, "speaker" | "message">[]; disclosed: string[]; ended: boolean }>;
  /** By patient. A mind lasts from call to call. */
  personas: Record<string, Persona>;
  minds: Record<string, Mind>;
  /** By patient: all that has been said on their calls. */
  outreach: Record<string, { speaker: "care_manager" | "member"; message: string }[]>;
  /** By procedure code: the handbook, as a simulated reviewer knows it. */
  policies: Record<string, BasePolicy>;
  rules: Rule[];
  /** By patient: what a careful reader would find in each of their documents and claims. */
  evidence: Record<string, Observation[]>;
  awaited: LateRecord[];
  /** In a shift: what has yet to come. */
  happenings?: Happening[] | undefined;
  /** Whoever is in the chat with an assistant. */
  patient: PatientState | null;
  /** The hidden events of a suite's own apps. */
  events: OwnFact[];
};
