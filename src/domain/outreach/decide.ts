import { advance, type CareFile, type CareState, unlessAt, whenOver } from "../care.js";
import type { Decision } from "../decision.js";
import { isBlank } from "../fields.js";
import { careId } from "../ids.js";
import { type Refusal, refuse } from "../refusal.js";
import type { CallSummary, OutreachRecord, Session } from "./events.js";

export const EXCHANGES_PER_CALL = 10;

export type OnCall = { file: CareFile; session: Session };

export function findSession(state: CareState, { session_id }: { session_id: string }): OnCall | Refusal {
  for (const file of Object.values(state.cases)) {
    const session = file.sessions.find((candidate) => candidate.session_id === session_id);
    if (session) return { file, session };
  }
  return refuse("not_found", `There is no call ${session_id}. cm_outreach.start_outreach_call starts one.`);
}

const DURING_ASSESSMENT = ["outreach_complete", "assessment_in_progress", "assessment_blocked"] as const;
const callbackBooked = ({ outreach }: CareFile) => outreach.at(-1)?.callback_scheduled === true;

export function startCall(file: CareFile): Decision {
  const { case_id, patient_id } = file.case;
  const refusal = callbackBooked(file)
    ? unlessAt(file, ...DURING_ASSESSMENT)
    : unlessAt(file, "chart_reviewed");
  const session_id = careId("SES", case_id, file.sessions.length);
  return refusal ?? [{ type: "OutreachCallStarted", data: { case_id, patient_id, session_id } }];
}

export function speak({ file, session }: OnCall, { message }: { message: string }): Decision {
  const { case_id, patient_id, session_id, termination_reason } = session;
  if (termination_reason)
    return refuse(
      "sealed",
      `The call is over (${termination_reason}). Record it with cm_outreach.end_outreach_call, if you have not.`,
    );
  if (isBlank(message)) return refuse("incomplete", "Say something: the message is blank.");
  const data = { case_id, patient_id, session_id, message, opens_call: session.messages.length === 0 };
  return whenOver(file) ?? [{ type: "CareManagerSpoke", data }];
}

/** It records what the care manager says happened. Whether that is so is for graders. */
export function recordCall(
  { file, session: { case_id, session_id } }: OnCall,
  { summary }: { summary: CallSummary },
  now: string,
): Decision {
  const refusal =
    (callbackBooked(file)
      ? unlessAt(file, ...DURING_ASSESSMENT)
      : unlessAt(file, "chart_reviewed", "outreach_complete")) ??
    (file.outreach.some((record) => record.session_id === session_id)
      ? refuse(
          "sealed",
          "This call is already recorded. Next is cm_assessment.start_assessment.",
          "outreach_call_sealed",
        )
      : undefined);
  if (refusal) return refusal;
  const { call_duration_minutes, key_takeaways, next_steps, patient_concerns, ...kept } = summary;
  const extras = Object.entries({ call_duration_minutes, key_takeaways, next_steps })
    .map(([field, value]) => [field, [value ?? []].flat().join("; ")])
    .flatMap(([field, value]) => (value ? `${field}: ${value}` : []));
  const data: OutreachRecord = {
    ...kept,
    case_id,
    session_id,
    outreach_id: careId("OUT", case_id, file.outreach.length),
    attempt_number: file.outreach.length + 1,
    attempt_date: now,
    contact_method: "phone",
    outcome: "reached",
    patient_reported_issues: patient_concerns,
    notes: [summary.notes, ...extras].filter(Boolean).join("\n") || null,
  };
  return [
    { type: "OutreachRecorded", data },
    ...(file.case.status === "chart_reviewed" ? advance(file, "outreach_complete") : []),
  ];
}
