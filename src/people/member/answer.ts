import type { EventData } from "../../domain/events.js";
import type { ReadBy } from "../../domain/fields.js";
import { meaningOf } from "../../domain/outreach/acts.js";
import type { Persona } from "../../domain/outreach/persona.js";
import type { Meaning } from "../../domain/outreach/understanding.js";
import type { PeopleState } from "../../domain/people.js";
import { lookup } from "../../events/json.js";
import { detailsIn } from "../listening/detail-words.js";
import type { Ports } from "../ports.js";
import { memberRequest } from "./request.js";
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

type Spoken = EventData["CareManagerSpoke"];

async function takeIn(
  cue: Spoken,
  state: PeopleState,
  { reader, listener }: Ports,
): Promise<Meaning & { read_by: ReadBy }> {
  if (cue.acts) return { ...meaningOf(cue.acts), read_by: "acts" };
  const request = memberRequest(cue, state);
  if (reader && request) return { ...(await reader(request)), read_by: "model" };
  const details = lookup(state.personas, cue.patient_id)?.leads && detailsIn(cue.message);
  return {
    ...(details && { details }),
    ...(await listener.understand(cue.message)),
    faults: [],
    read_by: "rules",
  };
}

export async function answerAsMember(
  cue: Spoken,
  state: PeopleState,
  ports: Ports,
): Promise<EventData["MemberAnswered"]> {
  const { case_id, session_id, patient_id, message, opens_call } = cue;
  const persona = lookup(state.personas, patient_id) ?? stranger(patient_id);
  const before = lookup(state.minds, patient_id) ?? freshMind(persona);
  const { read_by, faults, ...understood } = await takeIn(cue, state, ports);
  const { mind, moves, disclosed, hangs_up } = respond(persona, before, {
    understood,
    script: asScript(message),
    opens_call,
    sure: read_by !== "rules",
  });
  const lines = moves.map((move) => wording(move, persona, mind.turns, message));
  const said = await ports.speaker.say(lines, { role: "member", heard: message });
  return {
    case_id,
    session_id,
    patient_id,
    understood,
    faults,
    read_by,
    mind,
    disclosed,
    message: said,
    hangs_up,
  };
}
