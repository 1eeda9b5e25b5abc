import type { Concern, Disclosure } from "../../domain/outreach/persona.js";
import type { ConsentElement } from "../../domain/outreach/understanding.js";

export type Remark =
  | "who_is_this"
  | "what_is_it"
  | "greet_again"
  | "heard_that"
  | "puzzled"
  | "go_on"
  | "listening"
  | "noted"
  | "nothing_to_add"
  | "goodbye"
  | "thanks_for_resource"
  | "doubt_promise"
  | "bristle"
  | "reassured"
  | "consent"
  | "still_in"
  | "not_before_consent"
  | "too_personal"
  | "overwhelmed"
  | "soft_no"
  | "firm_no"
  | "withdraw"
  | "thanks_for_accepting"
  | "told_you_no";

/** One thing that a member decides to say. */
export type Move =
  | { kind: Remark }
  | { kind: "voice_concern" | "repeat_concern"; concern: Concern }
  | { kind: "ask_about"; element: ConsentElement }
  | { kind: "disclose"; about: Disclosure }
  | { kind: "defer"; about: Disclosure[] };
