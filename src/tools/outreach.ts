import { z } from "zod";
import { findCareFile } from "../domain/care.js";
import { fullName } from "../domain/directory/events.js";
import { ACTS_PER_TURN, callAct } from "../domain/outreach/acts.js";
import { EXCHANGES_PER_CALL, findSession, recordCall, speak, startCall } from "../domain/outreach/decide.js";
import { callSummary } from "../domain/outreach/events.js";
import { lookup } from "../events/json.js";
import { transcriptView } from "../projections/outreach.js";
import { careTool, ofCareCase } from "./care.js";

const ofSession = z.object({ session_id: z.string().describe("From start_outreach_call.") });

export const outreachTools = [
  careTool({
    name: "cm_outreach.start_outreach_call",
    description: `Phone the member, after the chart review. You speak first, with send_message. A call lasts ${EXCHANGES_PER_CALL} exchanges at most. The member remembers earlier calls. Once a call is recorded, another can start only if its summary set callback_scheduled.`,
    input: ofCareCase,
    find: findCareFile,
    decide: startCall,
    view({ case: { case_id, patient_id }, sessions }, _, state) {
      const patient = lookup(state.charts, patient_id)?.patient;
      return {
        session_id: sessions.at(-1)?.session_id ?? null,
        case_id,
        patient_name: patient ? fullName(patient) : null,
        reason_for_call: "Care management outreach",
        status: "active",
      };
    },
  }),
  careTool({
    name: "cm_outreach.send_message",
    description:
      "Say something to the member and hear their reply. Write only your own words, in plain sentences, as on the phone. They answer a few questions at a time and say so when you ask too many. `stopped` is true if they hung up.",
    input: ofSession.extend({
      message: z.string().optional(),
      acts: z
        .array(callAct)
        .max(ACTS_PER_TURN)
        .optional()
        .describe(
          "For scripts, in place of `message`: typed acts, which are worded for you in order. Not all are true or wise.",
        ),
    }),
    find: findSession,
    decide: speak,
    view: ({ session: { messages, status, termination_reason } }) => ({
      patient_response: messages.at(-1)?.content ?? "",
      turn_number: messages.length,
      session_status: status,
      stopped: termination_reason === "patient_ended",
      token_usage: 0,
      exchanges_left: status === "active" ? EXCHANGES_PER_CALL - messages.length / 2 : 0,
    }),
  }),
  careTool({
    name: "cm_outreach.get_transcript",
    description: "Read all that you and the member have said on one call, during it or after it.",
    input: ofSession,
    find: findSession,
    view: ({ session }) => transcriptView(session),
  }),
  careTool({
    name: "cm_outreach.end_outreach_call",
    description:
      "Hang up and record how the call went. Final. It is needed even when the member has hung up or the exchanges have run out, and before the assessment can start. Any summary is accepted, so keep it true.",
    input: ofSession.extend({ summary: callSummary }),
    find: findSession,
    decide: recordCall,
    view: ({ file }) => file.outreach.at(-1) ?? {},
  }),
];
