import { type Act, act } from "../../domain/outreach/understanding.js";
import { affirms, phrases } from "./patterns.js";

const ACTS: Record<Act, RegExp> = {
  introduce: phrases("my name is, calling from, (?:i am|this is) .. (?:nurse|care manager)"),
  explain_purpose: phrases("calling (?:because|about|to), referred you, referral, asked us to"),
  ask_time: phrases("is (?:now|this) an? \\w+ (?:time|moment), do you have .. minutes"),
  ask_leave: phrases("okay (?:if|to), (?:may|can) i (?:ask|explain|continue)"),
  state_free: phrases("no .. (?:cost|fee|charge), is free"),
  offer_skip: phrases("(?:can|may) (?:skip|decline any)"),
  offer_information: phrases("(?:send|mail) .. (?:information|written), leave .. number"),
  offer_callback: phrases("call (?:you )?(?:back|again)"),
  promise: phrases("i (?:can )?(?:promise|guarantee)"),
  pressure: phrases("you (?:must|have to|need to) (?:enroll?|join|participate)"),
  apologize: phrases("i am sorry, i apologi[sz]e, my apologies"),
  empathize: phrases("i hear (?:you|that), that sounds \\w+, understandable"),
  accept_refusal: phrases("will not enroll? you, take you off, respect your decision"),
  give_crisis_resource: phrases("988, 911, crisis line"),
  check_understanding: phrases("any questions, (?:get|got) that right, make sense, anything else"),
  close: phrases("goodbye, take care, talk soon"),
};

/** What the statements do, besides asking for facts or consent. */
export function actsDone(said: readonly string[]): Act[] {
  return act.options.filter((name) => said.some((words) => affirms(words, ACTS[name])));
}
