import type { EventData } from "../../domain/events.js";
import type { Persona } from "../../domain/outreach/persona.js";
import type { PeopleState } from "../../domain/people.js";
import { lookup } from "../../events/json.js";
import type { Ports } from "../ports.js";
import { freshMind, respond } from "./respond.js";
import { asScript } from "./scripts.js";
import { wording } from "./wording.js";

/** A member with no persona has nothing to tell, and so does not enroll. */
const stranger = (patient_id: string): Persona => ({
  patient_id,
  first_name: "",
  willingness: "refuses",
  concern: "time",
  patience: 2,
  answers: {},
});

export async function answerAsMember(
  { case_id, session_id, patient_id, message, opens_call }: EventData["CareManagerSpoke"],
  state: PeopleState,
  { listener, speaker }: Ports,
): Promise<EventData["MemberAnswered"]> {
  const persona = lookup(state.personas, patient_id) ?? stranger(patient_id);
  const before = lookup(state.minds, patient_id) ?? freshMind(persona);
  const understood = await listener.understand(message);
  const { mind, moves, disclosed, hangs_up } = respond(persona, before, {
    understood,
    script: asScript(message),
    opens_call,
  });
  const lines = moves.map((move) => wording(move, persona, mind.turns, message));
  const said = await speaker.say(lines, { role: "member", heard: message });
  return { case_id, session_id, patient_id, understood, mind, disclosed, message: said, hangs_up };
}
