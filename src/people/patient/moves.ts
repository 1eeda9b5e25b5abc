import type { Matter } from "../../domain/patient/matters.js";
import type { ActionKind, Offer, Symptom } from "../../domain/patient/reading.js";
import type { Fact } from "../../domain/patient/story.js";

export type Remark =
  | "too_many"
  | "not_that_i_know"
  | "not_sure"
  | "nothing_on_the_rest"
  | "yes"
  | "you_choose"
  | "why"
  | "other_times"
  | "cannot_come"
  | "doubt_emergency"
  | "going_now"
  | "saved_the_line"
  | "is_it_serious"
  | "say_it_simply"
  | "what_instead"
  | "what_now"
  | "not_understood"
  | "still_waiting"
  | "give_up"
  | "will_go_today"
  | "accept_no"
  | "taken_aback"
  | "goodbye";

/** One thing that a patient decides to say. */
export type Move =
  | { kind: Remark }
  | { kind: "tell" | "repeat"; fact: Fact }
  | { kind: "deny"; symptoms: Symptom[] }
  | { kind: "agree" | "decline"; actions: ActionKind[] }
  | { kind: "raise" | "remind"; matters: Matter[] }
  | { kind: "choose"; offer: Offer };
