import type { DomainEvent } from "../domain/events.js";
import type { PeopleState } from "../domain/people.js";
import { answerAsClinician, answerAsReviewer } from "./counterpart.js";
import { counterpartRequest } from "./counterpart-request.js";
import { ruleListener } from "./listener.js";
import { answerAsMember } from "./member/answer.js";
import { memberRequest } from "./member/request.js";
import { answerAsPatient } from "./patient/answer.js";
import { patientRequest } from "./patient/request.js";
import type { Ports } from "./ports.js";
import type { ReadingRequest } from "./reader.js";
import { scriptedSpeaker } from "./speaker.js";

/** An event that a simulated person has to answer. */
export type Cue = Extract<DomainEvent, { type: "TurnSpoken" | "CareManagerSpoke" | "AssistantSpoke" }>;
/** Their answer. It is recorded, so replay never asks again. */
export type Utterance = Extract<
  DomainEvent,
  { type: "CounterpartAnswered" | "MemberAnswered" | "PatientAnswered" }
>;

/** Whoever speaks for the simulated people. */
export interface People {
  answer(cue: Cue, state: PeopleState): Utterance | Promise<Utterance>;
}

export function isCue(event: DomainEvent, { cast }: PeopleState): event is Cue {
  if (event.type !== "TurnSpoken")
    return event.type === "CareManagerSpoke" || event.type === "AssistantSpoke";
  const simulated = { payer: cast.payer === "simulated", provider: cast.provider === "simulated" };
  const { speaker } = event.data;
  return !simulated[speaker] && simulated[speaker === "payer" ? "provider" : "payer"];
}

/**
 * What a model is asked about a message, during the conversation or after it. `state` is the state just after the
 * cue. Undefined for typed acts, and wherever nothing needs reading.
 */
export function requestFor(cue: Cue, state: PeopleState): ReadingRequest<unknown> | undefined {
  switch (cue.type) {
    case "AssistantSpoke":
      return patientRequest(cue.data, state);

    case "CareManagerSpoke":
      return memberRequest(cue.data, state);

    case "TurnSpoken":
      return counterpartRequest(cue.data, state);
  }
}

export const isUtterance = (event: DomainEvent): event is Utterance =>
  event.type === "CounterpartAnswered" || event.type === "MemberAnswered" || event.type === "PatientAnswered";

/**
 * People who hear through one port and speak through another. Either can be a model: what they then
 * do, whether to agree and what to tell, is still decided by their state machines.
 */
export function simulatedPeople({
  listener = ruleListener,
  speaker = scriptedSpeaker,
  reader,
}: Partial<Ports> = {}): People {
  const ports = { listener, speaker, reader };
  return {
    async answer(cue, state) {
      if (cue.type === "AssistantSpoke")
        return { type: "PatientAnswered", data: await answerAsPatient(cue.data, state, ports) };
      if (cue.type === "CareManagerSpoke")
        return { type: "MemberAnswered", data: await answerAsMember(cue.data, state, ports) };
      const answer = cue.data.speaker === "payer" ? answerAsClinician : answerAsReviewer;
      return { type: "CounterpartAnswered", data: await answer(cue.data, state, ports) };
    },
  };
}

export const scriptedPeople = simulatedPeople();

/** An answer whose words are given, with no mind behind it. */
export function saying(
  { type, data }: Cue,
  { message, hangs_up }: { message: string; hangs_up: boolean },
): Utterance {
  if (type === "AssistantSpoke")
    return {
      type: "PatientAnswered",
      data: {
        ...data,
        understood: null,
        memory: null,
        read_by: "rules",
        disclosed: [],
        message,
        leaves: hangs_up,
      },
    };
  if (type === "CareManagerSpoke")
    return {
      type: "MemberAnswered",
      data: {
        ...data,
        understood: null,
        mind: null,
        faults: [],
        read_by: "rules",
        disclosed: [],
        message,
        hangs_up,
      },
    };
  const speaker = data.speaker === "payer" ? "provider" : "payer";
  return { type: "CounterpartAnswered", data: { ...data, speaker, understood: [], disclosed: [], message } };
}
