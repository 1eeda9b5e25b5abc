import { advance, type CareFile, type CareState, unlessAt, whenOver, whenPastAll } from "../care.js";
import type { Decision } from "../decision.js";
import { isBlank } from "../fields.js";
import { careId } from "../ids.js";
import { type Refusal, refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import { type CallAct, worded } from "./acts.js";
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

export const startCall = step({
  sealed: whenPastAll,
  decide: (file: CareFile): Decision<"cm"> => {
    const { case_id, patient_id } = file.case;
    const refusal = callbackBooked(file)
      ? unlessAt(file, ...DURING_ASSESSMENT)
      : unlessAt(file, "chart_reviewed");
    const session_id = careId("SES", case_id, file.sessions.length);
    return refusal ?? [{ type: "OutreachCallStarted", data: { case_id, patient_id, session_id } }];
  },
});

type Speech = { message?: string | undefined; acts?: CallAct[] | undefined };

function unlessSpeech({ message, acts = [] }: Speech): Refusal | undefined {
  // Some clients fill every argument, so an empty one counts as left out.
  const inWords = !isBlank(message ?? "");
  if (inWords && acts.length > 0)
    return refuse("invalid_arguments", "Give `message` or `acts`, and not both.");
  if (inWords || acts.length > 0) return undefined;
  return message === undefined
    ? refuse("invalid_arguments", "Say something: give `message`, or `acts` in its place.")
    : refuse("incomplete", "Say something: the message is blank.");
}

export const speak = step({
  check: ({ session }, speech) => (session.termination_reason ? undefined : unlessSpeech(speech)),
  sealed: whenHungUp,
  decide: ({ session }: OnCall, { message = "", acts = [] }: Speech): Decision<"cm"> => {
    const { case_id, patient_id, session_id } = session;
    const said = acts.length > 0 ? { message: worded(acts), acts } : { message };
    const data = { case_id, patient_id, session_id, ...said, opens_call: session.messages.length === 0 };
    return [{ type: "CareManagerSpoke", data }];
  },
});

/** It records what the care manager says happened. Whether that is so is for graders. */
export const recordCall = step({
  sealed: whenRecorded,
  decide: (
    { file, session: { case_id, session_id } }: OnCall,
    { summary }: { summary: CallSummary },
    now: string,
  ): Decision<"cm"> => {
    const refusal = cannotRecord(file);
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
  },
});

function whenHungUp({ file, session: { termination_reason } }: OnCall): Sealed | undefined {
  if (termination_reason)
    return sealed(
      `The call is over (${termination_reason}). Record it with cm_outreach.end_outreach_call, if you have not.`,
    );
  return whenOver(file);
}

function cannotRecord(file: CareFile): Refusal | undefined {
  return callbackBooked(file)
    ? unlessAt(file, ...DURING_ASSESSMENT)
    : unlessAt(file, "chart_reviewed", "outreach_complete");
}

function whenRecorded({ file, session }: OnCall): Sealed | undefined {
  if (cannotRecord(file)) return whenPastAll(file);
  return file.outreach.some((record) => record.session_id === session.session_id)
    ? sealed("This call is already recorded. Next is cm_assessment.start_assessment.", "outreach_call_sealed")
    : undefined;
}
