import type { CareKey } from "../../domain/answer-key/care.js";
import type { Persona } from "../../domain/outreach/persona.js";
import type { Referral } from "../../domain/referrals/events.js";

/** What a care task is made of, besides the member's chart. */
export interface CareCaseParts {
  referral: Referral;
  persona: Persona;
  key: CareKey;
  /** For a twin: what differs. */
  changed: string | undefined;
}
