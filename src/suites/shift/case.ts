import type { DomainEvent } from "../../domain/events.js";
import type { Timed } from "../../events/journal.js";
import type { Variant } from "../../tasks/level.js";
import type { Random } from "../../tasks/random.js";
import type { Clinic, Member } from "../clinic/clinic.js";
import type { Entry } from "./timetable.js";

export interface Making {
  /** The case's own, on the shared base. */
  newClinic(): Clinic;
  random: Random;
  variant: Variant;
  /** It is the case that differs in the week's twin. */
  twinned: boolean;
  entry: Entry;
  /** Whether a member may decline care management. That makes a short case, which would ease the rush. */
  mayRefuse: boolean;
}

/** What reaches the side's queue and its apps, when the case is sent. */
export interface Arrival {
  text: string;
  case_id: string | null;
  referral_id?: string;
  events: DomainEvent[];
}

/** A later turn in a case: a notice about its item, and what comes with that. */
export interface News {
  text: string;
  events: DomainEvent[];
}

/** A case that one of core's generators made, with its events set apart by when they happen. */
export interface ShiftCase {
  member: Member;
  about: string;
  /** What is in the world before the week begins. */
  history: readonly Timed<DomainEvent>[];
  /** It is sent once, and perhaps `again`. */
  arrival(item_id: string, time: string, again: boolean): Arrival;
  setup: DomainEvent[];
  /** Its first round rightly ends by asking for records or a call. */
  asks: boolean;
  /** With the keys that hold from then on, if they differ. */
  answer?: News & { setup: DomainEvent[] };
  amendment?: News;
  /** A day on which its coverage could end and change nothing. */
  harmlessEnd: string;
  changed?: string | undefined;
}
