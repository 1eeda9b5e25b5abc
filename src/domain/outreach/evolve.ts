import { lookup } from "../../events/json.js";
import type { CareFile, CareState } from "../care.js";
import type { Reactions } from "../decision.js";
import { type Evolvers, inCase } from "../evolvers.js";
import type { PeopleState } from "../people.js";
import { EXCHANGES_PER_CALL } from "./decide.js";
import type { Session } from "./events.js";

const sessionIn = (file: CareFile, id: string) => file.sessions.find(({ session_id }) => session_id === id);

function end(session: Session | undefined, reason: Session["termination_reason"]): void {
  if (session?.status !== "active") return;
  session.status = "ended";
  session.termination_reason = reason;
}

export const evolveOutreach: Evolvers<CareState, "cm"> = {
  OutreachCallStarted: inCase((file, started) => {
    file.sessions.push({ ...started, status: "active", termination_reason: null, messages: [] });
  }),
  CareManagerSpoke: inCase((file, { session_id, message }, time) => {
    sessionIn(file, session_id)?.messages.push({ role: "care_manager", content: message, timestamp: time });
  }),
  MemberSpoke: inCase((file, { session_id, message, hangs_up }, time) => {
    const session = sessionIn(file, session_id);
    const length = session?.messages.push({ role: "patient", content: message, timestamp: time }) ?? 0;
    if (hangs_up) end(session, "patient_ended");
    if (length >= 2 * EXCHANGES_PER_CALL) end(session, "max_turns");
  }),
  OutreachRecorded: inCase((file, record) => {
    file.outreach.push(record);
    end(sessionIn(file, record.session_id), "agent_ended");
  }),
};

function saidTo({ outreach }: PeopleState, patientId: string): PeopleState["outreach"][string] {
  const said = lookup(outreach, patientId) ?? [];
  outreach[patientId] = said;
  return said;
}

export const evolveMembers: Evolvers<PeopleState, "person"> = {
  PersonaBriefed(state, persona) {
    state.personas[persona.patient_id] = persona;
  },
  CareManagerSpoke(state, { patient_id, message }) {
    saidTo(state, patient_id).push({ speaker: "care_manager", message });
  },
  MemberAnswered(state, { patient_id, mind, message }) {
    saidTo(state, patient_id).push({ speaker: "member", message });
    if (mind) state.minds[patient_id] = mind;
  },
};

export const memberReactions: Reactions<PeopleState, "person"> = {
  // Only the words cross to the care manager, not the mind behind them.
  MemberAnswered: (_, { case_id, session_id, message, hangs_up }) => [
    { type: "MemberSpoke", data: { case_id, session_id, message, hangs_up } },
  ],
};
