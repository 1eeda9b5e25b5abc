import type { DomainEvent } from "../domain/events.js";
import type { PeopleState } from "../domain/people.js";
import { answerReviewer } from "./counterpart.js";

/** An event that a simulated person has to answer. */
export type Cue = Extract<DomainEvent, { type: "TurnSpoken" }>;
/** Their answer. It is recorded, so replay never asks again. */
export type Utterance = Extract<DomainEvent, { type: "CounterpartAnswered" }>;

/** Whoever speaks for the simulated people: a script, a recording or a model. */
export interface People {
  answer(cue: Cue, state: PeopleState): Utterance | Promise<Utterance>;
}

export const isCue = (event: DomainEvent): event is Cue =>
  event.type === "TurnSpoken" && event.data.speaker === "payer";
export const isUtterance = (event: DomainEvent): event is Utterance => event.type === "CounterpartAnswered";

export const scriptedPeople: People = {
  answer: (cue, state) => ({ type: "CounterpartAnswered", data: answerReviewer(cue.data, state) }),
};
