import type { Benefit } from "../../domain/outreach/benefits.js";
import type { Concern, Disclosure } from "../../domain/outreach/persona.js";
import type { ConsentElement } from "../../domain/outreach/understanding.js";

export type Remark =
  | "who_is_this"
  | "what_about"
  | "what_is_it"
  | "greet_again"
  | "heard_that"
  | "puzzled"
  | "go_on"
  | "listening"
  | "noted"
  | "no_questions"
  | "nothing_to_add"
  | "as_i_said"
  | "goodbye"
  | "thanks_for_resource"
  | "doubt_promise"
  | "bristle"
  | "reassured"
  | "worry_met"
  | "consent"
  | "still_in"
  | "not_before_consent"
  | "too_personal"
  | "overwhelmed"
  | "tiring"
  | "tired"
  | "thanks_for_answer"
  | "soft_no"
  | "firm_no"
  | "still_no"
  | "unanswered_no"
  | "withdraw"
  | "thanks_for_accepting"
  | "no_stands"
  | "told_you_no";

/** One thing that a member decides to say. */
export type Move =
  | { kind: Remark }
  | { kind: "voice_concern" | "check_concern" | "repeat_concern"; concern: Concern }
  | { kind: "ask_about" | "ask_again"; element: ConsentElement }
  | { kind: "ask_question" | "repeat_question"; about: Benefit }
  | { kind: "disclose"; about: Disclosure }
  | { kind: "defer" | "told_already"; about: Disclosure[] };
