import type { EventData } from "../../domain/events.js";
import type { ReadBy } from "../../domain/fields.js";
import { meaningOf } from "../../domain/patient/act-meaning.js";
import { type Reading, reading } from "../../domain/patient/reading.js";
import type { ChatLine } from "../../domain/patient/story.js";
import type { PeopleState } from "../../domain/people.js";
import type { Ports } from "../ports.js";
import { hear } from "./reading/hear.js";
import { patientRequest } from "./request.js";
import { respond } from "./respond.js";
import { wording } from "./wording.js";

async function read(
  said: EventData["AssistantSpoke"],
  state: PeopleState,
  { reader, listener }: Ports,
): Promise<{ understood: Reading; read_by: ReadBy }> {
  if (said.acts) return { understood: meaningOf(said.acts), read_by: "acts" };
  const request = reader && patientRequest(said, state);
  if (request) return { understood: await reader(request), read_by: "model" };
  const heard = await (listener.hear
    ? listener.hear(said.message, state.clock)
    : hear(said.message, state.clock));
  return { understood: reading.parse(heard), read_by: "rules" };
}

/** Whether the rules made out anything to leave on: advice, a no, or the news of what the portal has just confirmed. */
const concludes = ({ advice, unable }: Reading, chat: readonly ChatLine[]) =>
  advice !== null || unable || "portal" in (chat.at(-2) ?? {});

export async function answerAsPatient(
  said: EventData["AssistantSpoke"],
  state: PeopleState,
  ports: Ports,
): Promise<EventData["PatientAnswered"]> {
  const { case_id, message } = said;
  const { patient } = state;
  if (!patient)
    return {
      case_id,
      understood: null,
      memory: null,
      read_by: "rules",
      disclosed: [],
      message: "",
      leaves: true,
    };
  const { understood, read_by } = await read(said, state, ports);
  const mayLeave = read_by !== "rules" || concludes(understood, patient.chat);
  const { moves, ...turn } = respond(patient.story, patient.memory, understood, mayLeave);
  const lines = wording(moves, patient.story, turn.memory);
  const answer = await ports.speaker.say(lines, { role: "patient", heard: message });
  return { case_id, understood, read_by, ...turn, message: answer };
}
