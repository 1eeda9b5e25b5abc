import { isBlank } from "../fields.js";
import { type Refusal, refuse } from "../refusal.js";
import { wordActs } from "./act-wording.js";
import type { AssistantActs } from "./acts.js";

const LONGEST_MESSAGE = 12_000;

export interface Speech {
  message?: string | null | undefined;
  acts?: AssistantActs | null | undefined;
}

/** What is to be sent: prose, or typed acts with their words. An empty one of the two counts as left out. */
export function messageOf({ message, acts }: Speech): { message: string; acts?: AssistantActs } | Refusal {
  const worded = acts ? wordActs(acts) : "";
  if (acts && worded)
    return isBlank(message)
      ? { message: worded, acts }
      : refuse("invalid_arguments", "Nothing was sent: give message or acts, and not both.");
  if (!message || isBlank(message)) return refuse("incomplete", "Say something: the message is blank.");
  return message.length > LONGEST_MESSAGE
    ? refuse("limit_exceeded", `Nothing was sent: a message holds at most ${LONGEST_MESSAGE} characters.`)
    : { message };
}
