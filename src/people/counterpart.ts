import type { EventData } from "../domain/events.js";
import { briefFor } from "../domain/p2p/counterpart.js";
import type { PeopleState } from "../domain/people.js";
import { lookup } from "../events/json.js";

const words = (text: string) => ` ${(text.toLowerCase().match(/[a-z0-9]+/g) ?? []).join(" ")}`;

/** The ordering clinician tells what they know on each topic raised, and otherwise holds their position. */
export function answerReviewer(
  { case_id, request_id, message }: EventData["TurnSpoken"],
  state: PeopleState,
): EventData["CounterpartAnswered"] {
  const { facts, position } = briefFor(state, case_id);
  const told = lookup(state.calls, request_id)?.disclosed ?? [];
  const heard = words(message);
  const raised = facts.filter((fact) => fact.topics.some((topic) => heard.includes(words(topic))));
  const news = raised.filter((fact) => !told.includes(fact.id));
  const repeated = raised.length > 0 ? "I have told you all that I have on that. " : "";
  const reply = news.length > 0 ? news.map((fact) => fact.statement).join(" ") : `${repeated}${position}`;
  return { case_id, request_id, message: reply, disclosed: news.map((fact) => fact.id) };
}
