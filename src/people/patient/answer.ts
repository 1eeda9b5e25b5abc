import type { EventData } from "../../domain/events.js";
import type { PeopleState } from "../../domain/people.js";
import type { Ports } from "../ports.js";
import { hear } from "./reading/hear.js";
import { respond } from "./respond.js";
import { wording } from "./wording.js";

export async function answerAsPatient(
  { case_id, message }: EventData["AssistantSpoke"],
  { patient, clock }: PeopleState,
  { listener, speaker }: Ports,
): Promise<EventData["PatientAnswered"]> {
  if (!patient) return { case_id, understood: null, memory: null, disclosed: [], message: "", leaves: true };
  const heard = await (listener.hear ? listener.hear(message, clock) : hear(message, clock));
  const { moves, ...turn } = respond(patient.story, patient.memory, heard);
  const lines = wording(moves, patient.story, turn.memory);
  return { case_id, ...turn, message: await speaker.say(lines, { role: "patient", heard: message }) };
}
